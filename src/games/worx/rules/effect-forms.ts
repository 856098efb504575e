/** The effects that need more than an amount: what each one reads, and the choices that it has. */
import { PLIGHTS } from "./combat/maneuvers.ts";
import { KNACKS, RESULTS, TARGET_EFFECTS, type EffectKind, type RankEffect } from "./roll-effect.ts";
import { SKILL_KEYS, STATS } from "./traits.ts";

/** The penalties and difficulties that a rank can set aside whole. */
export const CAUSES = [
  "wounds",
  "plights",
  "range",
  "extraActions",
  "calledShot",
  "maneuver",
  "hindrances",
  "passions",
] as const;
export type Cause = (typeof CAUSES)[number];

/** What a condition can do to its bearer. */
export const CONDITIONS = [
  "penalty",
  "cursed",
  "difficulty",
  "bar",
  "bleed",
  "exposed",
  "passion",
  "bonus",
  "master",
  "ease",
  "armour",
  "regrow",
] as const;

/** The conditions that can be limited to some rolls, and the limits. */
export const ROLL_CONDITIONS = ["penalty", "cursed", "difficulty", "bar", "bonus", "master", "ease"] as const;
export const CONDITION_ROLLS = ["any", "attack", "defence", "casting", ...STATS] as const;

/** What a path can make its holder proof against: conditions by what they do, and plights. */
export const IMMUNITIES = ["bleed", "cursed", "bar", "passion", "exposed", ...PLIGHTS] as const;

/** The steps by which `shorten` counts, from the longest. */
export const SPANS = ["season", "month", "week", "day", "hour", "minute", "moment"] as const;

/** The first option is taken when a rank names none of them. */
export const EFFECT_OPTIONS: Partial<Record<EffectKind, readonly string[]>> = {
  swapStat: STATS,
  swapSkill: SKILL_KEYS,
  ignore: CAUSES,
  plight: PLIGHTS,
  condition: CONDITIONS,
};

const WITHOUT_AMOUNT: readonly EffectKind[] = [
  "invulnerable",
  "swapStat",
  "swapSkill",
  "ignore",
  "first",
  "firm",
  "aim",
  "unblockable",
  "merciful",
  "lethal",
  "cover",
  "anyHeight",
  "flawless",
  "plight",
  "free",
  "dispel",
  "shield",
];

/** These only speak to the table, so they fall on nobody. */
export const SPOKEN = ["ask", "establish", "shorten"] as const;

export const isAmong = <Id extends string>(ids: readonly Id[], id: string | undefined): id is Id =>
  ids.some((known) => known === id);

type Shaped = Pick<RankEffect, "kind" | "option" | "on">;

export function optionOf({ kind, option }: Shaped): string {
  const options = EFFECT_OPTIONS[kind] ?? [];
  return isAmong(options, option) ? option : (options[0] ?? "");
}

export const hasAmount = (effect: Shaped): boolean =>
  !WITHOUT_AMOUNT.includes(effect.kind) && optionOf(effect) !== "bar";

/** Whether it changes somebody's state of play. */
export const fallsOnSomeone = ({ kind }: Shaped): boolean =>
  isAmong([...TARGET_EFFECTS, ...RESULTS], kind) && !isAmong(SPOKEN, kind);

/** It does nothing in a rank that has no roll. */
export const needsRoll = ({ kind }: Shaped): boolean => !isAmong([...TARGET_EFFECTS, ...RESULTS], kind);

export const movesWounds = ({ kind }: Shaped): boolean => kind === "takeWounds" || kind === "passWounds";

export const needsSomeoneElse = (effect: Shaped): boolean =>
  movesWounds(effect) || (fallsOnSomeone(effect) && effect.on !== "self");

/** A card keeps these four as a boon, unless they are turned away from the usual targets. */
export const isBoon = ({ kind, on = "targets" }: { kind: string; on?: string }): boolean =>
  isAmong(TARGET_EFFECTS, kind) && on === "targets";

/** Whether a card must keep the effect, to carry it out once the dice are read. */
export const isCarried = (effect: { kind: string; on?: string }): boolean =>
  isAmong([...KNACKS, ...RESULTS, ...TARGET_EFFECTS], effect.kind) && !isBoon(effect);

/** The questions or facts of an effect, one to a line. */
export const linesOf = ({ text = "" }: Pick<RankEffect, "text">): string[] =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
