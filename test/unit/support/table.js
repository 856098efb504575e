/** The headless table, for vitest. See "Writing a headless test" in docs/maintainers/practice-table.md. */
import { afterAll, afterEach, expect } from "vitest";
import { GAMES } from "../../browser/support/games.js";
import { loadBuild } from "../../table/headless/cache.js";
import { Table } from "../../table/headless/table.js";

export { GAMES };

const build = loadBuild();
const tables = new Set();
const strayRejections = [];

function onRejection(reason, promise) {
  if (![...tables].some((table) => table.claimRejection(reason, promise))) strayRejections.push(reason);
}

async function close(table) {
  await table.close().finally(() => tables.delete(table));
}

async function closeAll() {
  const results = await Promise.allSettled([...tables].map(close));
  const failures = results.filter(({ status }) => status === "rejected").map(({ reason }) => reason);
  for (const error of [...failures, ...strayRejections.splice(0)]) throw error;
}

process.on("unhandledRejection", onRejection);
afterEach(closeAll);
afterAll(() => closeAll().finally(() => process.off("unhandledRejection", onRejection)));

// Vitest tells Sets and Maps apart by their class, and each tab has classes of its own.
expect.addEqualityTesters([
  function acrossRealms(a, b, testers) {
    const tag = a?.[Symbol.toStringTag];
    const Own = { Set, Map }[tag];
    if (!Own || b?.[Symbol.toStringTag] !== tag || (a instanceof Own && b instanceof Own)) return undefined;
    const copy = (value) => new Own(Own.prototype[Symbol.iterator].call(value));
    return this.equals(copy(a), copy(b), testers);
  },
]);

/**
 * Opens a world, which closes when the test ends, and returns `table` and a tab for each of `seats`.
 * A new world plays Exalted World with every game on; `settings` changes that by bare key, as `{ game: "worx" }`.
 * `world` is a snapshot or a saved world. `shuffle` is a seed for the order of messages.
 */
export async function openTable({ settings, world, seats = ["gm", "player", "player2"], shuffle } = {}) {
  const { id } = build.system.manifest;
  const chosen = Object.entries({ ...(!world && { game: "world", moreGames: GAMES }), ...settings });
  const byId = chosen.map(([key, value]) => [key.includes(".") ? key : `${id}.${key}`, value]);
  const table = new Table(build, { world, settings: Object.fromEntries(byId) });
  tables.add(table);
  const opened = { table };
  for (const seat of seats) opened[seat] = await table.join(seat);
  table.shuffle(shuffle);
  return opened;
}

/** Plays in a table that closes straight afterwards. A property test needs one for each run. */
export async function withTable(options, play) {
  const opened = await openTable(options);
  try {
    return await play(opened);
  } finally {
    await close(opened.table);
  }
}
