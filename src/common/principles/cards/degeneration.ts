import template from "#templates/common/principles/degeneration.hbs";
import { scorePool } from "../../../dice/pools.ts";
import { say } from "../../../documents/language.ts";
import type { Card, CardKind } from "../../../rolls/card.ts";
import { diceContext } from "../../pools/cards/outcome.ts";
import type { DegenerationData } from "../models/degeneration.ts";
import { suppress } from "../changes.ts";

const isCompelled = ({ faces }: Card<DegenerationData>): boolean => scorePool(faces[0] ?? []).successes > 0;

export default {
  outcome: (card) =>
    template({
      isCompelled: isCompelled(card),
      dice: diceContext(card.faces[0] ?? []),
    }),

  questions(card) {
    if (!isCompelled(card)) return [];
    const { actor: chooser, answers } = card.data;
    const options = ["act", "suppress"].map((id) => ({ id, label: say(`EH.Principle.Response.${id}`) }));
    const prompt = say("EH.Principle.Degeneration.Prompt");
    return [{ id: "response", prompt, chooser, count: 1, options, picked: answers.response ?? [] }];
  },

  changes(card) {
    const { actor, answers, principle: id, name, flaw } = card.data;
    return isCompelled(card) && answers.response?.includes("suppress")
      ? [suppress.on(actor, { id, name, flaw })]
      : [];
  },
} satisfies CardKind<DegenerationData>;
