/** A target's choice of defence, as attack and influence cards offer and record it. */
import { refusal, say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import { packedArgs } from "../../../rolls/amendment-args.ts";
import type { Change } from "../../../rolls/change.ts";
import { rollLater } from "../../../rolls/late-dice.ts";
import { rehearse } from "../../../rolls/rehearse.ts";
import type { Page } from "../../../ui/view.ts";
import type { Button, Row } from "../../pools/cards/rows.ts";
import { scoreOf } from "../../pools/rules/outcomes.ts";
import type { Answer } from "../defenders.ts";
import type { AttackCard } from "../models/cards.ts";

const STUNTS = [0, 1, 2, 3];

/** The arguments of `defend`: the defender's UUID, the id of an answer, and the defender's stunt. */
export const defenceChoice = packedArgs({
  uuid: "",
  choice: "",
  stunt: { initial: 0, accepts: (dice) => STUNTS.some((known) => known === dice) },
});

export const noDefence = (): AttackCard["defences"][number]["defence"] => ({
  label: "",
  perfection: "",
  bonus: 0,
  faces: [],
  contest: [],
  counters: false,
  costs: [],
  rewards: [],
});

export type PageState = Page<unknown>["state"];

const stuntKey = (target: GameActor) => `stunt ${target.uuid}`;

export const stuntChosen = (state: PageState, target: GameActor): number =>
  Number(state[stuntKey(target)] ?? 0);

/** A button for each answer, a list for those under one heading, and a list for the defender's stunt. */
export function answerControls(
  target: GameActor,
  answers: Answer[],
  stunt: number | undefined,
  extras: (answer: Answer) => Partial<Button>,
): Required<Pick<Row, "buttons" | "selects" | "leads">> {
  const valueOf = ({ id }: Answer) => defenceChoice.pack({ uuid: target.uuid, choice: id, stunt });
  const lists = Map.groupBy(answers, ({ heading = "" }) => heading);
  const buttons = (lists.get("") ?? []).map((answer) => ({
    label: answer.label,
    price: answer.price,
    amendment: "defend",
    value: valueOf(answer),
    key: `${target.uuid} ${answer.id}`,
    ...extras(answer),
  }));
  lists.delete("");
  const selects = [...lists].map(([label, listed]) => ({
    label,
    amendment: "defend",
    blank: say("EH.Pool.Defence.Choose"),
    options: listed.map((answer) => ({ id: valueOf(answer), label: `${answer.label} · ${answer.price}` })),
  }));
  const stunts = {
    label: say("EH.Pool.Defence.Stunt"),
    local: stuntKey(target),
    value: `${stunt}`,
    options: STUNTS.map((dice) => ({
      id: `${dice}`,
      label: dice ? `+${dice}` : say("EH.Pool.Defence.NoStunt"),
    })),
  };
  return { buttons, selects, leads: stunt === undefined ? [] : [stunts] };
}

/** Checks that the chosen answer can be paid for, and rolls any dice that it adds. */
export async function takeAnswer(target: GameActor, answer: Answer | undefined) {
  if (!answer) throw refusal("EH.Error.CardChanged");
  await rehearse(target, answer.costs ?? []);
  const faces = answer.rolled ? rollLater(answer.rolled.dice) : [];
  const dv = answer.guard.dv + Math.min(answer.rolled?.most ?? 0, scoreOf(faces).successes);
  const label = answer.heading ? `${answer.heading} ${answer.label}` : answer.label;
  return { answer, label, faces, dv };
}

/** Whether a change lands on the target who is answering, so that their click applies it. */
export const landsOnTarget = (change: Change, { uuid }: { uuid: string }): boolean => change.actor === uuid;
