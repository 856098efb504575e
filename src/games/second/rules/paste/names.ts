/** A pasted Charm's name, and the headings and captions that stand around it. */
import type { Line } from "../../../../common/text/rules/lines.ts";
import { endsSentence, isTitleCase } from "../../../../common/text/rules/prose.ts";
import type { Kind } from "../traits.ts";
import { LONGEST_NAME } from "./labels.ts";
import { kindOf, recased, traitOf } from "./words.ts";

const DEBRIS =
  /^(?:[-–—=_*#~>•:;|+!.¶/\\' ]{2,40}|[-–—=_*#~>•:;|+!¶])(?!\d)|^h[1-6]\. |(?:[-–—=_*#~|¶:/\\ ]|''){1,40}$| ?(?:\(edit\)|(?<=\p{Ll})Edit| edit)$/gu;
const ANNOUNCED = /^(?:(?:new |custom )?(?:charm|spell|knack)(?: name)?|name) ?[:–—-] ?/i;
const NUMBERED =
  /^(?:(?:charm |no\.? ?)#?(\d{1,3}) ?[:.)–—-]|\(?(\d{1,3})(?:[.):]| [-–—])|#(\d{1,3})[.):]?) ?(?=\D)/i;
const TAGGED = / ?[([]([^()[\]]{1,50})[)\]]$| [-–—] ([^–—]{1,50})$/;
const LEADING_TAG = /^[([]([^()[\]]{1,50})[)\]] ?/;
export const CIRCLE_TAG =
  /^(?:an? )?(?:\w+[ -]circle(?: (?:sorcery|necromancy))?(?: spell)?|(?:\w+ )?spell|sorcery|necromancy)$/i;

/** The kinds that a tag such as "Solar Melee Charm" or "Solar/Abyssal" names. Undefined if it says something else. */
function kindsIn(tag: string): Kind[] | undefined {
  const words = tag
    .replace(/dragon[ -]blood|martial arts/gi, (name) => name.replace(/\W/, ""))
    .split(/[ ,/&]+/);
  const kinds = words.flatMap((word) => kindOf(word) ?? []);
  const isFiller = (word: string) =>
    /^(?:an?|and|or|new|only|custom|homebrew|exalted|charm|knack)$/i.test(word);
  const isTag = words.every((word) => kindOf(word) ?? traitOf(word) ?? isFiller(word));
  // "Terrestrial Martial Arts" is a level of martial art, which others learn too.
  const isArt = words.some((word) => traitOf(word) === "martialArts");
  return isTag && (kinds.length || words.some(isFiller)) ? (isArt ? [] : kinds) : undefined;
}

export interface Title {
  name: string;
  /** Its number in the list, by which others may refer to it. */
  number?: number;
  kinds: Kind[];
  /** What was written beside the name, such as "Celestial Circle" or "Knack". */
  tags: string[];
}

export function readTitle(written: string): Title {
  const clean = (text: string) => text.replace(DEBRIS, "").trim();
  const title: Title = { name: "", kinds: [], tags: [] };
  let name = clean(written);
  const numbered = NUMBERED.exec(name);
  if (numbered) title.number = Number(numbered.slice(1).find(Boolean));
  name = name.replace(NUMBERED, "");
  title.tags.push(ANNOUNCED.exec(name)?.[0] ?? "");
  name = clean(name.replace(ANNOUNCED, ""));
  for (const pattern of [LEADING_TAG, TAGGED, TAGGED]) {
    const tag = pattern.exec(name)?.slice(1).find(Boolean) ?? "";
    const kinds = CIRCLE_TAG.test(tag) ? [] : kindsIn(tag);
    if (!tag || !kinds) continue;
    title.kinds.push(...kinds);
    title.tags.push(tag);
    name = clean(name.replace(pattern, ""));
  }
  return { ...title, name: recased(name.replace(/^["“]([^"“”]+)["”]$/, "$1")) };
}

export const isSentence = ({ text, heading }: Line): boolean => !heading && endsSentence(text);

export const mayBeName = ({ text, heading }: Line): boolean =>
  text.length <= (heading ? 2 : 1) * LONGEST_NAME &&
  (heading || !endsSentence(text) || (isTitleCase(text) && text.split(" ").length < 9));

/** Short, in title case, and neither a sentence nor a field. */
export const isTitleLike = ({ text }: Line): boolean =>
  text.length <= LONGEST_NAME / 2 && !/[.!?,;]["”’)]?$|: ./.test(text) && isTitleCase(text);

const GROUP =
  /^(?!related|other|see |prereq).*\b(?:charms|spells|knacks|excellencies|style|tree|cascade|circle|caste|aspect)$|^(?:sorcery|necromancy)$/i;

/** As in "Tax Collecting Charms", "Melee" or "Celestial Circle". */
export function isSectionHeading(line: Line): boolean {
  if (line.bullet || line.text.length > LONGEST_NAME / 2 || /[.,;!?]|: ./.test(line.text)) return false;
  const words = line.text
    .replace(DEBRIS, "")
    .replace(/ ?\([^()]*\)$/, "")
    .trim();
  const namesGroup = GROUP.test(words) || Boolean(traitOf(words) ?? kindOf(words));
  return namesGroup && (isTitleCase(words) || (line.gap && words.split(" ").length < 5));
}

const MOTTO_OR_BYLINE =
  /^["“].*[.!?…]["”]$|^\([^()]*\)$|^(?:(?:\w+ )?(?:[Cc]oncept|[Cc]reated|[Pp]osted|[Ww]ritten|[Ii]dea) )?by /;

/** A line between a name and its fields: a motto, a byline, or what kind of Charm or spell it is. */
export const isCaption = ({ text, heading, gap }: Line): boolean =>
  !heading &&
  !gap &&
  text.length <= 2 * LONGEST_NAME &&
  (MOTTO_OR_BYLINE.test(text) ||
    CIRCLE_TAG.test(text.replace(/ (?:sorcery|necromancy)$/i, " initiation")) ||
    /^(?:an? )?(?:solar|lunar|sidereal|abyssal|infernal|terrestrial|dragon-blooded|homebrew)\b.*\b(?:charm|knack)$/i.test(
      text,
    ));

/** As in "First Malfeas Excellency": it is named for a patron, and so serves any trait that suits them. */
export function isThemedExcellency(name: string): boolean {
  const [, patron] = /\b(?:first|second|third|1st|2nd|3rd) ([\p{L} ]{3,40}?) excellency\b/iu.exec(name) ?? [];
  return patron !== undefined && !traitOf(patron) && !/^(?:ability|attribute|trait)$/i.test(patron);
}
