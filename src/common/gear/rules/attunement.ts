import type { Bearer } from "../../holder/rules/bearer.ts";

/** "doubled" commits twice the motes to win the bonus of a material that is not the bearer's own. */
export const BONDS = ["none", "attuned", "doubled"] as const;
export type Bond = (typeof BONDS)[number];

/** A plain weapon or armour of a magical material counts as an artifact of this rating. */
export const PLAIN_RATING = 2;

export interface Attunable {
  motes: number;
  rating: number;
  family: string;
  /** Only personal motes can be committed to it. */
  personal?: boolean;
  /** The kinds of Exalt and the castes that may attune. An empty list leaves it open to all. */
  exalts: readonly string[];
  castes: readonly string[];
}

const among = (allowed: readonly string[], name = ""): boolean =>
  allowed.some((entry) => entry.trim().toLowerCase() === name.trim().toLowerCase());

export const commitment = (motes: number, bond: Bond): number => motes * BONDS.indexOf(bond);

/**
 * Whether a kind of Exalt is one of a material's "kin", who get its bonus without doubling. An empty list includes
 * everyone.
 */
export const isKin = (kin: readonly string[], exalt: string | undefined): boolean =>
  !kin.length || among(kin, exalt);

export const resonates = (kin: readonly string[], exalt: string | undefined, bond: Bond): boolean =>
  bond === "doubled" || (bond === "attuned" && isKin(kin, exalt));

/** What an artifact counts for against a limit on ratings. */
export const ratingAgainstLimit = ({ rating, family }: Attunable, bearer: Bearer): number =>
  Math.max(0, rating + (bearer.artifactLimit?.adjust(family) ?? 0));

export interface Attunement {
  item: Attunable;
  bond: Bond;
}

/** What a bearer's attunements add up to, in motes and in ratings. */
export function totals(attunements: readonly Attunement[], bearer: Bearer) {
  const held = attunements.filter(({ bond }) => bond !== "none");
  return {
    motes: held.reduce((sum, { item, bond }) => sum + commitment(item.motes, bond), 0),
    ratings: held.reduce((sum, { item }) => sum + ratingAgainstLimit(item, bearer), 0),
  };
}

export type AttunementRule = "mortal" | "exalt" | "caste" | "material" | "motes" | "spent" | "limit";

function ruleAgainstBearer(
  { exalts, castes, family }: Attunable,
  bearer: Bearer,
): AttunementRule | undefined {
  if (exalts.length && !among(exalts, bearer.exalt)) return "exalt";
  if (!exalts.length && bearer.exalt === "mortal") return "mortal";
  if (bearer.admits?.(family) === false) return "material";
  // A limit by caste is ignored in a game that has no castes.
  return castes.length && bearer.caste !== undefined && !among(castes, bearer.caste) ? "caste" : undefined;
}

function exceededLimit(attunements: readonly Attunement[], bearer: Bearer): AttunementRule | undefined {
  const { motes, ratings } = totals(attunements, bearer);
  if (bearer.artifactLimit) return ratings > bearer.artifactLimit.limit ? "limit" : undefined;
  return motes > (bearer.motes ?? Infinity) ? "motes" : undefined;
}

/**
 * The first rule that a change of attunement would break. Reducing it breaks none, and who may attune is checked only
 * when it begins.
 */
export function brokenRule(
  wanted: Attunement,
  others: readonly Attunement[],
  bearer: Bearer,
  from: Bond = "none",
): AttunementRule | undefined {
  if (BONDS.indexOf(wanted.bond) <= BONDS.indexOf(from)) return undefined;
  const { motes, personal = false } = wanted.item;
  const isShort =
    commitment(motes, wanted.bond) - commitment(motes, from) > (bearer.motesLeft?.(personal) ?? Infinity);
  return (
    (from === "none" ? ruleAgainstBearer(wanted.item, bearer) : undefined) ??
    exceededLimit([...others, wanted], bearer) ??
    (isShort ? "spent" : undefined)
  );
}
