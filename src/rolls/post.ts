/** Posts a card and has it paid for. A card whose costs are refused does not stay. */
import { RuleError } from "../dice/limits.ts";
import { CONCEALED } from "../documents/chat-message.ts";
import { same } from "../documents/edits.ts";
import { toFoundry } from "../documents/foundry-casts.ts";
import { refusal } from "../documents/language.ts";
import { findActor, nameOf } from "../documents/lookup.ts";
import type { DataModelClass, GameActor } from "../documents/models.ts";
import { imageOf, isConcealed as isHidden } from "../documents/secrecy.ts";
import { paragraph } from "../ui/rich-text.ts";
import { POST_KEY } from "./card-model.ts";
import { SECRETS, secretsIn } from "./card-secrets.ts";
import { cardOf, type CardMessage } from "./card.ts";
import { claimOf, followKey } from "./followers.ts";
import { intend, showExpected, stopShowing, withLeave } from "./intents.ts";
import { request, TIMED_OUT } from "./queue.ts";
import { announceRoll, evaluate, modeOf } from "./roll-hooks.ts";
import type { Plan } from "./roller.ts";
import { payFor } from "./writer/card-changes.ts";
import { Step } from "./writer/step.ts";

export interface PostOptions {
  /** The card that this one follows, whose privacy it takes. With `change`, it is the roller's one answer to that. */
  follows?: { message: CardMessage; change?: string };
  /** In place of the user's own mode, and of the privacy of the card that it follows. */
  messageMode?: MessageMode;
  /** What was clicked, for the listeners of the roll hooks. */
  action?: string;
  /** The GM has already agreed to whatever rule its costs break. */
  isAllowed?: boolean;
  /** Runs once the card is in the log, before it is paid for. */
  onPosted?(): void;
}

/** The message mode for a new card. It is at least as private as the card that it follows. */
function modeFor(plan: Plan, parent: CardMessage | undefined, chosen?: MessageMode): MessageMode {
  if (plan.isSecret) return "gm";
  const mode = parent ? modeOf(parent) : (chosen ?? game.settings.get("core", "messageMode"));
  if (plan.isPublic || mode === "public" || mode === "ic") return plan.isConcealed ? "gm" : "public";
  // Foundry's blind mode hides only dice from their author, so a card without dice is whispered instead.
  return mode === "blind" && !plan.rolls?.length ? "gm" : mode;
}

function claimIn(type: string, system: object): string {
  const Model = (CONFIG.ChatMessage.dataModels as object as Record<string, DataModelClass>)[type];
  return Model ? claimOf(new Model(structuredClone(system)) as object) : "";
}

/** Rolls a plan's dice, and returns the data and options of its message. */
async function messageFor(actor: GameActor | undefined, plan: Plan, options: PostOptions, key: string) {
  const { type, title, img = "", rolls = [], modifiers = [], targets = [] } = plan;
  const { follows, action } = options;
  const parent = options.messageMode ? undefined : follows?.message;
  const isConcealed = plan.isConcealed || [actor, ...targets.map(findActor)].some(isHidden);
  const system = {
    ...plan.system,
    ...{ actor: actor?.uuid ?? "", title, modifiers, targets },
    img: actor?.img === img ? imageOf(actor) : img,
    follows: follows ? followKey(follows.message.id, follows.change) : "",
  };
  const claim = claimIn(type, system);
  const mode = modeFor({ ...plan, isConcealed }, parent, options.messageMode);
  // A GM must be able to read a once-only answer, and to undo what a card without dice changes.
  const isMereText = "changes" in system && same(system.changes, []);
  const isOfRecord = Boolean(claim) || (!rolls.length && !isMereText);
  const messageMode = mode === "self" && isOfRecord && !game.user.isGM ? "gm" : mode;
  // What can be answered once is claimed before its dice are rolled.
  if (actor && claim) await intend({ op: "reserve", actor: actor.uuid, claim }, actor.uuid);
  if (rolls.length) await evaluate({ actor, action, title, rolls, modifiers, targets, messageMode });
  const data = {
    _id: foundry.utils.randomID(),
    author: game.user.id,
    type,
    rolls,
    speaker: actor ? ChatMessage.getSpeaker({ actor, token: actor.token, alias: nameOf(actor) }) : {},
    // Exports and notifications show the content, so it holds no outcome.
    content: paragraph(title),
    ...(rolls.length && !isConcealed ? { sound: CONFIG.sounds.dice } : {}),
    system,
    ...foundry.utils.expandObject({
      [POST_KEY]: key,
      [SECRETS]: secretsIn(system),
      ...(isConcealed && { [CONCEALED]: true }),
    }),
  };
  // Foundry's `messageMode` option may count for rolls alone, and a card without dice must not leak.
  (ChatMessage as typeof ChatMessage & ModeApplier).applyMode(data, messageMode);
  const audience = parent?.whisper.length &&
    messageMode !== "public" && { whisper: [...parent.whisper], blind: messageMode === "blind" };
  return {
    data: { ...data, ...(audience || {}) },
    operation: { keepId: true, ...(!audience && { messageMode }) },
  };
}

/** Refuses, before anything is posted, costs that cannot be paid or that would break a rule. */
function rehearseCosts(data: { system: object }, key: string, hasLeave = false) {
  const unsaved = new ChatMessage.implementation({ ...data, system: structuredClone(data.system) });
  return withLeave(async (isAgreed) => {
    const isAllowed = isAgreed || hasLeave;
    const step = new Step(key, game.user, { isAllowed, isPreview: true });
    await payFor(step, cardOf(unsaved as CardMessage));
    await step.requireLegal();
    return { step, isAllowed };
  });
}

/** Posts a plan, and applies what applies at once. */
export async function post(
  actor: GameActor | undefined,
  plan: Plan,
  options: PostOptions = {},
): Promise<CardMessage> {
  const key = foundry.utils.randomID();
  const { data, operation } = await messageFor(actor, plan, options, key);
  const { step, isAllowed } = await rehearseCosts(data, key, options.isAllowed);
  const creating = ChatMessage.implementation.create(toFoundry(data), toFoundry(operation));
  const refused = request({ op: "post", message: data._id, key, isAllowed }, actor?.uuid).then(
    () => undefined,
    (error: Error) => error,
  );
  showExpected(step);
  try {
    const message = (await creating) as CardMessage | undefined;
    if (!message) throw refusal("EH.Error.NotPosted", { title: plan.title });
    options.onPosted?.();
    const error = await refused;
    // After a timeout the costs may yet be paid.
    const isUnpaid = step.hasChanges && !(error instanceof RuleError && error.key === TIMED_OUT);
    if (error && isUnpaid && game.messages.has(message.id)) await message.delete();
    if (error) throw error;
    if (message.rolls.length) announceRoll({ actor, action: options.action, message });
    return message;
  } finally {
    stopShowing(key);
  }
}
