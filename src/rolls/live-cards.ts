/** Keeps the cards on screen, and the receipts behind them, in step with the world. */
import { refusal, report } from "../documents/language.ts";
import { findActor } from "../documents/lookup.ts";
import type { CardData } from "./card-model.ts";
import { indexCard, latestMessages, parentOf } from "./followers.ts";
import { enqueue, isWriter, request } from "./queue.ts";
import { receiptsFrom, receiptsIn } from "./receipts.ts";
import { cardKinds } from "./registries.ts";

/** Cards this recent also redraw when any actor changes, since they may offer what its state now allows. */
const RECENT = 8;

/** How to redraw each card that has been drawn, by message id. */
export const redrawers = new Map<string, () => void>();

/** Whether a drawn card's data or markup holds a text, by message id. */
export const mentioners = new Map<string, (text: string) => boolean>();

/** New cards that screen readers have not announced yet, because this user could not see them until now. */
export const unheard = new Set<string>();

const due = new Set<string>();
const deleted = new Set<string>();

/** Adds ids to a batch, which is handled once the current burst of events is over. */
function batch(pending: Set<string>, ids: Iterable<string>, handle: (ids: Set<string>) => void): void {
  if (!pending.size) {
    setTimeout(() => {
      const all = new Set(pending);
      pending.clear();
      if (all.size) handle(all);
    });
  }
  for (const id of ids) pending.add(id);
}

const redraw = (ids: Iterable<string>) =>
  batch(due, ids, (all) => all.forEach((id) => redrawers.get(id)?.()));

const recent = () => latestMessages(RECENT).map(({ id }) => id ?? "");

/** A card may show how a card that follows it has turned out. */
const redrawParentOf = ({ system }: ChatMessage) => redraw([parentOf(system as Partial<CardData>).card]);

/** A card may show someone whom only another card names, such as a rival in a contest, so the name counts too. */
function redrawCardsAbout(id: string | null, name: string): void {
  const texts = [id ?? "", Handlebars.escapeExpression(name)];
  redraw([...mentioners].flatMap(([card, mentions]) => (texts.some(mentions) ? card : [])));
}

function guard({ id, type }: ChatMessage, written: object, userId: string): void {
  if (!id || !cardKinds.has(type) || !game.user.isGM || !isWriter()) return;
  if (!game.users.get(userId)?.isGM) enqueue((writer) => writer.strikeForgeries(id, written)).catch(report);
}

export function keepCardsCurrent(): void {
  Hooks.on("updateActor", (_actor, changed) => redraw([...Object.keys(receiptsIn(changed)), ...recent()]));
  for (const hook of ["createToken", "createActor"] as const) Hooks.on(hook, () => redraw(recent()));
  Hooks.on("deleteActor", ({ id, name }) => redrawCardsAbout(id, name));
  Hooks.on("deleteToken", ({ id, actorId, actorLink, name }) =>
    redrawCardsAbout(actorLink ? actorId : id, name),
  );

  Hooks.on("createChatMessage", (message, _options, userId) => {
    indexCard(message);
    redraw(recent());
    unheard.add(message.id ?? "");
    guard(message, message.system, userId);
  });

  for (const hook of ["createChatMessage", "deleteChatMessage"] as const) {
    Hooks.on(hook, redrawParentOf);
  }

  Hooks.on("updateChatMessage", (message, changed, _options, userId) => {
    indexCard(message);
    guard(message, changed.system ?? {}, userId);
    redrawParentOf(message);
    const isReveal = "whisper" in changed && cardKinds.has(message.type);
    if (!isReveal || userId !== game.user.id) return;
    const asked = { op: "revealed", message: message.id ?? "", key: foundry.utils.randomID() } as const;
    request(asked, (message.system as Partial<CardData>).actor).catch(report);
  });

  // The table must keep sight of a roll that cannot be made again, and the GM must keep the undo of what they applied.
  Hooks.on("preDeleteChatMessage", ({ id, system }) => {
    const { actor = "", targets = [] } = system as Partial<CardData>;
    const receipts = [actor, ...targets]
      .flatMap((uuid) => findActor(uuid) ?? [])
      .flatMap((one) => receiptsFrom(one, id ?? ""));
    if (
      game.user.isGM ||
      !receipts.some(({ state, claim, isByGM }) => state === "applied" && (claim || isByGM))
    )
      return true;
    report(refusal("EH.Error.KeepsAnswer"));
    return false;
  });

  Hooks.on("deleteChatMessage", ({ id, type }, _options, userId) => {
    if (!id || !cardKinds.has(type)) return;
    for (const kept of [redrawers, mentioners, unheard]) kept.delete(id);
    const forget = (ids: Set<string>) =>
      void request({ op: "forget", messages: [...ids], key: foundry.utils.randomID() }).catch(report);
    if (userId === game.user.id) batch(deleted, [id], forget);
  });
}
