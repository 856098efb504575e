import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { hero, macroRoll, PLAYED } from "../browser/faults/games.js";
import { fromScreen } from "../browser/night/support.js";
import {
  cards,
  closeWindows,
  createActor,
  expect,
  fixDice,
  importActor,
  lastCard,
  openSheet,
  placeToken,
  read,
  settle,
  target,
  test,
  untilReady,
  update,
} from "../browser/support/table.js";
import { clockTemplates } from "./template-clock.js";

const SIZES = {
  ordinary: { items: 30, actors: 50, pcs: 4, cards: 100, combatants: 4 },
  tenfold: { items: 300, actors: 500, pcs: 12, cards: 1000, combatants: 40 },
};
const COMMANDS = { worx: "/ore 7", second: "/pool 9" };
const WINDOW = '.application[id^="exalted-hacks-"]';

const folder = new URL("../../templates/", import.meta.url);
const sources = Object.fromEntries(
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(".hbs"))
    .map((file) => [file.slice(0, -4).replaceAll("\\", "/"), readFileSync(new URL(file, folder), "utf8")]),
);

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const rounded = (time) => Number(time.toFixed(1));

const ask = (page, name, ...args) =>
  page.evaluate(async ([call, values]) => (await import("/bench/in-page.js"))[call](...values), [name, args]);

async function coldDraws(page, uuid, isBaseline) {
  await page.evaluate((value) => sessionStorage.setItem("isBaseline", value), isBaseline);
  const draws = [];
  for (let run = 0; run < 5; run++) {
    await page.reload();
    await untilReady(page);
    // A user takes a moment to find their character.
    await page.waitForTimeout(1000);
    draws.push(await ask(page, "firstDraw", uuid));
  }
  await page.evaluate(() => sessionStorage.clear());
  const of = (part) => rounded(median(draws.map((draw) => draw[part])));
  return { whole: of("whole"), templates: of("templates") };
}

/** The kilobytes of everything on the heap but machine code, which the engine goes on compiling as it runs. */
async function heapOf(page) {
  const session = await page.context().newCDPSession(page);
  const chunks = [];
  session.on("HeapProfiler.addHeapSnapshotChunk", ({ chunk }) => chunks.push(chunk));
  await page.waitForTimeout(300);
  await session.send("HeapProfiler.takeHeapSnapshot");
  await session.detach();
  const { snapshot, nodes } = JSON.parse(chunks.join(""));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [code, size] = [types[0].indexOf("code"), fields.indexOf("self_size")];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) if (nodes[at] !== code) bytes += nodes[at + size];
  return bytes / 1024;
}

async function heapGrowth(page, uuid) {
  await ask(page, "reopen", uuid, 200);
  const before = await heapOf(page);
  await ask(page, "reopen", uuid, 200);
  return Math.round((await heapOf(page)) - before);
}

async function idOfWindow(page) {
  await page.locator(`${WINDOW} .eh`).waitFor();
  return page.locator(WINDOW).getAttribute("id");
}

async function* timeSheet(page, uuid, { game, check, bonus }) {
  const id = await (await openSheet(page, uuid)).getAttribute("id");
  yield ["sheet: armed chip", await ask(page, "armedChip", id, bonus)];
  yield ["sheet: a change", await ask(page, "afterChange", id, uuid)];
  yield ["sheet: slowest tab", ...(await ask(page, "slowestPage", id))];
  yield ["card from the sheet", await ask(page, "roll", uuid, check, "sheet")];
  yield ["card from a macro", await ask(page, "roll", uuid, check, "macro")];
  if (COMMANDS[game]) yield ["card from a command", await ask(page, "roll", uuid, check, COMMANDS[game])];
}

async function* timeWound(page, uuid, { attack, best, readiness = {} }) {
  await target(page, await placeToken(page, await importActor(page, "demons", "Farisyya")));
  await update(page, uuid, { system: readiness });
  await fixDice(page, best);
  const count = await cards(page).count();
  expect((await macroRoll(page, uuid, attack)).refusal).toBeUndefined();
  await expect(cards(page)).toHaveCount(count + 1);
  await lastCard(page).locator('.is-primary[data-do="amend"], [data-do="apply"]').first().click();
  await lastCard(page).locator(".eh-change", { hasText: "Farisyya" }).getByText("Applied").first().waitFor();
  await fixDice(page, []);
  yield ["card: apply or undo", await ask(page, "applyOrUndo")];
}

