/** What the kinds of change need to know of a draft, and of the edits that they made. */
import { editsBetween, gainAt, redo, type Edit } from "../../../documents/edits.ts";
import { say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import { isExalt, staticsOf } from "../models/beings.ts";
import { essenceOf, staticsFrom } from "../models/derived.ts";
import type { Exalt, ExaltData } from "../models/exalt.ts";
import { MAX_LIMIT } from "../rules/constants.ts";
import type { StaticValues } from "../rules/statics.ts";

/** A draft is stored data, so this adds the Exalt's Active Effects to it. */
function withEffects(draft: object, { system }: Exalt): ExaltData {
  const data = system.toObject(false);
  for (const edit of editsBetween(system.toObject(), draft)) redo(data, edit);
  return data;
}

/** The values of a foe or a demon do not depend on play state. */
export const staticsIn = (draft: object, being: GameActor): StaticValues =>
  isExalt(being) ? staticsFrom(withEffects(draft, being), being.system.items) : staticsOf(being);

export const essenceIn = (draft: object, exalt: Exalt): number =>
  essenceOf(withEffects(draft, exalt), exalt.system.items);

/** What some edits added to a field of the state, which a demon keeps under its face. */
export const gainIn = (edits: readonly Edit[], field: string): number =>
  gainAt(edits, field) + gainAt(edits, `faces.reincarnated.${field}`);

const reachesTen = (edits: readonly Edit[]): boolean =>
  edits.some(({ path, after }) => path === "limit" && after === MAX_LIMIT);

/** The words for a point of Limit, if the edits gave one. */
export function limitText(edits: readonly Edit[]): string | undefined {
  if (gainAt(edits, "limit") <= 0) return undefined;
  return say(reachesTen(edits) ? "EH.Reincarnated.Change.LimitBreaks" : "EH.Reincarnated.Change.Provoke");
}
