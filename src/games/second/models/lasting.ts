import { ownAmounts, ratedEffects } from "../rules/charm-deeds.ts";
import type { LASTING_EFFECTS } from "../rules/charm-effects.ts";
import type { Exalt } from "./exalt.ts";
import { charmsOf } from "./items.ts";

/** The total of one effect from a character's permanent and sustained Charms and their boons. Never below 0. */
export function lastingAmount(actor: Exalt, kind: (typeof LASTING_EFFECTS)[number]): number {
  const { sustained, boons, essence } = actor.system;
  const own = charmsOf(actor)
    .filter(({ id, system }) => system.type === "permanent" || id in sustained)
    .map(({ system: { effects, trait } }) => {
      const ratings = { essence, trait: actor.system.dotsIn(trait) };
      return ownAmounts(ratedEffects(effects, ratings))[kind] ?? 0;
    });
  const given = Object.values(boons).map((boon) => (boon.kind === kind ? boon.amount : 0));
  return Math.max(
    0,
    [...own, ...given].reduce((sum, amount) => sum + amount, 0),
  );
}
