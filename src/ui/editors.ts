/**
 * Works around two habits of Foundry's rich-text editor: it loses its text when removed from the page, and it saves
 * even when unedited.
 */
import { valueAt } from "../documents/edits.ts";
import { itemById, type GameActor } from "../documents/models.ts";
import { attempt } from "../documents/optional.ts";
import type { ActionData, Page } from "./view.ts";

/** Foundry's types do not list `save`. */
type Editor = HTMLElement & { save(): void };

export const OPEN_EDITOR = "prose-mirror:is([open], .active)";
const EDITS = {
  childList: true,
  characterData: true,
  subtree: true,
  attributeFilter: ["style", "href", "src"],
};

const edited = new WeakSet<Element>();

export const openEditorAt = ({ target }: Event) => (target as Element).closest(OPEN_EDITOR);

/** The toolbar and drops change the text without an `input` event, so the text itself is watched. */
function watchText(event: Event): void {
  const editor = openEditorAt(event);
  const text = editor?.querySelector("[contenteditable]");
  if (!editor || !text || edited.has(editor)) return;
  if (event.type === "input") edited.add(editor);
  else
    new MutationObserver((_edits, watcher) => (edited.add(editor), watcher.disconnect())).observe(
      text,
      EDITS,
    );
}

export function watchEditors(root: HTMLElement): void {
  for (const type of ["pointerdown", "keydown", "paste", "drop", "input"])
    root.addEventListener(type, watchText, true);
}

/** The stored text of the field that a control names: on the page's document, or an item of it. */
export function storedText({ subject }: Page<unknown>, { field = "", itemId }: ActionData): string {
  const holder = itemId ? itemById(subject as GameActor, itemId) : (subject as GameActor);
  return (valueAt(holder?.toObject() ?? {}, field) as string | undefined) ?? "";
}

/** An editor that was only opened holds old text, which must not be saved over someone else's. */
export const isOutdated = (control: HTMLElement, page: Page<unknown>, data: ActionData): boolean =>
  control.localName === "prose-mirror" &&
  !edited.has(control) &&
  storedText(page, data) !== control.dataset.source;

export function saveEditors(root: HTMLElement | undefined): void {
  for (const editor of root?.querySelectorAll<Editor>(OPEN_EDITOR) ?? [])
    attempt("editor", () => editor.save());
}
