import {
  addItem,
  closeWindows,
  createActor,
  expect,
  importActor,
  notifications,
  openSheet,
  placeToken,
  read,
  test,
  tokenStrip,
  update,
} from "../support/table.js";
import { asWritten, button, figure, health, roll, scoring } from "./helpers.js";

test.use(asWritten);

const shown = (sheet, id) => sheet.locator(`[data-figure="${id}"] .eh-explained > b`);
const edit = (sheet) => sheet.getByRole("switch", { name: "Edit" }).click();

async function enter(control, value) {
  await control.fill(String(value));
  await control.press("Tab");
}

for (const [name, figures] of Object.entries({
  Farisyya: {
    joinBattle: ["3"],
    dv: ["5"],
    accuracy: ["12", "12"],
    damage: ["16L", "11L"],
    soak: ["14"],
    mdv: ["4"],
  },
  Kordroma: { joinBattle: ["2"], dv: ["2"], accuracy: ["3"], damage: ["5B"], soak: ["5"], mdv: ["3"] },
})) {
  test(`${name} shows its published figures on one screen`, async ({ gm }) => {
    const sheet = await openSheet(gm, await importActor(gm, "demons", name));
    for (const [id, values] of Object.entries(figures)) await expect(shown(sheet, id)).toHaveText(values);
    await expect(sheet.locator(".eh-demon-charm").last()).toBeInViewport({ ratio: 1 });
    await expect(sheet.locator(".eh-holding").last()).toBeInViewport({ ratio: 1 });
    await button(sheet, "Manoeuvres").click();
    await expect(button(sheet, /^Clinch/)).toBeVisible();
    await figure(sheet, "soak").focus();
    await expect(figure(sheet, "soak").getByRole("note")).toHaveText(/Physical \d ÷ 2, armour \+\d+ = \d+/);
  });
}

test("a figure follows the chosen Style or an override, and odd ratings are flagged", async ({ gm }) => {
  const sheet = await openSheet(gm, await importActor(gm, "demons", "Farisyya"));
  await edit(sheet);
  await sheet
    .getByRole("combobox", { name: "Style that feeds DV" })
    .selectOption({ label: "Tireless Steed Style (9)" });
  await expect(figure(sheet, "dv")).toContainText("(Tireless Steed Style 9, Defence −3) ÷ 2 = 3");
  await enter(sheet.getByRole("spinbutton", { name: "Override DV" }), 7);
  await expect(shown(sheet, "dv")).toHaveText("7");
  await enter(sheet.getByRole("spinbutton", { name: "Override DV" }), "");
  await enter(sheet.getByRole("spinbutton", { name: "Dice of Tireless Steed Style" }), 18);
  await expect(shown(sheet, "dv")).toHaveText("7");
  await expect(sheet).toContainText("Tireless Steed Style is rated 18; the guide allows 6 to 17.");
  await button(sheet, "Remove Tireless Steed Style").click();
  await expect(shown(sheet, "dv")).toHaveText("5");

  const physical = sheet.getByRole("spinbutton", { name: "Physical", exact: true });
  await enter(physical, -1);
  await expect(notifications(gm)).toContainText("The old value is kept.");
  await expect(physical).toHaveValue("6");
});

test("a mortal is built from nothing, with a weapon and a Charm", async ({ gm }) => {
  const uuid = await createActor(gm, { name: "Guard", type: "demon" });
  const sheet = await openSheet(gm, uuid);
  await expect(button(sheet, /^Unarmed/)).toBeVisible();
  await edit(sheet);
  await sheet.getByRole("combobox", { name: "Nature" }).selectOption("mortal");
  await enter(sheet.getByRole("spinbutton", { name: "Enlightenment" }), 0);
  await button(sheet.getByRole("group", { name: "Physical and its Styles" }), "Add a Style").click();
  await enter(sheet.getByRole("textbox", { name: "Style's name" }), "<i>Pike</i> Drill");

  await button(sheet, "Add arms").click();
  const weapon = sheet.getByRole("group", { name: "Weapon 1" });
  await enter(weapon.getByRole("textbox", { name: "Weapon" }), "Pike");
  await enter(weapon.getByRole("spinbutton", { name: "Accuracy" }), 1);
  await button(weapon, "Add a damage mode").click();
  await expect(weapon.getByRole("spinbutton", { name: "Damage" })).toHaveCount(2);
  await enter(weapon.getByRole("spinbutton", { name: "Damage" }).last(), 4);

  await button(sheet, "Add a Charm").click();
  const charm = sheet.getByRole("group", { name: "New Charm" });
  await button(charm, "Add a roll for its victims").click();
  await enter(charm.getByLabel("Victims roll"), "Luck");
  await enter(charm.getByLabel("Levels lost"), 2);
  await edit(sheet);

  await expect(sheet.locator(".eh-warning")).toHaveCount(0);
  await expect(button(sheet, /^<i>Pike<\/i> Drill/)).toContainText("6");
  await expect(shown(sheet, "damage")).toHaveText(["3B", "7L"]);
  await sheet.getByRole("combobox", { name: "Target" }).selectOption(uuid);
  const card = await roll(button(sheet, /^Use Luck 1/));
  await expect(button(card, "Withstand it")).toBeVisible();
  await button(card, "Succumb").click();
  await expect(health(sheet)).toContainText("1 of 3");
});

