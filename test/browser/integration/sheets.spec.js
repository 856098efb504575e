import * as table from "../support/table.js";
import { api, button, create, HARROW, lastFormula, place, source } from "./support.js";

const { test, expect, importActor, openSheet, notifications, settle, read, update, tokenStrip } = table;

const YSANE = "Ysane of the Ninth Ford";
const effect = (...changes) => ({
  name: "Blessing",
  system: { changes: changes.map(([key, value, type = "add"]) => ({ key, value, type, phase: "initial" })) },
});

test("an item's Active Effects reach sheets and rolls, and are never stored", async ({ gm, player }) => {
  const harrow = await importActor(gm, "world-characters", HARROW, { owner: player });
  const ring = await create(gm, "Item", { name: "Red Ring", type: "artifact" }, harrow);
  const stored = await source(gm, harrow, "system");
  const { wrathful } = stored.stats;
  await settle(gm);
  const sheet = await openSheet(player, harrow);
  await place(sheet, { left: 0 });
  const shown = sheet.locator('[data-roll="stat:wrathful"] b');
  const item = await openSheet(player, ring);
  await place(item, { left: 680 });
  await item.getByText("Active Effects").click();
  await button(item, "New Active Effect").click();
  const enter = async (label, text) => {
    await item.getByLabel(label, { exact: true }).fill(text);
    await item.getByLabel(label, { exact: true }).press("Tab");
  };
  await enter("What it changes", "system.capacity");
  await expect(item).toContainText("has no system.capacity");
  await enter("What it changes", "system.stats.wrathful");
  await enter("Amount", "-1");
  await enter("Name of the effect", "<i>Calm</i>");
  await expect(shown).toHaveText(`+${wrathful - 1}`);
  await api(player, "tryRoll", harrow, "Wrathful");
  expect(await lastFormula(player)).toBe(`2d6 + ${wrathful - 1}`);
  await sheet.getByText("Active Effects").click();
  await expect(sheet.getByRole("group", { name: "<i>Calm</i>" })).toContainText("Red Ring");
  for (const theme of ["dark", "light"]) {
    await table.setTheme(player, theme);
    for (const window of [sheet, item]) await table.expectAccessible(window.locator(".eh-active-effects"));
    await table.screenshot(player, `integration-effects-${theme}`);
  }

  await sheet.getByLabel("is on").uncheck();
  await expect(shown).toHaveText(`+${wrathful}`);
  await item.getByLabel("is on").press("Space");
  await expect(shown).toHaveText(`+${wrathful - 1}`);
  await update(player, ring, { "system.equipped": false });
  await expect(shown).toHaveText(`+${wrathful}`);
  await expect(item).toContainText("Idle while put away");
  await update(player, ring, { "system.equipped": true });
  await player.evaluate(
    (uuid) => void fromUuidSync(uuid).modifyTokenAttribute("bars.health", -1, true),
    harrow,
  );
  await expect.poll(() => source(gm, harrow, "system")).toEqual({ ...stored, harm: 1 });

  await button(item, "Open <i>Calm</i>").press("Enter");
  await expect(player.locator(".viewer")).toContainText("system.stats.wrathful");
  await button(item, "Delete <i>Calm</i>").press("Enter");
  await button(player, /^Yes$/).click();
  await expect(shown).toHaveText(`+${wrathful}`);
  await expect(sheet.getByText("Active Effects")).toHaveCount(0);

  // Nonsense changes nothing, and a number stays within its field's limits.
  const ysane = await importActor(gm, "worx-characters", YSANE);
  const spear = await gm.evaluate((uuid) => fromUuidSync(uuid).items.getName("Long Spear").uuid, ysane);
  const dice = async (actor, action) => {
    await api(gm, "tryRoll", actor, action);
    return parseInt(await lastFormula(gm));
  };
  const before = {
    dice: await dice(ysane, "Body"),
    data: await source(gm, ysane, "system"),
    motes: await read(gm, ysane, "system.bars.motes.max"),
  };
  const nonsense = [
    ["system.stats.sense", "lots"],
    ["system.stats.charm", -50],
    ["system.skills.none.rating", 1],
    ["system.bars.health.max", 1],
    ["system.stats", 1],
    ["system.kind", "teapot", "override"],
  ];
  await create(
    gm,
    "ActiveEffect",
    effect(["system.stats.body", "2"], ["system.essence", 1], ...nonsense),
    spear,
  );
  expect(await dice(ysane, "Body")).toBe(before.dice + 2);
  expect(await read(gm, ysane, "system.bars.motes.max")).toBeGreaterThan(before.motes);
  expect(await read(gm, ysane, "system.stats")).toEqual({
    ...before.data.stats,
    body: before.data.stats.body + 2,
    charm: 0,
  });
  expect(await source(gm, ysane, "system")).toEqual(before.data);
  // A purchase writes the whole character back, and must start from the stored one.
  const shop = await openSheet(gm, ysane);
  await shop.getByRole("tab", { name: "Advance" }).click();
  const knowledge = before.data.stats.knowledge + 1;
  await button(shop, `Knowledge ${knowledge}`).click();
  await expect.poll(() => source(gm, ysane, "system.stats")).toEqual({ ...before.data.stats, knowledge });
  expect(await source(gm, ysane, "system.essence")).toBe(before.data.essence);

  // An effect made on one copy's item belongs to that copy alone.
  const demon = await importActor(gm, "demons", "Farisyya");
  const copy = await table.placeToken(gm, demon);
  const held = await gm.evaluate((uuid) => fromUuidSync(uuid).items.contents[0].uuid, copy.actor);
  await create(gm, "ActiveEffect", effect(["system.mental", -1]), held);
  for (const face of ["written", "worx"]) {
    await update(gm, demon, { "system.face": face });
    expect(await dice(copy.actor, "pool:mental")).toBe((await dice(demon, "pool:mental")) - 1);
  }
});

