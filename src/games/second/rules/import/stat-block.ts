/** Reads a stat block in the manner of the books. Whatever is not understood stays in the description, and is reported. */
import { readPaste } from "../../../../common/text/rules/forum.ts";
import { protect, type Line } from "../../../../common/text/rules/lines.ts";
import { continues, endsSentence, isTitleCase } from "../../../../common/text/rules/prose.ts";
import { fieldsIn } from "../paste/labels.ts";
import { isTitleLike, mayBeName, readTitle } from "../paste/names.ts";
import { isPastedSpell, readCharms } from "../paste/parse-charms.ts";
import { isNothing, kindOf, tidy } from "../paste/words.ts";
import type { Kind } from "../traits.ts";
import { blankCharacter, casteOf, keep, kindWithCaste, Problems, refused, type Found } from "./character.ts";
import { readAttack, readLevels, readSoak } from "./figures.ts";
import {
  dotsOf,
  figuresIn,
  ratedIn,
  sectionAt,
  sectionsIn,
  type FigureLabel,
  type SectionLabel,
} from "./stat-labels.ts";
import { guessKind, isNature, settleMotes } from "./stat-kinds.ts";
import { isTrait, LISTS } from "./stat-lists.ts";
import { labelled } from "./stat-tables.ts";

/** A longer line is prose. */
const LONGEST_LINE = 4000;
const LEAST_ATTRIBUTES = 3;
const MOST_NATURE_WORDS = 8;
const EXTRA_TRACK = /^[–-]1[ /,]+[–-]3[ /,]+i/i;
/** A second number after one of these, as in "5 (6 in war form)", has nowhere to go. */
const SINGLE: FigureLabel[] = ["joinBattle", "retort", "ignore", "dodge", "parry", "hardness"];

const isList = (section: SectionLabel | undefined): section is keyof typeof LISTS => (section ?? "") in LISTS;
const hasCharmFields = (line: Line | undefined) =>
  line !== undefined &&
  line.text.length <= LONGEST_LINE &&
  fieldsIn(line.text).fields.some(({ isPart }) => !isPart);

