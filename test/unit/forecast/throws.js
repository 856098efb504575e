/** Every throw of some ten-sided dice, up to order, with its chance. */
export function throwsOf(dice, lowest = 1) {
  if (!dice) return [{ faces: [], chance: 1 }];
  const throws = [];
  for (let face = lowest; face <= 10; face++)
    for (const { faces, chance } of throwsOf(dice - 1, face)) {
      const alike = 1 + faces.filter((other) => other === face).length;
      throws.push({ faces: [face, ...faces], chance: (chance * dice) / alike / 10 });
    }
  return throws;
}

/** One throw for each count of successes, with the chance of all that score so many. */
export function scoresOf(dice, tens = 2) {
  let scores = new Map([[0, { faces: [], chance: 1 }]]);
  for (let die = 0; die < dice; die++) {
    const next = new Map();
    for (const [score, { faces, chance }] of scores)
      for (let face = 1; face <= 10; face++) {
        const total = score + (face === 10 ? tens : Number(face >= 7));
        next.set(total, { faces: [...faces, face], chance: chance / 10 + (next.get(total)?.chance ?? 0) });
      }
    scores = next;
  }
  return [...scores.values()];
}

/** Sums up `{ chance, isHit, loss }` as a forecast does. */
export function summed(results, health) {
  const sum = (of) => results.reduce((total, result) => total + result.chance * of(result), 0);
  return {
    hit: sum(({ isHit }) => Number(isHit)),
    wounds: sum(({ loss }) => Math.min(health, loss)),
    fells: sum(({ loss }) => Number(loss >= health)),
  };
}

export const closeTo = (expect, odds) =>
  Object.fromEntries(Object.entries(odds).map(([key, value]) => [key, expect.closeTo(value, 9)]));
