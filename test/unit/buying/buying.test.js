import { expect, test } from "vitest";
import { charm, createSolar, itemNamed, openSecond } from "../second/support.js";
import { storedOf } from "../support/kinds.js";
import { openTable } from "../support/table.js";
import { createExalt, openWorx } from "../worx/table.js";

async function readyMade(game) {
  const opened = await openTable({ settings: { game }, seats: ["gm", "player"] });
  const [{ name }] = opened.gm.game.packs.get(`exalted-hacks.${game}-characters`).index.contents;
  const uuid = await opened.table.importActor(`${game}-characters`, name, { owner: opened.player });
  return { ...opened, uuid };
}

test.each(["world", "worx", "second", "reincarnated"])("%s: macros award, list and buy", async (game) => {
  const { gm, player, uuid } = await readyMade(game);
  const call = (tab, name, ...args) => tab.finish(tab.api[name](...args));
  await expect(call(player, "award", [uuid], { xp: 1 })).rejects.toThrow("Only a GM");
  await expect(call(gm, "award", [uuid], { xp: 1, exp: 1 })).rejects.toThrow("exp");
  await expect(call(gm, "award", [uuid], {})).rejects.toThrow("xp");
  await expect(call(player, "buy", uuid, "nothing")).rejects.toThrow("not on offer");
  const locked = (await call(player, "offers", uuid)).find(({ violations }) => violations.length);
  await expect(call(gm, "buy", uuid, locked.offer)).rejects.toThrow(locked.violations[0]);

  await call(gm, "award", [uuid], { xp: game === "world" ? 1 : 60 });
  const offers = await call(player, "offers", uuid);
  expect(new Set(offers.map(({ offer }) => offer)).size).toBe(offers.length);
  expect(Object.keys(offers[0])).toEqual(["offer", "label", "price", "violations"]);
  expect(JSON.stringify(offers)).not.toMatch(/EH\.|undefined/);
  const open = offers.filter(({ violations }) => !violations.length);
  const before = storedOf(gm, uuid);
  for (const { offer } of [0, 0.3, 0.6, 0.99].map((share) => open[Math.floor(share * open.length)])) {
    const card = await player.card(await call(player, "buy", uuid, offer));
    expect(storedOf(gm, uuid), offer).not.toEqual(before);
    await card.click("Undo");
    expect(storedOf(gm, uuid), offer).toEqual(before);
  }
});

test.each(["world", "worx", "second", "reincarnated"])("%s: only the GM gives leave", async (game) => {
  const { gm, player, uuid } = await readyMade(game);
  const tab = { world: "advances", worx: "paths", second: "ledger", reincarnated: "advance" }[game];
  const sheet = await player.sheet(uuid, { tab });
  const opener = {
    world: "Browse",
    worx: "Learn a new path",
    reincarnated: '[data-local="shop"][data-value="powers"]',
  };
  if (opener[game]) await sheet.click(opener[game]);
  const browser = (game === "world" ? player.openWindow("Advances") : sheet).within(".eh-browser");
  const before = storedOf(gm, uuid);
  if (game === "worx") await browser.enter("Category", "School of magic");
  await browser.click(".is-locked > .eh-entry-main", { nth: 0 });
  await browser.click("Ask the GM's leave");
  const asked = await player.card();
  expect([asked.has("Give leave"), asked.has("Apply"), storedOf(gm, uuid)]).toEqual([false, false, before]);
  if (game !== "world") gm.answer(true);
  await (await gm.card()).click("Give leave");
  expect([gm.notifications, asked.has("Undo")]).toEqual([[], false]);
  expect(storedOf(gm, uuid)).not.toEqual(before);
  await (await gm.card()).click("Undo");
  expect(storedOf(gm, uuid)).toEqual(before);
});

test("a WORX player asks leave to finish, and the GM allows only what was asked", async () => {
  const { gm, player, table } = await openWorx();
  const uuid = await table.createActor({ name: "Kestrel", type: "worx-exalt" }, { owner: player });
  await (await player.sheet(uuid)).click("Build this character");
  const builder = player.openWindow();
  const step = (id) => builder.click(`[data-local="step"][data-value="${id}"]`, { nth: 0 });
  await step("magic");
  await builder.click(/^Buy .* 1 for/, { nth: 0 });
  const [school] = Object.keys(gm.read(uuid, "system.paths"));
  await step("drives");
  expect(builder.has(/^Finish/)).toBe(false);
  await builder.click("Ask the GM's leave");
  expect(gm.read(uuid, "system.built")).toBe(false);
  await (await gm.card()).click("Give leave");
  expect(gm.read(uuid, "_source.system.allowed")).toEqual({ [`path_${school}`]: 1 });
  expect(gm.read(uuid, "system.built")).toBe(true);
});

