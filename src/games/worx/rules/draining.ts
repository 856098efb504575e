/** Feeding on a mortal for motes. The outline says who can; the roll and its yield are our ruling. */
import { commitmentTo, type Character, type HeldGrant } from "./character.ts";
import { grantsOf } from "./vitals.ts";

/** The grants that let a character feed, richest first. */
export const hungersOf = (character: Character): HeldGrant[] =>
  [...grantsOf(character, "drain"), ...grantsOf(character, "drainByVirtue")].sort(
    (a, b) => b.amount - a.amount,
  );

const virtuesOf = (character: Character): string[] =>
  character.disciplines.flatMap((path) =>
    path.group === "virtue" && commitmentTo(character, path) ? path.key : [],
  );

/**
 * The motes that each point of width draws from a victim, or 0 if they cannot be fed on. A victim without a character
 * sheet is a mortal whose virtues are the GM's to judge.
 */
export function yieldOf(feeder: Character, victim?: Character): number {
  if (victim && victim.kind !== "mortal") return 0;
  const sharesVirtue = !victim || virtuesOf(victim).some((key) => virtuesOf(feeder).includes(key));
  return Math.max(0, hungersOf(feeder).find(({ kind }) => kind === "drain" || sharesVirtue)?.amount ?? 0);
}
