import { say, type Terms } from "../../../../documents/language.ts";

/** Reports something that was found only when the character met this world's items and rules. */
export type Tell = (
  kind:
    | "matched"
    | "unmatched"
    | "comboGap"
    | "gear"
    | "assumed"
    | "adjusted"
    | "differs"
    | "styles"
    | "breaks"
    | "unnamed"
    | "namesake",
  data: Terms,
) => void;

const LONGEST_NAME = 200;

export const nameOrUnnamed = (name: string): string =>
  name.trim().slice(0, LONGEST_NAME) || say("EH.Second.Import.Unnamed");
