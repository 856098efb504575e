import type { Tray } from "../../../rolls/roller.ts";

const answers = new WeakMap<Tray, Map<string, unknown>>();

/** A tray lasts for one redraw or one roll, so what is the same for every row of a sheet is kept on it. */
export function once<Value>(tray: Tray, key: string, work: () => Value): Value {
  const known = answers.get(tray) ?? new Map<string, unknown>();
  answers.set(tray, known);
  if (!known.has(key)) known.set(key, work());
  return known.get(key) as Value;
}
