/** Tells names from prose, since a stat block marks neither a demon's name nor a Charm's. */
import { isLiteral, unguard, type Line } from "../../../text/rules/lines.ts";
import { continues, isTitleCase } from "../../../text/rules/prose.ts";

const LONGEST_TITLE = 90;

/** 2 for a line set out as a title, 1 for one that is merely short and unpunctuated, 0 for prose. */
export function titleRank(line: Line | undefined, before?: Line): 0 | 1 | 2 {
  if (!line || isLiteral(line) || line.text.length > LONGEST_TITLE || !/\p{L}/u.test(line.text)) return 0;
  if (line.heading) return 2;
  if (/[.,;…]["”’')]?$|^["“]/.test(line.text) || /: ./.test(line.text)) return 0;
  if (isTitleCase(line.text)) return 2;
  return /[!?]$/.test(line.text) || continues(before, line) ? 0 : 1;
}

const SUBTITLE = /^\(|^(?:an?|demons? of|progeny of|spawn of|(?:first|1st)[ -]circle)\b/i;

const SUBHEADING =
  /^(?:appearance|background|behaviou?r|binding|ecology|habitat|history|lore|notes?|notoriety|obscurity|overview|personality|summoning|tactics|temperament):?$/i;
const NAME_AND_EPITHET = /^[^ ,]+, the /i;

/** Which of the lines above a stat block is the demon's name; -1 if none can be. */
export function nameIndex(lines: readonly Line[]): number {
  const ranks = lines.map((line, index) =>
    SUBHEADING.test(line.text) ? 0 : titleRank(line, lines[index - 1]),
  );
  const rank = ranks.includes(2) ? 2 : 1;
  const last = ranks.lastIndexOf(rank);
  let best = last;
  const weight = (index: number) => {
    const { text = "", heading = false } = lines[index] ?? {};
    const subtitle = SUBTITLE.test(text) || (/^the /i.test(text) && !text.includes(","));
    return Number(heading) + 2 * Number(text.includes(", ")) - 4 * Number(subtitle);
  };
  // Titles in a row are a page title, the name and its epithets, in that order.
  for (let index = last - 1; ranks[index] === rank; index--) if (weight(index) > weight(best)) best = index;
  const named = lines.findLastIndex(({ text }, index) => ranks[index] === 2 && NAME_AND_EPITHET.test(text));
  return named >= 0 && !lines[best]?.text.includes(", ") ? named : best;
}

/** A title without its list number or its colon. */
export const titleOf = (line: Line): string =>
  isLiteral(line) ? line.text : unguard(line.guarded.replace(/^\d{1,3}[.)] |(?<=.):$/g, ""));
