import { MAX_RANK } from "../../../common/styles/rules/style.ts";
import { plainWord } from "../../../common/text/rules/plain-word.ts";
import type { Rated } from "./prices.ts";
import { MAX_RATING, MORTAL_ABILITY_CAP, type Kind } from "./traits.ts";

const USUAL_PEAK = 5;

/** Attributes and Abilities pass five only as Essence does. */
export function ceilingOf(of: Rated, kind: Kind, essence: number): number {
  if (of === "style") return MAX_RANK;
  if (of === "virtue") return USUAL_PEAK;
  if (of === "willpower") return MAX_RATING;
  if (of === "essence") return kind === "mortal" ? 1 : MAX_RATING;
  return of === "ability" && kind === "mortal" ? MORTAL_ABILITY_CAP : Math.max(USUAL_PEAK, essence);
}

/**
 * "Any Melee Excellency" is met by a name with both of those words, and "A or B" by either Charm.
 * A pasted list is split at commas, even inside a name, so neighbouring entries are also tried joined.
 */
export function unmetBy(known: readonly string[]): (prerequisites: readonly string[]) => string[] {
  const names = [...new Set(known.map(plainWord))];
  const exact = new Set(names);
  const isMet = (option: string) => {
    const [first = "", ...rest] = option.split(" ").map(plainWord);
    if (first !== "any") return exact.has(plainWord(option));
    return names.some((name) => rest.every((word) => word === "one" || name.includes(word)));
  };
  return (prerequisites) =>
    prerequisites.filter((need, index) => {
      const names = [
        need,
        `${prerequisites[index - 1] ?? ""}${need}`,
        `${need}${prerequisites[index + 1] ?? ""}`,
      ];
      return !names.some((name) => exact.has(plainWord(name))) && !need.split(/ or /i).some(isMet);
    });
}
