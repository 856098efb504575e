import { say } from "../../documents/language.ts";

export const tenths = (value: number): string =>
  value.toLocaleString(game.i18n.lang, { maximumFractionDigits: 1 });

/** A text that has the forms `one` and `many`, for a count that is rounded, but never to nothing. */
export function counted(key: string, amount: number): string {
  const count = Math.max(1, Math.round(amount));
  return say(`${key}.${count === 1 ? "one" : "many"}`, { count });
}
