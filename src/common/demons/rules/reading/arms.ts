import { unguard } from "../../../text/rules/lines.ts";
import {
  blankWeapon,
  DAMAGE_KINDS,
  MAX_PARTS,
  MAX_RATING,
  type DamageKind,
  type DamageMode,
  type DemonWeapon,
} from "../demon.ts";
import type { Report } from "./problems.ts";
import { isNone, leadingNumber, remark, trimmed } from "./tokens.ts";

const PARTS = {
  speed: ["SPD", "spd|speed"],
  accuracy: ["ACC", "acc(?:uracy)?"],
  damage: ["DMG", "dmg|dam(?:age)?"],
  defence: ["DEF", "def(?:en[cs]e)?"],
  rate: ["Rate", "rate"],
  range: ["Range", "range|rng"],
} as const;
type Part = keyof typeof PARTS;
const NAMES = Object.keys(PARTS) as Part[];

const PART = new RegExp(
  `(?<![^ ,;:|/(])(?:${NAMES.map((part) => `(${PARTS[part][1]})`).join("|")})(?!\\p{L})` +
    `(?:\\.? ?[:=] ?|\\.? ?(?=[-–—+\\d]|n/a|none)|(?<=, range) )`,
  "giu",
);

/** Whether an unlabelled line is another weapon, or the wrapped end of one. */
export const weaponParts = (text: string): number => text.match(PART)?.length ?? 0;

export const kindOf = (letter = ""): DamageKind | undefined =>
  DAMAGE_KINDS.find((kind) => kind[0] === letter[0]?.toLowerCase());

const AMOUNT =
  /(?<=^|[/,] ?|\bor )([-–—+] ?)?(\d+) ?(bashing|lethal|aggravated|agg|[bla])?(?![\p{L}\d]|\.\d)/giu;

export interface Amount {
  readonly damage: number;
  readonly kind?: DamageKind;
  readonly text: string;
  readonly rest: string;
}

/** The figures of "+10L (when charging) / +5L (otherwise)", each with the words after it. */
export function amountsOf(text: string): Amount[] {
  const matches = [...text.matchAll(AMOUNT)];
  if (matches[0]?.index !== 0) return [];
  return matches.map((match, index) => ({
    damage: leadingNumber(`${match[1] ?? ""}${match[2]}`)?.number ?? 0,
    kind: kindOf(match[3]),
    text: match[0],
    rest: text.slice(match.index + match[0].length, matches[index + 1]?.index).replace(/ or $/, ""),
  }));
}

function readModes(text: string, report: Report): DamageMode[] {
  const amounts = amountsOf(text);
  if (amounts.some(({ damage }) => Math.abs(damage) > MAX_RATING)) return [];
  return amounts.flatMap(({ damage, kind, text, rest }) => {
    // "3L/2" is a minimum damage, which demons' arms do not have.
    if (!kind && amounts[0]?.kind && /^\d/.test(text) && !remark(rest)) {
      report("unread", { text: `/${text.trim()}` });
      return [];
    }
    if (!kind) report("damageKind", { text: text.trim() });
    return { label: remark(rest), damage, kind: kind ?? "lethal" };
  });
}

function readWeapon(lead: string, parts: Map<Part, string>, report: Report): DemonWeapon {
  const weapon = blankWeapon();
  weapon.name = remark(lead.replace(/ ?[-–—(] ?$/, ""));
  const [last, tail = ""] = [...parts].at(-1) ?? [];
  const bracket = tail.lastIndexOf("(");
  const endsInMode = last === "damage" && amountsOf(tail).length >= Math.max(2, tail.split("(").length - 1);
  if (last && !weapon.name && bracket >= 0 && !endsInMode) {
    const start = last === "damage" ? bracket : tail.indexOf("(");
    weapon.name = remark(tail.slice(start));
    parts.set(last, tail.slice(0, start));
  }
  for (const part of NAMES) {
    const text = trimmed(parts.get(part) ?? "");
    const gap = (value: string | number) => report("weaponGap", { label: PARTS[part][0], value });
    const unread = (words: string) => /[^). ]/.test(words) && report("unread", { text: unguard(words) });
    if (part === "range") weapon.range = isNone(text) ? "" : unguard(text);
    else if (part === "damage") {
      const modes = readModes(text, report);
      if (modes.length) weapon.modes = modes;
      else {
        unread(text);
        gap("0B");
      }
    } else {
      const read = leadingNumber(text);
      const least = part === "speed" || part === "rate" ? 0 : -MAX_RATING;
      if (read && read.number >= least && read.number <= MAX_RATING) {
        weapon[part] = read.number;
        unread(read.rest);
      } else if (!(part === "defence" && isNone(text) && (parts.has(part) || parts.has("range")))) {
        unread(text);
        gap(weapon[part]);
      }
    }
  }
  return weapon;
}

/** The weapons on a line. When a label such as "Speed" appears again, the next weapon has begun. */
export function readArms(text: string, report: Report): DemonWeapon[] {
  if (isNone(text)) return [];
  const matches = [...text.matchAll(PART)];
  if (!matches.length) {
    report("unread", { text: unguard(text) });
    return [];
  }
  const weapons = [{ lead: text.slice(0, matches[0]?.index), parts: new Map<Part, string>() }];
  let previous: Part = "speed";
  for (const [index, match] of matches.entries()) {
    // With this many weapons the demon is refused anyway, so stop reading.
    if (weapons.length > MAX_PARTS + 1) break;
    const part: Part = NAMES.find((_, group) => match[group + 1] !== undefined) ?? previous;
    const held = weapons.at(-1)?.parts;
    if (held?.has(part)) {
      const [own = "", ...lead] = (held.get(previous) ?? "").split(";");
      held.set(previous, own);
      weapons.push({ lead: lead.join(";"), parts: new Map() });
    }
    weapons.at(-1)?.parts.set(part, text.slice(match.index + match[0].length, matches[index + 1]?.index));
    previous = part;
  }
  return weapons.slice(0, MAX_PARTS + 1).map(({ lead, parts }) => readWeapon(lead, parts, report));
}
