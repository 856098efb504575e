import type { ACTIVATIONS, DURATIONS, EFFECTS, ROLL_SCOPES, SOURCES, TIERS } from "./constants.ts";

export interface PowerEffect {
  kind: (typeof EFFECTS)[number];
  amount: number;
  addsEssence: boolean;
}

export interface PowerRules {
  source: (typeof SOURCES)[number];
  tier: (typeof TIERS)[number];
  activation: (typeof ACTIVATIONS)[number];
  duration: (typeof DURATIONS)[number];
  /** The lineage of Exaltation that an Exalt Charm belongs to. */
  lineage: string;
  style: string;
  prerequisite: string;
  minimums: { ability: string; rating: number }[];
  effects: PowerEffect[];
  rolls: (typeof ROLL_SCOPES)[number];
  /** The Abilities whose rolls it helps; none means all. */
  abilities: string[];
}

export const amountOf = ({ amount, addsEssence }: PowerEffect, essence: number): number =>
  amount + (addsEssence ? essence : 0);

export const isInForce = ({ activation }: PowerRules, isActive: boolean | undefined): boolean =>
  activation === "permanent" || Boolean(isActive);
