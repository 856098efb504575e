/** Foundry's tooltips follow the mouse only. These show them to the keyboard and to a finger. */
import { say } from "../documents/language.ts";
import { CONTROL, isLoose, termsOf } from "./terms.ts";

const HOLD_MS = 500;

/** What a tap changes or opens. */
const TAPPED = "button, a, summary, input, select, textarea, label:has([type=checkbox])";

/** Shows a control's own tooltip, with the meanings of the terms that it speaks for. False if it has neither. */
function show(control: HTMLElement, terms: HTMLElement[], footnote?: string): boolean {
  const own = control.closest<HTMLElement>("[data-tooltip-text]");
  const sources = [...new Set([...(own ? [own] : []), ...terms])];
  const [first] = sources;
  if (!first) return false;
  const text = [...sources.map(({ dataset }) => dataset.tooltipText), ...(footnote ? [footnote] : [])].join(
    "\n\n",
  );
  const cssClass = first.dataset.tooltipClass ?? (sources.length > 1 ? "eh-long-tip" : undefined);
  game.tooltip.activate(own ?? control, { text, ...(cssClass && { cssClass }) });
  return true;
}

const hide = () => game.tooltip.deactivate();

export function showTooltipsOnFocus(root: HTMLElement): void {
  root.addEventListener("focusin", (event) => {
    const control = event.target as HTMLElement;
    // A text box counts as focused by keyboard even after a click, when its label has just been under the pointer.
    if (!control.matches(":focus-visible") || control.matches("input:hover, textarea:hover")) return;
    if (!show(control, termsOf(control, root), isLoose(control) ? say("EH.Glossary.Next") : undefined))
      return;
    for (const end of ["blur", "input"]) control.addEventListener(end, hide, { once: true });
  });
}

/** A tap explains a plain word. A tap on a control works it, so there a long press explains and does nothing else. */
export function showTooltipsOnTouch(root: HTMLElement): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isHeld = false;

  function showTouched(target: HTMLElement): boolean {
    // A finger cannot aim at one mark on a button, so all of them are explained.
    const control = target.closest<HTMLElement>(CONTROL) ?? target;
    if (!show(control, [...control.querySelectorAll<HTMLElement>("[data-term][data-tooltip-text]")]))
      return false;
    root.ownerDocument.addEventListener("pointerdown", hide, { once: true, capture: true });
    return true;
  }

  root.addEventListener("pointerdown", ({ pointerType, target }) => {
    clearTimeout(timer);
    isHeld = false;
    if (pointerType === "touch")
      timer = setTimeout(() => (isHeld = showTouched(target as HTMLElement)), HOLD_MS);
  });
  root.addEventListener("keydown", () => (isHeld = false));
  root.addEventListener("pointercancel", () => clearTimeout(timer));
  root.addEventListener("pointerup", (event) => {
    clearTimeout(timer);
    const target = event.target as HTMLElement;
    const isWord = !target.closest(TAPPED);
    // A lifted finger counts as the pointer leaving, which hides a tooltip, so this waits until it has left.
    if (event.pointerType === "touch" && (isHeld || isWord)) setTimeout(() => showTouched(target));
  });
  const swallow = (event: Event) => {
    if (!isHeld) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const follower of ["click", "contextmenu"]) root.addEventListener(follower, swallow, true);
}
