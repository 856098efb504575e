/** The ranks that a character can use at this moment, and what each use costs. */
import {
  ANIMA,
  commitmentTo,
  progressIn,
  spentKey,
  stepsOf,
  type Character,
  type PathStep,
} from "./character.ts";
import type { Wounds } from "./combat/health.ts";
import { WORX } from "./constants.ts";
import { curseOf } from "./curse.ts";
import type { RollEffect, Technique } from "./roll-effect.ts";
import { grantsOf, vitalsOf } from "./vitals.ts";

export function motesFor({ path, number, rank }: PathStep, forced: boolean): number {
  if (rank.motes !== null) return rank.motes;
  if (rank.duration === "permanent") return 0;
  switch (path.group) {
    case "virtue":
      return number > WORX.freeVirtueRanks ? number : 0;
    case "esoteric":
    case "terrestrial":
      return forced ? number : 0;
    case "celestial":
    case "sidereal":
      return number + WORX.martialSurcharge[path.group];
    case "restricted":
      return number;
    default:
      return 0;
  }
}

export interface UsableStep extends PathStep {
  motes: number;
  curseTics: number;
  /** What lends a rank that the character has not learned. */
  lentBy?: "stunt" | "curse";
}

const CURSE_RANK = { bonus: 1, excuse: 2, beyond: 3, excess: 4 };

export function usableSteps(character: Character): UsableStep[] {
  const curse = curseOf(character);
  return character.disciplines.flatMap((path): UsableStep[] => {
    const { forced } = progressIn(character, path.key);
    const steps = stepsOf(path).map((step) => ({ ...step, motes: motesFor(step, forced), curseTics: 0 }));
    const held = steps.slice(0, commitmentTo(character, path));
    if (path.group !== "virtue") return held;
    if (curse.isBroken) return [];
    const next = steps[held.length];
    if (!held.length || !next || next.rank.unwritten) return held;
    if (character.inspired && path.key === character.primaryVirtue)
      return [...held, { ...next, motes: 0, lentBy: "stunt" }];
    return curse.rank >= CURSE_RANK.beyond ? [...held, { ...next, curseTics: 1, lentBy: "curse" }] : held;
  });
}

export const canWaiveMotes = (character: Character): boolean => {
  const { rank, isBroken } = curseOf(character);
  return !isBroken && rank >= CURSE_RANK.excess;
};

const anyRoll = (...effects: RollEffect["effects"]): RollEffect => ({
  use: "any",
  skills: [],
  stats: [],
  effects,
});

/** Turns a language key into words. */
export type Say = (key: string) => string;

function curseTechniques(character: Character, say: Say): Technique[] {
  const { rank, isBroken } = curseOf(character);
  const gift = (number: number, roll: RollEffect, flags: Partial<Technique>): Technique => ({
    id: `curse_${number}`,
    name: say(`EH.Worx.Curse.Name.${number}`),
    when: say(`EH.Worx.Curse.When.${number}`),
    motes: 0,
    commitment: rank,
    curseTics: 1,
    roll,
    ...flags,
  });
  const gifts = [
    gift(CURSE_RANK.bonus, anyRoll({ kind: "bonus", amount: 1, plus: "", face: 10 }), {
      needsPrimaryVirtue: true,
    }),
    gift(CURSE_RANK.excuse, anyRoll(), { needsPrimaryVirtue: true, widensVirtue: true }),
  ].slice(0, isBroken ? 0 : rank);
  return canWaiveMotes(character)
    ? [...gifts, gift(CURSE_RANK.excess, anyRoll(), { waivesMotes: true })]
    : gifts;
}

/** Whether the character is in the state that a rank asks for. */
export function holdsNow(character: Character & { wounds?: Wounds }, { during }: RollEffect): boolean {
  if (!during) return true;
  if (during === "flaring") return Boolean(character.sustained[ANIMA]);
  if (during === "shaped") return Boolean(character.shape.id);
  const marked = (character.wounds?.shock ?? 0) + (character.wounds?.killing ?? 0);
  return during === "unhurt" ? marked === 0 : marked > vitalsOf(character).boxes[0];
}

export function techniqueOf(
  character: Character,
  { id, path, rank, motes, curseTics }: UsableStep,
): Technique {
  const isPaid = rank.duration === "scene";
  return {
    id,
    name: rank.name,
    when: rank.when,
    roll: rank.roll,
    motes: isPaid ? 0 : motes,
    curseTics: isPaid ? 0 : curseTics,
    commitment: commitmentTo(character, path),
    isPrimaryVirtue: path.group === "virtue" && path.key === character.primaryVirtue,
  };
}

/** A scene-long rank is paid for on the sheet, and reaches the tray only while it runs. */
export function techniquesOf(character: Character, say: Say): Technique[] {
  const claims = new Set(grantsOf(character, "stuntSurge").map((grant) => grant.step.id));
  const ranks = usableSteps(character)
    .filter(({ id, rank }) => (rank.roll.effects.length && rank.roll.use !== "none") || claims.has(id))
    .filter(({ id, rank }) => rank.duration !== "scene" || character.sustained[id])
    .filter(({ id, rank }) => !character.sustained[spentKey(id)] && holdsNow(character, rank.roll))
    .map((step) => techniqueOf(character, step));
  return [...ranks, ...curseTechniques(character, say)];
}
