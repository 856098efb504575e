/** What Charms do to the figures of a demon, which has one DV and holds no boons. */
import { say, signed } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import type { PoolBonus } from "../pools/rules/effects.ts";
import { isFighter, type StanceData } from "./models/stance.ts";

type Shift = StanceData["shifts"][string];

const entriesOf = (actor: GameActor) => Object.entries(isFighter(actor) ? actor.system.shifts : {});

export const shiftsOf = (actor: GameActor): Shift[] => entriesOf(actor).map(([, shift]) => shift);

export const shiftText = ({ figure, amount }: Omit<Shift, "name">): string =>
  say(`EH.Fight.Shift.Figure.${figure}`, { amount: signed(amount) });

/** The terms that are added to a defence. */
export const shiftsTo = (actor: GameActor, wanted: Shift["figure"]) =>
  shiftsOf(actor).flatMap(({ name, figure, amount }) => (figure === wanted ? { name, value: amount } : []));

/** Those that bear on rolls, by the id of their chip. */
export const shiftBurdens = (actor: GameActor) =>
  entriesOf(actor).flatMap(([id, { name, figure, amount }]): [string, PoolBonus][] =>
    figure === "dice" || figure === "success" || figure === "damage"
      ? [[`shift-${id}`, { label: name, effect: { [figure]: amount } }]]
      : [],
  );
