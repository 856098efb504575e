/** Charms that are set out as records, in a wiki's template, a table or a form, rewritten in the books' layout. */
import { MAX_PASTE_BYTES, type Line } from "../../../../common/text/rules/lines.ts";
import { fieldsIn } from "./labels.ts";
import { circleIn } from "./spells.ts";
import { isEssence, traitOf } from "./words.ts";

/** A label and its value, with the line that holds them. */
type Entry = [label: string, value: string, line: Line];

const NAME = /^(?:(?:charm|spell)(?: ?name)?|name|title)$/i;
const TRAIT = /^(?:ability|attribute|trait|skill)$/i;
const RATING =
  /^(?:rating|dots|min(?:imum)?|min(?:imum)? ?(?:ability|attribute|trait)|(?:ability|attribute) ?min(?:imum)?)$/i;
const TEXT = /^(?:desc(?:ription)?|text|effects?|summary|rules|notes?)$/i;

const lineOf = (from: Line, text: string, more: Partial<Line> = {}): Line => ({
  ...from,
  ...{ text, guarded: text, heading: false, bullet: false, gap: false },
  ...more,
});

const isField = (label: string): boolean => label.length < 30 && fieldsIn(`${label}: x`).fields.length > 0;
const isEssenceLabel = (label: string) => isEssence(label.replace(/^min(?:imum)?\.? ?|min(?:imum)?$/i, ""));

/** The name, then the fields, and then all else as text. */
function laidOut(written: Entry[]): Line[] {
  const entries = written.filter(([, value]) => value);
  const take = (fits: (label: string, value: string) => boolean) => {
    const place = entries.findIndex(([label, value]) => fits(label, value));
    return place < 0 ? undefined : entries.splice(place, 1)[0];
  };
  const name = take((label) => NAME.test(label));
  const trait = take((label) => TRAIT.test(label));
  const rating = take((label, value) => RATING.test(label) && /^[\d•●]+$/.test(value));
  const essence = take(isEssenceLabel);
  const listed = take((label) => /^min(?:imum)?s?$/i.test(label));
  const mins = [
    listed?.[1],
    `${trait?.[1] ?? ""} ${rating?.[1] ?? ""}`.trim(),
    essence && `Essence ${essence[1]}`,
  ];
  const least = listed ?? trait ?? rating ?? essence;
  const [fields, others] = [true, false].map((wanted) =>
    entries.filter(([label]) => isField(label) === wanted),
  );
  return [
    ...(name ? [lineOf(name[2], name[1], { heading: true, gap: true })] : []),
    ...(fields ?? []).map(([label, value, line]) => lineOf(line, `${label}: ${value}`)),
    ...(least ? [lineOf(least[2], `Mins: ${mins.filter(Boolean).join(", ")}`)] : []),
    ...(others ?? []).map(([label, value, line]) =>
      lineOf(line, TEXT.test(label) || !label ? value : `${label}: ${value}`, { gap: true }),
    ),
  ];
}

/** A record that begins at some line, and the number of lines that it takes. */
type Reader = (lines: readonly Line[], start: number) => { records: Entry[][]; size: number } | undefined;

const LONGEST_RECORD = 60;
const PARAMETER = /^(\p{L}[\p{L}\d _]{0,24}?) ?= ?(.*)$/u;

/** As in "{{Charm |name = … |cost = … }}". */
const template: Reader = (lines, start) => {
  if (!lines[start]?.text.startsWith("{{")) return undefined;
  const own = lines.slice(start, start + LONGEST_RECORD);
  const size = own.findIndex(({ text }) => text.endsWith("}}")) + 1;
  const entries = own.slice(0, size).flatMap((line) =>
    line.text
      .replace(/^\{\{[^|]*\|?|\}\}$/g, "")
      .split(/ ?\| ?(?=[\p{L}\d _]{1,25}=)/u)
      .map((part): Entry => {
        const [, label = "", value = part] = PARAMETER.exec(part.trim()) ?? [];
        return [label.replaceAll("_", " "), value.trim(), line];
      }),
  );
  return entries.some(([label]) => isField(label)) ? { records: [entries], size } : undefined;
};

const cellsOf = ({ text }: Line) => text.split("|").map((cell) => cell.trim());

