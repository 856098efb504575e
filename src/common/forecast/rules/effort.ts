import { meanOf, type Outcome } from "./outcome.ts";

/** What it takes, on average, for one fighter to fell another by repeating an attack. Nothing if it never wounds. */
export function effortToFell({ losses, backlash = [] }: Outcome) {
  const wounding = 1 - (losses[0] ?? 1);
  if (wounding < 1e-9) return undefined;
  // By the health left, the blows that must still wound.
  const needed = [0];
  for (let left = 1; left < losses.length; left++) {
    const after = losses.reduce(
      (sum, chance, loss) => sum + (loss ? chance * (needed[left - loss] ?? 0) : 0),
      0,
    );
    needed.push(1 + after / wounding);
  }
  const hits = needed.at(-1) ?? 0;
  return { hits, rolls: hits / wounding, harm: (hits / wounding) * meanOf(backlash) };
}
