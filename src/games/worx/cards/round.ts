/** The card that resolves a round: what became of each set, and every change that follows. */
import template from "#templates/games/worx/cards/round.hbs";
import { refusal, say } from "../../../documents/language.ts";
import { findActor } from "../../../documents/lookup.ts";
import { isHiddenOn } from "../../../rolls/card-secrets.ts";
import { findCard, type Card, type CardKind } from "../../../rolls/card.ts";
import { reviveChange } from "../../../rolls/change.ts";
import { cardsUnder } from "../../../rolls/followers.ts";
import { receiptsFrom } from "../../../rolls/receipts.ts";
import { isPublic } from "../../../rolls/rights.ts";
import { resolutionKey, type WorxRoundData } from "../models/cards.ts";
import { resolvedPath, resolverOf } from "../models/rounds.ts";

type RoundCard = Card<WorxRoundData>;

/** Private dice decide nothing about anyone until the GM reveals the card or applies a row. */
function changesOn(card: RoundCard) {
  const timing = isPublic(card) ? "cost" : "click";
  return Promise.all(card.data.changes.map((change, at) => reviveChange(change, `change-${at}`, timing)));
}

function hasAppliedChange({ id, data }: RoundCard): boolean {
  const actors = data.changes.flatMap(({ actor }) => findActor(actor) ?? []);
  return actors.some((actor) => receiptsFrom(actor, id).some(({ state }) => state === "applied"));
}

/** Whether a round's resolution stands. Its Combat says so, or its card once the fight is over. */
export function isResolved(round: string): boolean {
  if (!round) return false;
  const [id = "", number] = round.split("-");
  const combat = game.combats.get(id);
  if (combat) return Boolean(resolverOf(combat, Number(number)));
  return cardsUnder(resolutionKey(round)).some(({ id }) => hasAppliedChange(findCard(id ?? "") as RoundCard));
}

/** A line opens with its set, which stands in the margin. */
function withSetApart(text: string) {
  const set = /^\d+×\d+(?= )/.exec(text)?.[0] ?? "";
  return { set, rest: text.slice(set.length).trimStart() };
}

export default {
  outcome(card) {
    const shown = card.data.lines.filter(({ about }) => !about.some((uuid) => isHiddenOn(card, uuid)));
    const isWaiting = !isPublic(card) && !hasAppliedChange(card);
    return template({
      lines: shown.map(({ text }) => withSetApart(text)),
      hint: isWaiting && say("EH.Worx.Round.Private"),
    });
  },

  changes: changesOn,

  /** The Combat names the card in the same step as its changes, so a round is never resolved twice. */
  async alongside(card, step, occasion) {
    const { number } = card.data;
    const combat = game.combats.get(card.data.combat);
    if (!combat || !step.user.isGM) return;
    const resolver = resolverOf(combat, number);
    if (occasion === "undo") {
      const stands = (await changesOn(card)).some(
        (change) => step.receiptOf(card.id, change)?.state === "applied",
      );
      if (!stands && resolver === card.id) step.set(combat, resolvedPath(number), "");
    } else if (!resolver) step.set(combat, resolvedPath(number), card.id);
    else if (resolver !== card.id) throw refusal("EH.Worx.Error.RoundOver");
  },
} satisfies CardKind<WorxRoundData>;
