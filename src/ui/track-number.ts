/** The number box of a track. A browser's own number box would drop the sign of "+2". */
import { MOST } from "../documents/fields.ts";
import { refusal, say } from "../documents/language.ts";

const ARROWS: Record<string, string> = { ArrowUp: "+1", ArrowDown: "-1" };

export const isTrackNumber = (control: Element): boolean => control.matches(".eh-track-number");

/** What an arrow key stands for in a track's box. */
export const arrowEntry = ({ key, target, altKey }: KeyboardEvent): string | undefined =>
  !altKey && isTrackNumber(target as Element) ? ARROWS[key] : undefined;

/** `value` is the number that an entry leads to from what is shown. `by` is there if it was signed. */
export function readTrackNumber(control: Element, typed: string): { value: string; by?: string } {
  const [shown = 0, min = 0, max = MOST] = ["now", "min", "max"].map((part) => {
    const stated = control.getAttribute(`aria-value${part}`);
    return stated === null ? undefined : Number(stated);
  });
  const refuse = (cause: string) =>
    refusal("EH.Error.Entry", { field: control.getAttribute("aria-label") ?? "", cause });
  const [, sign, digits] = /^([+-]?)(\d{1,9})$/.exec(typed.replace(/\s/g, "").replace(/[−–]/, "-")) ?? [];
  if (!digits) throw refuse(say("EH.Tracks.BadEntry"));
  const entered = Number(`${sign}${digits}`);
  if (!sign && (entered < min || entered > max)) throw refuse(say("EH.Tracks.OutOfRange", { min, max }));
  if (!sign) return { value: String(entered) };
  const value = Math.min(Math.max(max, shown), Math.max(Math.min(min, shown), shown + entered));
  return { value: String(value), by: String(value - shown) };
}
