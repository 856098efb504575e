import { count } from "../../../documents/fields.ts";

/** What moves on a clock. Its size and steps belong to whatever keeps it. */
export const clockFields = () => ({ filled: count(), daysPassed: count() });
