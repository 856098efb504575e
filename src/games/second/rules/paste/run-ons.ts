/** A copied page often loses its line ends, so that a Charm's text runs on from its last field and into the next Charm. */
import type { Line } from "../../../../common/text/rules/lines.ts";
import { labelsIn, LONGEST_NAME, type Label } from "./labels.ts";

const GLUED_LABEL =
  /(?<=[a-zA-Z\d)–—])(?=(?:Cost|Mins|Minimum|Type|Keywords|Duration|Prereq)\w{0,9}(?: \w{1,13})?:)/g;
const HEADER_LENGTH = 100;
const BEFORE_A_NAME = /^.*(?:(?:\p{Ll}{2}|[\d)])[.!?]["”’)]?|: None|: Instant) /u;

/** One line as several, cut before the name of each Charm that begins in the middle of it. */
export function unjoined(line: Line): Line[] {
  if (!/.cost/i.test(line.text)) return [line];
  const text = line.text.replace(GLUED_LABEL, " ");
  const labels = labelsIn(text);
  const cuts = [0];
  let above: number | undefined;
  for (const [place, { label, start, isMarked }] of labels.entries()) {
    const next = labels[place + 1];
    const isHeader = next ? next.start - start < HEADER_LENGTH && (isMarked || next.isMarked) : false;
    if (label !== "cost" || !isHeader) continue;
    // The first few characters may be the Charm's number.
    const from = Math.max(above ?? 3, start - LONGEST_NAME);
    const before = BEFORE_A_NAME.exec(text.slice(from, start))?.[0];
    const hasName = before && from + before.length < start;
    if (hasName) cuts.push(from + before.length);
    else if (above !== undefined || start > 2 * LONGEST_NAME) cuts.push(start);
    above = start;
  }
  return cuts.map((cut, place) => ({ ...line, text: text.slice(cut, cuts[place + 1]).trim() }));
}

/** Words that a field writes in lower case, so they do not show that a sentence has begun. */
const FIELD_WORD =
  /^(?:of|the|and|or|in|on|to|an?|at|by|as|for|with|from|that|into|upon|over|under|without|between|beneath|against|any|no|none|one|two|three|four|five|other|more|least|only|per|plus|prerequisites?|charms?|knacks?|excellenc(?:y|ies)|x\d|scenes?|actions?|ticks?|days?|motes?)$/;
const OPENER =
  /^(?:The|An?|This|These|Those|That|He|She|It|They|His|Her|Its|Their|You|Your|We|When(?:ever)?|While|With|By|If|As|At|In|On|For|Once|Upon|After|Through|Using|Every|Each|All|Some|Many|No|Even|There|Whatever)$/;
const SCANNED = 2000;

const wordsIn = (text: string) =>
  [...text.replace(/\([^()]*\)/g, (aside) => " ".repeat(aside.length)).matchAll(/\S+/g)].map((word) => ({
    written: word[0],
    bare: word[0].replace(/^["“]|\P{L}{1,9}$/gu, ""),
    start: word.index,
  }));

/** Where a sentence begins among a field's words: at a word that opens sentences, or else at the last capital. */
function sentenceStart(label: Label, text: string): number | undefined {
  const words = wordsIn(text);
  const lower = words.flatMap(({ bare }, place) =>
    /^\p{Ll}/u.test(bare) && !FIELD_WORD.test(bare) ? place : [],
  );
  const hasStop = /[.!?]["”’)]?(?: |$)/.test(text);
  const first = label === "prerequisites" ? 0 : 1;
  for (const [count, place] of lower.slice(0, 9).entries()) {
    const clause = words.findLastIndex(({ written }, at) => at < place && /[,;]$/.test(written)) + 1;
    const isOpen = (at: number) => at >= Math.max(first, clause) && at < place;
    const opener = words.findLast(({ bare }, at) => isOpen(at) && OPENER.test(bare));
    const left = lower.length - count;
    if (opener && (hasStop || left > 1)) return opener.start;
    const capital = words.findLastIndex(({ bare }, at) => isOpen(at) && /^\p{Lu}/u.test(bare));
    const follows = words[capital - 1]?.bare ?? "";
    const isInPhrase = /^(?:of|the|and|or|an?|any|to|in)$/.test(follows);
    if (capital > clause && !isInPhrase && left > (hasStop ? 1 : 3)) return words[capital]?.start;
  }
  return undefined;
}

const PLAIN_END = /^(?:none|n\/a|instant|permanent|indefinite|one scene|[–—-])\.? /i;
const FULL_STOP = /(?<=\p{L}{4}|\p{L} \d|\))\. (?=["“]?\p{Lu}\S* \S*\p{Ll}{2})/u;

/** Divides the last field on a line from any text that follows it. */
export function splitProse(label: Label, text: string): { value: string; prose: string; isGuess: boolean } {
  const scanned = text.slice(0, SCANNED);
  const ending = label === "type" ? undefined : PLAIN_END.exec(scanned)?.[0];
  const plain =
    ending && /^["“]?\p{Lu}.* \p{Ll}/u.test(scanned.slice(ending.length)) ? ending.length : undefined;
  const stop = (FULL_STOP.exec(scanned)?.index ?? Infinity) + 2;
  const guess = plain ?? sentenceStart(label, scanned) ?? Infinity;
  const cut = Math.min(guess, stop, text.length);
  return {
    value: text.slice(0, cut).trim(),
    prose: text.slice(cut),
    isGuess: cut > 0 && cut === guess && !plain && cut < stop,
  };
}
