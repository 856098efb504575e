/** The rules that an Exalt's data and items can break. */
import { has, type GameItem } from "../../../documents/models.ts";
import type { Violation, Violations } from "../../../rolls/violations.ts";
import { advancedStats } from "../rules/advances.ts";
import { isLethal } from "../rules/harm.ts";
import { STAT_CEILING, STATS } from "../rules/stats.ts";
import { traitKey } from "../rules/traits.ts";
import { capacityWith, type ExaltData } from "./exalt.ts";
import { Exaltation, Move, Playbook } from "./items.ts";

/** One violation for each key that more than one item has. */
const duplicates = <Held extends GameItem>(
  items: Held[],
  keyOf: (item: Held) => string,
  key: string,
): Violation[] =>
  [...Map.groupBy(items, keyOf)].flatMap(([id, [first, ...others]]) =>
    first && others.length
      ? { id: `twice:${id}`, key, terms: { name: first.name }, size: others.length }
      : [],
  );

export default ((data, items) => {
  const moves = items.filter((item) => has(item, Move));
  const playbooks = items.filter((item) => has(item, Playbook));
  const natures = [...playbooks, ...items.filter((item) => has(item, Exaltation))];
  const marked = Object.entries(data.advances);
  const stats = advancedStats(data.stats, Object.values(data.advances));
  const traits = new Set([
    ...[...playbooks, ...moves].flatMap((owner) =>
      owner.system.traits.map((trait) => traitKey(owner, trait)),
    ),
    ...marked.flatMap(([slot, { prompt }]) => (prompt ? slot : [])),
  ]);
  const isWronglyDead = data.isDead && !isLethal(data.harm, capacityWith(moves));
  return [
    ...(isWronglyDead ? [{ id: "dead", key: "EH.World.Violation.Dead" }] : []),
    ...duplicates(moves, ({ system }) => `move:${system.key}`, "EH.World.Violation.MoveTwice"),
    ...duplicates(natures, ({ type }) => type, "EH.World.Violation.NatureTwice"),
    ...STATS.filter((stat) => stats[stat] > STAT_CEILING).map((stat) => ({
      id: `ceiling:${stat}`,
      key: "EH.World.Violation.Ceiling",
      size: stats[stat] - STAT_CEILING,
    })),
    ...marked
      .filter(([, { kind, trait }]) => kind === "more" && !traits.has(trait))
      .map(([slot, { label }]) => ({
        id: `trait:${slot}`,
        key: "EH.World.Violation.NoTrait",
        terms: { label },
      })),
  ];
}) satisfies Violations<ExaltData>;
