/** Edits the one field that a control names in `data-field`, on the page's document or an item of it. */
import { valueAt } from "../documents/edits.ts";
import { editAt, editedValue, type FieldEdit } from "../documents/field-edit.ts";
import { refusal } from "../documents/language.ts";
import { itemById, type GameActor } from "../documents/models.ts";
import { tracks } from "../documents/track-calls.ts";
import { revise, write, type Writable } from "../documents/writes.ts";
import { isTrackNumber } from "./track-number.ts";
import type { ActionData, Page } from "./view.ts";

const SYSTEM = "system.";

/** Prose, builders and corrections in edit mode are written directly. The rest of an actor is play state. */
export const isInPlay = ({ subject, editing, state }: Page<unknown>): boolean =>
  subject instanceof Actor && !subject.pack && !editing && !state.building;

/** A view's check of each edit to its subject's data, before that is stored. It may mend the draft, or refuse. */
export const editChecks = new WeakMap<Page<unknown>, (draft: object) => void>();

export async function editField(
  page: Page<unknown>,
  { field = "", itemId = "", label = "" }: ActionData,
  edit: FieldEdit,
  isProse = false,
): Promise<void> {
  const subject = page.subject as GameActor;
  const document: Writable | undefined = itemId ? itemById(subject, itemId) : subject;
  if (!page.editable || !document) return;
  if (!field.startsWith(SYSTEM))
    return write(document, { [field]: editedValue(valueAt(document, field), edit) });
  const path = field.slice(SYSTEM.length);
  if (isProse || !isInPlay(page))
    return revise(document, (draft) => {
      editAt(draft, path, edit);
      if (!itemId) editChecks.get(page)?.(draft);
    });
  await (await tracks.load()).default.editField(subject, { label, path, item: itemId }, edit);
}

export const labelOf = (control: HTMLInputElement): string =>
  control.getAttribute("aria-label") ?? control.labels?.[0]?.textContent.trim() ?? "";

export const holdsProse = (control: Element): boolean =>
  control.matches('textarea, prose-mirror, input[type="text"]:not(.eh-track-number)');

export function assertValid(control: HTMLInputElement): void {
  if (!control.matches("input, select, textarea")) return;
  const isBlank = control.required && !control.value.trim();
  if (control.validity.valid && !isBlank) return;
  const field = labelOf(control);
  if (isBlank && !control.validity.badInput) throw refusal("EH.Error.Blank", { field });
  throw refusal("EH.Error.Entry", { field, cause: control.validationMessage });
}

/** What a control's entry does to its field. `data` holds the entry, as its action would get it. */
export function entryOf(control: HTMLInputElement, { value = "", by }: ActionData): FieldEdit {
  const { type, checked, dataset } = control;
  if (by) return { verb: "add", value: Number(by) };
  if (dataset.as === "member") return { verb: checked ? "include" : "exclude", value: control.value };
  if (dataset.as === "lines")
    return { verb: "set", value: value.split("\n").flatMap((line) => line.trim() || []) };
  if (type === "checkbox") return { verb: "set", value: checked };
  const isNumber = type === "number" || dataset.as === "number" || isTrackNumber(control);
  return { verb: "set", value: isNumber ? (value === "" ? null : Number(value)) : value };
}
