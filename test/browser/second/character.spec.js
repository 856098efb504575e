import {
  addItem,
  closeWindows,
  createActor,
  dragFromCompendium,
  expect,
  findOffer,
  importActor,
  lastCard,
  notifications,
  openSheet,
  openTab,
  packUuid,
  placeToken,
  read,
  setSetting,
  test,
  update,
} from "../support/table.js";
import {
  button,
  choose,
  click,
  enter,
  inspect,
  showTab,
  toggleEdit,
  windowNamed,
} from "./character-support.js";

test.use({ seed: { settings: { game: "second" } } });
test.slow();

const undo = (page) => lastCard(page).getByRole("button", { name: /^Undo/ }).last().click();

test("a player casts, rests, spends a Hoard and makes a Combo", async ({ gm, player }) => {
  const uuid = await importActor(gm, "second-characters", "Ishara Vey", { owner: player });
  await addItem(gm, uuid, "second-charms", "Bridge of Borrowed Moths");
  const sheet = await openSheet(player, uuid);
  const stored = (path) => expect.poll(() => read(gm, uuid, `system.${path}`));
  const motes = (pool) => expect(sheet.getByLabel(`${pool} motes`));

  await test.step("a spell takes personal motes, then lights the anima", async () => {
    await showTab(sheet, "Charms");
    await click(sheet, "Cast Bridge of Borrowed Moths");
    await motes("Personal").toHaveValue("0");
    await expect(sheet.locator(".eh-second-anima")).toContainText("Faint mark");
    await stored("willpowerLeft").toBe(6);
    await undo(player);
    await motes("Personal").toHaveValue("13");

    await click(sheet, "Spend Peripheral first");
    await click(sheet, "Cast Bridge of Borrowed Moths");
    await expect(sheet.locator(".eh-second-anima")).toContainText("Bonfire");
    await enter(sheet, "Peripheral motes", 1);
    await click(sheet, "Cast Bridge of Borrowed Moths");
    await expect(notifications(player).last()).toContainText("has too few motes: 15 needed, 14 left");
  });

  await test.step("a sustained Charm commits its motes until it is released or the scene ends", async () => {
    await expect(sheet.getByRole("region", { name: "Combos" })).toContainText("10m or more, 1wp");
    await click(sheet, "Spend Personal first");
    await click(sheet, "Use Skin of Fired Clay");
    await stored("pools.personal").toEqual({ value: 8, max: 13, committed: 5 });
    await click(sheet, "Release Skin of Fired Clay");
    await stored("pools.personal").toEqual({ value: 8, max: 13, committed: 0 });
    await undo(player);
    await showTab(sheet, "Holdings");
    await click(sheet, "End the story");
    await stored("pools.personal").toEqual({ value: 8, max: 13, committed: 0 });
    await stored("willpowerLeft").toBe(7);
    await stored("anima").toBe(0);
    await update(gm, uuid, { "system.motes.personal": 0, "system.anima": 2 });
    await showTab(sheet, "Charms");
  });

  await test.step("wounds bring penalties, and rest mends them", async () => {
    await click(sheet, "Level 6 (−2): unhurt");
    await click(sheet, "Clear the lightest wound");
    await expect(sheet.getByRole("button", { name: "Level 6 (−2): unhurt" })).toBeVisible();
    await click(sheet, "Level 1 (−0): bashing");
    await stored("wounds").toEqual({ bashing: 4, lethal: 1, aggravated: 0 });
    await expect(sheet.locator(".eh-second-hurt")).toHaveText("Penalty −2");
    await sheet
      .getByRole("button", { name: /^Five Strokes/ })
      .first()
      .click();
    await inspect(sheet, "charms");
    await click(sheet, "Rest");
    const rest = windowNamed(player, "Rest: ");
    await enter(rest, "Hours", 3);
    await expect(rest.getByRole("listitem")).toHaveText([
      "Motes regained: 24",
      "Health levels healed: 1",
      "The anima fades",
    ]);
    await click(rest, "Rest");
    await motes("Peripheral").toHaveValue("25");
    await enter(sheet, "Limit", 10);
    await click(sheet, "Limit Break");
    await stored("limit").toBe(0);
  });

  await test.step("Hoard 4 makes ten purchases at rank 3 and no more", async () => {
    await update(gm, uuid, { "system.wealth.hoard": 10_000 });
    await showTab(sheet, "Backgrounds");
    const hoard = sheet.getByRole("region", { name: "Hoard" });
    await click(sheet, "Buy or deposit");
    await sheet.getByLabel("Rank", { exact: true }).fill("0");
    await click(sheet, "Buy from the Hoard");
    await expect(notifications(player).last()).toContainText("The old value is kept");
    await stored("wealth.hoard").toBe(10_000);
    await enter(sheet, "Rank", 3);
    await click(sheet, "Buy from the Hoard");
    await expect(hoard.getByRole("listitem")).toHaveText(["9 at rank 3", "90 at rank 2", "900 at rank 1"]);
    await inspect(sheet, "backgrounds");
    await enter(sheet, "How many", 10);
    await click(sheet, "Buy from the Hoard");
    await expect(notifications(player).last()).toContainText("covers 9 at rank 3, not 10");
    await enter(sheet, "How many", 9);
    await click(sheet, "Buy from the Hoard");
    await expect(hoard).toContainText("You have none");
    await enter(sheet, "Rank", 2);
    await click(sheet, "Deposit");
    await stored("wealth.hoard").toBe(900);
    await enter(sheet, "How many", 1);
    await click(sheet, "Buy with Resources");
    await expect(sheet.getByRole("img", { name: "Resources: 1 of 5" })).toBeVisible();
    await click(sheet, "Recover to 2");
    await stored("wealth.strain").toBe(0);
  });

  await test.step("Charms are dropped once, and joined in a Combo", async () => {
    await showTab(sheet, "Traits");
    await inspect(sheet, "traits");
    await toggleEdit(sheet);
    await inspect(sheet, "traits-edit");
    await showTab(sheet, "Charms");
    await click(sheet, "New Combo");
    const combo = windowNamed(player, "Combo: Combo");
    await combo.getByLabel("Five Strokes of the Bell").check();
    await expect(combo).toContainText("two Charms or more");
    await combo.getByLabel("First Excellency (Melee)").click();
    await expect(combo).toContainText("10m or more, 1wp");
    await inspect(combo, "combo");
    await combo.getByRole("button", { name: "Close" }).click();
    await dragFromCompendium(player, "second-charms", "Noon Shadow Cut", sheet.locator(".eh-tabs"));
    await expect(notifications(player).last()).toContainText("already knows Noon Shadow Cut");
  });
});

