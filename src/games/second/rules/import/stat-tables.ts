/** Figures that stand apart from their labels, in a table or between slashes, rewritten with a label each. */
import type { Line } from "../../../../common/text/rules/lines.ts";
import { VIRTUES } from "../../../../common/principles/rules/principles.ts";
import { ATTRIBUTE_GROUPS } from "../traits.ts";
import { figuresIn } from "./stat-labels.ts";
import { isTrait } from "./stat-lists.ts";

const LONGEST = 300;
const OF_AN_ATTACK =
  /^(?:speed|spd|acc(?:uracy)?|damage|dmg|parry(?: dv)?|pdv|def(?:en[cs]e)?|rate|range|tags)\.?$/i;

const spelled = (label: string) => (/^will$/i.test(label) ? "Willpower" : label);
const isLabel = (label: string) =>
  isTrait(label) || (figuresIn(`${spelled(label)}: 1`).lead === "" && !/\d/.test(label));
const split = (text: string, divider: string | RegExp) => text.split(divider).map((part) => part.trim());

/** The last label takes whatever values are left, as soak takes "2L/5B". */
const paired = (labels: readonly string[], values: string[]): string[] =>
  labels.flatMap((label, place) => {
    const value = place === labels.length - 1 ? values.slice(place).join("/") : values[place];
    return label && value ? `${spelled(label)}: ${value}` : [];
  });

const attackOf = (name: string, labels: string[], values: string[]) =>
  `${name}: ${paired(labels, values).join(", ")}`;

const GROUPS: Record<string, readonly string[] | undefined> = { ...ATTRIBUTE_GROUPS, virtues: VIRTUES };

/** As in "Per/Int/Wits/Will: 3/1/3/5", "Social: 2, 4, 1" and "Attack (Spd/Acc/Dmg/Rate): Bite: 5/7/8L/1". */
function unslashed(text: string): string[] | undefined {
  const [, head = "", rest = ""] = /^([^:]{3,60}): ?(.+)$/.exec(text) ?? [];
  const group = Object.hasOwn(GROUPS, head.toLowerCase()) ? GROUPS[head.toLowerCase()] : undefined;
  if (group) {
    const ratings = split(rest, /[/,]/);
    return ratings.length === group.length && ratings.every((rating) => /^\d\d?$/.test(rating))
      ? paired(group, ratings)
      : undefined;
  }
  const labels = split(head.replace(/^attacks? ?\(|\)$/gi, ""), "/");
  if (labels.length < 2) return undefined;
  if (labels.every((label) => OF_AN_ATTACK.test(label))) {
    const attacks = split(rest, /[,;]/).map((part) => /^(\D{2,40}?):? (\d.*)$/.exec(part));
    if (attacks.every((found) => found !== null))
      return attacks.map(([, name = "", values = ""]) => attackOf(name, labels, split(values, "/")));
  }
  const values = split(rest, "/");
  const fits =
    labels.every(isLabel) &&
    values.length >= labels.length &&
    values.every((value) => /^\d{1,3}[LBA]?$/i.test(value));
  return fits ? paired(labels, values) : undefined;
}

/** How to rewrite the rows under a table's head, if this is one. */
function rowsUnder(head: string[]): ((cells: string[]) => string[]) | undefined {
  const [first = "", ...rest] = head;
  const named = rest.filter(Boolean);
  if (named.length > 1 && named.every((label) => OF_AN_ATTACK.test(label)))
    return ([name = "", ...values]) => [attackOf(name, rest, values)];
  if (named.length > 0 && [first, ...named].every(isLabel)) return (cells) => paired(head, cells);
  // "Attribute | Rating" only heads rows that already have their labels.
  if (
    /^(?:attribute|ability|trait|stat)s?$/i.test(first) &&
    /^(?:rating|dots|value|score)$/i.test(named.join())
  )
    return (cells) => [cells.join(" | ")];
  return undefined;
}

export function labelled(lines: readonly Line[]): Line[] {
  let rewrite: ReturnType<typeof rowsUnder>;
  return lines.flatMap((line) => {
    const cells = line.text.length < LONGEST && line.text.includes("|") ? split(line.text, "|") : undefined;
    const heads = cells && rowsUnder(cells);
    rewrite = heads ?? (cells && /\d/.test(line.text) ? rewrite : undefined);
    if (heads) return [];
    const texts = cells ? rewrite?.(cells) : line.text.length < LONGEST ? unslashed(line.text) : undefined;
    return texts?.map((text) => ({ ...line, text, guarded: text, gap: true })) ?? line;
  });
}
