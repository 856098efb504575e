/** Whether a control's field path leads anywhere in a schema. */
import type { Shape } from "../build/models.ts";
import { UNKNOWN } from "./values.ts";

/** The fields outside `system` that a control may edit. */
const DOCUMENT_FIELDS = ["name", "img"];

function childrenOf(shape: Shape, step: string): Shape[] {
  if (shape.entry) return shape.isList && !/^(\d+|\*)$/.test(step) ? [] : [shape.entry];
  const pattern = new RegExp(`^${step.replace(/[^\w*-]/g, "\\$&").replaceAll(UNKNOWN, ".*")}$`);
  return Object.entries(shape.fields ?? {}).flatMap(([name, child]) => (pattern.test(name) ? [child] : []));
}

/**
 * A step that is wholly unknown may stand for several, since code can pass a whole path.
 * What follows it must be a field's own name: as a key of some record, any misspelling would pass.
 */
function leadsInto(shape: Shape, steps: string[], followsUnknown = false): boolean {
  const [step, ...rest] = steps;
  if (step === undefined) return true;
  if (shape.isFree) return !followsUnknown;
  const isUnknown = step === UNKNOWN;
  if (followsUnknown && !isUnknown && !shape.fields) return false;
  return childrenOf(shape, step).some(
    (child) => leadsInto(child, rest, isUnknown) || (isUnknown && leadsInto(child, steps, true)),
  );
}

export const isFieldOf = (system: Shape, path: string): boolean =>
  DOCUMENT_FIELDS.includes(path) || leadsInto({ fields: { system } }, path.split("."));
