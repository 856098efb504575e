/** Loads the code that draws cards on first use, and tries again once a script that failed has arrived. */
import { RuleError } from "../dice/limits.ts";
import { explainPlainly } from "../documents/language.ts";
import { once } from "../ui/lazy.ts";
import type { CardMessage } from "./card.ts";
import { redrawers } from "./live-cards.ts";

const cardView = once(() => import("./card-view.ts"));

/** The cards that could not be drawn because a script failed to load, by their element. They are tried again. */
const undrawn = new Map<HTMLElement, ChatMessage>();

/** A card that cannot be drawn still takes its place in the log, with its title and the reason. */
export async function drawContent(message: ChatMessage, content: HTMLElement): Promise<void> {
  try {
    const { drawCard } = await cardView();
    await drawCard(message as CardMessage, content);
    undrawn.delete(content);
  } catch (error) {
    if (undrawn.has(content)) return;
    undrawn.set(content, message);
    if (!(error instanceof RuleError)) console.error(error);
    content.querySelector(".eh-undrawn")?.append(explainPlainly(error));
  }
}

export function drawCardsAgain(): void {
  for (const [content, message] of undrawn) void drawContent(message, content);
  for (const redraw of redrawers.values()) redraw();
}
