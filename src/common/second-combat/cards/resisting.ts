/** A roll that a victim makes on someone else's card: its controls, its dice, and what was paid to improve it. */
import { percent, refusal, say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import { packedArgs } from "../../../rolls/amendment-args.ts";
import { rollLater } from "../../../rolls/late-dice.ts";
import { rehearse } from "../../../rolls/rehearse.ts";
import { revived, stored, undoneBy } from "../../pools/cards/costs.ts";
import type { Row } from "../../pools/cards/rows.ts";
import { chanceOf, scoreOf } from "../../pools/rules/outcomes.ts";
import { defenderOf, type Effort, type Proof } from "../defenders.ts";
import { resistingPool } from "../inflicting.ts";
import type { StruggleCard } from "../models/cards.ts";

type Resistance = Pick<
  StruggleCard["replies"][number],
  "target" | "faces" | "automatic" | "singleTens" | "costs"
>;

/** The victim's UUID, which of the card's rolls this is, and the id of a `Boost`. */
export const resistingChoice = packedArgs({ uuid: "", test: "", boost: "" });

export const successesIn = ({ faces, automatic, singleTens }: Resistance): number =>
  scoreOf(faces, automatic, singleTens).successes;

interface Test {
  amendment: string;
  test?: string;
  label: string;
  effort: Effort;
  peril?: Proof["against"];
  difficulty: number;
  /** The card can do without it. */
  isOptional?: boolean;
}

const boostsOf = async (target: GameActor, effort: Effort) =>
  (await defenderOf(target))?.boosts?.(target, effort) ?? [];

/** A button for the plain roll, and a list of what can be bought for it. Each shows its chance. */
export async function resistingControls(
  target: GameActor,
  asked: Test,
): Promise<Required<Pick<Row, "buttons" | "selects">>> {
  const { amendment, test = "", label, effort, peril, difficulty, isOptional } = asked;
  const pool = await resistingPool(target, effort, peril);
  const chanceWith = ({ dice = 0, successes = 0 }) =>
    percent(chanceOf(pool.dice + dice, pool.automatic + successes, difficulty, pool.singleTens));
  const valueOf = (boost?: string) => resistingChoice.pack({ uuid: target.uuid, test, boost });
  const options = (await boostsOf(target, effort)).map((boost) => ({
    id: valueOf(boost.id),
    label: `${boost.label} · ${chanceWith(boost)}`,
  }));
  const plain = {
    label: say(pool.dice === 1 ? "EH.Fight.WithDie" : "EH.Fight.WithDice", { label, dice: pool.dice }),
    chance: chanceWith({}),
  };
  const list = {
    label: say("EH.Fight.Boost", { label }),
    amendment,
    blank: say("EH.Pool.Defence.Choose"),
    options,
  };
  return {
    buttons: [{ ...plain, amendment, value: valueOf(), isPrimary: !isOptional }],
    selects: options.length ? [list] : [],
  };
}

export async function rollToResist(
  target: GameActor,
  effort: Effort,
  peril: Proof["against"] | undefined,
  boostId: string,
): Promise<Resistance> {
  const { dice, automatic, singleTens } = await resistingPool(target, effort, peril);
  const boost = boostId ? (await boostsOf(target, effort)).find(({ id }) => id === boostId) : undefined;
  if (boostId && !boost) throw refusal("EH.Error.CardChanged");
  if (boost) await rehearse(target, boost.costs);
  return {
    target: target.uuid,
    faces: rollLater(dice + (boost?.dice ?? 0)),
    automatic: automatic + (boost?.successes ?? 0),
    singleTens,
    costs: stored(boost?.costs),
  };
}

/** The price of a roll, which comes back only with the amendment that takes the roll back. */
export const resistingCosts = async (
  { costs, target }: Resistance,
  name: string,
  amendment: string,
  value: string,
) => undoneBy(amendment, value, await revived(costs, target, name, "click"));
