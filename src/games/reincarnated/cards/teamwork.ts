/** A successful roll to help gives an ally dice or, if the ally has motes, the helper's choice of dice or motes. */
import { say } from "../../../documents/language.ts";
import type { Card, Question } from "../../../rolls/card.ts";
import type { Change } from "../../../rolls/change.ts";
import { channel } from "../changes/essence.ts";
import { help } from "../changes/state.ts";
import { isExalt } from "../models/beings.ts";
import type { RollCard } from "../models/cards.ts";
import { TEAMWORK_DICE } from "../rules/acts.ts";

const QUESTION = "help";

const allyOn = ({ targets, roller }: Card<RollCard>) => targets.find((target) => target !== roller);

export function helpQuestions(card: Card<RollCard>, motes: number): Question[] {
  const ally = allyOn(card);
  if (!isExalt(ally) || !ally.system.essence) return [];
  const options = [
    { id: "dice", label: say("EH.Reincarnated.Teamwork.Dice", { dice: TEAMWORK_DICE }) },
    { id: "motes", label: say("EH.Reincarnated.Teamwork.Motes", { motes }) },
  ];
  const { actor: chooser, answers } = card.data;
  return [{ id: QUESTION, prompt: "", chooser, count: 1, options, picked: answers[QUESTION] ?? [] }];
}

export function helpFrom(card: Card<RollCard>, motes: number): Change[] {
  const ally = allyOn(card);
  const [gift] = helpQuestions(card, motes)[0]?.picked ?? ["dice"];
  if (!ally || !gift) return [];
  return [gift === "motes" ? channel.on(ally.uuid, { motes }) : help.on(ally.uuid)];
}
