import { endTheNight } from "../night/support.js";
import {
  cards,
  closeWindows,
  dragFromCompendium,
  expect,
  expectAccessible,
  importActor,
  lastCard,
  openSheet,
  openTab,
  read,
  screenshot,
  target,
  test,
  update,
} from "../support/table.js";
import {
  button,
  change,
  foeToken,
  gmWindow,
  DESSA,
  meter,
  named,
  notified,
  posting,
  press,
  readyMade,
  rolling,
  row,
  seed,
  select,
  showTab,
  state,
  TAMSIN,
} from "./support.js";

test.use({ seed });
test.describe.configure({ timeout: 300_000 });

test("awards, merits, sorcery and a GM's own content", async ({ gm, player }) => {
  const { uuid, sheet } = await readyMade(gm, player, TAMSIN);
  await closeWindows(gm);
  await endTheNight(gm);
  const awards = await gmWindow(gm, "Awards");

  await test.step("awards, and a newcomer brought level", async () => {
    await select(awards, "Wealth", "City income (20)");
    await select(awards, "Time", "Month (5)");
    await posting(gm, button(awards, "Award 25 Resources"));
    const newcomer = await importActor(gm, "reincarnated-characters", DESSA, { owner: "player2" });
    await expect(button(awards, "Bring level")).toBeVisible();
    await expectAccessible(awards);
    await screenshot(awards, "reincarnated-awards");
    await posting(gm, button(awards, "Bring level"));
    await expect.poll(() => state(gm, newcomer, "totalXp", "resources")).toEqual([3, 28]);
    await awards.getByRole("checkbox", { name: DESSA }).click();
    await posting(gm, button(awards, "Award a Keystone"));
    await expect.poll(() => state(gm, newcomer, "keystones")).toEqual([0]);
    await closeWindows(gm);
  });

  await test.step("merits cost Resources and Keystones", async () => {
    await showTab(sheet, "Merits");
    await posting(player, button(sheet, "Pay a Keystone"));
    await expect(sheet).not.toContainText("Keystone debt");
    await button(sheet, "Buy or raise a merit").click();
    await button(sheet, "Raise: 20 Resources").click();
    await notified(player, "Contacts 5 cannot be bought now. Costs 20 Resources");
    const theirs = await openSheet(gm, uuid);
    await showTab(theirs, "Merits");
    await button(theirs, "Buy or raise a merit").click();
    await button(theirs, "Raise: 20 Resources").click();
    const raised = await posting(gm, named(gm, "Yes"));
    await expect(sheet).toContainText("Keystone debt: 1");
    await expect(button(sheet, "Settled in play")).toHaveCount(0);
    await openTab(gm, "Chat");
    await closeWindows(gm);
    await press(gm, button(raised(gm), "Undo"));
    for (const name of ["Cult", "Initiation"]) await posting(player, button(sheet, `Buy ${name}`));
    await expect(meter(sheet, "Peripheral")).toHaveValue("12");
    await expect.poll(() => state(gm, uuid, "resources", "keystones")).toEqual([15, 0]);
  });

  await test.step("XP buys a dot and a dropped Spell, which is shaped and cast", async () => {
    await showTab(sheet, "Advance");
    await posting(player, button(sheet, "Raise Endurance"));
    await expect(meter(sheet, "Health")).toHaveValue("11");
    await button(sheet, "Raise Athletics").click();
    await notified(player, "cannot rise above 5");
    const before = await cards(player).count();
    await dragFromCompendium(player, "reincarnated-powers", "Hailstones of Salt", sheet.locator(".eh-body"));
    await expect(cards(player)).toHaveCount(before + 1);
    await expect(lastCard(player)).toContainText("Hailstones of Salt, for 4 XP");
    await dragFromCompendium(player, "armoury", "Spear", sheet.locator(".eh-body"));
    await expect.poll(() => read(gm, uuid, "items.size")).toBe(16);
    await closeWindows(player);
    await openSheet(player, uuid);
    await showTab(sheet, "Combat");
    await expect(row(sheet, /^\s*Spear/).first()).toContainText("Strike");
    await showTab(sheet, "Powers");
    const tiger = await foeToken(gm, "Marsh Tiger");
    await target(player, tiger.token);
    await button(row(sheet, "Hailstones"), "Use 4sm").click();
    await notified(player, "Shape sorcery first");
    await rolling(player, button(row(sheet, "Shape sorcery"), "Shape"), [10, 10, 7]);
    await expect.poll(() => state(gm, uuid, "sorcerous", "motes.personal")).toEqual([5, 2]);
    const cast = await posting(player, button(row(sheet, "Hailstones"), "Use 4sm"));
    await openTab(gm, "Chat");
    await press(gm, button(change(cast(gm), "−3 Health"), "Apply"));
    await expect.poll(() => state(gm, tiger.actor, "damage")).toEqual([3]);
  });

  await test.step("a Power is written on its sheet, and Essence 6 lifts the caps", async () => {
    await sheet.getByRole("switch", { name: "Edit" }).click();
    await button(sheet, "Write a Power").click();
    const item = player.locator(".application", { has: player.getByText("Lesser Universal Charm") });
    await select(item, "Activation", "Permanent");
    await button(item, "Add an effect").click();
    await select(item, "Effect", "Guile");
    await item.getByRole("checkbox", { name: "+ Essence", exact: true }).click();
    await expect.poll(() => read(gm, uuid, "system.statics.guile")).toBe(6);
    await expectAccessible(item);
    await screenshot(item, "reincarnated-power");
    await closeWindows(player);

    await update(gm, uuid, { "system.ledger.epic": { kind: "award", amount: 122, reason: "An epic" } });
    await openSheet(player, uuid);
    await showTab(sheet, "Advance");
    await posting(player, button(sheet, "Raise Athletics"));
    await expect.poll(() => state(gm, uuid, "essence", "abilities.athletics")).toEqual([6, 6]);

    for (const name of ["Lunar", "Cult", "Knife"]) {
      const held = await gm.evaluate(
        ([actor, name]) => foundry.utils.fromUuidSync(actor).items.getName(name).uuid,
        [uuid, name],
      );
      const other = await openSheet(gm, held);
      await other.getByRole("switch", { name: "Edit" }).click();
      await expectAccessible(other);
      await screenshot(other, `reincarnated-item-${name}`);
      await closeWindows(gm);
    }
  });
});
