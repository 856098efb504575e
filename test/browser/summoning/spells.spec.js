import {
  button,
  cardFrom,
  expect,
  expectAccessible,
  importActor,
  openSheet,
  screenshot,
  test,
} from "../support/table.js";

test.use({ seed: { settings: { game: "second" } } });

test("the GM writes a spell on its sheet, and a player shapes and unleashes it", async ({ gm, player }) => {
  const uuid = await importActor(gm, "second-characters", "Sefa Nine-Ledgers", { owner: player });
  const spell = await gm.evaluate(async (actor) => {
    const [item] = await fromUuidSync(actor).createEmbeddedDocuments("Item", [
      { name: "Fog of Wasps", type: "spell" },
    ]);
    await Combat.implementation.create({ active: true });
    return item.uuid;
  }, uuid);
  const form = await openSheet(gm, spell);
  await form.getByRole("combobox", { name: "What it does" }).selectOption("trial");
  await form.getByLabel("Levels lost").fill("2");
  await form.getByLabel("Levels lost").press("Tab");
  await expectAccessible(form);
  await screenshot(form, "spell-form");

  await player.evaluate(
    async (actor) => void (await game.system.api.roll(fromUuidSync(actor), "joinBattle")),
    uuid,
  );
  const sheet = await openSheet(player, uuid);
  await sheet.getByRole("tab", { name: "Charms" }).click();
  await cardFrom(button(sheet, "Cast Fog of Wasps"));
  const shaping = sheet.getByRole("region", { name: "Shaping Fog of Wasps" });
  await expectAccessible(shaping);
  await screenshot(player, "shaping");
  await expect(await cardFrom(button(shaping, "Unleash"))).toContainText("On a failure: 2 lethal");
  await expect(shaping).toBeHidden();
});
