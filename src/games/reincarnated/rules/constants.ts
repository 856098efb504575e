/** The closed lists that schemas are built from. */
import { STATICS } from "./statics.ts";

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
export const USE_LIMITS = ["", "scene", "day"] as const;
export const ROLL_SCOPES = ["any", "attack", "maneuver", "strike", "influence"] as const;

export const QUALITIES = ["piercing", "undodgeable"] as const;
export const ROLL_EFFECTS = ["dice", "success", "damage", ...QUALITIES] as const;
export const EFFECTS = [...ROLL_EFFECTS, "impulse", "heal", "harm", ...STATICS] as const;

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
