/** What a Charm can do. docs/second-edition-charms.md explains each kind. */

/** Their prices come from the rules, whatever cost the Charm lists. */
export const EXCELLENCIES = ["firstExcellency", "secondExcellency", "thirdExcellency"] as const;
export type Excellency = (typeof EXCELLENCIES)[number];

/** `dice` count against the dice cap and `success` does not. */
export const ROLL_EFFECTS = [
  "dice",
  "success",
  "ease",
  "reroll",
  "noBotch",
  "ignoreWounds",
  "ignorePenalties",
  "speed",
  "poise",
] as const;

/** `attacks` is a flurry without penalties or Rate; `certain` turns a miss into a hit by that many successes. */
export const ATTACK_EFFECTS = [
  "damage",
  "doubling",
  "unsoakable",
  "piercing",
  "targetDv",
  "attacks",
  "certain",
  "touch",
  "sunder",
  "aggravated",
  "minimum",
  "unexpected",
  "farShot",
  "sweep",
  "venom",
] as const;

/** `resistCost` is the Willpower that it takes to resist. */
export const INFLUENCE_EFFECTS = ["targetMdv", "resistCost", "crowd"] as const;

export const DEFENCE_EFFECTS = [
  "dodge",
  "parry",
  "soak",
  "hardness",
  "perfectDodge",
  "perfectParry",
  "perfectSoak",
  "counter",
  "alert",
  "noOnslaught",
] as const;

export const RESOLVE_EFFECTS = ["mdv", "perfectResolve"] as const;

/** These work only while their Charm is permanent or sustained, or as a boon. */
export const LASTING_EFFECTS = [
  "immunity",
  "resistance",
  "steadfast",
  "veil",
  "healing",
  "respiration",
  "study",
  "crafting",
] as const;

/** Always laid as a boon, even on the Charm's user. */
export const GIFTS = ["raise", "weapon"] as const;

/** A deed changes someone once, when its moment comes. */
export const DEEDS = [
  "heal",
  "harm",
  "motes",
  "drainMotes",
  "willpower",
  "drainWillpower",
  "easeLimit",
  "dimAnima",
  "hasten",
  "delay",
  "aim",
  "recoverDv",
  "hinder",
  "inflict",
  "relieve",
  "cover",
  "cleanse",
  "dispel",
  "instil",
  "channels",
  "work",
  "tutor",
  "progress",
  "recoup",
] as const;

/** These need a card of their own. */
export const READINGS = ["question", "readPrinciples", "readFigures"] as const;

export const CHARM_EFFECTS = [
  ...ROLL_EFFECTS,
  ...EXCELLENCIES,
  ...ATTACK_EFFECTS,
  ...INFLUENCE_EFFECTS,
  ...DEFENCE_EFFECTS,
  ...RESOLVE_EFFECTS,
  ...LASTING_EFFECTS,
  ...GIFTS,
  ...DEEDS,
  ...READINGS,
  "trial",
] as const;
export type CharmEffectKind = (typeof CHARM_EFFECTS)[number];

/** A rating of the user's that is added to an effect's amount. "trait" is the Charm's own. */
export const ADDENDS = ["", "essence", "trait"] as const;

/** Whom an effect is for. Blank is the Charm's user, and "allies" includes them. */
export const RECIPIENTS = ["", "target", "allies", "foes"] as const;

/** When a deed happens. Blank is as the Charm is used, and "failure" when a victim fails its trial. */
export const MOMENTS = ["", "success", "hit", "sway", "defence", "failure"] as const;
export type Moment = (typeof MOMENTS)[number];

export interface CharmEffect {
  kind: CharmEffectKind;
  amount: number;
  plus: (typeof ADDENDS)[number];
  who?: (typeof RECIPIENTS)[number];
  when?: Moment;
  /** Which kind of wound, trait or weapon, or the words of a question or a Principle. */
  detail?: string;
}

export type Amounts = Partial<Record<CharmEffectKind, number>>;

export function amountsOf(effects: readonly CharmEffect[], ratings: { essence: number; trait: number }) {
  const amounts: Amounts = {};
  for (const { kind, amount, plus } of effects)
    amounts[kind] = (amounts[kind] ?? 0) + amount + (plus ? ratings[plus] : 0);
  return amounts;
}

const EXCELLENCY_NAMES: Record<Excellency, RegExp> = {
  firstExcellency: /\b(first|1st)\b.*\bexcellency\b/i,
  secondExcellency: /\b(second|2nd)\b.*\bexcellency\b/i,
  thirdExcellency: /\b(third|3rd)\b.*\bexcellency\b/i,
};

/** For pasted Charms. Only an Excellency says by its name alone what it does. */
export const guessEffects = (name: string): CharmEffect[] =>
  EXCELLENCIES.filter((kind) => EXCELLENCY_NAMES[kind].test(name)).map((kind) => ({
    kind,
    amount: 1,
    plus: "",
  }));