test("token bars are editable and status icons follow, with or without a GM", async ({ gm, player }) => {
  const harrow = await importActor(gm, "world-characters", HARROW, { owner: player });
  await table.placeToken(gm, harrow);
  const demon = await importActor(gm, "demons", "Farisyya");
  await update(gm, demon, { "system.face": "written" });
  const [first, second] = [await table.placeToken(gm, demon), await table.placeToken(gm, demon)];
  const setBar = async (page, name, text) => {
    await tokenStrip(page).getByLabel(`${name}, bar 1`).fill(text);
    await page.keyboard.press("Enter");
  };
  const icons = (page, name) =>
    tokenStrip(page).locator(".token", { hasText: name }).locator(".token-statuses img");

  await setBar(player, HARROW, "-7");
  await expect.poll(() => read(gm, harrow, "system.isDying")).toBe(true);
  await setBar(player, HARROW, "+5");
  await expect.poll(() => read(gm, harrow, "system.harm")).toBe(2);
  const writes = await table.countWrites(gm, async () => {
    await update(player, harrow, { "system.harm": 6 });
    await expect(icons(player, HARROW)).toHaveAttribute("alt", "Dying");
  });
  expect(writes).toBe(2);
  await setBar(gm, "Farisyya (2)", "0");
  await expect(icons(player, "Farisyya (2)")).toHaveAttribute("alt", "Incapacitated");
  await expect(icons(player, "Farisyya (1)")).toHaveCount(0);
  await table.screenshot(gm, "integration-tokens");

  // A status that the GM set by hand is the GM's to remove.
  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .toggleStatusEffect("dead")
        .then(() => {}),
    first.actor,
  );
  await setBar(gm, "Farisyya (1)", "-1");
  await setBar(gm, "Farisyya (2)", "99");
  await expect(icons(player, "Farisyya (2)")).toHaveCount(0);
  await expect(icons(player, "Farisyya (1)")).toHaveAttribute("alt", "Dead");
  expect(await read(gm, second.actor, "system.bars.health.value")).toBe(
    await read(gm, demon, "system.bars.health.max"),
  );

  await gm.close();
  await expect.poll(() => player.evaluate(() => game.users.activeGM)).toBe(null);
  await setBar(player, HARROW, "+1");
  await update(player, harrow, { "system.isCursed": true });
  await expect(icons(player, HARROW)).toHaveCount(1);
  await expect(icons(player, HARROW)).toHaveAttribute("alt", "Great Curse");
});

