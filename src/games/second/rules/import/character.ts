/** A character as another program or a stat block gives it, before anything is looked up in the world. */
import type { Virtue } from "../../../../common/principles/rules/principles.ts";
import type { DamageKind } from "../../../../common/second-combat/rules/damage.ts";
import { plainWord } from "../../../../common/text/rules/plain-word.ts";
import { RuleError } from "../../../../dice/limits.ts";
import { castesOf } from "../castes.ts";
import type { Tier } from "../health.ts";
import type { Pool } from "../motes.ts";
import type { Pasted } from "../paste/parse-charms.ts";
import { KINDS, MAX_RATING, type Attribute, type Kind } from "../traits.ts";

export interface NamedCharm {
  name: string;
  isSpell: boolean;
  /** The trait that the source files it under, if any. */
  trait?: string;
  /** A few words that a stat block puts after the name. */
  text?: string;
  /** The health levels that this purchase of it gives. */
  levels?: Partial<Record<Tier, number>>;
  /** All that the source says of it, where that is more than a name. */
  written?: Pasted;
  circle?: Pick<Extract<Pasted, { circle: number }>, "art" | "circle">;
}

export interface Attack {
  name: string;
  /** Its accuracy, damage and defence already count the wielder's traits. */
  isTotal: boolean;
  speed: number;
  accuracy: number;
  damage: number;
  harm: DamageKind;
  defence?: number;
  rate: number;
  range: number;
  overwhelming: number;
  tags: Partial<Record<"natural" | "martial" | "piercing" | "reach" | "thrown", boolean>>;
  isStowed?: boolean;
}

export interface Armour {
  name: string;
  line: Partial<Record<"lethal" | "bashing" | "hardness" | "mobility" | "fatigue", number>>;
  isStowed?: boolean;
}

export const FIGURES = ["dodge", "parry", "ignore", "retort", "lethal", "bashing", "hardness"] as const;
export type Figure = (typeof FIGURES)[number];

/** Totals that the source prints, which the sheet is adjusted to match. */
export interface Printed extends Partial<Record<Figure | Pool | "motes" | "joinBattle", number>> {
  levels?: Record<Tier, number>;
}

export const blankCharacter = (name: string) => ({
  name,
  isNpc: false,
  isExtra: false,
  kind: "mortal" as Kind,
  caste: "",
  concept: "",
  motivation: "",
  banner: "",
  /** Paragraphs for the description, with whatever has no field of its own. */
  notes: [] as string[],
  attributes: {} as Partial<Record<Attribute, number>>,
  abilities: {} as Record<string, number>,
  favoured: [] as string[],
  virtues: {} as Partial<Record<Virtue, number>>,
  essence: undefined as number | undefined,
  willpower: undefined as number | undefined,
  spent: { willpower: 0, personal: 0, peripheral: 0 },
  limit: 0,
  wounds: { bashing: 0, lethal: 0, aggravated: 0 },
  extra: {} as Partial<Record<Tier | Pool, number>>,
  unspentXp: 0,
  specialties: [] as { name: string; ability: string; rating: number }[],
  backgrounds: [] as { name: string; detail: string; rating: number }[],
  principles: [] as { name: string; rating: number }[],
  charms: [] as NamedCharm[],
  flaws: [] as { name: string; virtue: Virtue; trigger: string; behaviour: string }[],
  shapes: [] as { name: string; attributes: Partial<Record<Attribute, number>> }[],
  combos: [] as { name: string; charms: string[] }[],
  attacks: [] as Attack[],
  armour: [] as Armour[],
  /** Equipment that is known by name alone. */
  gear: [] as string[],
  printed: {} as Printed,
});

export type Character = ReturnType<typeof blankCharacter>;

export interface ImportProblem {
  /** A language key. */
  key: string;
  data: Record<string, string | number>;
  line?: number;
}

type ProblemKind =
  | ("unread" | "kept" | "unknownFields" | "number" | "tooHigh" | "kindGuessed" | "kindUnknown")
  | ("crafts" | "awards" | "pools" | "second" | "artifact" | "attackGap" | "levels" | "more")
  | ("twoPools" | "onePool");

