/** The window that lists what has lately happened to one actor, and undoes it. */
import template from "#templates/common/tracks/recent-changes.hbs";
import { refusal, say } from "../../documents/language.ts";
import { nameOf } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import { applyOrUndo } from "../../rolls/card-actions.ts";
import { shownStateOf } from "../../rolls/card-context.ts";
import { changesOf, findCard } from "../../rolls/card.ts";
import { signatureOf } from "../../rolls/change.ts";
import { intend } from "../../rolls/intents.ts";
import { changedNothing, isTooOld, ownReceipts, type Receipt } from "../../rolls/receipts.ts";
import { maySee } from "../../rolls/rights.ts";
import { changeOn } from "../../rolls/writer/undo.ts";
import { accentOf } from "../../ui/context.ts";
import type { View } from "../../ui/view.ts";
import { openWindow } from "../../ui/window.ts";

const SHOWN = 40;

async function lineOf(actor: GameActor, receipt: Receipt) {
  const change = await changeOn(receipt);
  const edits = receipt.state === "applied" ? receipt.edits : undefined;
  return change?.kind.accepts(actor) ? change.kind.describe(change.args, actor, edits) : "";
}

/** Why an action cannot be reversed from here; blank if it can. */
function whyIrreversible(actor: GameActor, { source, partners, isByGM }: Receipt): string {
  const card = findCard(source);
  if (!card && !partners.length) return say("EH.Tracks.CardDeleted");
  if (card && isTooOld(actor, card.message)) return say("EH.Card.TooOld");
  return isByGM && !game.user.isGM ? say("EH.Tracks.ByGM") : "";
}

async function rowOf(actor: GameActor, source: string, receipts: Receipt[]) {
  const card = findCard(source);
  const applied = receipts.filter(({ state }) => state === "applied");
  const shown = applied.length ? applied : receipts;
  const first = shown.find((receipt) => !changedNothing(receipt)) ?? shown[0];
  if (!first) return [];
  if (card && !maySee(game.user, card)) return { source, title: say("EH.Tracks.PrivateCard") };
  const hindrance = whyIrreversible(actor, first);
  return {
    source,
    title: first.title,
    lines: (await Promise.all(shown.map((receipt) => lineOf(actor, receipt)))).filter(Boolean),
    state: first.state,
    status: [shownStateOf(first), hindrance].filter(Boolean).join(" · "),
    mayUndo: !hindrance && applied.length > 0,
    mayRedo: !hindrance && !applied.length,
  };
}

const receiptsOf = (actor: GameActor) =>
  ownReceipts(actor).filter(({ state, claim }) => state !== "withdrawn" && !claim);

const view: View<GameActor> = {
  async render({ subject: actor }) {
    const bySource = Map.groupBy(receiptsOf(actor).toReversed(), ({ source }) => source);
    const rows = [...bySource].slice(0, SHOWN).map(([source, all]) => rowOf(actor, source, all.toReversed()));
    return template({ accent: accentOf(actor), rows: actor.isOwner && (await Promise.all(rows)).flat() });
  },

  actions: {
    async reverse({ subject: actor }, { source = "", to }) {
      const isUndo = to === "undone";
      const receipts = receiptsOf(actor).filter((receipt) => receipt.source === source);
      if (receipts[0]?.partners.length)
        return intend(
          { op: "reverse", actor: actor.uuid, source, to: isUndo ? "undone" : "applied" },
          actor.uuid,
        );
      const card = findCard(source);
      if (!card) throw refusal("EH.Error.CardGone");
      const own = (await changesOf(card)).filter(
        (change) => change.actor === actor.uuid && receipts.some(({ id }) => id === change.id),
      );
      return applyOrUndo(isUndo ? "undo" : "apply", card, JSON.stringify(own.map(signatureOf)));
    },
  },
};

export const openRecentChanges = (actor: GameActor): Promise<void> =>
  openWindow({
    id: `changes-${actor.uuid}`,
    title: say("EH.Tracks.Title", { name: nameOf(actor) }),
    size: { width: 480, height: 480 },
    subject: actor,
    view,
  });
