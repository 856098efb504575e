/** How motes come back, and what stunts earn. Each function changes a draft of the stored data. */
import { stepsOf, totalOf, type Character, type CharacterData } from "./character.ts";
import type { Powers } from "./powers.ts";
import { grantsOf, vitalsOf } from "./vitals.ts";

type Pool = Pick<CharacterData, "motes">;

/** Stops at the maximum, and takes nothing from a pool that is already past it. */
export function regain({ motes }: Pool, amount: number, max: number): void {
  motes.value = Math.max(motes.value, Math.min(max, motes.value + amount));
}

/** Gives back a price. A pool that has since refilled does not overflow, unless it is past its maximum already. */
export function refund(pool: Pool, amount: number, max: number): void {
  regain(pool, amount, pool.motes.value > max ? Infinity : max);
}

/** The motes that will still fade. Motes above the maximum are spent first, so no more than those can fade. */
export const fadingMotes = ({ motes }: Pool, max: number): number =>
  Math.max(0, Math.min(motes.fading, motes.value - max));

function surge(draft: Pool, amount: number, max: number): void {
  draft.motes.fading = fadingMotes(draft, max) + amount;
  draft.motes.value += amount;
  draft.motes.fading = fadingMotes(draft, max);
}

/** Rewards a stunt that succeeded. A surge counts only if its technique was armed. */
export function rewardStunt(
  draft: Pick<CharacterData, "motes" | "stuntBank" | "inspired">,
  { stuntRewards, maxMotes }: Pick<Powers, "stuntRewards" | "maxMotes">,
  dice: number,
  armedIds: string[] = [],
): void {
  if (dice < 1) return;
  for (const { kind, amount, step } of stuntRewards) {
    if (kind === "stuntMotes") regain(draft, amount * dice, maxMotes);
    if (kind === "stuntSurge" && armedIds.includes(step.id)) surge(draft, amount * dice, maxMotes);
    if (kind === "stuntBank") draft.stuntBank = dice;
    if (kind === "stuntVirtue") draft.inspired = Math.max(draft.inspired, dice);
  }
}

export function passRound(draft: Pick<CharacterData, "motes" | "inspired">, maxMotes: number): void {
  const fading = fadingMotes(draft, maxMotes);
  draft.motes.value -= Math.min(1, fading);
  draft.motes.fading = Math.max(0, fading - 1);
  draft.inspired = Math.max(0, draft.inspired - 1);
}

/** The names of the scene-long ranks that are running. */
export const runningRanks = ({ disciplines, sustained }: Character): string[] =>
  disciplines.flatMap(stepsOf).flatMap(({ id, rank }) => (sustained[id] ? rank.name : []));

export function endScene(
  draft: Pick<CharacterData, "motes" | "inspired" | "sustained">,
  maxMotes: number,
): void {
  draft.motes.value -= fadingMotes(draft, maxMotes);
  draft.motes.fading = 0;
  draft.inspired = 0;
  draft.sustained = {};
}

export const respiresIn = (character: Character): string[] => [
  ...new Set(
    [...grantsOf(character, "pool"), ...grantsOf(character, "breath")].flatMap((grant) => grant.options),
  ),
];

/** The motes that an hour's rest brings where the character is now. */
export function motesFromRest(character: Character): number {
  if (!respiresIn(character).includes(character.realm)) return 0;
  const hourly = character.essence + totalOf(grantsOf(character, "breath"));
  return Math.max(0, Math.min(hourly, vitalsOf(character).maxMotes - character.motes.value));
}
