import { MAX_RANK } from "../../../common/styles/rules/style.ts";
import { plainWord } from "../../../common/text/rules/plain-word.ts";
import { countedNeed } from "./counted-needs.ts";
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
 * "Any Melee Excellency" is met by a Charm with both of those words in its name or its `traits`, and "A or B" by either
 * Charm. A Charm never counts towards its `own` needs. A pasted list is split at commas, even inside a name, so
 * neighbouring entries are also tried joined.
 */
export function unmetBy(
  known: readonly string[],
  traits: readonly string[] = [],
): (prerequisites: readonly string[], own?: string) => string[] {
  const exact = new Set(known.map(plainWord));
  const held = known.map((name, place) => ({ name, words: plainWord(`${name}${traits[place] ?? ""}`) }));
  const isMet = (need: string, own: string | undefined) => {
    const counted = !exact.has(plainWord(need)) && countedNeed(need);
    if (!counted) return exact.has(plainWord(need));
    const fits = (words: string) => counted.choices.some((all) => all.every((word) => words.includes(word)));
    let left = counted.count;
    return held.some(({ name, words }) => name !== own && fits(words) && --left === 0);
  };
  return (prerequisites, own) =>
    prerequisites.filter((need, index) => {
      const joined = [`${prerequisites[index - 1] ?? ""}${need}`, `${need}${prerequisites[index + 1] ?? ""}`];
      if (joined.some((name) => exact.has(plainWord(name))) || isMet(need, own)) return false;
      // In "Any two Melee or Thrown Charms" the "or" is inside one need.
      const options = need.split(/ or (?!more )/i);
      const isInside = countedNeed(need) && !/(?:charms?|excellenc(?:y|ies))$/i.test(options[0] ?? "");
      if (!isInside && options.length > 1 && options.some((option) => isMet(option, own))) return false;
      const both = need.split(/ and | & /i);
      return both.length < 2 || !both.every((part) => isMet(part, own));
    });
}
