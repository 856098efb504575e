import type { Violation } from "../../../dice/violation.ts";
import type { GRANTS, UNLOCKS } from "./constants.ts";
import type { PowerRules } from "./effects.ts";
import { isNamed, type Trait, type TraitData } from "./traits.ts";
import type { ExaltWeapon } from "./weapons.ts";

export interface Power extends PowerRules {
  id: string;
  name: string;
}

export interface MeritRules {
  lowest: number;
  highest: number;
  unlocks: (typeof UNLOCKS)[number];
}

export interface Merit extends MeritRules {
  id: string;
  name: string;
  rating: number;
  /** The Keystones still owed for it. */
  debt: number;
  /** How many of those the GM lent in play. */
  loan: number;
  detail: string;
}

export interface Exaltation {
  lineage: string;
  grant: (typeof GRANTS)[number];
  supernatural: string[];
  castes: { name: string; ability: string }[];
}

export interface Story {
  caste: string;
  intimacies: Record<string, { text: string }>;
  banner: string;
  curse: Record<string, string>;
  facts: Record<string, string>;
  languages: Record<string, string>;
}

export interface CharacterData extends TraitData, Story {
  resources: number;
  keystones: number;
  /** The Storyteller allows a four-dot merit at creation. */
  isPermitted: boolean;
}

/** A character with its items, as the rules of creation and advancement read it. */
export interface Character {
  data: CharacterData;
  essence: number;
  exaltation: Exaltation | undefined;
  traits: Trait[];
  powers: Power[];
  merits: Merit[];
  weapons: ExaltWeapon[];
  /** The names of the gear that has an artifact's bonus. */
  artifacts: string[];
}

export const violationIf = (isBroken: unknown, rule: string, terms: Violation["terms"] = {}): Violation[] =>
  isBroken ? [{ id: rule, key: `EH.Reincarnated.Rule.${rule}`, terms }] : [];

export const attributesOf = ({ traits }: Character) => traits.filter(({ kind }) => kind === "attribute");
export const abilitiesOf = ({ traits }: Character) => traits.filter(({ kind }) => kind !== "attribute");

export const traitNamed = ({ traits }: Character, name: string): Trait | undefined =>
  traits.find((trait) => isNamed(trait, name));
