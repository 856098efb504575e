import { instances } from "../applications/application.js";
import { fromUuid } from "../core/from-uuid.js";
import { Hooks } from "../core/hooks.js";
import { Roll } from "../dice/roll.js";
import { openSheet, startDrag } from "./widgets.js";

const linkAt = ({ target }) => target.closest?.("a[data-link]");

function closeTopWindow(event) {
  if (event.key !== "Escape" || event.defaultPrevented) return;
  if (event.target.matches("input, textarea, select, [contenteditable]")) return event.target.blur();
  const here = [...instances.values()].filter((app) => app.element.ownerDocument === event.currentTarget);
  return here.sort((a, b) => b.position.zIndex - a.position.zIndex)[0]?.close();
}

function bindDocument(document) {
  document.addEventListener("click", async (event) => {
    const link = linkAt(event);
    if (!link) return;
    event.preventDefault();
    await openSheet(await fromUuid(link.dataset.uuid));
  });
  document.addEventListener("click", ({ target }) => {
    const formula = target.closest("a.inline-roll")?.dataset.formula;
    if (formula) return Roll.create(formula).toMessage();
  });
  document.addEventListener("dragstart", (event) => {
    const link = linkAt(event);
    if (link) startDrag(event, { type: link.dataset.type, uuid: link.dataset.uuid });
  });
  document.addEventListener("keydown", closeTopWindow);
}

/** Content links open and drag wherever they are, and Escape closes the front window. */
export function bindPageEvents() {
  bindDocument(document);
  Hooks.on("openDetachedWindow", (_id, popup) => bindDocument(popup.document));
}
