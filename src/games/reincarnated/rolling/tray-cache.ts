import type { Tray } from "../../../rolls/roller.ts";

const answers = new WeakMap<Tray, Map<string, unknown>>();

/** Caches work that every row of a sheet repeats. A tray lasts for one redraw or roll, so nothing goes stale. */
export function oncePerTray<Value>(tray: Tray, key: string, work: () => Value): Value {
  const known = answers.get(tray) ?? new Map<string, unknown>();
  answers.set(tray, known);
  if (!known.has(key)) known.set(key, work());
  return known.get(key) as Value;
}
