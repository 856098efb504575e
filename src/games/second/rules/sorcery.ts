/** The circles of sorcery and necromancy, and what shaping a spell takes. */
import { ARTS } from "./arts.ts";
import type { Kind } from "./traits.ts";

export { ARTS, SPELL_USES } from "./arts.ts";

export type Art = (typeof ARTS)[number];

const HIGHEST_CIRCLE: Record<Kind, Record<Art, number>> = {
  solar: { sorcery: 3, necromancy: 2 },
  infernal: { sorcery: 3, necromancy: 2 },
  abyssal: { sorcery: 2, necromancy: 3 },
  lunar: { sorcery: 2, necromancy: 1 },
  sidereal: { sorcery: 2, necromancy: 1 },
  terrestrial: { sorcery: 1, necromancy: 1 },
  halfCaste: { sorcery: 1, necromancy: 1 },
  enlightened: { sorcery: 1, necromancy: 1 },
  // Our rulings: a spirit is as a Lunar, and a mortal has no motes to shape.
  spirit: { sorcery: 2, necromancy: 1 },
  mortal: { sorcery: 0, necromancy: 0 },
};

export interface Circle {
  art: Art;
  circle: number;
}

export const essenceFor = (circle: number): number => circle + 2;

export const covers = (held: Circle, wanted: Circle): boolean =>
  held.art === wanted.art && held.circle >= wanted.circle;

/** What stands between a character and a spell. Nothing else matters if their kind can never reach its circle. */
export function gatesOf(
  caster: { kind: Kind; essence: number },
  initiations: readonly Circle[],
  spell: Circle,
) {
  if (spell.circle > HIGHEST_CIRCLE[caster.kind][spell.art]) return ["kind" as const];
  return [
    ...(initiations.some((held) => covers(held, spell)) ? [] : ["initiation" as const]),
    ...(caster.essence >= essenceFor(spell.circle) ? [] : ["essence" as const]),
  ];
}

export const shapingTime = (circle: number) => ({ speed: 5 * circle, dvPenalty: circle + 1 });

export const COUNTER_TIME = { speed: 5, dvPenalty: 1 };
export const COUNTER_YARDS_PER_ESSENCE = 50;
export const BANISH_YARDS_PER_ESSENCE = 15;
export const DAYS_BARRED = 5;
export const DISMISSAL_DIFFICULTY = 3;

export const concentrationDifficulty = (levelsLost: number): number => 1 + levelsLost;

/** The motes that take one die from a spirit in a contest of wills. */
export const weakeningPrice = (circle: number): number => (circle > 1 ? 10 : 5);
