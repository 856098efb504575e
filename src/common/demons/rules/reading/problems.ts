import type { Line } from "../../../text/rules/lines.ts";
import type { Value } from "../demon.ts";

// Macros get these in English. The interface shows EH.Demon.Problem.<kind>, which a test keeps the same.
export const MESSAGES = {
  noDemon: "No stat block was found. One needs at least Physical, Social, Mental and Enlightenment.",
  tooMany: "The text holds more than {max} demons. Paste it in smaller parts.",
  missing: "{name} was left out: it has no readable {label}.",
  tooLarge: "{name} was left out: it has more than {max} Styles, damage modes, Principles, Charms and items.",
  unnamed: "This stat block has no name above it, so it is called “{name}”.",
  unread: "Not read: “{text}”.",
  number: "{label} needs a whole number from 0 to {max}, not “{text}”.",
  repeated: "{label} is given twice. The first stands, and “{text}” was not read.",
  unrated: "“{text}” has no rating, so it was left out. Write one after it, as in “Name (3)”.",
  principleRating: "“{text}” was left out: Principles are rated from 1 to 5.",
  styleAttribute: "“{text}” was left out: put it under Physical, Social or Mental Styles.",
  weaponGap: "The weapon gives no {label}, so it has {value}.",
  damageKind: "The damage “{text}” has no B, L or A after it, so it counts as lethal.",
  figure: "{label} is printed as {printed}, but the formula gives {formula}.",
  printedKind: "Damage is printed as {printed}, but the weapon deals {formula}.",
  unknownItem: "“{text}” was left out: no Style or gear in the world or its compendia has that name.",
  more: "Further problems, from this line on, are too many to list: {count}.",
  chatter: "“{text}” reads as the poster's own remark, so it is not part of the last Charm.",
  style:
    "“{name}”, down to line {last}, is a Style and not a Charm, so it was left out. Paste Styles reads it.",
  charmName: "These Keywords have no Charm's name above them, so it is called “{name}”.",
} as const;

export type ProblemKind = keyof typeof MESSAGES;
type Terms = Record<string, string | number>;

export interface Problem {
  readonly line: number;
  readonly message: string;
  /** The language key of the message, and what fills it in. */
  readonly key: string;
  readonly data: Terms;
  /** Which of the returned demons it concerns. */
  readonly demon?: number;
  /** The override that would keep a printed figure. */
  readonly keep?: { readonly value: Value; readonly printed: number };
}

export type Report = (kind: ProblemKind, data?: Terms, keep?: Problem["keep"]) => void;

const QUOTED_LENGTH = 160;

export function problem(line: number, kind: ProblemKind, terms: Terms = {}): Problem {
  const clip = (term: string | number) =>
    typeof term === "string" && term.length > QUOTED_LENGTH ? `${term.slice(0, QUOTED_LENGTH)}…` : term;
  const data = Object.fromEntries(Object.entries(terms).map(([name, term]) => [name, clip(term)]));
  const message = MESSAGES[kind].replace(/\{(\w+)\}/g, (_, name: string) => String(data[name]));
  return { line, message, key: `EH.Demon.Problem.${kind}`, data };
}

const MAX_LISTED = 100;
/** These decide what is created, so they are listed however many others there are. */
const DECISIVE: ProblemKind[] = ["missing", "figure"];

/** The problems of one part of a text. Past the first hundred, they are only counted. */
export class ProblemList {
  readonly #listed: Problem[] = [];
  #unlisted = 0;
  #firstUnlisted = Infinity;

  readonly at =
    (line: Line | undefined): Report =>
    (kind, data, keep) => {
      const number = line?.number ?? 1;
      if (this.#listed.length < MAX_LISTED || DECISIVE.includes(kind)) {
        this.#listed.push({ ...problem(number, kind, data), ...(keep && { keep }) });
      } else {
        this.#unlisted++;
        this.#firstUnlisted = Math.min(this.#firstUnlisted, number);
      }
    };

  get all(): Problem[] {
    const count = this.#unlisted;
    return count ? [...this.#listed, problem(this.#firstUnlisted, "more", { count })] : this.#listed;
  }
}
