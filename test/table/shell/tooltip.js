import { cleanHTML } from "../applications/dom.js";
import { Hooks } from "../core/hooks.js";
import { localizeLabel } from "../core/i18n.js";
import { strict } from "../core/strict.js";

const DELAY_MS = 400;
const GAP = 6;

const bubble = document.getElementById("tooltip");
let owner = null;
let timer;

function deactivate() {
  clearTimeout(timer);
  if (bubble.matches(":popover-open")) bubble.hidePopover();
  owner = null;
}

function activate(element, { text, html, cssClass = element.dataset.tooltipClass ?? "" } = {}) {
  deactivate();
  const { tooltip, tooltipText, tooltipHtml } = element.dataset;
  const markup = text ? null : (html ?? tooltipHtml ?? (tooltip && localizeLabel(tooltip)));
  if (markup?.nodeType) bubble.replaceChildren(markup);
  else if (markup) bubble.innerHTML = cleanHTML(markup);
  else bubble.textContent = text ?? tooltipText ?? element.ariaLabel;
  if (!element.isConnected || !bubble.hasChildNodes()) return;
  owner = element;
  bubble.className = cssClass;
  const { innerWidth, innerHeight, document } = element.ownerDocument.defaultView;
  if (bubble.ownerDocument !== document) document.body.append(bubble);
  bubble.showPopover();
  const box = element.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const left = Math.max(GAP, Math.min(box.left + (box.width - width) / 2, innerWidth - width - GAP));
  const top = box.bottom + height + GAP < innerHeight ? box.bottom + GAP : box.top - height - GAP;
  Object.assign(bubble.style, { left: `${left}px`, top: `${top}px` });
}

// Like Foundry's, tooltips follow the pointer only. A system that wants them on focus must ask.
function followPointer(document) {
  document.addEventListener("pointerover", ({ target }) => {
    const element = target.closest("[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
    if (element && element === owner) return;
    deactivate();
    if (element) timer = setTimeout(() => activate(element), DELAY_MS);
  });
  document.addEventListener("pointerdown", deactivate);
}

followPointer(document);
Hooks.on("openDetachedWindow", (_id, popup) => followPointer(popup.document));
Hooks.on("closeDetachedWindow", () => document.body.append(bubble));

export const tooltip = strict("game.tooltip", { activate, deactivate });
