/** Finds the labelled parts of a line: "Soak 14; Health Levels; 6" is two entries. */
import type { Line } from "../../../text/rules/lines.ts";
import { NUMBER_AHEAD } from "./tokens.ts";

const styles = (attribute: string) => `${attribute}\\.? ?(?:styles?|style\\(s\\))`;

/** Each label as the exporter prints it, then the spellings that are read. Longer ones come first. */
const LABELS = {
  physicalStyles: ["Physical Styles", styles("phys(?:ical)?")],
  socialStyles: ["Social Styles", styles("soc(?:ial)?")],
  mentalStyles: ["Mental Styles", styles("ment(?:al)?")],
  styles: ["Styles", "styles?"],
  physical: ["Physical", "phys(?:ical|\\.)?"],
  social: ["Social", "soc(?:ial|\\.)?"],
  mental: ["Mental", "ment(?:al|\\.)?"],
  enlightenment: ["Enlightenment", "enlighte?n?ment(?: rating)?|enl\\.?|essence"],
  arms: ["Arms", "arms(?: (?:and|&) armaments?)?|armaments?|weapons?|attacks?"],
  armour: ["Armour", "armou?r(?:ed soak)?"],
  joinBattle: ["Join Battle", "join[ -]?battle|jb"],
  mdv: ["MDV", "(?:dodge )?mdv|mental (?:dv|defen[cs]e(?: value)?)"],
  dv: ["DV", "dv|defen[cs]e value"],
  accuracy: ["Accuracy", "accuracy"],
  damage: ["Damage", "damage"],
  soak: ["Soak", "soak"],
  healthLevels: ["Health Levels", "health[ -]?levels?|health|hls?"],
  urge: ["Urge", "urge"],
  principles: ["Principles", "princip(?:le|al)s?"],
  charms: ["Fast Charms", "(?:fast )?charms?"],
  keywords: ["Keywords", "key ?words?"],
  mechanics: ["Mechanics", "mechanics"],
  // A section's heading, which would otherwise pass for the demon's name.
  section: ["Traits", "attributes|traits|stat(?:s|istics| ?block)|combat(?: stats)?|derived(?: values)?"],
  name: ["Name", "(?:demon )?name"],
  description: ["Description", "description"],
  nature: ["Nature", "nature"],
  uses: ["Uses", "uses"],
  purpose: ["Purpose", "purpose"],
  threat: ["Hard move", "hard move|threat"],
  drawback: ["Drawback", "drawbacks?"],
  holds: ["Holds", "holds"],
} as const;

export type Label = keyof typeof LABELS;
export const printed = (label: Label): string => LABELS[label][0];

export const CORE = ["physical", "social", "mental", "enlightenment"] as const satisfies Label[];

const NUMERIC = new Set<Label>([
  ...CORE,
  ...(["armour", "joinBattle", "dv", "accuracy", "damage", "soak", "healthLevels", "mdv"] as const),
]);
/** Everyday words, which are labels only before a colon. */
const WORDY = new Set<Label>([
  "name",
  "description",
  "nature",
  "uses",
  "purpose",
  "threat",
  "drawback",
  "holds",
  "mechanics",
]);

const NAMES = Object.keys(LABELS) as Label[];
const SPELLINGS = NAMES.map((label) => `(${LABELS[label][1]})`).join("|");
const MARK = " ?[:;=|](?: ?\\|)*| [-–—](?= |$)";
const LABEL = new RegExp(`(?<![^ ;,|/.)])(?:${SPELLINGS})(?!\\p{L})(?<mark>${MARK})? ?`, "giu");
const OPENS_WITH_LABEL = new RegExp(`^(?:${SPELLINGS})`, "iu");
const ENDS_A_LIST = /(?:[)\]]|\bnone|n\/a)[,. ]{0,2}$/i;

export interface Entry {
  readonly label: Label;
  /**
   * With its backslash escapes still masked (see `Line.guarded`), and without the punctuation before the next entry.
   */
  readonly value: string;
  readonly line: Line;
}

function isLabel(label: Label, mark: string | undefined, ahead: string): boolean {
  if (label === "description" && !ahead) return true;
  if (WORDY.has(label)) return mark?.includes(":") ?? false;
  if (NUMERIC.has(label)) return NUMBER_AHEAD.test(ahead) || (mark?.includes(":") ?? false);
  if (mark !== undefined || !ahead) return true;
  return label === "arms"
    ? /^(?:spd|speed)\b/i.test(ahead)
    : label.endsWith("Styles") || /^none\b/i.test(ahead);
}

/** Free text can contain a label's word by chance, so after free text a label counts only after a clear break. */
function mayFollow(previous: Label, label: Label, behind: string): boolean {
  if (WORDY.has(previous) && previous !== "nature" && previous !== "uses") return false;
  if (previous === "section") return !behind;
  if (previous === "keywords" || previous === "charms") return false;
  if (previous === "arms" && (label === "accuracy" || label === "damage")) return false;
  if (NUMERIC.has(previous)) return behind.lastIndexOf("(") <= behind.lastIndexOf(")") || /; ?$/.test(behind);
  return /[;|] ?$/.test(behind) || ENDS_A_LIST.test(behind);
}

const BEHIND = 60;
const AHEAD = 12;

/** The entries of a line that begins with a label; otherwise none. */
export function entriesOf(line: Line): Entry[] {
  if (!OPENS_WITH_LABEL.test(line.guarded)) return [];
  const text = line.guarded;
  const found: { label: Label; start: number; end: number }[] = [];
  for (const match of text.matchAll(LABEL)) {
    const [start, end] = [match.index, match.index + match[0].length];
    const previous = found.at(-1);
    if (!previous && start > 0) break;
    const label = NAMES.find((_, index) => match[index + 1] !== undefined);
    const mark = match.groups?.mark ?? (match[0].trim() === line.cell ? ":" : undefined);
    if (!label || !isLabel(label, mark, text.slice(end, end + AHEAD))) continue;
    const behind = text.slice(Math.max(previous?.end ?? 0, start - BEHIND), start);
    if (!previous || mayFollow(previous.label, label, behind)) found.push({ label, start, end });
  }
  return found.map(({ label, end }, index) => {
    const next = found[index + 1];
    const value = text.slice(end, next?.start).replace(next ? /[ ;,|/]{1,9}$/ : /[ ;|]{1,9}$/, "");
    return { label, value, line };
  });
}
