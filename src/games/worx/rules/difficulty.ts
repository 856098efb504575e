/** Names for the least height that succeeds. The outline has no scale, so this one is ours. */
export const DIFFICULTIES = [
  { id: "routine", height: 1 },
  { id: "tricky", height: 3 },
  { id: "hard", height: 5 },
  { id: "daunting", height: 7 },
  { id: "heroic", height: 9 },
] as const;

/** A height between two steps takes the name of the lower. */
export const difficultyAt = (height: number) =>
  (DIFFICULTIES.findLast((step) => step.height <= height) ?? DIFFICULTIES[0]).id;
