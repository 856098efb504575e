import type { Exalt } from "../models/exalt.ts";
import { CONJURED, CONJURED_FORMS } from "../rules/conjured-weapons.ts";

/** The weapons that a character's boons put in their hands. Each bears its Charm's name. */
export const conjuredWeapons = ({ system }: Exalt) =>
  Object.entries(system.boons).flatMap(([id, { name, kind, amount, detail }]) => {
    if (kind !== "weapon") return [];
    const form = CONJURED[CONJURED_FORMS.find((known) => known === detail) ?? "blade"];
    return { ...form, id, name, charging: 0, line: { ...form.line, damage: amount, overwhelming: 0 } };
  });
