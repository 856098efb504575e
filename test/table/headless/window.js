/** The global scope of one tab: happy-dom's page, with the table's own timers and connection. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createContext, runInContext } from "node:vm";
import { Window } from "happy-dom";
import "./dom-gaps.js";

const [PAGE] = /<body[^]*<\/body>/.exec(
  readFileSync(join(import.meta.dirname, "../public/game.html"), "utf8"),
);
const LANGUAGE_GLOBALS = new Set(runInContext("Object.getOwnPropertyNames(globalThis)", createContext()));
const PAGE_VALUES = [
  "document",
  "customElements",
  "navigator",
  "location",
  "sessionStorage",
  "innerWidth",
  "innerHeight",
];
const PAGE_FUNCTIONS = ["addEventListener", "removeEventListener", "getComputedStyle", "matchMedia"];

/** `storage` is a Map that outlives the tab. `fail` hears of every uncaught error and console error. */
export function openWindow({ link, storage, random, fail }) {
  const page = new Window({ url: "http://localhost/game", width: 1366, height: 768 });
  page.document.documentElement.innerHTML = PAGE;
  page.document.fonts ??= [];
  page.addEventListener("error", ({ error }) => fail(error));

  const guarded = (callback) => () => {
    try {
      if (link.isOpen) callback();
    } catch (error) {
      fail(error);
    }
  };
  const scope = {};
  for (const name of Object.getOwnPropertyNames(page)) {
    if (/^[A-Z]/.test(name) && !LANGUAGE_GLOBALS.has(name)) scope[name] = page[name];
  }
  for (const name of PAGE_VALUES) scope[name] = page[name];
  for (const name of PAGE_FUNCTIONS) scope[name] = page[name].bind(page);
  Object.assign(scope, {
    console: { ...console, error: (...parts) => fail(parts.find((part) => part?.stack) ?? parts.join(" ")) },
    reportError: fail,
    performance,
    TextEncoder,
    TextDecoder,
    setTimeout: (callback, delay, ...args) =>
      link.setTimer(
        guarded(() => callback(...args)),
        delay,
      ),
    clearTimeout: (id) => link.clearTimer(id),
    requestAnimationFrame: (callback) => scope.setTimeout(callback, 0, performance.now()),
    cancelAnimationFrame: (id) => link.clearTimer(id),
    queueMicrotask: (callback) => queueMicrotask(guarded(callback)),
    crypto: {
      getRandomValues: (numbers) =>
        Object.assign(
          numbers,
          numbers.map(() => random() * 2 ** 32),
        ),
    },
    localStorage: {
      getItem: (key) => storage.get(key) ?? null,
      setItem: (key, text) => storage.set(key, text),
    },
    WebSocket: function () {
      return link.tabEnd;
    },
  });
  return { scope: createContext(scope), close: () => page.happyDOM.close() };
}
