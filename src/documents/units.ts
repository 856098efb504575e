/** The rules count in yards, and a scene in whatever unit its GM typed. No Foundry in here. */

export const YARDS_PER_METRE = 1 / 0.9144;

const YARDS_IN: [RegExp, number][] = [
  [/^(yds?|yards?)$/, 1],
  [/^(ft|foot|feet|')$/, 1 / 3],
  [/^(m|met(re|er)s?)$/, YARDS_PER_METRE],
  [/^(km|kilomet(re|er)s?)$/, 1000 * YARDS_PER_METRE],
  [/^(mi|miles?)$/, 1760],
];

/** Undefined for a unit that is no length, such as "squares". */
export function yardsIn(unit: string): number | undefined {
  const name = unit.trim().toLowerCase().replace(/\.$/, "");
  return YARDS_IN.find(([pattern]) => pattern.test(name))?.[1];
}