/** A row of labels, and under it a row for each Charm. */
const table: Reader = (lines, start) => {
  const head = lines[start];
  const labels = head?.text.includes("|") && head.text.length < 300 ? cellsOf(head) : [];
  if (!labels.some((label) => NAME.test(label)) || labels.filter(isField).length < 2) return undefined;
  if (labels.some((label) => /[:\d]/.test(label))) return undefined;
  const records: Entry[][] = [];
  for (let row = lines[start + 1]; row?.text.includes("|"); row = lines[start + 1 + records.length]) {
    const line = row;
    records.push(cellsOf(row).map((value, place) => [labels[place] ?? "", value, line]));
  }
  return { records, size: records.length + 1 };
};

const LABELLED = /^(\p{L}[\p{L}. ]{0,24}?) ?: ?([^:]*)$/u;

/** A field to a line, where the Ability has a line of its own: "Ability: Sail", then "Rating: 3". */
const form: Reader = (lines, start) => {
  if (!lines[start]?.text.includes(":")) return undefined;
  const near = lines.slice(start, start + 12);
  if (!near.some(({ text }) => /^(?:ability|attribute|trait|skill) ?:/i.test(text))) return undefined;
  const entries: Entry[] = [];
  for (const line of near) {
    const [, label = "", value = ""] = (line.text.length < 300 && LABELLED.exec(line.text)) || [];
    const isOwn =
      [TRAIT, RATING].some((known) => known.test(label)) || isEssenceLabel(label) || isField(label);
    if (!label || !isOwn || !value || entries.some(([held]) => held === label)) break;
    entries.push([label, value, line]);
  }
  const hasTrait = entries.some(
    ([label, value]) => TRAIT.test(label) && traitOf(value.replace(/ ?\(.*|[\d•●]/g, "")),
  );
  return hasTrait && entries.length > 2 ? { records: [entries], size: entries.length } : undefined;
};

const BARE_LABEL = /^(?:cost|min(?:imum)?s|type|keywords|duration)$/i;

/** A label with its value on the next line, as a copied list of definitions has it. */
const definition: Reader = (lines, start) => {
  const [label, value] = [lines[start], lines[start + 1]];
  if (!label || !value || !BARE_LABEL.test(label.text)) return undefined;
  const isValue = value.text.length < 100 && !BARE_LABEL.test(value.text) && !value.text.includes(":");
  return isValue ? { records: [[[label.text, value.text, label]]], size: 2 } : undefined;
};

/** "Level: Celestial Circle" is a spell's circle. */
const withCircle = (line: Line): Line => {
  const [, circle] =
    /^(?:level|tier|rank): (.{0,30}\b(?:circle|sorcery|necromancy)\b.{0,20})$/i.exec(line.text) ?? [];
  return circle && circleIn(circle) ? { ...line, text: `Circle: ${circle}` } : line;
};

export function asInTheBooks(lines: readonly Line[]): Line[] {
  const rewritten: Line[] = [];
  for (let index = 0; index < lines.length;) {
    const line = lines[index] as Line;
    const found =
      template(lines, index) ?? table(lines, index) ?? definition(lines, index) ?? form(lines, index);
    for (const each of found?.records.flatMap(laidOut) ?? [withCircle(line)]) rewritten.push(each);
    index += found?.size ?? 1;
  }
  return rewritten;
}

const TABBED_HEAD = /^[^\t\n]{1,20}\t(?:[^\t\n]{0,20}\t){0,9} ?cost ?(?:\t[^\t\n]{0,20}){1,12}$/im;
const QUOTED_CELL = /(?<=^|\t)"((?:[^"]|""){0,5000})"(?=\t|$)/gm;
const INNER_BREAK = "\uf780";

/** A spreadsheet's rows are copied with tabs between their cells, and with quotes round a cell of several lines. */
export function withCellsMarked(text: string): string {
  if (typeof text !== "string" || text.length > MAX_PASTE_BYTES || !TABBED_HEAD.test(text)) return text;
  const unquoted = text.replace(QUOTED_CELL, (_, cell: string) =>
    cell.replaceAll('""', '"').replaceAll("\t", " ").replace(/\r?\n/g, INNER_BREAK),
  );
  // A row's inner line ends go after it, so that the lines below keep their numbers.
  const rows = unquoted.split("\n").map((row) => {
    const parts = row.replaceAll("\t", "|").split(INNER_BREAK);
    return parts.join(" ") + "\n".repeat(parts.length - 1);
  });
  return rows.join("\n");
}
