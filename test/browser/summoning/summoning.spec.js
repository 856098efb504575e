import {
  addItem,
  button,
  cardFrom,
  expect,
  expectAccessible,
  importActor,
  openSheet,
  openTab,
  cardById,
  screenshot,
  setTheme,
  test,
} from "../support/table.js";

const tens = (dice) => Array(dice).fill(10);

/** For each game: a sorcerer, their rite, the tab of the grimoire, and how the rite is seen through. */
const SORCERERS = {
  world: {
    name: "Harrow of the Dawn",
    rite: ["world-moves", "Demon-Binding Redemption"],
    tab: "Legend",
    async perform(card) {
      const move = await cardFrom(button(card, /^Perform the rite.*%/), [4, 4]);
      await button(move, "It must tell you the truth.").click();
    },
  },
  worx: {
    name: "Ysane of the Ninth Ford",
    rite: ["worx-spells", "Writ of the Lesser Demon"],
    tab: "Magic",
    perform: (card) => cardFrom(button(card, /^Perform the rite.*%/), [10, 9, 8, 7, 6, 5, 4]),
  },
  second: {
    name: "Sefa Nine-Ledgers",
    rite: ["second-charms", "Writ of the First Gate"],
    tab: "Charms",
    perform: (card) => cardFrom(button(card, /^Perform the rite.*%/), tens(7)),
  },
  reincarnated: {
    name: "Pell the Unremembered",
    rite: ["reincarnated-powers", "Knock at the Brass Door"],
    tab: "Powers",
    async perform(card) {
      await cardFrom(button(card, /^Shape.*%/), tens(4));
      await cardFrom(button(card, /^Perform the rite/));
    },
  },
};

for (const [id, { name, rite, tab, perform }] of Object.entries(SORCERERS)) {
  test.describe(id, () => {
    test.use({ seed: { settings: { game: id } } });

    test("a player summons, binds, commands and releases a demon, and the GM only approves", async ({
      gm,
      player,
    }) => {
      const uuid = await importActor(gm, `${id}-characters`, name, { owner: player });
      await addItem(gm, uuid, ...rite);
      const [taught, sheet] = [await openSheet(gm, uuid), await openSheet(player, uuid)];
      for (const each of [taught, sheet]) await each.getByRole("tab", { name: tab }).click();
      await taught.getByRole("combobox", { name: "Teach a breed" }).selectOption({ label: "Ibbrit" });
      if (id === "second") await setTheme(player, "light");

      const card = await cardFrom(button(sheet, "Summon Ibbrit"));
      await card.getByRole("textbox", { name: "Task" }).fill("Watch the vault");
      await card.getByRole("textbox", { name: "Task" }).press("Enter");
      await expectAccessible(card);
      await screenshot(card, `summoning-${id}`);
      await perform(card);

      await openTab(gm, "Chat");
      await button(cardById(gm, await card.getAttribute("data-message-id")), "Approve the binding").click();
      const servants = sheet.getByRole("region", { name: "Bound servants" });
      await expect(servants).toContainText("Ibbrit Watch the vault");

      await button(servants, "Command Ibbrit").click();
      await player.getByRole("dialog").getByLabel("Task").fill("Follow the steward");
      await player.keyboard.press("Enter");
      await expect(servants).toContainText("Follow the steward");
      await button(sheet, /^Ibbrit the Keyhole/).click();
      await sheet.getByText("stone deaf").scrollIntoViewIfNeeded();
      await expectAccessible(servants);
      await screenshot(player, `grimoire-${id}`);

      await button(servants, /^Ibbrit/).click();
      await expect(player.locator(".eh-demon")).toContainText(`Serves ${name}`);
      await button(servants, "Release Ibbrit").press("Enter");
      await expect(servants).toBeHidden();
      await expect.poll(() => player.evaluate(() => game.actors.getName("Ibbrit").visible)).toBe(false);
    });
  });
}
