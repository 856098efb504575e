import { flag, group, list, text, whole, type Field } from "../../../documents/fields.ts";
import { MAX_HARM, type Threat } from "../rules/demon.ts";

export const threatsField = (): Field<Threat[]> =>
  list(group({ label: text(), harm: whole(0, { min: 0, max: MAX_HARM }), isGrievous: flag() }));
