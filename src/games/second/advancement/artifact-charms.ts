/** The minimums of an artifact's Charms, which are written in words. */
import { Artifact } from "../../../common/gear/models/artifact.ts";
import { Style } from "../../../common/styles/models/style.ts";
import { say } from "../../../documents/language.ts";
import { has, type GameItem } from "../../../documents/models.ts";
import type { Violation } from "../../../rolls/violations.ts";
import type { ExaltData } from "../models/exalt.ts";
import { abilityRating, keysFor, KINDS } from "../rules/traits.ts";
import { kindNames } from "../words.ts";

/** Styles stand in for specialties, so "Melee 7 with this sword" counts the best Style for Melee. */
function ratingWithStyle(data: ExaltData, items: GameItem[], keys: readonly string[], ability: string) {
  const covers = (named: string) => keysFor(named, data.isClassic).some((key) => keys.includes(key));
  const ranks = items.map((item) =>
    has(item, Style) && item.system.abilities.some(covers) ? item.system.rank : 0,
  );
  return abilityRating(data, ability) + Math.max(0, ...ranks);
}

function needsOf(data: ExaltData, items: GameItem[], artifact: Artifact, charm: Artifact["charms"][string]) {
  const { minimums, minEssence, prerequisites } = charm;
  const abilities = [...minimums.matchAll(/(\p{L}+) (\d+)/gu)].filter(([, ability = "", least]) => {
    const keys = keysFor(ability, data.isClassic);
    return keys.length > 0 && ratingWithStyle(data, items, keys, ability) < Number(least);
  });
  const kinds = KINDS.filter((kind) => new RegExp(`${kind}s? only`, "i").test(prerequisites));
  return [
    ...abilities.map(([need]) => need),
    ...(data.essence < minEssence ? [`${say("EH.Second.Sheet.Essence")} ${minEssence}`] : []),
    ...(kinds.length && !kinds.includes(data.kind)
      ? [say("EH.Second.Charm.NeedsKind", { kinds: kindNames(kinds) })]
      : []),
    ...Object.values(artifact.charms).flatMap(({ name, learned }) =>
      name && !learned && prerequisites.includes(name) ? name : [],
    ),
  ];
}

export const artifactCharmViolations = (data: ExaltData, items: GameItem[]): Violation[] =>
  items
    .filter((item) => has(item, Artifact))
    .flatMap(({ id, system }) =>
      Object.entries(system.charms)
        .filter(([, { learned }]) => learned)
        .flatMap(([key, charm]) =>
          needsOf(data, items, system, charm).map((need) => ({
            id: `needs:${id}:${key}:${need}`,
            key: "EH.Second.Violation.Needs",
            terms: { name: charm.name, need },
          })),
        ),
    );