const QUOTED_LENGTH = 200;
const MOST_LISTED = 100;

/** The problems of one character or item. Past the first hundred, they are only counted. */
export class Problems {
  readonly #listed: ImportProblem[] = [];
  #unlisted = 0;
  /** The line that is being read, if the source has lines. */
  line: number | undefined;

  push(problem: ImportProblem): void {
    const clip = (term: string | number) =>
      typeof term === "string" && term.length > QUOTED_LENGTH ? `${term.slice(0, QUOTED_LENGTH)}…` : term;
    if (this.#listed.length >= MOST_LISTED) return void this.#unlisted++;
    const data = Object.fromEntries(Object.entries(problem.data).map(([name, term]) => [name, clip(term)]));
    this.#listed.push({ ...problem, data });
  }

  add(kind: ProblemKind, data: ImportProblem["data"] = {}): void {
    this.push({ key: `EH.Second.Import.Problem.${kind}`, data, line: this.line });
  }

  /** Takes back the report that the line just read was not understood, since the next one explains it. */
  withdraw(line: number): void {
    const last = this.#listed.at(-1);
    if (last?.line === line && last.key.endsWith(".unread")) this.#listed.pop();
  }

  /** A rating as the sheet can hold it. */
  rating(label: string, written: number, most = MAX_RATING): number {
    const rating = Math.min(most, Math.max(0, Math.round(written)));
    if (rating !== written) this.add("tooHigh", { label, written, rating });
    return rating;
  }

  get all(): ImportProblem[] {
    const more = { key: "EH.Second.Import.Problem.more", data: { count: this.#unlisted } };
    return this.#unlisted ? [...this.#listed, more] : this.#listed;
  }
}

/** One thing that a source holds: a character, or a Charm or spell on its own. */
export type Found = { problems: ImportProblem[] } & ({ character: Character } | { item: Pasted });

/** Puts what has no field of its own in the description, and says so. */
export function keep(character: Character, problems: Problems, label: string, text: string): void {
  if (!text) return;
  character.notes.push(`${label}: ${text}`);
  problems.add("kept", { label, text });
}

/** A character has one Craft, so the best of several counts. */
export function rateAbility(character: Character, problems: Problems, key: string, rating: number): void {
  const held = character.abilities[key];
  character.abilities[key] = Math.max(held ?? 0, rating);
  if (key === "craft" && held && rating) problems.add("crafts", { rating: Math.max(held, rating) });
}

/** "Backing (Guild)" is the background Backing, with a detail. */
export function backgroundOf(written: string, rating: number): Character["backgrounds"][number] {
  const open = written.endsWith(")") ? written.indexOf("(") : -1;
  if (open < 1) return { name: written, detail: "", rating };
  return { name: written.slice(0, open).trim(), detail: written.slice(open + 1, -1), rating };
}

const casteWord = (name: string) => plainWord(name).replace(/^chosenof|(?:caste|aspect(?:ed)?)$/g, "");

/** The key of a caste, or its own name if it is not one of that kind's. */
export const casteOf = (kind: Kind, name: string): string =>
  castesOf(kind).find((key) => plainWord(key) === casteWord(name)) ?? name;

export const kindWithCaste = (name: string): Kind | undefined =>
  KINDS.find((kind) => castesOf(kind).some((key) => plainWord(key) === casteWord(name)));

const REFUSALS = {
  FirstEdition: "This is a First Edition character.",
  BrokenXml: "This XML is damaged.",
  NotAnathema: "This XML is not an Anathema character.",
  BrokenJson: "This JSON is damaged.",
  NotExalted2e: "This JSON is not an export from exalted2e.",
  NoStatBlock: "No character was found.",
  TooMuch: "There are too many things to import at once.",
};

export const refused = (why: keyof typeof REFUSALS, data: ImportProblem["data"] = {}): RuleError =>
  new RuleError(`EH.Second.Import.Error.${why}`, data, REFUSALS[why]);
