/** The closed lists that schemas are built from. */
import { DEFENCES, STATICS } from "./statics.ts";

export const ATTRIBUTES = ["strength", "dexterity", "charisma", "insight", "intelligence", "wits"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const ABILITY_KINDS = ["natural", "trained", "supernatural"] as const;
export type AbilityKind = (typeof ABILITY_KINDS)[number];

/** Where an Exaltation's Favored Ability comes from. */
export const GRANTS = ["any", "supernatural", "caste"] as const;

/** How fast an Exaltation gains Essence, under the optional differences between Exaltations. */
export const PACES = ["middling", "slow", "swift"] as const;
export type Pace = (typeof PACES)[number];

export const SOURCES = ["universalCharm", "exaltCharm", "technique", "spell", "evocation"] as const;
export const TIERS = ["lesser", "greater", "capstone"] as const;
export const ACTIVATIONS = ["simple", "free", "supplemental", "reflexive", "permanent"] as const;
export const DURATIONS = ["instant", "turn", "scene", "day"] as const;
export const USE_LIMITS = ["", "scene", "day", "story"] as const;
export const ROLL_SCOPES = ["any", "attack", "maneuver", "strike", "influence", "check"] as const;

export const QUALITIES = ["piercing", "undodgeable"] as const;
/** They change how an attack's damage falls. */
export const TRICKS = ["sweep", "wounding"] as const;
export const ROLL_EFFECTS = [
  "dice",
  "success",
  "damage",
  ...QUALITIES,
  ...TRICKS,
  "swap",
  "anySpecialty",
  "anyRange",
  "lever",
] as const;
export const PENALTIES = ["fewerDice", "fewerSuccesses", "exposed", "shaken"] as const;
/** They are true of someone for a time. */
export const STANCES = ["unbound", "grip", "swift", "sureFooted", "veil", "peace", "sealed"] as const;
/** They happen once. */
// prettier-ignore
export const DEEDS = [
  "heal", "harm", "impulse", "loseImpulse", "motes", "drain", "calm", "strain", "dim", "sorcery", "stunt",
  "help", "hinder", "hold", "disarm", "pace", "guard", "move", "free", "restore", "plant", "oath",
  "act", "hasten",
] as const;
/** Deeds that need somebody's choice, and so happen only when a Power is used from the sheet. */
export const SHEET_DEEDS = [
  "ask",
  "reveal",
  "weaken",
  "project",
  "fund",
  "issue",
  "thwart",
  "merit",
  "renew",
  "shape",
] as const;
// prettier-ignore
export const EFFECTS = [
  ...ROLL_EFFECTS, ...PENALTIES, ...STATICS, ...STANCES, ...DEEDS, ...SHEET_DEEDS,
  "fact", "reroll", "soften", "closeWeapon", "rangedWeapon",
] as const;

export const RECIPIENTS = ["", "self", "targets", "either", "both"] as const;
export const OCCASIONS = ["use", "success", "failure", "struck", "turn", "will", "ownTurn"] as const;
export const SPANS = ["", "roll", "turn", "scene", "day", "story"] as const;
export const RESISTANCES = ["", "lesser", ...DEFENCES] as const;

/** What a merit opens to its holder. */
export const UNLOCKS = ["", "spell", "evocation", "ability"] as const;

export const GEAR_FORMS = ["weapon", "armour", "other"] as const;
export const GEAR_BONUSES = ["", "accuracy", "damage", "soak", "evasion", ...QUALITIES] as const;

/** The effects of a Maneuver that stay on its target for a round. */
export const BINDS = ["hold", "disarm", "pace", "guard"] as const;
export type Bind = (typeof BINDS)[number];

export const HIGHEST_RATING = 20;
/** A great foe takes up to this many actions in a turn. */
export const MOST_ACTIONS = 3;
export const MAX_LIMIT = 10;
export const ANIMA = ["dim", "glowing", "burning", "bonfire"] as const;
