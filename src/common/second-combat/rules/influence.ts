/**
 * A target's reason to resist an influence. Only one Principle counts, and it stands for Willpower equal to its
 * rating.
 */
export type Objection = { kind: "nothing" } | { kind: "urge" } | { kind: "principle"; rating: number };

export type Verdict = "complies" | "resists" | "unacceptable";

export function verdictOf(objection: Objection, willpower: number): Verdict {
  if (objection.kind === "urge") return "unacceptable";
  return objection.kind === "principle" && objection.rating >= willpower ? "resists" : "complies";
}

const GREATEST_GAP = 3;

/** The change to an MDV from Appearance: the defender's less the attacker's. */
export const appearanceShift = (attacker: number, defender: number): number =>
  Math.max(-GREATEST_GAP, Math.min(GREATEST_GAP, defender - attacker));
