/** A contest of wills: both sides roll again and again, until one leads by the other's Essence. */
import { scorePool, successDistribution } from "../../../dice/pools.ts";

export interface Will {
  dice: number;
  essence: number;
}

/** A Fast Demon has no Willpower, and counts as having this much. */
const SPIRIT_WILLPOWER = 5;

/** Far more exchanges than leave any chance that can be shown. */
const MOST_EXCHANGES = 400;

/** Weakening leaves it one die, so that every contest ends. */
export const spiritsWill = (enlightenment: number, weakening = 0): Will => ({
  dice: Math.max(1, SPIRIT_WILLPOWER + enlightenment - weakening),
  essence: Math.max(1, enlightenment),
});

export const leadAfter = (exchanges: readonly { own: number[]; rival: number[] }[]): number =>
  exchanges.reduce((lead, { own, rival }) => lead + scorePool(own).successes - scorePool(rival).successes, 0);

export function standingAt(lead: number, own: Will, rival: Will): "won" | "lost" | "open" {
  if (lead >= rival.essence) return "won";
  return -lead >= own.essence ? "lost" : "open";
}

/** The chance of winning from a lead. It follows the chance of every open lead through exchange after exchange. */
export function contestChance(own: Will, rival: Will, lead = 0): number {
  const swings = new Map<number, number>();
  const add = (chances: Map<number, number>, at: number, chance: number) =>
    chances.set(at, (chances.get(at) ?? 0) + chance);
  const theirs = successDistribution(rival.dice);
  for (const [scored, chance] of successDistribution(own.dice).entries())
    for (const [answered, other] of theirs.entries()) add(swings, scored - answered, chance * other);

  let won = 0;
  let leads = new Map([[lead, 1]]);
  for (let exchange = 0; exchange < MOST_EXCHANGES && leads.size; exchange++) {
    const next = new Map<number, number>();
    for (const [at, chance] of leads) {
      const standing = standingAt(at, own, rival);
      if (standing === "won") won += chance;
      if (standing === "open" && chance > Number.EPSILON)
        for (const [swing, likelihood] of swings) add(next, at + swing, chance * likelihood);
    }
    leads = next;
  }
  return Math.min(1, won);
}