test("a Lunar changes form with the token, and the GM sets its size", async ({ gm, player }) => {
  const uuid = await importActor(gm, "second-characters", "Oru Three-Winters", { owner: player });
  const { token } = await placeToken(gm, uuid);
  const human = await read(gm, token, "texture.src");
  const sheet = await openSheet(player, uuid);
  await showTab(sheet, "Forms");
  const figures = (form) => expect(sheet.getByRole("region", { name: form }).locator(".eh-explained > b"));
  await figures("War form").toHaveText(["6", "6", "6"]);

  await click(sheet, "Spirit shape");
  await expect.poll(() => read(gm, token, "texture.src")).toContain("wolf-head");
  await click(sheet, "War form");
  await expect.poll(() => read(gm, token, "texture.src")).toContain("werewolf");
  await expect.poll(() => read(gm, uuid, "system.body.stamina")).toBe(6);
  await inspect(sheet, "forms");

  const theirs = await openSheet(gm, uuid);
  await showTab(theirs, "Forms");
  await toggleEdit(theirs);
  await enter(theirs.getByRole("group", { name: "Size" }), "Dexterity", -2);
  await update(gm, uuid, { "system.attributes.stamina": 6 });
  await figures("Spirit shape").toHaveText(["3", "5", "6"]);
  await figures("War form").toHaveText(["6", "4", "7"]);
  await theirs.getByRole("button", { name: "Change the token: Spirit shape" }).click();
  await gm.getByLabel("Path or address of the image").fill("icons/svg/sun.svg");
  await gm.keyboard.press("Enter");
  await inspect(theirs, "forms-edit");

  await toggleEdit(sheet);
  await expect(sheet.getByRole("group", { name: "Size" })).toHaveCount(0);
  await click(sheet, "Spirit shape");
  await expect.poll(() => read(gm, token, "texture.src")).toBe("icons/svg/sun.svg");
  await click(sheet, "Human");
  await expect.poll(() => read(gm, token, "texture.src")).toBe(human);
  await expect(button(sheet, "Human")).toHaveAttribute("aria-pressed", "true");
});

