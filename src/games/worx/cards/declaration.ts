/** The card on which a fighter says what they will do this round. */
import type { CardKind } from "../../../rolls/card.ts";
import { say } from "../../../documents/language.ts";
import { cardsUnder } from "../../../rolls/followers.ts";
import { declare } from "../changes/rounds.ts";
import { turnKey, type WorxDeclarationData } from "../models/cards.ts";
import { renderLine } from "./line.ts";

export default {
  outcome(card, { state }) {
    const [latest] = cardsUnder(turnKey(card.data), 1);
    const text = say("EH.Worx.Change.Declares", { summary: card.data.summary });
    return renderLine(card, state, { text, isSpent: Boolean(latest) && latest?.id !== card.id });
  },

  changes({ data: { actor, round, action, summary, chips, aims } }) {
    return [declare.on(actor, { round, action, summary, chips, targets: [...aims] }, { timing: "cost" })];
  },
} satisfies CardKind<WorxDeclarationData>;