test("a finished WORX type changes only after a question, and an unfinished one refunds its dice", async () => {
  const opened = await openWorx();
  const { gm, player } = opened;
  const uuid = await createExalt(opened, { caste: "dawn", paths: { solar: 2 } });
  const nature = () => [gm.read(uuid, "system.kind"), gm.read(uuid, "system.caste")];
  const sheet = await player.sheet(uuid, { tab: "character", editing: true });
  player.answer(false);
  await sheet.enter('[data-change="setKind"]', "lunar");
  player.answer(true);
  await sheet.enter('[data-change="setKind"]', "lunar");
  expect([nature(), player.messages.length]).toEqual([["solar", "dawn"], 1]);
  const card = await gm.card();
  expect(card.text).toContain("The Dawn caste is lost.");
  gm.answer(true);
  await card.click("Give leave");
  expect(nature()).toEqual(["lunar", ""]);
  await card.click("Undo");
  expect(nature()).toEqual(["solar", "dawn"]);

  await gm.update(uuid, { "system.built": false });
  for (const offer of ["skill_jest:1", "excellency_solar_jest:1"])
    await player.finish(player.api.buy(uuid, offer));
  await sheet.enter('[data-change="setKind"]', "lunar");
  const bought = Object.values(gm.read(uuid, "system.ledger")).flatMap(({ trait }) => trait || []);
  expect([bought, gm.read(uuid, "system.skills.jest.excellency")]).toEqual([["skill_jest"], {}]);
});

test("a Charm that a player adds is marked, and works only once it is paid for and trained", async () => {
  const { gm, player, table } = await openSecond({ settings: { secondTraining: true } });
  const uuid = await createSolar(table, player, [charm("Old Habit", 1, "simple", [], { trait: "lore" })]);
  await gm.finish(gm.api.award([uuid], { xp: 40 }));
  const block = (name, lore) =>
    `${name}\nCost: 1m; Mins: Lore ${lore}, Essence 1; Type: Simple\nKeywords: None\nDuration: Instant\nPrerequisite Charms: None\nIt works.\n`;
  await player.finish(player.module("games/second/sheets/paste.ts").openCharmPaste(player.actor(uuid)));
  const paste = player.openWindow();
  await paste.enter(
    "textarea[data-local]",
    [block("Easy", 1), block("Lost", 1), block("Hard", 5)].join("\n"),
  );
  await paste.click(".is-primary");
  const sheet = await player.sheet(uuid, { tab: "charms" });
  const usable = () => ["Old Habit", "Easy", "Lost", "Hard"].filter((name) => sheet.has(`Use ${name}`));
  expect([usable(), sheet.text.match(/Not learnt/g).length]).toEqual([["Old Habit"], 3]);
  const idOf = (name) => itemNamed(gm, uuid, name).id;
  await expect(player.finish(player.api.roll(uuid, `charm:${idOf("Easy")}`))).rejects.toThrow("Aata");

  const held = (await player.api.offers(uuid)).filter(({ offer }) => offer.startsWith("held:"));
  expect(Object.fromEntries(held.map(({ label, violations }) => [label, [...violations]]))).toEqual({
    Easy: [],
    Lost: [],
    Hard: ["Needs Lore 5."],
  });
  for (const name of ["Easy", "Lost"]) await player.finish(player.api.buy(uuid, `held:${idOf(name)}`));
  expect(usable()).toEqual(["Old Habit"]);
  await player.finish(itemNamed(player, uuid, "Lost").delete());
  await gm.finish(gm.game.time.advance(30 * 86_400));
  await player.sheet(uuid, { tab: "ledger" });
  await sheet.within(".eh-goal", "Lost").click("Complete");
  expect(player.notifications.at(-1)).toContain("Lost is no longer on the sheet");
  await sheet.click("Give up Lost");
  await sheet.click("Complete");
  await player.sheet(uuid, { tab: "charms" });
  expect(usable()).toEqual(["Old Habit", "Easy"]);
  expect(gm.module("common/ledger/rules/ledger.ts").balanceOf(gm.read(uuid, "system.ledger"))).toBe(30);
});
