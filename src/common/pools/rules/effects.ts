/** The three groups of Attributes. */
export const FIELDS = ["physical", "social", "mental"] as const;
export type Field = (typeof FIELDS)[number];

/** The rolls that a bonus or a penalty touches. */
export const SCOPES = ["all", ...FIELDS] as const;
export type Scope = (typeof SCOPES)[number];

export type RollKind = "check" | "attack" | "influence";

/** Each thing that a chip can do, and the kinds of roll that it means something to. */
const REACH = {
  dice: ["check", "attack", "influence"],
  /** Automatic successes. */
  success: ["check", "attack", "influence"],
  /** Against a DV or an MDV, where there is no difficulty, it takes successes away instead. */
  difficulty: ["check", "attack", "influence"],
  /** Lowers a difficulty, never below 1. */
  ease: ["check"],
  accuracy: ["attack"],
  /** Raw damage. */
  damage: ["attack"],
  /** Doublings of raw damage, which add: two make it threefold. */
  doubling: ["attack"],
  /** Aggravated levels that a hit deals past any soak. */
  unsoakable: ["attack"],
  targetDv: ["attack"],
  targetMdv: ["influence"],
} as const satisfies Record<string, RollKind[]>;

export type EffectKind = keyof typeof REACH;
export type PoolEffect = Partial<Record<EffectKind, number>>;
export type Totals = Record<EffectKind, number>;
const KINDS = Object.keys(REACH) as EffectKind[];

export interface PoolBonus {
  readonly label: string;
  readonly effect: PoolEffect;
  readonly scope?: Scope;
}

export const covers = (scope: Scope, field: Field | undefined): boolean => scope === "all" || scope === field;

/** The bonuses that bear on a roll, each cut down to the parts that do. */
export function bearingOn(
  bonuses: readonly PoolBonus[],
  roll: RollKind,
  field: Field | undefined,
): PoolBonus[] {
  return bonuses.flatMap(({ label, effect, scope = "all" }) => {
    const kinds = KINDS.filter((kind) => effect[kind] && REACH[kind].some((reached) => reached === roll));
    if (!kinds.length || !covers(scope, field)) return [];
    return { label, effect: Object.fromEntries(kinds.map((kind) => [kind, effect[kind]])) };
  });
}

export const totalOf = (bonuses: readonly PoolBonus[]): Totals =>
  Object.fromEntries(
    KINDS.map((kind) => [kind, bonuses.reduce((sum, { effect }) => sum + (effect[kind] ?? 0), 0)]),
  ) as Totals;
