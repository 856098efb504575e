import type { Arming } from "./moves.ts";

/** A forward or ongoing bonus or penalty. */
export interface Modifier {
  isOngoing: boolean;
  amount: number;
  condition: string;
  /** The move that gave it. */
  source: string;
  arming: Arming;
  /** If `arming` is "target": the UUIDs of the actors whose being targeted switches it on. */
  targets: string[];
  /** It applies to those who roll against its holder, not to the holder. */
  isForOpponents: boolean;
  /** Ongoing modifiers of one group end together. */
  group: string;
}

export function startsArmed({ arming, targets }: Modifier, targeted: readonly string[]): boolean {
  if (arming === "target") return !targets.length || targets.some((target) => targeted.includes(target));
  return arming === "always";
}

/** The ids of the modifiers that end when this one does. */
export function endingWith(modifiers: Record<string, Modifier>, id: string): string[] {
  const ended = modifiers[id];
  const sharesFate = (other: Modifier) =>
    Boolean(ended?.isOngoing && ended.group && other.isOngoing && other.group === ended.group);
  return Object.entries(modifiers).flatMap(([key, other]) => (key === id || sharesFate(other) ? key : []));
}
