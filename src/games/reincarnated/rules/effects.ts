/** A Power's data, and which of its effects are in force without being carried out. */
import type {
  ACTIVATIONS,
  DURATIONS,
  EFFECTS,
  OCCASIONS,
  RECIPIENTS,
  RESISTANCES,
  ROLL_SCOPES,
  SOURCES,
  SPANS,
  TIERS,
} from "./constants.ts";

export type EffectKind = (typeof EFFECTS)[number];
export type Occasion = (typeof OCCASIONS)[number];
export type Span = (typeof SPANS)[number];

export interface PowerEffect {
  kind: EffectKind;
  amount: number;
  addsEssence: boolean;
  /** Only half of the Essence is added, rounded up. */
  halvesEssence: boolean;
  /** Blank leaves it to the kind of effect. */
  on: (typeof RECIPIENTS)[number];
  when: Occasion;
  /** How long it stays on whoever it is put on. Blank leaves it to the Power's duration. */
  lasts: Span;
  /** A question, a Fact, an Intimacy, or the name of a weapon or an Ability. */
  text: string;
}

/** How a Power is used, and what it does. */
export interface PowerUse {
  activation: (typeof ACTIVATIONS)[number];
  duration: (typeof DURATIONS)[number];
  effects: PowerEffect[];
  rolls: (typeof ROLL_SCOPES)[number];
  /** The Abilities whose rolls it helps; none means all. */
  abilities: string[];
  /** With no Essence added, 0 means any number. */
  mostTargets: number;
  targetsAddEssence: boolean;
  /** It can be paid for only in an animal shape. */
  needsShape: boolean;
  resistedBy: (typeof RESISTANCES)[number];
}

export interface PowerRules extends PowerUse {
  source: (typeof SOURCES)[number];
  tier: (typeof TIERS)[number];
  /** The lineage of Exaltation that an Exalt Charm belongs to. */
  lineage: string;
  style: string;
  prerequisite: string;
  minimums: { ability: string; rating: number }[];
}

export type Amount = Pick<PowerEffect, "amount" | "addsEssence" | "halvesEssence">;

export const amountOf = ({ amount, addsEssence, halvesEssence }: Amount, essence: number): number =>
  amount + (addsEssence ? Math.ceil(essence / (halvesEssence ? 2 : 1)) : 0);

export const isInForce = ({ activation }: PowerUse, isActive: boolean | undefined): boolean =>
  activation === "permanent" || Boolean(isActive);

/** For a kind of effect that is usually its user's: it holds for as long as the Power does. */
export const isStanding = ({ on, when, lasts }: PowerEffect): boolean =>
  when === "use" && !lasts && (on === "" || on === "self");
