import { moveTier, shiftTier, TIERS, type Tier } from "../../../dice/moves.ts";
import type { Stat } from "./stats.ts";

export const EFFECT_KINDS = [
  "harm",
  "grievous",
  "forward",
  "ongoing",
  "resist",
  "intimacy",
  "avert",
  "defer",
  "record",
  "release",
  "banish",
] as const;
export const RECIPIENTS = ["self", "target", "opponents"] as const;
export const ARMINGS = ["always", "target", "asked"] as const;
export const CHOOSERS = ["player", "storyteller"] as const;
export const PICK_MODES = ["take", "bar", "offer"] as const;
export const OUTCOMES = ["hit", "strong", "weak", "miss"] as const;

export type Arming = (typeof ARMINGS)[number];

/** What a result does to a sheet. */
export interface MoveEffect {
  kind: (typeof EFFECT_KINDS)[number];
  who: (typeof RECIPIENTS)[number];
  amount: number;
  /** When a modifier applies, or the name of what is recorded. */
  condition: string;
  /** When the modifier's chip is switched on by default. */
  arming: Arming;
  /** For "resist": the key of the move that a PC rolls in answer. */
  move: string;
  /** On an option: happens if the option was on offer and was not taken. */
  ifSpurned: boolean;
}

/** Whom an effect of this kind can be on. Only a modifier can wait for whoever opposes the roller. */
export function recipientsFor(kind: MoveEffect["kind"]): MoveEffect["who"][] {
  if (kind === "forward" || kind === "ongoing") return [...RECIPIENTS];
  if (kind === "banish") return ["target"];
  return ["avert", "defer", "record", "release"].includes(kind) ? ["self"] : ["self", "target"];
}

/** An effect keeps its recipient when its kind is changed, so that may be one that the new kind cannot have. */
export function recipientOf({ kind, who }: MoveEffect): MoveEffect["who"] {
  const possible = recipientsFor(kind);
  return possible.includes(who) ? who : (possible.at(-1) ?? who);
}

/** One step of choosing. Each step chooses among what the earlier ones left. */
export interface Pick {
  chooser: (typeof CHOOSERS)[number];
  mode: (typeof PICK_MODES)[number];
  count: number;
}

export interface Outcome {
  text: string;
  effects: MoveEffect[];
  picks: Pick[];
}

export interface MoveOption {
  label: string;
  /** Shown once the option is taken. */
  sequel: string;
  effects: MoveEffect[];
}

/** `hit` holds what 10+ and 7-9 share. */
export interface MoveRules {
  outcomes: Record<(typeof OUTCOMES)[number], Outcome>;
  options: MoveOption[];
}

/** A change to another move. Its texts, effects and options add to that move's; its picks replace them. */
export interface Alteration extends MoveRules {
  move: string;
  /** If not blank, the alteration applies only while a chip with this condition is on. */
  condition: string;
  stat: Stat | "";
  bonus: number;
  /** The number, from 1, of the option that gains `sequel`. */
  option: number;
  sequel: string;
}

const joined = (...texts: string[]): string => texts.filter(Boolean).join(" ");

const merged = (base: Outcome, added: Outcome): Outcome => ({
  text: joined(base.text, added.text),
  effects: [...base.effects, ...added.effects],
  picks: added.picks.length ? added.picks : base.picks,
});

/** An alteration's choices for "any hit" replace those of both hits. */
const mergedHit = (base: Outcome, added: Outcome, { outcomes }: Alteration): Outcome =>
  merged(outcomes.hit.picks.length ? { ...base, picks: [] } : base, added);

export function altered(rules: MoveRules, alterations: readonly Alteration[]): MoveRules {
  return alterations.reduce<MoveRules>(
    ({ outcomes, options }, alteration) => ({
      outcomes: {
        hit: merged(outcomes.hit, alteration.outcomes.hit),
        strong: mergedHit(outcomes.strong, alteration.outcomes.strong, alteration),
        weak: mergedHit(outcomes.weak, alteration.outcomes.weak, alteration),
        miss: merged(outcomes.miss, alteration.outcomes.miss),
      },
      options: [
        ...options.map((option, index) =>
          index + 1 === alteration.option
            ? { ...option, sequel: joined(option.sequel, alteration.sequel) }
            : option,
        ),
        ...alteration.options,
      ],
    }),
    { outcomes: rules.outcomes, options: rules.options },
  );
}

const TAKE_ONE: Pick = { chooser: "player", mode: "take", count: 1 };

/** Options are there to be taken. The player takes one after steps that only narrow them, or on a hit if no result chooses. */
export function completed({ outcomes, options }: MoveRules): MoveRules {
  const isUnasked = options.length > 0 && Object.values(outcomes).every(({ picks }) => !picks.length);
  const ended = (outcome: Outcome, isOpen = false): Outcome =>
    isOpen || (outcome.picks.at(-1)?.mode ?? "take") !== "take"
      ? { ...outcome, picks: [...outcome.picks, TAKE_ONE] }
      : outcome;
  const { hit, strong, weak, miss } = outcomes;
  return {
    outcomes: { hit: ended(hit, isUnasked), strong: ended(strong), weak: ended(weak), miss: ended(miss) },
    options,
  };
}

export const hasContent = ({ text, effects, picks }: Outcome): boolean =>
  Boolean(text || effects.length || picks.length);

export const effectsIn = ({ outcomes, options }: MoveRules): MoveEffect[] =>
  [...Object.values(outcomes), ...options].flatMap(({ effects }) => effects);

/** The effects that need a move to be rolled in some way, by the setting that they therefore imply. */
const IMPLYING = { answersHarm: ["avert", "defer"], recordsRoll: ["release"] };
export type Implied = keyof typeof IMPLYING;

export const implies = (rules: MoveRules, setting: Implied): boolean =>
  effectsIn(rules).some(({ kind }) => IMPLYING[setting].includes(kind));

/**
 * A tier's outcome. A hit adds its own tier's to what 10+ and 7-9 share, except that its picks replace the shared ones.
 */
export const outcomeOf = ({ outcomes }: MoveRules, tier: Tier): Outcome =>
  tier === "miss" ? outcomes.miss : merged(outcomes.hit, outcomes[tier]);

export interface Result {
  tier: Tier;
  /** The Storyteller may make a hard move. */
  isMiss: boolean;
  /** Excellency turned a miss into 7-9, which starts the Great Curse. */
  isRescued: boolean;
}

/** `shift` is how many tiers up or down the GM moved the result. */
export function resultOf(total: number, shift: number, excellency: boolean): Result {
  const rolled = shiftTier(moveTier(total), shift);
  const isMiss = rolled === "miss";
  const isRescued = isMiss && excellency;
  return { tier: isRescued ? "weak" : rolled, isMiss, isRescued };
}

/** The shifts that lead from a total to a result, lowest first. */
export function shiftRange(total: number): { min: number; max: number } {
  const index = TIERS.indexOf(moveTier(total));
  return { min: 0 - index, max: TIERS.length - 1 - index };
}

export const usesTarget = (rules: MoveRules): boolean =>
  effectsIn(rules).some(
    (effect) => recipientOf(effect) !== "self" || effect.kind === "intimacy" || effect.arming === "target",
  );

/** An effect that is nothing but its amount, and has none. */
export const lacksAmount = ({ kind, amount }: MoveEffect): boolean =>
  !amount && ["harm", "forward", "ongoing"].includes(kind);