test("the GM opens the campaign's figures, and edits a Charm", async ({ gm }) => {
  const figures = ["Tachi-Kun", "Sunipa", "Wun Ja", "Adamant Sadness", "Jalith", "Mudiwa", "Ysabel Hayfa"];
  for (const name of figures) {
    const sheet = await openSheet(gm, await packUuid(gm, "second-npcs", name));
    await showTab(sheet, "Traits");
    await expect(sheet).toContainText("this project's own");
    if (name === "Adamant Sadness") await inspect(sheet, "abyssal");
    await closeWindows(gm);
  }

  const uuid = await importActor(gm, "second-npcs", "Wun Ja");
  const itemUuid = await addItem(gm, uuid, "second-charms", "Hill-Splitting Blow");
  const charm = await openSheet(gm, itemUuid);
  await expect(charm).toContainText("6m, 1wp");
  await inspect(charm, "charm");
  await toggleEdit(charm);
  await inspect(charm, "charm-edit");
  await charm.getByRole("group", { name: "Effect 1" }).getByRole("combobox").first().selectOption("soak");
  await expect.poll(() => read(gm, itemUuid, "system.effects.0.kind")).toBe("soak");
  await choose(charm, "Type", "Permanent");
  await enter(charm, "Personal", 5);
  await expect.poll(() => read(gm, uuid, "system.pools.personal.max")).toBe(110);
});

test("a Dragon-Blooded of the group's own caste buys a pasted Charm, and shows on the GM's screen", async ({
  gm,
  player,
}) => {
  const data = { name: "Ledaal Kes", type: "second-exalt", system: { built: true, abilities: { lore: 3 } } };
  const uuid = await createActor(gm, data, { owner: player });
  const stored = (path) => expect.poll(() => read(gm, uuid, `system.${path}`));
  const sheet = await openSheet(player, uuid);
  await showTab(sheet, "Traits");
  await toggleEdit(sheet);
  await choose(sheet, "Kind of character", "Dragon-Blooded");
  await choose(sheet, "Caste", "Air");
  await choose(sheet, "Caste", "One of our own");
  await enter(sheet, "Name of the caste", "Storm");
  await toggleEdit(sheet);
  await expect(sheet.locator(".eh-subtitle")).toHaveText("Storm Dragon-Blooded");
  await stored("bars.motes.max").toBe(24);

  await click(await openTab(gm, "Items"), "Paste Charms");
  const paste = windowNamed(gm, "Paste Charms");
  await paste
    .getByLabel("Pasted text")
    .fill("Wind <Ledger> & Co\nCost: 2m; Mins: Lore 2, Essence 1; Type: Simple");
  await click(paste, "Create 1");
  await gm.evaluate(() => game.items.contents[0].update({ "ownership.default": 2 }));

  await setSetting(gm, "secondTraining", false);
  await update(gm, uuid, { "system.ledger.first": { kind: "award", amount: 20 } });
  await showTab(sheet, "Experience");
  await findOffer(sheet, "Noon Shadow Cut");
  await enter(sheet, "Search the offers", "Hare Between the Hounds");
  await expect(sheet).toContainText("Nothing on offer matches.");
  await click(await findOffer(sheet, "Wind <Ledger> & Co"), "Buy Wind <Ledger> & Co for 8 XP");
  await showTab(sheet, "Charms");
  await click(sheet, "Use Wind <Ledger> & Co");
  await stored("bars.motes.value").toBe(22);

  await gm.evaluate(
    (uuid) => foundry.utils.fromUuidSync(uuid).modifyTokenAttribute("bars.health", -3, true, true),
    uuid,
  );
  await stored("wounds.lethal").toBe(3);
  await click(await openTab(gm, "Actors"), "GM's screen");
  const screen = windowNamed(gm, "GM's screen");
  await expect(screen).toContainText("Penalty −1");
  await screen.getByRole("button", { name: /day/i }).click();
  await stored("bars.motes.value").toBe(24);
  await stored("rested").toBe(8);
});
