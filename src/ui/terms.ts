/** An element whose `data-term` names an entry of the glossary gets that entry as its tooltip. */
import { say } from "../documents/language.ts";

/** What the keyboard reaches, or labels something that it reaches. */
export const CONTROL = "button, a, summary, label, input, select, textarea";

/** What the keyboard reaches in place of the label that stands beside it. */
const VALUE = "input, select, button.eh-dot, button.eh-box, .eh-explained";

/** A term that no control speaks for, so that it takes the focus itself. */
const LOOSE = "[data-term][data-loose]";

/** The loose terms in one such part share one stop of the Tab key, as do those outside them all. */
const PART = ".eh-body, .eh-masthead, .eh-tracks";

const meanings = new Map<string, string>();

/** The name on one line and the meaning under it. Blank where the glossary has no entry, as for an Ability of one's own. */
function meaningOf(key = ""): string {
  if (!meanings.has(key) && game.i18n.has(`${key}.Text`))
    meanings.set(key, `${say<string>(`${key}.Name`)}\n${say<string>(`${key}.Text`)}`);
  return meanings.get(key) ?? "";
}

function valuesBeside(term: HTMLElement): HTMLElement[] {
  const label = term.closest("dt") ?? term;
  const isSingle = label.parentElement?.querySelectorAll("[data-term]").length === 1;
  if (!isSingle || !label.matches(".eh-label, .eh-second-trait > *")) return [];
  return [...label.parentElement.querySelectorAll<HTMLElement>(VALUE)];
}

/** Runs on new HTML, before it is shown. */
export function explainTerms(root: HTMLElement): void {
  const parts = new Set<Element | null>();
  for (const term of root.querySelectorAll<HTMLElement>("[data-term]")) {
    const meaning = meaningOf(term.dataset.term);
    if (!meaning) continue;
    const hint = term.getAttribute("data-tooltip-text");
    term.setAttribute("data-tooltip-text", hint ? `${meaning}\n\n${hint}` : meaning);
    term.setAttribute("data-tooltip-class", "eh-term-tip");
    if (term.closest(CONTROL) || term.querySelector(CONTROL)) continue;
    const values = valuesBeside(term);
    // A number that shows its own working on focus shows the meaning in the same bubble.
    for (const value of values) value.querySelector(".eh-why")?.setAttribute("data-meaning", meaning);
    if (values.length) continue;
    const part = term.closest(PART);
    term.tabIndex = parts.has(part) ? -1 : 0;
    term.dataset.loose = "";
    term.setAttribute("aria-description", meaning);
    parts.add(part);
  }
}

/** The terms that a control speaks for. Of those that repeat in every row, only the first is worth showing. */
export function termsOf(control: HTMLElement, root: HTMLElement): HTMLElement[] {
  const all = [...root.querySelectorAll<HTMLElement>("[data-term][data-tooltip-text]")];
  const holder = control.closest("label") ?? control;
  const isFirst = (term: HTMLElement) =>
    all.find(({ dataset }) => dataset.term === term.dataset.term) === term;
  const inside = all.filter((term) => holder.contains(term) && (holder !== control || isFirst(term)));
  if (inside.length || !control.matches(VALUE) || control.matches(".eh-explained")) return inside;
  return all.filter((term) => valuesBeside(term).includes(control));
}

export const isLoose = (element: Element): boolean => element.matches(LOOSE);

/** Arrow keys move between loose terms. */
export function stepTerms(event: KeyboardEvent): void {
  const term = event.target as HTMLElement;
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  if (!step || !isLoose(term)) return;
  event.preventDefault();
  // Foundry would move the selected token.
  event.stopPropagation();
  const all = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>(LOOSE)];
  const shown = all.filter((other) => other.checkVisibility());
  shown.at((shown.indexOf(term) + step) % shown.length)?.focus();
}
