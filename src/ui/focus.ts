/** Keeps a keyboard user's place when a redraw or a closing window takes away the control that they are on. */
import { activeDocument, besideActiveWindow } from "./detached.ts";

const CONTROLS = ':is(button, input, select, textarea, summary, [tabindex="0"]):not(:disabled, [data-loose])';

const FIELDS = 'input[type="text"], textarea';

export interface Place {
  control: HTMLElement;
  role: string;
  index: number;
  /** In a text field, the text that was last saved. */
  saved?: string;
}

const controlsIn = (root: HTMLElement) =>
  [...root.querySelectorAll<HTMLElement>(CONTROLS)].filter((control) => control.checkVisibility());

/** What a control does, and in which row. */
function roleOf(control: HTMLElement): string {
  const { do: action, change, field, local, roll } = control.dataset;
  const row = control.closest<HTMLElement>("[data-key]")?.dataset.key;
  return [row, action, change, field, local, roll, control.ariaLabel].join();
}

export function placeIn(root: HTMLElement): Place | undefined {
  const control = root.ownerDocument.activeElement as HTMLElement;
  if (!root.contains(control)) return undefined;
  const index = [...root.querySelectorAll(CONTROLS)].indexOf(control);
  return { control, role: roleOf(control), index, saved: (control as HTMLInputElement).defaultValue };
}

function isLost({ activeElement, body }: Document): boolean {
  return !activeElement || activeElement === body || activeElement.matches(":disabled");
}

/**
 * If the focus was lost, gives it to the same control, else to one with the same job, else to the one now in its
 * place, else to the root.
 */
export function returnTo(root: HTMLElement, { control, role, index, saved }: Place): void {
  if (!isLost(root.ownerDocument)) return;
  const controls = controlsIn(root);
  const heir =
    controls.find((other) => other === control) ??
    controls.find((other) => roleOf(other) === role) ??
    [...root.querySelectorAll<HTMLElement>(CONTROLS)]
      .slice(index)
      .find((other) => controls.includes(other)) ??
    controls.at(-1);
  if (!heir) root.tabIndex = -1;
  (heir ?? root).focus({ preventScroll: true });
  if (heir && heir !== control && heir.matches(FIELDS) && roleOf(heir) === role)
    carryText(control as HTMLInputElement, heir as HTMLInputElement, saved);
}

function carryText(from: HTMLInputElement, to: HTMLInputElement, saved: string | undefined): void {
  if (from.value !== saved) to.value = from.value;
  to.setSelectionRange(from.selectionStart, from.selectionEnd);
  // A browser reports no change for text that was put there by a script.
  const commit = () =>
    to.value !== to.defaultValue && to.dispatchEvent(new Event("change", { bubbles: true }));
  to.addEventListener("blur", commit, { once: true });
}

/** For a button that adds a row. Call the result after each redraw: it focuses the row's field once there is one. */
export function awaitNewField(root: HTMLElement, button: HTMLElement): () => boolean {
  const known = new Set(root.querySelectorAll(FIELDS));
  return () => {
    const { activeElement } = root.ownerDocument;
    if (activeElement !== button && activeElement?.matches(FIELDS)) return true;
    const field = [...root.querySelectorAll<HTMLInputElement>(FIELDS)].find((other) => !known.has(other));
    field?.focus();
    field?.select();
    return Boolean(field);
  };
}

/** Notes where the focus is. The result brings it back there, once a window or dialog has closed. */
export function bookmark(): () => void {
  const root = activeDocument().activeElement?.closest<HTMLElement>(".eh, .header-actions");
  const place = root && placeIn(root);
  return () => void (place && returnTo(root, place));
}

export interface Openable {
  readonly element: HTMLElement;
  render(options: { force: true }): unknown;
}

/** Opens a window, and takes the focus into it if the keyboard asked for it. */
export async function enter(window: Openable): Promise<void> {
  const opener = activeDocument().querySelector(":is(a, button, select):focus-visible");
  await window.render({ force: true, ...besideActiveWindow(window) });
  if (opener && opener === opener.ownerDocument.activeElement)
    window.element.querySelector<HTMLElement>(`.eh ${CONTROLS}`)?.focus();
}
