/** One Charm from each action to the next, unless a Combo joins them. */

export interface ComboCharms {
  readonly id: string;
  readonly charms: readonly string[];
}

export interface Usage {
  /** The ids of the Charms used since the last action began. */
  readonly used: readonly string[];
  /** The Combo that is already paid for. */
  readonly combo?: ComboCharms;
}

export interface CharmLimit {
  /** The Charms that the limit shuts out. */
  readonly barred: string[];
  /** The Combo that must now be paid for. */
  readonly opens?: ComboCharms;
}

/** A Combo opens only before any Charm is used: the one declared, or else one that holds all that are wanted. */
export function applyCharmLimit(
  { used, combo }: Usage,
  wanted: readonly string[],
  combos: readonly ComboCharms[],
  declared?: ComboCharms,
): CharmLimit {
  const isFresh = !used.length && !combo;
  const fitting =
    wanted.length > 1 ? combos.find(({ charms }) => wanted.every((id) => charms.includes(id))) : undefined;
  const opens = isFresh ? (declared ?? fitting) : undefined;
  const open = isFresh && !opens ? wanted.slice(0, 1) : [...used, ...((opens ?? combo)?.charms ?? [])];
  return { barred: wanted.filter((id) => !open.includes(id)), opens };
}
