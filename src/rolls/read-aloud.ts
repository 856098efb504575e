import { activeDocument } from "../ui/detached.ts";

const REGION_ID = "exalted-hacks-results";

/** Screen readers follow only the browser window that the user is in, so each has a region of its own. */
function regionIn(page: Document): HTMLElement {
  const made = { className: "eh-unseen", id: REGION_ID, role: "log" };
  return (
    page.getElementById(REGION_ID) ?? page.body.appendChild(Object.assign(page.createElement("div"), made))
  );
}

/** Screen readers miss text that arrives together with its region. */
const REGION_DELAY_MS = 100;
const KEPT = 5;

/** Has screen readers say a card's speaker, title and outcome. */
export function readAloud(speaker: string, card: HTMLElement): void {
  const parts = [...card.querySelectorAll(".eh-card-title, .eh-outcome, .eh-question.is-open > p")];
  const texts = [speaker, ...parts.map((part) => part.textContent.replace(/\s+/g, " ").trim())];
  const line = Object.assign(document.createElement("p"), { textContent: texts.filter(Boolean).join(". ") });
  const region = regionIn(activeDocument());
  setTimeout(() => {
    region.append(line);
    if (region.children.length > KEPT) region.firstElementChild?.remove();
  }, REGION_DELAY_MS);
}
