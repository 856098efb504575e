import type { Tray } from "../../../rolls/roller.ts";
import type { Exalt } from "../models/exalt.ts";

/** A tray is made afresh for each redraw, so what all of a sheet's rolls share is worked out once for it. */
export function perTray<Value extends object>(work: (actor: Exalt, tray: Tray) => Value) {
  const known = new WeakMap<Tray, Value>();
  return (actor: Exalt, tray: Tray): Value => {
    const value = known.get(tray) ?? work(actor, tray);
    known.set(tray, value);
    return value;
  };
}
