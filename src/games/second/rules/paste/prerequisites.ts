/** Sorts what a pasted Charm lists as prerequisites into Charms, minimums, kinds of Exalt and notes. */
import { plainWord } from "../../../../common/text/rules/plain-word.ts";
import { countedNeed } from "../counted-needs.ts";
import type { Kind } from "../traits.ts";
import { isMinimum, MINIMUM_DIVIDER } from "./fields.ts";
import type { Title } from "./names.ts";
import { kindOf, partsOf, recased } from "./words.ts";

const REFERENCE = "(?:charms? |no\\.? ?|number )?[#(]?\\d{1,3}\\)?\\.?";
const REFERENCES = new RegExp(
  `^(?:and )?${REFERENCE}(?: ?(?:and|or|&|\\+) ?${REFERENCE}){0,9}(?: above)?$`,
  "i",
);
const PREVIOUS =
  /^(?:the )?(?:previous|preceding|above|last)(?: charm| one)?$|^(?:the )?(?:charm|one) above$/i;
/** These open a condition in words, which no Charm's name could meet. */
const CONDITION =
  /^(?:(?:[Aa]n?|[Oo]ne|[Tt]wo|[Tt]hree|\d+) \p{Ll}{4}|[Mm]ust |[Ss]ee |[Kk]nowledge of |(?:[Ss]pecial|[Vv]aries|TBD|\?+)$)/u;

/** As in "(Exalted, p. 190)", which is no part of a Charm's name. */
const PAGE = / ?[([][^()[\]]{0,40}\b(?:pp?|pg|page)\.? ?\d[^()[\]]{0,12}[)\]]/gi;

/** Finds the Charm that another refers to by its number. */
export class Numbering {
  readonly #places = new Map<number | undefined, number[]>();

  constructor(readonly titles: readonly Title[]) {
    for (const [place, { number }] of titles.entries()) {
      if (!this.#places.has(number)) this.#places.set(number, []);
      this.#places.get(number)?.push(place);
    }
  }

  /** Where several lists each count from 1, a number means the nearest above. */
  nameOf(number: number, from: number): string | undefined {
    const places = this.#places.get(number) ?? [];
    const place = places.findLast((each) => each < from) ?? places.find((each) => each > from);
    return this.titles[place ?? -1]?.name;
  }
}

export interface Needs {
  prerequisites: string[];
  mins: string[];
  kinds: Kind[];
  notes: string[];
  /** The notes that may have been meant as prerequisites. */
  unread: string[];
  /** What was taken to mean the Charm above. */
  guessed: string[];
  /** What was taken for a choice, because a slash divides it. */
  slashed: string[];
}

/** "Any two of A, B and C" is one need, however many commas it has. */
function needsIn(text: string): string[] {
  const list =
    /(?:^|[,;] ?)((?:any|at least|one|two|three) (?:\w+ )?of\b(?: the following| these|:).*|any \w+ of .*,.*)/i.exec(
      text,
    );
  const parts = partsOf(list ? text.slice(0, list.index) : text, /;|,(?!\d{3})(?! or )(?: and )?| \+ /);
  return [...parts.map((part) => part.replace(/, or /gi, " or ")), ...(list?.[1] ? [list[1]] : [])];
}

/** `place` is the Charm's own among the numbered ones. */
export function readNeeds(text: string, numbering: Numbering, place: number): Needs {
  const needs: Needs = {
    prerequisites: [],
    mins: [],
    kinds: [],
    notes: [],
    unread: [],
    guessed: [],
    slashed: [],
  };
  const keepAsNote = (need: string) => [needs.notes, needs.unread].forEach((list) => list.push(need));
  for (const written of needsIn(text.replace(PAGE, ""))) {
    if (written.includes(" / ")) needs.slashed.push(written);
    const need = written.replace(/^(?:either|both) (?=.* (?:or|and) )/i, "").replaceAll(" / ", " or ");
    const kind = / only$/i.test(need) ? kindOf(need.slice(0, -5)) : undefined;
    const above = numbering.titles[place - 1]?.name;
    if (kind) needs.kinds.push(kind);
    else if (/ only$/i.test(need) || /^none\b/i.test(need)) needs.notes.push(need);
    else if (partsOf(need, MINIMUM_DIVIDER).every(isMinimum)) needs.mins.push(need);
    else if (PREVIOUS.test(need) && above) {
      needs.prerequisites.push(above);
      needs.guessed.push(need);
    } else if (REFERENCES.test(need)) {
      const names = (need.match(/\d+/g) ?? []).map((number) => numbering.nameOf(Number(number), place) ?? "");
      if (names.includes("")) keepAsNote(need);
      else needs.prerequisites.push(...(/or/i.test(need) ? [names.join(" or ")] : names));
    } else if (PREVIOUS.test(need) || (CONDITION.test(need) && !countedNeed(need))) keepAsNote(need);
    else if (plainWord(need)) needs.prerequisites.push(recased(need.replace(/^\d{1,3}[.)] |^#\d{1,3} /, "")));
  }
  return needs;
}
