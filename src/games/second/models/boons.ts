import type { Stored } from "../../../documents/fields.ts";
import { keysFor } from "../rules/traits.ts";
import type { boonFields } from "./charm-effect-fields.ts";

/** A trait's rating, with the dots that boons add to it or take from it. */
export function raised(
  { boons, isClassic }: Stored<typeof boonFields> & { isClassic: boolean },
  trait: string,
  rating: number,
): number {
  const isSame = (other: string) =>
    other === trait || keysFor(other, isClassic).some((key) => keysFor(trait, isClassic).includes(key));
  return Object.values(boons).reduce(
    (dots, { kind, amount, detail }) =>
      kind === "raise" && isSame(detail) ? Math.max(0, dots + amount) : dots,
    rating,
  );
}
