import { say } from "../../documents/language.ts";

let inTenths: Intl.NumberFormat | undefined;

/** A mean that is small is not shown as none. */
export function tenths(value: number): string {
  inTenths ??= new Intl.NumberFormat(game.i18n.lang, { maximumFractionDigits: 1 });
  return value > 1e-9 && value < 0.05 ? `<${inTenths.format(0.1)}` : inTenths.format(value);
}

/** A text that has the forms `one` and `many`, for a count that is rounded, but never to nothing. */
export function counted(key: string, amount: number): string {
  const count = Math.max(1, Math.round(amount));
  return say(`${key}.${count === 1 ? "one" : "many"}`, { count });
}
