import { localizeLabel } from "../core/i18n.js";
import { h, icon, iconButton } from "./dom.js";

const clamp = (value, min, max) => Math.max(min, Math.min(value, max));

/** Calls `move` with the distance travelled while the pointer that pressed `handle` stays down. */
function trackDrag(handle, begin) {
  handle.addEventListener("pointerdown", (down) => {
    if (down.button !== 0 || down.target.closest("button, a, input, select, label")) return;
    const move = begin();
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = (event) => move(event.clientX - down.clientX, event.clientY - down.clientY);
    handle.onlostpointercapture = () => (handle.onpointermove = null);
  });
}

export function controlButton({ action, icon: glyph, label, onClick }) {
  const attributes = { type: "button", "data-action": action, onclick: onClick };
  const button = h("button.control", attributes, glyph && icon(glyph), localizeLabel(label));
  return h("li.header-control", {}, button);
}

/** Fills a window's element with its header and content, and returns those parts. */
export function buildFrame(app, element) {
  const { contentTag, contentClasses, icon: glyph, resizable } = app.options.window;
  const parts = {
    title: h("h1.window-title", { id: `${app.id}-title` }),
    controls: iconButton("ellipsis-vertical", "Toggle controls", { "data-action": "toggleControls" }),
    close: iconButton("xmark", "Close window", { "data-action": "close" }),
    controlsDropdown: h("menu.controls-dropdown", { hidden: true }),
    content: h([contentTag, "window-content", ...contentClasses].join(".")),
    resize: resizable ? h("div.window-resize-handle") : undefined,
  };
  for (const button of [parts.controls, parts.close]) button.classList.add("header-control");
  parts.header = h("div.window-header", {}, glyph && icon(glyph), parts.title, parts.controls, parts.close);
  element.append(...[parts.header, parts.controlsDropdown, parts.content, parts.resize].filter(Boolean));
  element.setAttribute("aria-labelledby", parts.title.id);
  element.tabIndex = -1;

  parts.header.addEventListener("dblclick", ({ target }) => {
    if (!target.closest("button")) return app.minimized ? app.maximize() : app.minimize();
  });
  trackDrag(parts.header, () => {
    const { left, top } = app.position;
    return (x, y) => app.setPosition({ left: left + x, top: top + y });
  });
  if (resizable) {
    trackDrag(parts.resize, () => {
      const { offsetWidth, offsetHeight } = element;
      return (x, y) => app.setPosition({ width: offsetWidth + x, height: offsetHeight + y });
    });
  }
  return parts;
}

/** Sizes a window and keeps it on the screen. A new one is centred over the table. */
export function placeFrame(element, position) {
  const size = (value) => (typeof value === "number" ? `${value}px` : "");
  Object.assign(element.style, { width: size(position.width), height: size(position.height) });
  const { offsetWidth: width, offsetHeight: height } = element;
  const { innerWidth, innerHeight, document } = element.ownerDocument.defaultView;
  const board = (document.getElementById("board") ?? document.body).getBoundingClientRect();
  const left = clamp(position.left ?? board.left + (board.width - width) / 2, 0, innerWidth - width);
  const top = clamp(position.top ?? (innerHeight - height) / 2, 0, innerHeight - height);
  Object.assign(element.style, { left: size(left), top: size(top) });
  return { ...position, left, top };
}