test("gear and Principles that a demon holds reach its figures and rolls", async ({ gm }) => {
  const uuid = await importActor(gm, "demons", "Kordroma");
  await addItem(gm, uuid, "armoury", "Spear");
  await addItem(gm, uuid, "armoury", "Breastplate");
  const sheet = await openSheet(gm, uuid);
  await expect(shown(sheet, "damage")).toHaveText(["5B", "4L", "7L"]);
  await expect(figure(sheet, "soak")).toContainText(/9[^]*Breastplate \+4/);

  const channel = sheet.getByRole("combobox", { name: "Channel" });
  await channel.selectOption(await channel.locator("option", { hasText: "Weave" }).getAttribute("value"));
  const card = await roll(button(sheet, /^Mental/), scoring(1, 9));
  await expect(card.locator(".eh-d10")).toHaveCount(9);
  await expect.poll(async () => Object.values(await read(gm, uuid, "system.holdings.channels"))).toEqual([1]);
});

test("the GM hands one token to a player, and takes it back", async ({ gm, player, player2 }) => {
  const breed = await importActor(gm, "demons", "Farisyya");
  const [wild, summoned] = [await placeToken(gm, breed), await placeToken(gm, breed)];
  const own = await openSheet(gm, summoned.actor);
  const wound = await roll(button(own, "Take lethal damage"));
  await expect(health(own)).toContainText("5 of 6");
  const name = await player.evaluate(() => game.user.name);
  await own.getByRole("combobox", { name: "Hand to a player" }).selectOption({ label: name });
  await expect(notifications(gm)).toContainText(`Farisyya (2) now answers to ${name}.`);

  await expect.poll(() => read(player, summoned.token, "actor.isOwner")).toBe(true);
  await button(tokenStrip(player), "Open Farisyya (2)").click();
  const sheet = player.locator(".eh-demon");
  await expect(sheet).toContainText(`Bound to ${name}`);
  await expect(health(sheet)).toContainText("5 of 6");
  await expect(sheet).toContainText("My Honour");
  await expect(sheet.getByRole("combobox", { name: /Hand to|Face/ })).toHaveCount(0);
  await expect(await roll(button(sheet, /^Physical/), scoring(2, 5))).toContainText("2 successes");
  await button(wound, "Undo").click();
  await expect(health(sheet)).toContainText("6 of 6");
  await expect.poll(() => read(player, wild.actor, "isOwner")).toBe(false);
  await expect.poll(() => read(player2, summoned.token, "actor.isOwner")).toBe(false);

  await gm.getByRole("combobox", { name: "Hand to a player" }).selectOption("");
  await expect.poll(() => read(player, summoned.token, "actor.isOwner")).toBe(false);
  expect(await gm.evaluate(() => game.actors.size)).toBe(2);
});

test("each face keeps its own wounds, and the token's bar follows the one that shows", async ({ gm }) => {
  const uuid = await importActor(gm, "demons", "Farisyya");
  const sheet = await openSheet(gm, uuid);
  const face = sheet.getByRole("combobox", { name: "Face" });
  const bar = () => read(gm, uuid, "system.bars.health");
  await button(sheet, "Health level 2 lost").click();
  await expect.poll(bar).toEqual({ value: 4, max: 6 });

  await face.selectOption("world");
  await expect(health(sheet)).toHaveCount(0);
  await expect.poll(bar).toEqual({ value: 4, max: 4 });
  const posted = await roll(button(sheet, "Post Terrific Charge to chat"));
  await expect(posted).toContainText("Keywords: Emotion");
  await expect(posted).not.toContainText("difficulty 3");

  await face.selectOption("");
  await expect(health(sheet)).toContainText("4 of 6");
});

test("an observer reads the sheet and changes nothing", async ({ gm, player }) => {
  const uuid = await importActor(gm, "demons", "Farisyya");
  await update(gm, uuid, { "ownership.default": 2 });
  const sheet = await openSheet(player, uuid);
  await expect(shown(sheet, "soak")).toHaveText("14");
  await expect(button(sheet, "Health level 1 lost")).toBeDisabled();
  await expect(button(sheet, "Export as text")).toHaveCount(0);
  await closeWindows(player);
  await update(gm, uuid, { "ownership.default": 1 });
  await expect(await openSheet(player, uuid)).not.toContainText(/Soak|Urge/);
});
