import type { Ledger } from "../../../common/ledger/rules/ledger.ts";
import type { Discipline, Grant, GrantKind, Rank } from "./discipline.ts";
import type { CharacterKind, Skill, Stat } from "./traits.ts";

export interface SkillData {
  skill: Skill;
  topic: string;
  rating: number;
  /** Dice bought, by their type. */
  excellency: Record<string, number>;
}

export const untrained = (skill: Skill): SkillData => ({ skill, topic: "", rating: 0, excellency: {} });

export interface Progress {
  ranks: number;
  /** Learned by magic instead of training. */
  forced: boolean;
  /** A retrofit: −1, 0 or 1. */
  shift: number;
  /** The rank up to which the GM has confirmed initiations, teachers and reasons in the story. */
  initiated: number;
  /** The element chosen for a rank, by its number. */
  aspects: Record<string, string>;
}

/** The stored data that these rules read and change. */
export interface CharacterData {
  kind: CharacterKind;
  caste: string;
  stats: Record<Stat, number>;
  essence: number;
  /** A closed skill is stored under its own key, and an open one under any id. */
  skills: Record<string, SkillData>;
  /** By the discipline's key, so that replacing the item with a newer copy loses nothing. */
  paths: Record<string, Progress>;
  primaryVirtue: string;
  /** By trait id, the rating up to which the GM has set the rules aside. */
  allowed: Record<string, number>;
  ledger: Ledger;
  /** The builder has been finished. */
  built: boolean;
  /** `fading` is how much of the excess over the maximum ebbs away, at one mote a round. */
  motes: { value: number; fading: number };
  realm: string;
  /** Every tic since the last break. */
  curseTics: number;
  /** Ranks that last a scene and are running, by rank id, and a flaring anima under `ANIMA`. */
  sustained: Record<string, boolean>;
  /** The id of the shape being worn, which is blank in one's own body. */
  shape: { id: string; isHybrid: boolean };
  stuntBank: number;
  /** Rounds for which a stunt lifts the primary virtue. */
  inspired: number;
  adjust: { motes: number; health: number; dying: number; artifacts: number };
}

export const ANIMA = "anima";

/** The key in `sustained` of a rank that works once a scene, and has been used. */
export const spentKey = (step: string): string => `spent-${step}`;

export interface Character extends CharacterData {
  disciplines: Discipline[];
}

export const NO_PROGRESS: Progress = { ranks: 0, forced: false, shift: 0, initiated: 0, aspects: {} };

export const progressIn = (data: CharacterData, key: string): Progress => data.paths[key] ?? NO_PROGRESS;

/** The ranks that work now, which a retrofit can make differ from the ranks bought. */
export function commitmentTo(data: CharacterData, path: Discipline): number {
  const { ranks, shift } = progressIn(data, path.key);
  return Math.max(0, Math.min(path.ranks.length, ranks + shift));
}

export interface PathStep {
  /** Stable, and free of dots. */
  id: string;
  path: Discipline;
  number: number;
  rank: Rank;
}

/** Every price and permission asks for the steps of every path held. */
const knownSteps = new WeakMap<Discipline, readonly PathStep[]>();

export function stepsOf(path: Discipline): readonly PathStep[] {
  const steps =
    knownSteps.get(path) ??
    path.ranks.map((rank, index) => ({ id: `${path.key}-${index + 1}`, path, number: index + 1, rank }));
  knownSteps.set(path, steps);
  return steps;
}

export const heldSteps = (character: Character): PathStep[] =>
  character.disciplines
    .filter((path) => commitmentTo(character, path))
    .flatMap((path) => stepsOf(path).slice(0, commitmentTo(character, path)));

export type HeldGrant = Grant & { step: PathStep };

export const grantsIn = (steps: readonly PathStep[], kind: GrantKind): HeldGrant[] =>
  steps
    .filter((step) => step.rank.grants.length)
    .flatMap((step) =>
      step.rank.grants.filter((grant) => grant.kind === kind).map((grant) => ({ ...grant, step })),
    );

export const totalOf = (grants: readonly Grant[]): number =>
  grants.reduce((sum, grant) => sum + grant.amount, 0);

/** A grant's options, with "caste" and "chosen" replaced by the character's caste and their choice for the rank. */
export const resolvedOptions = (character: Character, { options, step }: HeldGrant): string[] =>
  options.flatMap((option) => {
    if (option === "caste") return character.caste || [];
    return option === "chosen" ? progressIn(character, step.path.key).aspects[step.number] || [] : option;
  });
