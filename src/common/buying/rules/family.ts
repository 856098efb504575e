export interface Linked {
  id: string;
  prerequisites?: string[];
}

/**
 * The entries of a tree, at most `most` of them: each root in turn, with all that leads to it.
 * Prerequisites that name nothing are ignored, and a circle of them ends where it began.
 */
export function familyOf<Entry extends Linked>(
  roots: Entry[],
  byId: Map<string, Entry>,
  most: number,
): Entry[] {
  const family = new Set<Entry>();
  for (const root of roots) {
    const line = new Set([root]);
    for (const { prerequisites = [] } of line)
      for (const id of prerequisites) {
        const earlier = byId.get(id);
        if (earlier && !family.has(earlier)) line.add(earlier);
      }
    for (const entry of line) if (family.size < most) family.add(entry);
  }
  return [...family];
}
