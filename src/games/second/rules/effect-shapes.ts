/** Which of an effect's fields mean something for each kind. */
import { FIELDS, SCOPES } from "../../../common/pools/rules/effects.ts";
import { VIRTUES } from "../../../common/principles/rules/principles.ts";
import { DAMAGE_KINDS } from "../../../common/second-combat/rules/damage.ts";
import { HAZARD_KINDS } from "../../../common/second-combat/rules/hazards.ts";
import { COVERS, PLIGHTS } from "../../../common/second-combat/rules/plights.ts";
import { ABILITY_KEYS } from "../../../common/styles/rules/abilities.ts";
import { EXCELLENCIES, type CharmEffectKind } from "./charm-effects.ts";
import { CONJURED_FORMS } from "./conjured-weapons.ts";
import { ATTRIBUTES, CLASSIC_ABILITIES } from "./traits.ts";

/** These are simply on. */
const SWITCHES = new Set<CharmEffectKind>([
  ...EXCELLENCIES,
  ...(["perfectDodge", "perfectParry", "perfectSoak", "perfectResolve"] as const),
  ...(["piercing", "touch", "counter", "reroll", "noBotch", "aggravated", "unexpected", "farShot"] as const),
  ...(["alert", "noOnslaught", "veil", "recoverDv", "cleanse", "dispel", "question", "readFigures"] as const),
  ...(["immunity", "inflict", "relieve", "cover"] as const),
]);

export const hasAmount = (kind: CharmEffectKind): boolean => !SWITCHES.has(kind);

/** These add to a figure. Other amounts stand alone. */
const ADDITIONS = new Set<CharmEffectKind>([
  ...(["dice", "success", "damage", "targetDv", "targetMdv", "raise", "respiration", "resistance"] as const),
  ...(["dodge", "parry", "soak", "mdv"] as const),
]);

export const isSigned = (kind: CharmEffectKind): boolean => ADDITIONS.has(kind);

const ALL_TRAITS: readonly string[] = [...new Set([...ATTRIBUTES, ...ABILITY_KEYS, ...CLASSIC_ABILITIES])];

const DETAILS: Partial<Record<CharmEffectKind, readonly string[] | "words">> = {
  heal: DAMAGE_KINDS,
  harm: DAMAGE_KINDS,
  hinder: SCOPES,
  venom: HAZARD_KINDS.filter((kind) => kind !== "fall"),
  immunity: [...PLIGHTS, ...HAZARD_KINDS],
  resistance: [...PLIGHTS, ...HAZARD_KINDS],
  inflict: PLIGHTS,
  relieve: [...PLIGHTS, "poison"],
  cover: COVERS.filter(Boolean),
  raise: ALL_TRAITS,
  weapon: CONJURED_FORMS,
  trial: [...FIELDS, ...VIRTUES],
  instil: "words",
  question: "words",
};

/** The details that a kind chooses from, or "words" if it takes any text. */
export const detailsOf = (kind: CharmEffectKind) => DETAILS[kind];

/** An effect's detail, or else its kind's first. */
export function detailOf({ kind, detail }: { kind: CharmEffectKind; detail: string }): string {
  const known = DETAILS[kind];
  return typeof known === "object" && !known.includes(detail) ? (known[0] ?? "") : detail;
}