/** Fills the open battle window with the hero and eleven demons, and starts their fight. */
async function musterTwelve(page, uuid) {
  const demon = await importActor(page, "demons", "Kordroma");
  for (let count = 0; count < 11; count++) await placeToken(page, demon);
  await page.getByLabel("Add a fighter").selectOption(uuid);
  await page.getByRole("button", { name: "Add the map's foes" }).click();
  await page.locator(".eh-battle-row").nth(11).waitFor();
  await settle(page);
  for (const start of await page.getByRole("button", { name: "Start round 1" }).all()) await start.click();
  await settle(page);
}

/** A new character's builder, and the windows that the sidebar opens: the GM's screen and the battle window. */
async function* timeWindows(page, uuid) {
  await closeWindows(page);
  const newcomer = await createActor(page, { name: "New", type: await read(page, uuid, "type") });
  const sheet = await openSheet(page, newcomer);
  await sheet.locator('[data-do="openBuilder"]').click();
  const builder = await idOfWindow(page);
  yield ["builder: a change", await ask(page, "afterChange", builder, newcomer)];
  yield ["builder: slowest step", ...(await ask(page, "slowestPage", builder))];
  await closeWindows(page);
  await page.evaluate(
    (id) =>
      fromUuidSync(id)
        .delete()
        .then(() => null),
    newcomer,
  );

  await (await openSheet(page, uuid)).locator('[data-do="share"]').click();
  await page.locator(".eh-page").waitFor();
  yield ["Share or print: a change", await ask(page, "afterChange", await idOfWindow(page), uuid)];
  await closeWindows(page);
  for (const [title, id] of Object.entries({ "End the night": "end-the-night", Prompts: "prompts" })) {
    await (await fromScreen(page, title, id)).waitFor();
    yield [`${title}: a change`, await ask(page, "afterChange", await idOfWindow(page), uuid)];
    await closeWindows(page);
  }

  for (const opener of await page.locator("#sidebar [data-opens]").all()) {
    await opener.dispatchEvent("click");
    if ((await opener.textContent()) === "Battle window") await musterTwelve(page, uuid);
    yield [
      `${await opener.textContent()}: a change`,
      await ask(page, "afterChange", await idOfWindow(page), uuid),
    ];
    await closeWindows(page);
  }

  await page.locator("#sidebar [data-opens]", { hasText: "GM's screen" }).dispatchEvent("click");
  await page.locator('[data-do="openDowntime"]').click();
  await page.locator("#exalted-hacks-downtime").waitFor();
  yield ["Downtime: a change", await ask(page, "afterChange", "exalted-hacks-downtime", uuid)];
  await closeWindows(page);
}

for (const play of PLAYED) {
  test(play.game, async ({ gm }) => {
    await gm.route("**/bench/*.js", (route) =>
      route.fulfill({
        path: fileURLToPath(new URL(route.request().url().split("/").at(-1), import.meta.url)),
      }),
    );
    await gm.addInitScript(clockTemplates, sources);
    const { uuid } = await hero(gm, gm, play.game);
    await importActor(gm, "demons", "Farisyya");

    const draws = {
      "first draw, compiled in the browser": await coldDraws(gm, uuid, true),
      "first draw": await coldDraws(gm, uuid, false),
    };
    await gm.reload();
    await untilReady(gm);
    const growth = await heapGrowth(gm, uuid);

    const rows = {};
    for (const [label, size] of Object.entries(SIZES)) {
      await macroRoll(gm, uuid, play.check);
      await ask(gm, "grow", uuid, size);
      await expect(cards(gm)).toHaveCount(await gm.evaluate(() => game.messages.size), { timeout: 120_000 });
      for (const measures of [timeSheet, timeWound, timeWindows])
        for await (const [measure, time, which] of measures(gm, uuid, play))
          rows[measure] = { ...rows[measure], [label]: rounded(time), ...(which && { which }) };
    }

    console.log(`\n${play.game}: medians in ms. Heap growth over 200 openings: ${growth} kB.`);
    console.table(draws);
    console.table(rows);
  });
}
