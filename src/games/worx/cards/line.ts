/**
 * A round posts two cards for every fighter. Each is drawn as one line, which unfolds to the whole card. The styles hide
 * the rest, so a folded card keeps its controls and is still read aloud.
 */
import template from "#templates/games/worx/cards/line.hbs";
import type { Card } from "../../../rolls/card.ts";
import { isPublic } from "../../../rolls/rights.ts";
import type { Page } from "../../../ui/view.ts";
import "./redraws.ts";

interface Line {
  text: string;
  /** The sets rolled, in a few characters. */
  result?: string;
  mood?: string;
  /** It starts unfolded, because it holds a choice that this user should not miss. */
  isUrgent?: boolean;
  /** A later card says all that this one did, so the log leaves it out. */
  isSpent?: boolean;
}

export function renderLine(card: Card, state: Page<unknown>["state"], line: Line): string {
  const { text, result, mood, isUrgent = false, isSpent } = line;
  const isOpen = state.line ? state.line === "open" : isUrgent;
  return template({
    text,
    result,
    mood,
    isOpen,
    isSpent,
    name: card.message.alias,
    isPrivate: !isPublic(card),
  });
}
