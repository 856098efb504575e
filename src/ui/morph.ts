import morphdom from "morphdom";
import { markDraggable } from "./drags.ts";
import { OPEN_EDITOR } from "./editors.ts";
import { placeIn, returnTo } from "./focus.ts";
import { makeLinksReachable } from "./keys.ts";
import { explainTerms } from "./terms.ts";
import { UNCHANGED } from "./unchanged.ts";

export const isBeingTyped = (element: Element): boolean =>
  element === element.ownerDocument.activeElement &&
  element.matches("textarea, input:not([type=checkbox], [type=radio])") &&
  (element as HTMLInputElement).value !== (element as HTMLInputElement).defaultValue;

/** Each control's latest entry, while it is on its way to the server. A redraw would show an older value. */
export const saving = new WeakMap<Element, Event>();

const JOBS = ["data-do", "data-change", "data-field", "data-local", "data-roll", "data-amendment"];

/** Foundry's custom elements rewrite their own children, so each is kept or replaced whole. */
const CUSTOM = "prose-mirror, secret-block, enriched-content, document-embed";

/** The markup that each custom element was made from. */
const origins = new WeakMap<Element, string>();

function mayUpdate(current: HTMLElement, next: HTMLElement): boolean {
  if (next.hasAttribute(UNCHANGED)) return false;
  if (origins.has(current)) {
    const isInUse = current.matches(OPEN_EDITOR) && next.dataset.field === current.dataset.field;
    if (!isInUse && origins.get(current) !== origins.get(next)) current.replaceWith(next);
    return false;
  }
  if (current.isEqualNode(next)) return false;
  // A control is replaced, not patched, when its action changes. Otherwise a click aimed at the old one would run the
  // new one.
  if (JOBS.some((job) => current.getAttribute(job) !== next.getAttribute(job))) {
    current.replaceWith(next);
    return false;
  }
  if (current.localName === "details") next.toggleAttribute("open", current.hasAttribute("open"));
  return !isBeingTyped(current) && !saving.has(current);
}

const keyOf = (node: Node) => (node as Partial<Element>).getAttribute?.("data-key");

const bodyOf = (page: HTMLElement) => page.querySelector(":scope > * > .eh-body[data-key]");

/**
 * Where one tab's body takes another's place, morphdom would walk both, and would take out all that follows and put it
 * back. So it is shown an empty body on each side. Returns the new body, to be put in afterwards.
 */
function setBodiesAside(root: HTMLElement, next: HTMLElement): Element | undefined {
  const [old, fresh] = [bodyOf(root), bodyOf(next)];
  if (!old || !fresh || keyOf(old) === keyOf(fresh)) return undefined;
  for (const body of [old, fresh]) body.replaceWith(fresh.cloneNode());
  return fresh;
}

/** Brings an element's children in line with new HTML, keeping focus, caret, scroll and unsaved text. */
export const morph = (root: HTMLElement, html: string, editable: boolean): void =>
  morphElement(root, `<div>${html}</div>`, editable);

/** The same, from HTML that includes the element's own tag. */
export function morphElement(root: HTMLElement, html: string, editable: boolean): void {
  const template = document.createElement("template");
  template.innerHTML = html;
  const next = template.content.firstElementChild as HTMLElement;
  markDraggable(next);
  if (!editable) {
    for (const control of next.querySelectorAll("button, input, select, textarea")) {
      control.toggleAttribute("disabled", true);
    }
  }
  makeLinksReachable(next);
  explainTerms(next);
  for (const element of next.querySelectorAll(CUSTOM)) origins.set(element, element.outerHTML);
  // A detached window may not define Foundry's custom elements, so they are created in the main window first.
  if (root.ownerDocument !== document) customElements.upgrade(document.adoptNode(next));
  const place = placeIn(root);
  const body = setBodiesAside(root, next);
  morphdom(root, next, { childrenOnly: true, getNodeKey: keyOf, onBeforeElUpdated: mayUpdate });
  if (body) bodyOf(root)?.replaceWith(body);
  // Where no option is marked, morphdom selects none, and a browser the first.
  for (const select of root.querySelectorAll("select"))
    if (select.selectedIndex < 0) select.selectedIndex = 0;
  if (place) returnTo(root, place);
}

/** Copies a control's state into its attributes, so that the next redraw corrects a refused entry. */
export function settle(control: HTMLInputElement | HTMLSelectElement): void {
  if ("options" in control) for (const option of control.options) option.defaultSelected = option.selected;
  else if (control.matches("[type=checkbox], [type=radio]")) control.defaultChecked = control.checked;
  else if (control.matches("input, textarea")) control.defaultValue = control.value;
}
