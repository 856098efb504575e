/** Second Edition lines for weapons and armour, and the changes that materials and attunement make to them. */

export const WEIGHTS = ["medium", "light", "heavy"] as const;
export type Weight = (typeof WEIGHTS)[number];

export const HARMS = ["lethal", "bashing", "aggravated"] as const;

export const WEAPON_TAGS = [
  "natural",
  "martial",
  "piercing",
  "reach",
  "thrown",
  "fixed",
  "flame",
  "reloads",
  "shield",
  "siege",
  "improvised",
] as const;
export type WeaponTag = (typeof WEAPON_TAGS)[number];

export const WEAPON_FIGURES = [
  "speed",
  "accuracy",
  "damage",
  "defence",
  "rate",
  "range",
  "overwhelming",
  "strength",
  "hands",
] as const;
export type WeaponLine = Record<(typeof WEAPON_FIGURES)[number], number>;

/** Mobility is zero or less, as printed. `deflection` is the successes that attackers lose. */
export const ARMOUR_FIGURES = ["lethal", "bashing", "hardness", "mobility", "fatigue", "deflection"] as const;
export type ArmourLine = Record<(typeof ARMOUR_FIGURES)[number], number>;

/** From a straight sword to a daiklave: what a rare material does for a weapon with no figures of its own. */
export const RARE_WEAPON: Partial<WeaponLine> = { damage: 2, defence: 1, rate: 1, overwhelming: 2 };
export const RARE_ARMOUR: Partial<ArmourLine> = {
  lethal: 3,
  bashing: 3,
  hardness: 2,
  mobility: 1,
  fatigue: -1,
};

function sum<Figure extends string>(
  figures: readonly Figure[],
  lines: readonly Partial<Record<Figure, number>>[],
) {
  const total = (figure: Figure) => lines.reduce((value, line) => value + (line[figure] ?? 0), 0);
  return Object.fromEntries(figures.map((figure) => [figure, total(figure)])) as Record<Figure, number>;
}

export function weaponLine(base: WeaponLine, changes: readonly Partial<WeaponLine>[]): WeaponLine {
  const line = sum(WEAPON_FIGURES, [base, ...changes]);
  for (const figure of ["speed", "rate"] as const) line[figure] = Math.max(1, line[figure]);
  for (const figure of ["range", "overwhelming", "strength", "hands"] as const) {
    line[figure] = Math.max(0, line[figure]);
  }
  return line;
}

export function armourLine(base: ArmourLine, changes: readonly Partial<ArmourLine>[]): ArmourLine {
  const line = sum(ARMOUR_FIGURES, [base, ...changes]);
  for (const figure of ARMOUR_FIGURES) {
    line[figure] = figure === "mobility" ? Math.min(0, line[figure]) : Math.max(0, line[figure]);
  }
  return line;
}
