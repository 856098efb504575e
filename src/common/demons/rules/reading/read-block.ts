import { unguard } from "../../../text/rules/lines.ts";
import { paragraphsOf } from "../../../text/rules/prose.ts";
import {
  ATTRIBUTES,
  blankDemon,
  MAX_PARTS,
  MAX_RATING,
  NATURES,
  VALUES,
  type Attribute,
  type Demon,
} from "../demon.ts";
import { readArms } from "./arms.ts";
import type { Block } from "./blocks.ts";
import { listedCharms, readCharms } from "./charms.ts";
import { reconcile } from "./figures.ts";
import { readHeld } from "./held.ts";
import { CORE, printed, type Entry, type Label } from "./labels.ts";
import { problem, ProblemList, type Problem, type Report } from "./problems.ts";
import { sectionsOf } from "./sections.ts";
import { readThreat } from "./threats.ts";
import { isNone, leadingNumber, ratedList, remark, trimmed, type Rated } from "./tokens.ts";

const UNNAMED = "Unnamed demon";
const MAX_PRINCIPLE = 5;
const REPEATABLE = /styles$|^(?:arms|principles|charms|holds|threat|section)$/i;

function readRated(text: string, report: Report): Rated[] {
  const { rated, unrated } = ratedList(text);
  for (const name of unrated) report("unrated", { text: name });
  return rated;
}

function readStyles(demon: Demon, attribute: Attribute | undefined, text: string, report: Report): void {
  for (const { name, rating, tag } of readRated(text, report)) {
    if (tag) report("unread", { text: tag });
    if (!attribute) report("styleAttribute", { text: name });
    else if (rating > MAX_RATING) report("number", { label: name, max: MAX_RATING, text: rating });
    else demon.styles.push({ id: `style${demon.styles.length + 1}`, name, attribute, rating });
  }
}

function readRating(
  label: Label,
  text: string,
  report: Report,
): { number: number; rest: string } | undefined {
  const read = leadingNumber(text);
  if (read && read.number >= 0 && read.number <= MAX_RATING) return read;
  report("number", { label: printed(label), max: MAX_RATING, text: unguard(text) });
  return undefined;
}

/** A single list of Styles below all three Attributes belongs to none of them, unless it is on the last one's line. */
function closesAllThree(entries: Entry[], index: number): boolean {
  const above = entries.slice(Math.max(0, index - ATTRIBUTES.length), index);
  const isBare = (attribute: Attribute) =>
    above.some(({ label, value }) => label === attribute && value.length < 4);
  return ATTRIBUTES.every(isBare) && above.filter(({ line }) => line === entries[index]?.line).length !== 1;
}

/** Styles may follow their Attribute without a label. */
function readAfterRating(demon: Demon, attribute: Attribute | undefined, text: string, report: Report): void {
  const rest = trimmed(text).replace(/^(?:dots?|dice)\b|^[-–—] |^\((.*)\)$/i, "$1");
  if (attribute && ratedList(rest).rated.length) readStyles(demon, attribute, rest, report);
  else if (!isNone(rest)) report("unread", { text: unguard(rest) });
}

function readArmour(demon: Demon, text: string, report: Report): void {
  if (isNone(text)) return;
  const [named] = leadingNumber(text) ? [] : ratedList(text).rated;
  const read = readRating("armour", named ? String(named.rating) : text, report);
  if (!read) return;
  // Demons have one soak, so the second figure of "4L/6B" has nowhere to go.
  const [, second, rest = ""] = /^(?:[bl]\b)?( ?\/ ?\d+[bla]?)?(.*)$/i.exec(read.rest) ?? [];
  if (second) report("unread", { text: trimmed(second) });
  // There is no field for a further figure either, as in "4 (hide) + 2 (shield)".
  const hasMore = !named && /\d/.test(rest.replace(/\([^()]*\)?|\[[^[\]]*\]?/g, ""));
  const own = hasMore ? (/^ ?\([^()]*\)/.exec(rest)?.[0] ?? "") : rest;
  if (hasMore) report("unread", { text: unguard(trimmed(rest.slice(own.length))) });
  demon.armour = { soak: read.number, name: named?.name ?? remark(own) };
}

