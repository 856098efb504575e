const EXALTS = ["solar", "lunar", "sidereal", "terrestrial", "abyssal", "infernal", "alchemical"] as const;

/** The beings that an artifact or a material can be meant for. */
export const BEINGS: readonly string[] = [...EXALTS, "raksha", "spirit", "mortal"];

/** Which of the rules for Principles, Styles and gear a game plays. What it leaves out is shown as description. */
export interface Treatment {
  /** Principles are channelled, defied and summed up as Virtues, and everyone has Survive. */
  rollsPrinciples?: boolean;
  /** Styles cost dots, and their ranks unlock bonuses. */
  usesStyleBonuses?: boolean;
  /** Artifacts have ratings and powers, and are attuned. */
  attunesGear?: boolean;
  /** Gear is equipped and has Second Edition's figures: lines, effects, Charms and committed motes. */
  usesGearFigures?: boolean;
}

/** All of them. This is also how an item that nobody holds is shown. */
export const AS_WRITTEN: Treatment = {
  rollsPrinciples: true,
  usesStyleBonuses: true,
  attunesGear: true,
  usesGearFigures: true,
};

/** What an actor's model tells these rules about whoever holds the items. */
export interface Bearer {
  treatment: Treatment;
  /** One of `EXALTS`, "mortal" for those without Essence, or any other kind of being. */
  exalt: string;
  caste?: string;
  essence: number;
  /** Virtues entered directly, for groups that keep them. */
  virtues?: Partial<Record<string, number>>;
  /** The most motes that can be committed, in games that track a pool. */
  motes?: number;
  /** The motes that are neither spent nor committed. */
  motesLeft?(isPersonal: boolean): number;
  /** In games that track Willpower and Limit: takes a price from a draft of the actor's data, or refuses. */
  pay?(draft: object, price: { willpower: number; limit: number }): void;
  /** In games that count ratings instead of motes: the total allowed, and what a material adds to a rating. */
  artifactLimit?: { limit: number; adjust(family: string): number };
  /** In games where a bearer can attune only some materials. */
  admits?(family: string): boolean;
}

export const isExalt = (exalt: string): boolean => EXALTS.some((kind) => kind === exalt);