test("items drag between sheets and sort, and another game's are refused", async ({ gm, player }) => {
  const harrow = await importActor(gm, "world-characters", HARROW, { owner: player });
  const ysane = await importActor(gm, "worx-characters", YSANE, { owner: player });
  const odo = await importActor(gm, "worx-characters", "Odo Marrowgate", { owner: player });
  await table.addItem(gm, ysane, "worx-armoury", "Dagger");
  const [left, right] = [await openSheet(player, ysane), await openSheet(player, harrow)];
  await place(left, { left: 0, top: 0, width: 680 });
  await place(right, { left: 686, top: 0, width: 680 });
  await left.getByRole("tab", { name: "Combat" }).click();
  const weapon = (name) => left.locator("[data-item-id] [data-roll]", { hasText: name });
  const order = left.locator("[data-item-id] [data-roll] .eh-entry-name");
  await expect(order).toHaveText([/Dagger/, /Long Spear/]);
  await weapon("Long Spear").dragTo(weapon("Dagger"));
  await expect(order).toHaveText([/Long Spear/, /Dagger/]);
  await weapon("Long Spear").press("Alt+ArrowDown");
  await expect(order).toHaveText([/Dagger/, /Long Spear/]);
  await expect(weapon("Long Spear")).toBeFocused();

  const count = (uuid) => read(gm, uuid, "items.size");
  const held = await count(harrow);
  await weapon("Dagger").dragTo(right.locator(".eh-masthead"));
  await expect(notifications(player).last()).toContainText(
    `Dagger is written for WORX, and ${HARROW} plays Exalted World`,
  );
  expect(await count(harrow)).toBe(held);

  const moves = right.locator("[data-item-id] .eh-entry-name");
  const names = await moves.allInnerTexts();
  await moves.nth(1).dragTo(moves.nth(0));
  await expect(moves.first()).toHaveText(names[1], { useInnerText: true });

  const third = await openSheet(player, odo);
  await place(third, { left: 686, top: 0, width: 680 });
  const [had, given] = [await count(odo), await count(ysane)];
  await weapon("Long Spear").dragTo(third.locator(".eh-masthead"));
  await expect.poll(() => count(odo)).toBe(had + 1);
  await expect.poll(() => count(ysane)).toBe(given - 1);

  const demon = await openSheet(gm, await importActor(gm, "demons", "Farisyya"));
  await table.dragFromCompendium(gm, "worx-armoury", "Dagger", demon.locator(".eh-portrait"));
  await expect(notifications(gm).last()).toContainText("serves every game");
});

test("a Reincarnated roll counts an effect, and its edit mode does not", async ({ gm, player }) => {
  const dessa = await importActor(gm, "reincarnated-characters", "Dessa of the Broken Gate", {
    owner: player,
  });
  const dice = async () => {
    await api(player, "tryCommand", "/act athletics attribute=strength");
    return parseInt(await lastFormula(player));
  };
  const sheet = await openSheet(player, dessa);
  await sheet.getByRole("switch", { name: "Edit" }).click();
  const dots = sheet.locator(".eh-figure", { hasText: "Strength" }).locator(".eh-dots");
  const before = { dice: await dice(), dots: await dots.innerHTML() };
  const maul = await gm.evaluate((uuid) => fromUuidSync(uuid).items.getName("Maul").uuid, dessa);
  await create(player, "ActiveEffect", effect(["system.attributes.strength", -1]), maul);
  await expect(sheet.getByText("Active Effects")).toBeVisible();
  expect(await dice()).toBe(before.dice - 1);
  expect(await dots.innerHTML()).toBe(before.dots);
});
