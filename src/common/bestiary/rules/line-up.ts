/** Some foes with their counts, as the GM gathers and saves them. */
import { requireInteger } from "../../../dice/limits.ts";

export const MOST_COPIES = 20;

export interface Group {
  uuid: string;
  /** Kept so that a foe that has gone can still be named. */
  name: string;
  count: number;
}

export interface LineUp {
  name: string;
  groups: Group[];
}

export const countIn = (groups: readonly Group[], uuid: string): number =>
  groups.find((group) => group.uuid === uuid)?.count ?? 0;

/** Sets one foe's count. A foe keeps its place in the list, and leaves it at 0. */
export function withGroup(groups: readonly Group[], group: Group, most = MOST_COPIES): Group[] {
  requireInteger(group.name, group.count, 0, most);
  const all = countIn(groups, group.uuid) ? groups : [...groups, group];
  return all.map((other) => (other.uuid === group.uuid ? group : other)).filter(({ count }) => count > 0);
}

export const summaryOf = (groups: readonly Group[]): string =>
  groups.map(({ name, count }) => (count > 1 ? `${name} ×${count}` : name)).join(", ");

/** The saved list with this line-up in it, in place of any of the same name. */
export const withLineUp = (saved: readonly LineUp[], lineUp: LineUp): LineUp[] =>
  [...saved.filter(({ name }) => name !== lineUp.name), lineUp].sort((a, b) => a.name.localeCompare(b.name));

function isGroup(stored: unknown): stored is Group {
  const { uuid, name, count = 0 } = (stored ?? {}) as Partial<Group>;
  const isCount = Number.isInteger(count) && count > 0 && count <= MOST_COPIES;
  return typeof uuid === "string" && typeof name === "string" && isCount;
}

/** A setting has no schema, so whatever is not a line-up or a group is passed over. */
export const readLineUps = (stored: readonly unknown[]): LineUp[] =>
  stored.flatMap((entry) => {
    const { name, groups } = (entry ?? {}) as Partial<LineUp>;
    return typeof name === "string" && Array.isArray(groups) ? { name, groups: groups.filter(isGroup) } : [];
  });
