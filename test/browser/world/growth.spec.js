import {
  closeWindows,
  createActor,
  dragFromCompendium,
  expect,
  expectAccessible,
  notifications,
  openSheet,
  packUuid,
  read,
  setTheme,
  test,
  update,
} from "../support/table.js";
import { button, chip, exalt, moveButton, posting, showTab } from "./support.js";

const group = (scope, name) => scope.getByRole("group", { name, exact: true });
const itemNames = (page, uuid) => page.evaluate((id) => fromUuidSync(id).items.map(({ name }) => name), uuid);

test("advances arrive, undo, open Enlightenment after five, and retire", async ({ gm, player }) => {
  const { uuid, sheet } = await exalt(gm, player);
  await update(gm, uuid, { "system.unspentAdvances": 7 });
  const take = async (label) => {
    await showTab(sheet, "Advances");
    return button(sheet, `Take: ${label}`).first();
  };

  await (await take("Learn one more Warmaster move")).click();
  const choice = player.locator(".application", { has: button(player, /^Buy Ox-Body/) });
  await expect(button(choice, /Butterfly/)).toHaveCount(0);
  await expect.poll(() => read(gm, uuid, "system.unspentAdvances")).toBe(7);
  const learnt = await posting(player, button(choice, /^Buy Ox-Body/));
  await expect.poll(() => itemNames(gm, uuid)).toContain("Ox-Body Technique");
  await button(learnt(player), "Undo").click();
  await expect.poll(() => itemNames(gm, uuid)).not.toContain("Ox-Body Technique");
  await expect.poll(() => read(gm, uuid, "system.unspentAdvances")).toBe(7);

  await posting(player, await take("One more legendary quality"));
  await button(group(sheet, "Legendary qualities"), /Fells seven/).click();
  await expect(group(sheet, "Legendary qualities").locator(".eh-answer")).toHaveText([
    /Breaks down/,
    /Fells seven/,
  ]);
  await posting(player, await take("A small, faithful warband"));
  await expect(sheet.getByRole("textbox", { name: "Name and describe your warband" })).toBeVisible();
  for (const stat of ["Wrathful", "Cunning"]) await posting(player, await take(`+1 ${stat}`));
  await expect(button(sheet, "Take: Rise Above")).toHaveCount(0);
  await posting(player, await take("+1 Eldritch"));

  await (await take("Change Your Great Curse")).click();
  await player.getByLabel("When may you use Excellency?").fill("When you shield a child");
  await player.getByLabel("What flaw then takes hold of you?").fill("Smothering care");
  await posting(player, button(player, "Take this advance"));
  await showTab(sheet, "Moves");
  await expect(chip(sheet, "Excellency")).toContainText("When you shield a child");

  await (await take("Rise Above")).click();
  await player.getByLabel("How do you change").fill("A new star");
  await posting(player, button(player, "Take this advance"));
  await expect(sheet).toContainText("Retired.");
  await showTab(sheet, "Moves");
  await expect(moveButton(sheet, "Smite A Foe")).toBeDisabled();
  await posting(player, button(sheet, "Return to play"));
  await expect(moveButton(sheet, "Smite A Foe")).toBeEnabled();
});

test("changing playbook says what would be lost, and loses nothing if refused", async ({ gm, player }) => {
  const { uuid, sheet } = await exalt(gm, player);
  const before = await itemNames(gm, uuid);
  await dragFromCompendium(player, "world-playbooks", "The Sage", sheet.locator(".eh-body"));
  await expect(player.getByText(/Moves: Immortal Weapon, Ideal Battle Knowledge/)).toBeVisible();
  await button(player, /^No$/).click();
  await expect.poll(() => itemNames(gm, uuid)).toEqual(before);

  await dragFromCompendium(player, "world-moves", "Hold Fast", sheet.locator(".eh-body"));
  await expect(notifications(player)).toContainText("already has Hold Fast");

  await dragFromCompendium(player, "world-playbooks", "The Sage", sheet.locator(".eh-body"));
  await button(player, /^Yes$/).click();
  await expect(player.locator(".eh-builder .eh-title")).toHaveText("Stats");
  const after = await itemNames(gm, uuid);
  expect(after).toEqual(
    expect.arrayContaining(["The Sage", "Just As Planned", "As Expected", "Solar", "Smite A Foe"]),
  );
  expect(after).toHaveLength(14);
});

test("a GM writes a playbook that the builder offers", async ({ gm }) => {
  const playbook = await gm.evaluate(
    async () => (await Item.create({ name: "The Thief", type: "playbook" })).uuid,
  );
  const sheet = await openSheet(gm, playbook);
  await sheet.getByLabel("Cunning").check();
  await showTab(sheet, "Moves");
  await dragFromCompendium(gm, "world-moves", "As Expected", sheet.locator(".eh-body"));
  await sheet.getByRole("combobox", { name: "As Expected" }).selectOption("starting");
  await showTab(sheet, "Advances");
  await button(sheet, "Add an advance").click();
  await sheet.getByRole("textbox", { name: "Advance" }).fill("+1 Wrathful");
  await expectAccessible(sheet);
  await showTab(sheet, "About");
  await closeWindows(gm);

  const hero = await createActor(gm, { name: "Ysolde", type: "world-exalt" });
  await button(await openSheet(gm, hero), "Open the builder").click();
  await expect(button(gm.locator(".eh-builder"), "The Thief")).toContainText("Cunning");
  await button(gm.locator(".eh-builder"), "The Thief").click();
  await expect.poll(() => itemNames(gm, hero)).toContain("As Expected");
});

test("every tab and item sheet passes axe in both themes", async ({ gm }) => {
  test.slow();
  const { uuid, sheet } = await exalt(gm, gm, "Mother of Embers");
  await exalt(gm, gm);
  await update(gm, uuid, { "system.isCursed": true, "system.unspentAdvances": 1 });
  const items = [
    ["world-moves", "Hold Fast"],
    ...["The Sage", "Lunar", "Rise Above"].map((name) => ["world-playbooks", name]),
  ];
  for (const theme of ["dark", "light"]) {
    await setTheme(gm, theme);
    await closeWindows(gm);
    await openSheet(gm, uuid);
    for (const tab of ["Moves", "Legend", "Intimacy", "Advances", "Story"]) {
      await showTab(sheet, tab);
      await expectAccessible(sheet);
    }
    for (const [pack, name] of items)
      await expectAccessible(await openSheet(gm, await packUuid(gm, pack, name)));
  }
});
