/** What an influence runs into. Only one Principle counts, for as much Willpower as its rating. */
export type Objection = { kind: "nothing" } | { kind: "urge" } | { kind: "principle"; rating: number };

export type Verdict = "complies" | "resists" | "unacceptable";

export function verdictOf(objection: Objection, willpower: number): Verdict {
  if (objection.kind === "urge") return "unacceptable";
  return objection.kind === "principle" && objection.rating >= willpower ? "resists" : "complies";
}

const GREATEST_GAP = 3;

/** What looks do to an MDV: the defender's Appearance less the attacker's. */
export const appearanceShift = (attacker: number, defender: number): number =>
  Math.max(-GREATEST_GAP, Math.min(GREATEST_GAP, defender - attacker));