function readWords(demon: Demon, { label, value }: Entry, text: string, report: Report): void {
  const words = isNone(text) ? "" : unguard(text);
  const nature = NATURES.find((nature) => nature === words.toLowerCase());
  if (label === "urge" || label === "purpose" || label === "drawback") demon[label] = words;
  else if (label === "uses") demon.uses = words.toLowerCase().split(/ ?, ?/).filter(Boolean);
  else if (label === "nature" && nature) demon.nature = nature;
  else if (words) report("unread", { text: unguard(value) });
}

function readItem(demon: Demon, text: string, isKnown: (item: string) => boolean, report: Report): void {
  if (isNone(text)) return;
  const item = readHeld(text);
  if (isKnown(item.name)) demon.held.push(item);
  else report("unknownItem", { text: item.name });
}

const isTooLarge = ({ styles, arms, principles, charms, held, threats }: Demon) =>
  arms.reduce(
    (sum, { modes }) => sum + modes.length,
    styles.length + principles.length + charms.length + held.length + threats.length,
  ) > MAX_PARTS;

/** Reads one block. It gives no demon when a rating that everything depends on is missing. */
export function readBlock(
  block: Block,
  isKnown: (item: string) => boolean,
): { demon?: Demon; problems: Problem[] } {
  const problems = new ProblemList();
  const reportAt = problems.at;
  const { name, prose, entries, charms, unread } = sectionsOf(block);
  const demon = { ...blankDemon(), name: name || UNNAMED, description: paragraphsOf(prose).join("\n") };
  const top = (block.head[0] ?? block.body[0])?.line;
  const reportOnBlock = reportAt(top);
  if (!name) reportOnBlock("unnamed", { name: UNNAMED });
  for (const line of unread) reportAt(line)("unread", { text: line.text });

  const first = new Map<Label, Entry>();
  const missing = new Set<Label>(CORE);
  let lastAttribute: Attribute | undefined;
  for (const [index, entry] of entries.entries()) {
    if (isTooLarge(demon)) break;
    const { label } = entry;
    const text = entry.value.trim();
    const report = reportAt(entry.line);
    const core = CORE.find((rating) => rating === label);
    if (first.has(label) && !REPEATABLE.test(label)) {
      report("repeated", { label: printed(label), text: unguard(text) });
      continue;
    }
    first.set(label, entry);
    if (core) {
      lastAttribute = core === "enlightenment" ? undefined : core;
      const read = readRating(core, text, report);
      if (!read) continue;
      demon[core] = read.number;
      missing.delete(core);
      readAfterRating(demon, lastAttribute, read.rest, report);
    } else if (/styles$/i.test(label)) {
      const attribute = ATTRIBUTES.find((attribute) => label.startsWith(attribute));
      if (!attribute && closesAllThree(entries, index)) lastAttribute = undefined;
      readStyles(demon, attribute ?? lastAttribute, text, report);
    } else if (label === "principles") {
      for (const { name, rating, tag } of readRated(text, report)) {
        if (rating < 1 || rating > MAX_PRINCIPLE) report("principleRating", { text: `${name} (${rating})` });
        else demon.principles.push({ name, rating, virtue: tag.toLowerCase() });
      }
    } else if (label === "arms") for (const weapon of readArms(text, report)) demon.arms.push(weapon);
    else if (label === "charms") for (const charm of listedCharms(text)) demon.charms.push(charm);
    else if (label === "holds") readItem(demon, text, isKnown, report);
    else if (label === "threat") demon.threats.push(readThreat(text));
    else if (label === "armour") readArmour(demon, text, report);
    else if (!VALUES.some((value) => value === label)) readWords(demon, entry, text, report);
  }
  const styles = demon.styles.map((style) => style.name);
  demon.charms = [...demon.charms, ...readCharms(charms, styles, reportAt)];

  if (isTooLarge(demon))
    return { problems: [problem(top?.number ?? 1, "tooLarge", { name: demon.name, max: MAX_PARTS })] };
  if (demon.nature === "mortal" && !first.has("enlightenment")) missing.delete("enlightenment");
  for (const label of missing) reportOnBlock("missing", { name: demon.name, label: printed(label) });
  if (missing.size) return { problems: problems.all };
  for (const value of VALUES) {
    const entry = first.get(value);
    if (entry && !isNone(entry.value.trim()))
      reconcile(demon, value, entry.value.trim(), reportAt(entry.line));
  }
  return { demon, problems: problems.all };
}
