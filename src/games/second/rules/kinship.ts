/** Whose Charms a character can learn. */
import { powerOf, type Casted } from "./anima.ts";

/** A Half-Caste shares the Charms of the Exalt whose Essence they carry. */
export const isNativeTo = ({ kind, caste }: Casted, kinds: readonly string[]): boolean =>
  !kinds.length || kinds.includes(kind) || (kind === "halfCaste" && kinds.includes(caste));

/** Those who seal oaths can learn other beings' Charms too, at a higher price. */
export const isForeignTo = (learner: Casted, kinds: readonly string[]): boolean =>
  !isNativeTo(learner, kinds) && powerOf(learner)?.deed === "oath";
