/** Paths as data: what each rank asks for and what it gives. */
import type { RollEffect } from "./roll-effect.ts";
import type { INTERVALS, MagicKind } from "./traits.ts";

/** In the order of the sheet. `terrestrial`, `celestial` and `sidereal` are the three tiers of martial path. */
export const GROUPS = [
  "internal",
  "anima",
  "virtue",
  "lotus",
  "terrestrial",
  "celestial",
  "sidereal",
  "restricted",
  "esoteric",
  "school",
  "advantage",
] as const;
export type Group = (typeof GROUPS)[number];

/** The shelves on which restricted paths are offered. */
export const FAMILIES = ["archetype", "general", "elemental", "shapeshifter"] as const;

export const DURATIONS = ["round", "scene", "permanent"] as const;

export const PRICES = ["normal", "half", "double", "triple"] as const;
export type Price = (typeof PRICES)[number];

/** Which schools a grant of magic reaches. */
export const SCOPES = ["any", "one", "caste", "afterMastery", "sameSchool"] as const;

export type GrantKind =
  | "pool"
  | "attune"
  | "material"
  | "lotus"
  | "virtues"
  | "anyVirtue"
  | "excellency"
  | "foreignExcellency"
  | "forceLearn"
  | "magic"
  | "aspect"
  | "aspectPrice"
  | "groupPrice"
  | "shapeshifter"
  | "shapes"
  | "shapeStats"
  | "shapeArmour"
  | "shapeDamage"
  | "shapeHands"
  | "drain"
  | "drainByVirtue"
  | "retrofit"
  | "raisedStats"
  | "raisedSkills"
  | "roundUp"
  | "dyingByBody"
  | "dyingByEssence"
  | "healthByBody"
  | "healthByEssence"
  | "health"
  | "healing"
  | "armour"
  | "naturalWeapon"
  | "stuntMotes"
  | "stuntSurge"
  | "stuntBank"
  | "stuntDice"
  | "stuntVirtue"
  | "summon"
  | "weapon"
  | "immune"
  | "foresight"
  | "breath"
  | "problem";

/** Something that a rank gives for as long as it holds. Each kind reads only some of the fields. */
export interface Grant {
  /** A `GrantKind`. One from a later version is kept, and does nothing. */
  kind: string;
  amount: number;
  options: string[];
  label: string;
  price: Price;
  scope: (typeof SCOPES)[number];
  /** The Essence needed to use this permission. */
  essence: number;
  /** Whether the GM must confirm an initiation or a reason in the story. */
  needsStory: boolean;
  firstRankFree: boolean;
}

/** One of `options` must be met, at a rating of `amount` where that has a meaning. */
export interface Requirement {
  kind: string;
  amount: number;
  options: string[];
  label: string;
}

export interface Circle {
  interval: (typeof INTERVALS)[number];
  threshold: number;
  wyld: number;
}

export interface Rank {
  name: string;
  text: string;
  when: string;
  /** Written by this project, where the outline has a blank. */
  ours: boolean;
  /** Left blank, so that nobody can buy it. */
  unwritten: boolean;
  duration: (typeof DURATIONS)[number];
  /** Null takes the usual cost of the path's group, as it does for `xp`. */
  motes: number | null;
  xp: number | null;
  /** Motes that a use gives back. */
  regains: number;
  requires: Requirement[];
  grants: Grant[];
  roll: RollEffect;
  circle: Circle;
}

export interface Discipline {
  /** Names the path in grants, requirements and a character's data. */
  key: string;
  name: string;
  group: Group;
  family?: "" | (typeof FAMILIES)[number];
  magic: MagicKind;
  /** Kinds of character. An empty list means all of them. */
  openTo: string[];
  ranks: Rank[];
}
