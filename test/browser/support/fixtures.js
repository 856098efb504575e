import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { startTable } from "../../table/server/server.js";
import { readSystemFolder } from "../../table/server/system-folder.js";
import { GAMES } from "./games.js";

const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));
const tables = new WeakMap();

const openers = new WeakMap();

/** The page that a user joined with, given that page or one of its detached windows. */
export const mainPageOf = (page) => openers.get(page) ?? page;

export const tableOf = (page) => tables.get(mainPageOf(page));

/** Waits until every page at this page's table has heard of every write, and of those that followed from it. */
export async function settle(page) {
  const { pages, writes } = tableOf(page);
  const before = writes.length;
  const others = pages.filter((other) => other !== page && !other.isClosed());
  const catchUp = (tab) => tab.evaluate(() => globalThis.practiceTable.catchUp());
  await catchUp(mainPageOf(page));
  await Promise.all(others.map(catchUp));
  if (writes.length > before) await settle(page);
}

function watchForProblems(page, seat, { url, problems }) {
  const note = (text) => problems.push(`${seat}: ${text}`);
  page.on("pageerror", (error) => note(error.stack || error.message));
  page.on("console", (message) => message.type() === "error" && note(message.text()));
  page.on(
    "response",
    (response) => response.status() >= 400 && note(`${response.status()} ${response.url()}`),
  );
  page.on("request", (request) => {
    if (/^http/.test(request.url()) && !request.url().startsWith(url))
      note(`left the table for ${request.url()}`);
  });
  page.on("requestfailed", (request) => {
    // A reload cancels whatever was still loading, which is no fault.
    const { errorText } = request.failure();
    if (errorText !== "net::ERR_ABORTED") note(`${errorText} ${request.url()}`);
  });
}

/** Resolves when the page has joined, or fails at once with the error that stopped it. */
export async function untilReady(page) {
  const outcome = await page.waitForFunction(
    () => globalThis.game?.ready || document.querySelector("#errors p")?.textContent,
    null,
    { timeout: 60_000 },
  );
  expect(await outcome.jsonValue(), "the table starts").toBe(true);
}

const seat =
  (name) =>
  async ({ table }, use) =>
    use(await table.join(name));

export const test = base.extend({
  systemFolder: [resolve(process.env.SYSTEM_FOLDER || DIST), { scope: "worker", option: true }],
  system: [async ({ systemFolder }, use) => use(await readSystemFolder(systemFolder)), { scope: "worker" }],
  /** What to fill the world with, in the form of `ready-world.json`. */
  seed: [undefined, { option: true }],
  /** The world's settings at the start. With none, the GM has yet to choose a game. */
  settings: [{ "exalted-hacks.game": "world", "exalted-hacks.moreGames": GAMES }, { option: true }],
  /** Milliseconds that each message takes to the server, if not `TABLE_LAG`. */
  lag: [undefined, { option: true }],
  /** A saved world to open instead. */
  savedWorld: [undefined, { option: true }],

  table: async ({ browser, viewport, system, seed, settings, lag, savedWorld }, use) => {
    const save = (world) => Object.assign(table, { world });
    const { url, writes, close } = await startTable({ system, seed, settings, lag, world: savedWorld, save });
    const contexts = [];
    const table = {
      url,
      writes,
      /** The world as it was last saved. */
      world: savedWorld,
      pages: [],
      problems: [],
      async join(name, prepare) {
        const permissions = ["clipboard-read", "clipboard-write"];
        const page = await (await browser.newContext({ viewport, permissions })).newPage();
        tables.set(page, table);
        contexts.push(page.context());
        watchForProblems(page, name, table);
        page.context().on("page", (popup) => {
          openers.set(popup, page);
          watchForProblems(popup, name, table);
        });
        await prepare?.(page);
        await page.goto(`${url}/game?user=${name}`, { waitUntil: "commit" });
        await untilReady(page);
        table.pages.push(page);
        await settle(page);
        return page;
      },
    };
    await use(table);
    const problems = [...table.problems];
    await Promise.all(contexts.map((context) => context.close()));
    await close();
    expect(problems, "page errors, console errors and failed requests").toEqual([]);
  },

  gm: seat("gm"),
  player: seat("player"),
  player2: seat("player2"),
});
