import { Hooks } from "../core/hooks.js";
import { randomID } from "../data/uuid.js";

const windows = new Map();

export const detached = { windows };

function loaded(target) {
  return new Promise((resolve) => target.addEventListener("load", resolve, { once: true }));
}

/**
 * Opens a browser window with the main one's styles and globals. No custom element is defined in it, so one
 * works there only if the main document made it.
 */
async function openWindow({ width, height }, source = window) {
  const id = randomID();
  const popup = source.open("/detached.html", id, `popup,width=${width},height=${height}`);
  if (!popup) throw new Error("The browser blocked the detached window.");
  await loaded(popup);
  const styles = [...document.head.querySelectorAll("link[rel=stylesheet], style")].map((style) =>
    popup.document.importNode(style, true),
  );
  popup.document.head.append(...styles);
  await Promise.all(styles.map(loaded));
  popup.document.body.className = `${document.body.className} detached`;
  Object.assign(popup, { foundry, game, ui });
  const applications = new Map();
  windows.set(id, { window: popup, applications });
  popup.addEventListener("pagehide", () => {
    windows.delete(id);
    for (const app of applications.values()) app.close().catch(reportError);
    Hooks.callAll("closeDetachedWindow", id, popup);
  });
  Hooks.callAll("openDetachedWindow", id, popup);
  return id;
}

/** The id of the browser window that a render's `window` options ask for. The main one has none. */
export async function hostFor(app, { detached: isDetached, windowId } = {}) {
  if (isDetached === false) return undefined;
  if (!isDetached) return windows.has(windowId) ? windowId : app.window.windowId;
  const size = (value, usual) => (typeof value === "number" ? value : usual);
  const { width, height } = app.position;
  return openWindow({ width: size(width, 600), height: size(height, 600) }, windows.get(windowId)?.window);
}

/** A browser window closes with its last application. */
export function leaveHost(app) {
  const host = windows.get(app.window.windowId);
  host?.applications.delete(app.id);
  if (host && !host.applications.size) host.window.close();
}

/** The first application in a browser window fills it, and later ones float above. */
export function moveToHost(app, windowId) {
  const host = windows.get(windowId);
  app.element.classList.toggle("filling", host?.applications.size === 0);
  (host?.window ?? window).document.body.append(app.element);
  leaveHost(app);
  host?.applications.set(app.id, app);
  app.window.windowId = windowId;
}
