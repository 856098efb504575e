/** What a Limit Break does. */
import { FIELDS } from "../../../common/pools/rules/effects.ts";

export const BREAK_SPANS = ["day", "scene"] as const;

/** A break moves the dice of each group of Attributes, and the two defences. */
export const BREAK_FIGURES = [...FIELDS, "dv", "mdv"] as const;
export type BreakFigures = Record<(typeof BREAK_FIGURES)[number], number>;

/** For an Exalt who has no Virtue Flaw. */
export const PLAIN_BREAK: BreakFigures = { physical: 0, social: -2, mental: -2, dv: 0, mdv: 0 };

/** Partial control gives up whatever the break would add, and halves what it takes away. */
export const underControl = (shift: number): number => Math.min(0, Math.trunc(shift / 2));
