/** Every script that a player's browser fetches from loading the page to seeing a first card, each gzipped. */
import { gzipSync } from "node:zlib";
import { PLAYED } from "../browser/faults/games.js";
import { cards, expect, importActor, openSheet, setSetting, settle, test } from "../browser/support/table.js";
import { record } from "./figures.js";

const SCRIPT = /\/systems\/exalted-hacks\/.*\.js$/;

/** Long enough for whatever the system fetches unasked. */
const PAUSE_MS = 1000;

/** A new player's browser opens a character and rolls. Returns the bytes of each script that it fetched. */
async function playFirstCard(table, uuid, check) {
  const fetched = [];
  const weigh = async (response) => [
    response.url().split("/").at(-1),
    gzipSync(await response.body()).length,
  ];
  const player = await table.join("player", (page) =>
    page.on("response", (response) => SCRIPT.test(response.url()) && fetched.push(weigh(response))),
  );
  const sheet = await openSheet(player, uuid);
  await sheet.locator(`[data-roll="${check}"]`).first().click();
  await expect(cards(player).locator(".eh-outcome")).toBeVisible();
  await settle(player);
  await player.waitForTimeout(PAUSE_MS);
  const sizes = await Promise.all(fetched);
  table.pages.splice(table.pages.indexOf(player), 1);
  await player.close();
  return sizes;
}

const totalOf = (sizes) => sizes.reduce((bytes, [, size]) => bytes + size, 0);

for (const { game, check } of PLAYED) {
  test(`script: ${game}`, async ({ table, gm }) => {
    await setSetting(gm, "game", game);
    const pack = `${game}-characters`;
    const names = await gm.evaluate(
      (id) => globalThis.game.packs.get(`exalted-hacks.${id}`).index.map(({ name }) => name),
      pack,
    );
    const runs = [];
    for (const name of names) {
      const uuid = await importActor(gm, pack, name, { owner: "player" });
      runs.push({ name, sizes: await playFirstCard(table, uuid, check) });
      await gm.evaluate(() => ChatMessage.deleteDocuments(globalThis.game.messages.map(({ id }) => id)));
    }
    runs.sort((a, b) => totalOf(b.sizes) - totalOf(a.sizes));
    for (const { name, sizes } of runs) console.log(`${name}: ${totalOf(sizes)} bytes in ${sizes.join(" ")}`);
    const [{ sizes }] = runs;
    record({ table: "script", row: "Gzipped, in kB", column: game, value: totalOf(sizes) / 1000 });
    record({ table: "script", row: "Files", column: game, value: sizes.length });
  });
}
