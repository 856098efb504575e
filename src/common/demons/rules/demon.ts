/** A Fast Demon as plain data, shared by the data model, the importer and the exporter. */
import type { Bond } from "../../gear/rules/attunement.ts";
import { DAMAGE_KINDS, type DamageKind } from "../../second-combat/rules/damage.ts";
import { FIELDS, SCOPES, type Field, type Scope } from "../../pools/rules/effects.ts";

export { DAMAGE_KINDS, SCOPES, type DamageKind };

/** A Fast Demon has one Attribute for each group of the usual nine. */
export const ATTRIBUTES = FIELDS;
export type Attribute = Field;

/** The largest number that a stat block may hold, far above the guide's ranges. */
export const MAX_RATING = 99;

/** Far above any real demon's Styles, arms, Charms and the rest, and few enough for its sheet to open. */
export const MAX_PARTS = 500;

export const NATURES = ["demon", "elemental", "ghost", "spirit", "mortal"] as const;
export type Nature = (typeof NATURES)[number];

export const USES = ["war", "craft", "spying", "travel", "courts"] as const;

/** The derived values that can be worked out from a Style, each with the Attribute that is used otherwise. */
export const FED_BY = {
  joinBattle: "mental",
  dv: "physical",
  accuracy: "physical",
  damage: "physical",
  mdv: "social",
} as const satisfies Record<string, Attribute>;
export type FedValue = keyof typeof FED_BY;
export const FED_VALUES = Object.keys(FED_BY) as FedValue[];

export const VALUES = ["joinBattle", "dv", "accuracy", "damage", "soak", "healthLevels", "mdv"] as const;
export type Value = (typeof VALUES)[number];

/** A "feed" says which pool a derived value is worked out from: a Style's id, or one of these. */
export const BEST_STYLE = "";
export const BARE_ATTRIBUTE = "attribute";

export interface FastStyle {
  id: string;
  name: string;
  attribute: Attribute;
  rating: number;
}

export interface DamageMode {
  label: string;
  damage: number;
  kind: DamageKind;
}

export interface DemonWeapon {
  name: string;
  speed: number;
  accuracy: number;
  defence: number;
  rate: number;
  range: string;
  modes: DamageMode[];
}

/** One circumstance of a Charm: how hard it is to withstand, and the Willpower that buys it off (0: none does). */
export interface CharmCase {
  label: string;
  difficulty: number;
  willpower: number;
}

export interface CharmMechanics {
  /** Dice that the demon gains while the Charm applies. */
  bonus: number;
  bonusScope: Scope;
  /** How much easier its rolls are while the Charm applies. */
  ease: number;
  /** The trait that a victim rolls, by name. */
  resist: string;
  cases: CharmCase[];
  /** Dice that a victim who fails loses for the scene. */
  penalty: number;
  scope: Scope;
  /** Health levels that a victim who fails loses. */
  levels: number;
  kind: DamageKind;
}

export interface Charm extends CharmMechanics {
  name: string;
  keywords: string;
  text: string;
}

/** Everything that the derived values depend on. */
export interface Ratings extends Record<Attribute, number> {
  nature: Nature;
  enlightenment: number;
  styles: FastStyle[];
  /** The first is in hand: it gives the DV and the stat block's Accuracy and Damage. */
  arms: DemonWeapon[];
  armour: { name: string; soak: number };
  feeds: Record<FedValue, string>;
  overrides: Record<Value, number | null>;
}

export interface DemonPrinciple {
  name: string;
  rating: number;
  virtue: string;
}

/** A Style or piece of gear that the demon holds as an item. */
export interface HeldItem {
  name: string;
  /** A Style's dots. */
  rank: number | null;
  bond: Bond;
  isStowed: boolean;
}

/** The most Harm that one hard move brings. */
export const MAX_HARM = 20;

/** A move for the Storyteller to make, in a game whose foes never roll. */
export interface HardMove {
  label: string;
  harm: number;
  isGrievous: boolean;
}

export interface Demon extends Ratings {
  name: string;
  /** Plain text, a paragraph to a line. */
  description: string;
  /** What it is summoned for, in a line. */
  purpose: string;
  drawback: string;
  uses: string[];
  urge: string;
  principles: DemonPrinciple[];
  threats: HardMove[];
  charms: Charm[];
  held: HeldItem[];
}

export const keyed = <Key extends string, Entry>(keys: readonly Key[], entry: (key: Key) => Entry) =>
  Object.fromEntries(keys.map((key) => [key, entry(key)])) as Record<Key, Entry>;

export const blankMode = (): DamageMode => ({ label: "", damage: 0, kind: "bashing" });

export const blankWeapon = (): DemonWeapon => ({
  name: "",
  speed: 5,
  accuracy: 0,
  defence: 0,
  rate: 1,
  range: "",
  modes: [blankMode()],
});

export const blankCharm = (name = ""): Charm => ({
  name,
  keywords: "",
  text: "",
  bonus: 0,
  bonusScope: "all",
  ease: 0,
  resist: "",
  cases: [],
  penalty: 0,
  scope: "all",
  levels: 0,
  kind: "lethal",
});

export const blankDemon = (): Demon => ({
  name: "",
  nature: "demon",
  description: "",
  purpose: "",
  drawback: "",
  uses: [],
  ...keyed(ATTRIBUTES, () => 0),
  enlightenment: 0,
  styles: [],
  arms: [],
  armour: { name: "", soak: 0 },
  feeds: keyed(FED_VALUES, () => BEST_STYLE),
  overrides: keyed(VALUES, () => null),
  urge: "",
  principles: [],
  threats: [],
  charms: [],
  held: [],
});
