import { DialogV2 } from "../applications/dialog.js";
import { h, icon } from "../applications/dom.js";
import { TextEditor } from "../applications/text-editor.js";
import { fromUuid } from "../core/from-uuid.js";
import { ui } from "../core/game.js";
import { Hooks } from "../core/hooks.js";

export const byName = (a, b) => a.name.localeCompare(b.name);

/** The create, update and delete hooks of some kinds of document. */
export const writeHooks = (...types) =>
  types.flatMap((type) => ["create", "update", "delete"].map((action) => action + type));

export function keepingFocus(container, redraw) {
  const controls = () => [...container.querySelectorAll("button, input, select, summary, a[href]")];
  const focused = container.contains(document.activeElement)
    ? controls().indexOf(document.activeElement)
    : -1;
  redraw();
  if (focused >= 0) controls()[focused]?.focus({ preventScroll: true });
}

/** Fills `container` now and again after each of the hooks, keeping the keyboard's place. */
export function keepDrawn(container, hooks, draw, afterDraw) {
  const redraw = () =>
    keepingFocus(container, () => {
      container.replaceChildren(...[draw()].flat().filter(Boolean));
      afterDraw?.();
    });
  // A batch of writes calls a hook for each document, and one redraw serves them all.
  let isDue = false;
  const redrawSoon = () => {
    if (!isDue) queueMicrotask(() => ((isDue = false), redraw()));
    isDue = true;
  };
  for (const hook of hooks) Hooks.on(hook, redrawSoon);
  redraw();
  return redraw;
}

export const textButton = (glyph, label, onclick) =>
  h("button", { type: "button", onclick }, icon(glyph), label);

export const labelled = (label, control) => h("label.form-group", {}, h("span", {}, label), control);

export function select(attributes, choices, chosen) {
  const option = ([value, label]) => h("option", { value, selected: value === String(chosen) }, label);
  return h("select", attributes, Object.entries(choices).map(option));
}

export function ask(title, label, ...fields) {
  return DialogV2.input({ window: { title }, content: h("div", {}, fields), ok: { label } });
}

export function confirm(title, question) {
  return DialogV2.confirm({ window: { title }, content: h("div", {}, h("p", {}, question)) });
}

export async function openSheet(document) {
  if (!document) return ui.notifications.warn("That document no longer exists.");
  if (!document.sheet)
    throw new Error(`No sheet is registered for ${document.documentName} "${document.type}".`);
  const pageId = document.documentName === "JournalEntryPage" ? document.id : undefined;
  await document.sheet.render({ force: true, pageId });
}

export function startDrag(event, data) {
  event.dataTransfer.setData("text/plain", JSON.stringify(data));
}

export function acceptDrops(element, documentName, onDrop) {
  element.addEventListener("dragover", (event) => event.preventDefault());
  element.addEventListener("drop", async (event) => {
    event.preventDefault();
    const { type, uuid } = TextEditor.getDragEventData(event);
    if (type === documentName) await onDrop(await fromUuid(uuid));
  });
}

/** A row for a document or index entry that opens on a click and can be dragged. */
export function entryRow(type, { _id, uuid, name, img }, ...controls) {
  const picture = img
    ? h("img", { src: img, alt: "", loading: "lazy", draggable: "false" })
    : icon("book-open");
  const onclick = async () => openSheet(await fromUuid(uuid));
  const dragging = { draggable: "true", ondragstart: (event) => startDrag(event, { type, uuid }) };
  const open = h("button.entry-name", { type: "button", onclick, ...dragging }, picture, h("span", {}, name));
  return h("li.directory-item", { "data-entry-id": _id }, open, controls);
}

export function folderRow(name, rows, open = true) {
  const summary = h("summary", {}, icon("folder"), name);
  return h("li.folder", {}, h("details", { open }, summary, h("ol.directory-list", {}, rows)));
}

/** Nests rows in their folders, leaving out folders with nothing to show. */
export function folderTree(folders, entries, drawEntry, parentId = null) {
  const isHere = (child) => ((child._source ?? child).folder ?? null) === parentId;
  const branches = folders
    .filter(isHere)
    .sort(byName)
    .flatMap(({ id, name }) => {
      const rows = folderTree(folders, entries, drawEntry, id);
      return rows.length ? folderRow(name, rows) : [];
    });
  const isLoose = (entry) => !parentId && !folders.some(({ id }) => id === (entry._source ?? entry).folder);
  const leaves = entries.filter((entry) => isHere(entry) || isLoose(entry));
  return [...branches, ...leaves.sort(byName).map(drawEntry)];
}
