/** What must be drawn again when a card changes. It loads with the first card, since nothing is stale before then. */
import { has } from "../../../documents/models.ts";
import { cardsUnder } from "../../../rolls/followers.ts";
import { redrawers } from "../../../rolls/live-cards.ts";
import { redrawOpenPages } from "../../../ui/pages.ts";
import { LOOSE_ROLLS, turnKey, WorxDeclarationData, WorxRollData } from "../models/cards.ts";

/** How many of the latest roll cards redraw when one changes, since they may offer to contest it. */
const CONTESTED = 12;

/** A card in a contest is drawn from its rival, and a sheet's odds from the defences rolled in a round. */
function afterRollChanges(message: ChatMessage): void {
  if (!has(message, WorxRollData)) return;
  const { round, rival, gobbles } = message.system;
  if (round) return redrawOpenPages();
  const latest = cardsUnder(LOOSE_ROLLS, CONTESTED).map(({ id }) => id);
  for (const id of new Set([rival, ...gobbles.map(({ card }) => card), ...latest]))
    if (id && id !== message.id) redrawers.get(id)?.();
}

/** A declaration leaves the log when its fighter rolls or declares again. */
function afterTurnChanges(message: ChatMessage): void {
  if (!has(message, WorxRollData) && !has(message, WorxDeclarationData)) return;
  for (const { id } of cardsUnder(turnKey(message.system))) redrawers.get(id ?? "")?.();
}

const defends = (message: ChatMessage | undefined): boolean =>
  has(message, WorxRollData) && message.system.deeds.some(({ role }) => role === "defence");

/** Outside a round, a sheet's odds count a defence for as long as it is the newest roll. */
function afterLooseRoll(message: ChatMessage): void {
  if (!has(message, WorxRollData) || message.system.round) return;
  if ([message, ...cardsUnder(LOOSE_ROLLS, 2)].some(defends)) redrawOpenPages();
}

for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const)
  Hooks.on(hook, afterLooseRoll);
Hooks.on("createChatMessage", afterTurnChanges);
Hooks.on("updateChatMessage", afterRollChanges);
Hooks.on("deleteChatMessage", afterRollChanges);
Hooks.on("deleteChatMessage", afterTurnChanges);
