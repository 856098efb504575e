import { flag, group, list, text, whole, type Field } from "../../../documents/fields.ts";
import { MAX_HARM, type HardMove } from "../rules/demon.ts";

export const hardMovesField = (): Field<HardMove[]> =>
  list(group({ label: text(), harm: whole(0, { min: 0, max: MAX_HARM }), isGrievous: flag() }));
