/** Decides which of a source's values a copy takes. */

/** A list counts as one value. Anything else is compared field by field, by dotted path. */
function leavesOf(tree: unknown, path = ""): [string, string][] {
  if (typeof tree !== "object" || tree === null || Array.isArray(tree)) return [[path, JSON.stringify(tree)]];
  return Object.entries(tree).flatMap(([key, value]) => leavesOf(value, path ? `${path}.${key}` : key));
}

/** Whether a path is, or lies inside, a field. A `*` in the field stands for any one key. */
const isInside = (path: string, field: string): boolean => {
  const keys = path.split(".");
  return field.split(".").every((key, index) => index < keys.length && (key === "*" || key === keys[index]));
};

export interface Versions {
  /** The source when the copy was made. Unknown for copies made before that was recorded. */
  base?: object;
  source: object;
  copy: object;
}

/**
 * The paths at which the copy takes the source's value, and those at which both have changed and the copy keeps its
 * own. `playerFields` are never taken. Without a base, every other difference counts as the source's change.
 */
export function merge({ base, source, copy }: Versions, playerFields: readonly string[] = []) {
  const [theirs, mine] = [new Map(leavesOf(source)), new Map(leavesOf(copy))];
  const old = base ? new Map(leavesOf(base)) : mine;
  const holds = (leaves: Map<string, string>, row: string) =>
    [...leaves.keys()].some((path) => isInside(path, row));

  /** A row that only one side has is added or removed whole, so its outermost path stands for all its fields. */
  const outermost = (path: string): string => {
    const rows = path.split(".").map((_, index, keys) => keys.slice(0, index + 1).join("."));
    // "system" and its own fields always exist, even when they hold no rows.
    return rows.slice(2).find((row) => holds(theirs, row) !== holds(mine, row)) ?? path;
  };

  const changed = [...new Set([...old.keys(), ...theirs.keys()])].filter(
    (path) =>
      theirs.get(path) !== old.get(path) &&
      theirs.get(path) !== mine.get(path) &&
      !playerFields.some((field) => isInside(path, field)),
  );
  const kept = new Set(changed.filter((path) => mine.get(path) !== old.get(path)).map(outermost));
  const taken = new Set(changed.map(outermost).filter((path) => !kept.has(path)));
  return { taken: [...taken], kept: [...kept] };
}