/** Whether a line is the rest of a list that a margin broke. */
function goesOn(before: Line, line: Line): boolean {
  const { text } = line;
  if (line.gap || text.length > LONGEST_LINE || sectionAt(text)) return false;
  if (/[,/]$/.test(before.text.slice(-1))) return true;
  // A Charm with its price after it has a line to itself, however long.
  if (/[:–—-] \d{1,2}m\b[^()]*$/.test(before.text) && isTitleCase(text)) return false;
  const isMidEntry =
    continues(before, line) && /[\p{L}(]$/u.test(before.text.slice(-1)) && /[,\d]|^\S+$/.test(text);
  return (
    isMidEntry &&
    !/^[^,]*(?:[:—]|\bspeed\b)/i.test(text) &&
    figuresIn(text).lead !== "" &&
    !hasCharmFields(before)
  );
}

function unwrapped(lines: Line[]): Line[] {
  const joined: Line[] = [];
  for (const [index, line] of lines.entries()) {
    const [last, before] = [joined.at(-1), lines[index - 1]];
    if (last && before && last.text.length < LONGEST_LINE / 2 && goesOn(before, line))
      joined[joined.length - 1] = { ...last, text: `${last.text} ${line.text}` };
    else joined.push(line);
  }
  return joined;
}

/** Labels that are no Charm's name, though they often come below the Charms. */
const OTHER_LABEL =
  /^(?:languages?|combos?|virtue flaw|limit break|experience|xp|mutations|merits|flaws|powers|tell|totem|spirit shape|move|dash)$/i;

class Reader {
  readonly character = { ...blankCharacter(""), isNpc: true };
  readonly problems = new Problems();
  /** The lines of Charms that are written out in full. */
  readonly written: Line[] = [];
  kind: Kind | undefined;
  above: Line | undefined;
  /** Motes that were written as two numbers. */
  motes: [number, number] | undefined;
  #section: SectionLabel | undefined;
  /** The label of the section had a line to itself. */
  #isHeaded = false;
  #hasStats = false;
  #isWriting = false;
  #isOver = false;

  read(line: Line, text: string, next: Line | undefined): void {
    const { character, problems } = this;
    problems.line = line.number;
    if (this.#isOver || text.length > LONGEST_LINE)
      return this.#isOver ? this.#note(text) : this.#unread(text);
    const section = sectionAt(text);
    const { lead, figures } = figuresIn(text);
    const isFigures = !lead && figures.length > 0;
    // Inside a Charm's fields, "Type" and "Essence" are the Charm's.
    const isField = this.#isWriting && (hasCharmFields(line) || (hasCharmFields(next) && !section));
    const attack = isField ? undefined : readAttack(text, problems);
    if (attack) character.attacks.push({ ...attack, name: attack.name || this.#takeNameAbove() });
    else if (isField) return void this.written.push(line);
    else if (isFigures) for (const { label, written, value } of figures) this.#figure(label, written, value);
    else if (section) this.#open(section.label, section.written, section.rest);
    else if (
      this.#hasStats &&
      (this.#isWriting || /^cost\b/i.test(next?.text ?? "") || /\bcost:.*\btype:/i.test(text))
    ) {
      this.#isWriting = true;
      return void this.written.push(line);
    } else return this.#unlabelled(line, text);
    this.#isWriting = false;
    if (attack ?? isFigures) [this.#section, this.#hasStats] = [undefined, true];
  }

  /** An attack whose figures stand alone is named on the line above. */
  #takeNameAbove(): string {
    const { above, character, problems } = this;
    if (!above || !isTitleLike(above) || sectionAt(above.text)) return "";
    for (const list of [character.gear, character.notes]) if (list.at(-1) === above.text) list.pop();
    problems.withdraw(above.number);
    return above.text;
  }

  #note(text: string): void {
    this.character.notes.push(text);
  }

  #unread(text: string): void {
    this.#note(text);
    this.problems.add("unread", { text });
  }

  #figure(label: FigureLabel, written: string, value: string): void {
    const { character, problems } = this;
    const numbers = (value.match(/\d{1,4}|[•●]{1,10}/g) ?? []).map(dotsOf);
    const [first] = numbers;
    const unread = () => this.#unread(`${written}: ${value}`);
    if (label === "other") return keep(character, problems, written, tidy(value));
    if (label === "soak") return readSoak(character, value, problems) ? undefined : unread();
    if (label === "levels" && EXTRA_TRACK.test(value)) return void (character.isExtra = true);
    if (label === "levels") {
      character.printed.levels = readLevels(value, problems);
      return character.printed.levels ? undefined : unread();
    }
    if (first === undefined) return isNothing(value) ? undefined : unread();
    // "4 / 6" is what is left of Willpower, and its rating.
    const rating =
      /^\d+ ?\/ ?\d/.test(value) && label === "willpower" ? Math.max(...numbers.slice(0, 2)) : first;
    if (label === "essence" || label === "willpower") character[label] = problems.rating(written, rating);
    else if (label === "limit") character.limit = problems.rating(written, first);
    // "27 (39)" is what is left of a pool after attunement, and its size.
    else if (label === "personal" || label === "peripheral" || label === "motes")
      character.printed[label] = Math.max(...numbers.slice(0, 2));
    else character.printed[label] = first;
    const [, second = first] = numbers;
    if (label === "motes" && second !== first && /^\d+ ?\/ ?\d/.test(value)) this.motes = [first, second];
    const inner = figuresIn(/^\d+ ?\((.*)\)$/.exec(value)?.[1] ?? "");
    if (label === "essence" && !inner.lead && inner.figures.length)
      return inner.figures.forEach((each) => this.#figure(each.label, each.written, each.value));
    const hasMore = SINGLE.includes(label) && new Set(numbers).size > 1;
    if (hasMore || /\p{L}{3}/u.test(value.replace(/motes|dice/gi, "")))
      keep(character, problems, written, tidy(value));
  }

  #open(label: SectionLabel, written: string, rest: string): void {
    const { character } = this;
    this.#section = label;
    this.#isHeaded = !rest;
    if (!rest && label === "unknown") this.#note(written);
    if (!rest) return;
    if (isList(label)) return this.#list(label, rest);
    this.#section = label === "prose" ? label : undefined;
    if (label === "name" || label === "concept" || label === "motivation" || label === "banner")
      character[label] = rest;
    else if (label === "caste" || label === "kind") {
      if (this.#nature(rest, label === "caste")) return;
      if (label === "caste") character.caste = rest;
      else this.#unread(written + rest);
    } else if (label === "attacks" || label === "unknown") this.#unread(written + rest);
    else this.#note(label === "prose" ? rest : written + rest);
    if (label === "player") character.isNpc = false;
  }

  #list(label: keyof typeof LISTS, text: string): void {
    const { character, problems } = this;
    const { lead, figures } = label === "traits" ? figuresIn(text) : { lead: text, figures: [] };
    const givesStrength = label === "traits" && ratedIn(lead).rated.some(({ name }) => /^str/i.test(name));
    if (givesStrength && character.attributes.strength !== undefined) {
      this.#isOver = true;
      problems.add("second");
      return this.#note(text);
    }
    this.#hasStats = true;
    const unread = isNothing(lead) ? "" : LISTS[label](character, lead, problems).filter(Boolean).join(", ");
    if (unread) this.#unread(unread);
    for (const each of figures) this.#figure(each.label, each.written, each.value);
  }

  /** Takes a kind and a caste from words such as "Dawn Caste Solar". Outside a Caste field, a caste must be called one. */
  #nature(text: string, isCaste = false): boolean {
    const words = text.split(/[ ,()]+/);
    if (words.length > MOST_NATURE_WORDS) return false;
    const phrases = words.flatMap((word, place) => [`${word} ${words[place + 1] ?? ""}`, word]);
    const kinds = phrases.flatMap((phrase) => kindOf(phrase) ?? []);
    const [kind] = kinds;
    if (kinds.includes("halfCaste")) {
      // A Half-Caste's caste is the kind of their parent.
      [this.kind, this.character.caste] = ["halfCaste", kinds.find((each) => each !== "halfCaste") ?? ""];
      return true;
    }
    const mayHaveCaste = isCaste || kind !== undefined || /\b(?:caste|aspect|chosen of)/i.test(text);
    const caste = mayHaveCaste
      ? phrases.find((phrase) => !kindOf(phrase) && kindWithCaste(phrase))
      : undefined;
    if (caste) this.character.caste = caste;
    this.kind = kind ?? this.kind ?? kindWithCaste(caste ?? "");
    return Boolean(kind ?? caste);
  }

  #unlabelled(line: Line, text: string): void {
    const section = this.#section;
    const { rated, rest } = ratedIn(text);
    const isTraits = !rest && isTrait(rated[0]?.name ?? "");
    const label =
      /^([\p{L} ]{2,25}): ?\D/u.exec(text)?.[1] ??
      /^([\p{L} ]{2,25}):/u.exec(text)?.[1]?.match(OTHER_LABEL)?.[0];
    // Under a heading of their own, Charms and specialties may each have a label.
    const hasOwnLabels = this.#isHeaded && ["charms", "spells", "specialties"].includes(section ?? "");
    const isOtherLabel = label && (OTHER_LABEL.test(label) || !(hasOwnLabels || isTrait(label)));
    if (isTraits && section !== "specialties") return this.#list("traits", text);
    const hasEnded =
      (line.heading && section !== "charms") || (line.gap && endsSentence(text) && section !== "charms");
    if (isList(section) && !isOtherLabel && !hasEnded) return this.#list(section, text);
    if (section === "prose") return this.#note(text);
    this.#section = undefined;
    if (this.#hasStats) return this.#unread(text);
    const { character } = this;
    if (!character.name && !character.notes.length && mayBeName(line)) {
      const [, own = text, tail = ""] = /^(.+?)(?:, | [–—-] | \()([^()]{3,50})\)?$/.exec(text) ?? [];
      const isTagged = tail !== "" && isNature(tail);
      const title = readTitle(isTagged ? own : text);
      if (isTagged) title.tags.push(tail);
      character.isExtra ||= isTagged && /\bextra\b/i.test(tail);
      [character.name, this.kind] = [title.name, title.kinds[0] ?? this.kind];
      for (const tag of title.tags) this.#nature(tag);
    } else {
      if (isTitleLike(line) || !endsSentence(text)) this.#nature(text);
      this.#note(text);
    }
  }

  /** Hands the Charms that are written in full to their own reader, each line under its own number. */
  readWritten(): void {
    const rows: string[] = [];
    for (const { number, text } of this.written) rows[number - 1] = protect(text);
    const { entries, problems } = readCharms(Array.from(rows, (row) => row ?? "").join("\n"));
    if (!entries.length) for (const { text } of this.written) this.#note(text);
    for (const written of entries)
      this.character.charms.push({ name: written.name, isSpell: isPastedSpell(written), written });
    for (const { line, kind, detail } of problems)
      this.problems.push({
        line,
        key: `EH.Second.Paste.Problem.${kind}`,
        data: { detail: kind === "missing" ? readTitle(detail).name : detail },
      });
  }
}

const isFirstEdition = (text: string) =>
  !/\bjoin battle\b|\b[dpm]?dv\b/i.test(text) &&
  /\bbase initiative\b|\bdodge pool\b|\b(?:brawl|endurance):? [\d•●]/i.test(text);

export function readStatBlock(text: string): Found {
  const lines = unwrapped(labelled(readPaste(text)));
  if (isFirstEdition(text)) throw refused("FirstEdition");
  const reader = new Reader();
  for (const [index, line] of lines.entries()) {
    for (const part of sectionsIn(line.text)) reader.read(line, part, lines[index + 1]);
    reader.above = line;
  }
  const { character, problems } = reader;
  if (Object.keys(character.attributes).length < LEAST_ATTRIBUTES) throw refused("NoStatBlock");
  if (reader.written.length) reader.readWritten();
  problems.line = undefined;
  if (reader.motes) settleMotes(character, reader.motes, reader.kind, problems);
  character.kind = reader.kind ?? guessKind(character);
  character.caste = casteOf(character.kind, character.caste);
  if (!reader.kind) problems.add("kindGuessed");
  return { character, problems: problems.all };
}
