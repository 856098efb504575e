/** A chat log that holds only the messages that a test has looked at, since drawing is the slow part. */
import { h } from "../../applications/dom.js";
import { game } from "../../core/game.js";
import { Hooks } from "../../core/hooks.js";

const slots = new Map();

async function draw(message) {
  const slot = slots.get(message.id);
  if (!slot) return;
  const rendering = (slot.latest = message.visible ? message.renderHTML() : "");
  const row = await rendering;
  if (slot.latest === rendering) slot.element.replaceChildren(row);
}

function onClick(id, { target }) {
  const action = target.closest("[data-log-action]")?.dataset.logAction;
  if (action === "delete") return game.messages.get(id).delete();
  if (action === "reveal") return game.messages.get(id).update({ whisper: [], blind: false });
}

/** Returns the element around a message, which stays current and is empty while the user cannot see it. */
export async function showCard(id) {
  const message = game.messages.get(id, { strict: true });
  if (!slots.has(id)) {
    const element = h("ol.chat-log", { onclick: (event) => onClick(id, event) });
    slots.set(id, { element: document.body.appendChild(element) });
    await draw(message);
  }
  return slots.get(id).element;
}

export function keepCardsDrawn() {
  Hooks.on("updateChatMessage", draw);
  Hooks.on("deleteChatMessage", ({ id }) => {
    slots.get(id)?.element.replaceChildren();
    slots.delete(id);
  });
}
