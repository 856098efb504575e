import { closeWindows, dragFromCompendium, expect, openSheet, read, test } from "../support/table.js";
import {
  button,
  expectDice,
  createSpirit,
  figure,
  give,
  holding,
  lookAt,
  MECCA,
  posted,
  unfold,
  warned,
} from "./support.js";

const MANTLE = "Mantle of the Ninth Wave";
const toggle = (row, name) => row.getByRole("switch", { name });
const tray = (sheet) => sheet.getByRole("group", { name: "Roll tray" });
const attack = (sheet, index = 0) => sheet.locator(`[data-roll="attack:${index}:0"]`);

for (const seat of ["player", "gm"]) {
  test.describe(`as the ${seat}`, () => {
    let page, actor, sheet;
    test.beforeEach(async ({ table, gm }) => {
      page = seat === "gm" ? gm : await table.join(seat);
      actor = await createSpirit(gm, "Wren", page);
      sheet = await openSheet(page, actor);
    });

    test("a magical material dropped on a held sword needs attunement, doubled for its bonus", async () => {
      await dragFromCompendium(page, "armoury", "Straight Sword", attack(sheet));
      const row = holding(sheet, "Straight Sword");
      await dragFromCompendium(page, "materials", "Orichalcum", attack(sheet));
      await warned(page, "Drop Orichalcum on the weapon");
      await dragFromCompendium(page, "materials", "Orichalcum", row.locator("img"));
      await expect(row).toContainText("Orichalcum · Spd 5 · Acc +2 · Dmg 5L · Def +2 · Rate 3");

      await toggle(row, /^Attuned/).click();
      await expect(sheet).toContainText("5 motes committed");
      await expectDice(attack(sheet), 8);
      await toggle(row, "Double commitment").click();
      await expect(sheet).toContainText("10 motes committed");
      await expectDice(attack(sheet), 9);

      await dragFromCompendium(page, "materials", "Celestrium", row.locator("img"));
      await expect(toggle(row, /^Attuned/)).toHaveCount(0);
      await expect(sheet).not.toContainText("motes committed");
    });

    test("powers switch on once attuned, and reach soak and the tray", async () => {
      await give(page, actor, "artifacts", MANTLE);
      const row = holding(sheet, MANTLE);
      await expect(figure(sheet, "soak")).toHaveText("12");
      await expect(button(row, "Ebb")).toHaveCount(0);
      await toggle(row, /^Attuned/).click();
      await button(row, "Ebb").click();
      await expect(figure(sheet, "soak")).toHaveText("15");
      await expect(button(tray(sheet), /Ebb/)).toHaveAttribute("aria-pressed", "true");
      await expectDice(attack(sheet), 4);

      await button(tray(sheet), /Flood/).click();
      await expect(await posted(attack(sheet))).toContainText("Damage 6B");
      await expect(button(tray(sheet), /Flood/)).toHaveAttribute("aria-pressed", "false");

      await toggle(row, /^Attuned/).click();
      await expect(figure(sheet, "soak")).toHaveText("12");
      await expect(button(tray(sheet), /Ebb|Flood/)).toHaveCount(0);
    });

    test("a hearthstone moves into a socket, works while attuned, and comes out again", async () => {
      const KNUCKLE = "Knuckle of the Mountain";
      await give(page, actor, "artifacts", "Lantern of Honest Hours");
      await give(page, actor, "artifacts", KNUCKLE);
      const [lantern, stone] = [holding(sheet, "Lantern"), holding(sheet, KNUCKLE)];
      await stone.scrollIntoViewIfNeeded();
      await stone.locator(".eh-entry-main").dragTo(lantern.locator("img"));
      await expect(stone).toHaveCount(0);
      await expect(figure(sheet, "soak")).toHaveText("3");
      await toggle(lantern, /^Attuned/).click();
      await expect(figure(sheet, "soak")).toHaveText("5");

      await unfold(lantern);
      await button(lantern, "Take out").click();
      await expect(figure(sheet, "soak")).toHaveText("3");
      await unfold(stone);
      await expect(stone).toContainText("A plain grey lump");
      await button(stone, "Set in Lantern of Honest Hours").press("Enter");
      await expect(figure(sheet, "soak")).toHaveText("5");
      await expect.poll(() => read(page, actor, "items.size")).toBe(1);
    });

    test("only one suit of armour is worn", async () => {
      for (const name of ["Lamellar", "Breastplate"])
        await dragFromCompendium(page, "armoury", name, attack(sheet));
      await expect(toggle(holding(sheet, "Breastplate"), "Worn")).not.toBeChecked();
      await expect(figure(sheet, "soak")).toHaveText("9");
      await toggle(holding(sheet, "Breastplate"), "Worn").click();
      await expect(toggle(holding(sheet, "Lamellar"), "Worn")).not.toBeChecked();
      await expect(figure(sheet, "soak")).toHaveText("7");
    });
  });
}

test("a player is told who may attune, and the GM can allow it", async ({ gm, player }) => {
  const actor = await createSpirit(gm, "Wren", player);
  await give(player, actor, "artifacts", "Daiklave of Conquest");
  await give(player, actor, "principles", "Never Show My Back");
  const row = holding(await openSheet(player, actor), "Daiklave of Conquest");
  await toggle(row, /^Attuned/).click();
  await warned(player, "Only Solars can attune Daiklave of Conquest.");
  await expect(toggle(row, /^Attuned/)).not.toBeChecked();

  await toggle(holding(await openSheet(gm, actor), "Daiklave of Conquest"), /^Attuned/).click();
  await button(gm, "Yes").click();
  await toggle(row, "Double commitment").click();
  await expect(row).toContainText("20 motes");
  const card = await posted(button(row, "Unsheathed Dread"));
  await expect(card).toContainText("Foes within 10 yards roll Valour at difficulty 2");
  await expect(card).toContainText("Foes: −3 (Valour) accuracy on attacks");
});

test("Mecca grants her Charms and cover, until the GM withholds them", async ({ gm, player }) => {
  const actor = await createSpirit(gm, "Wren", player);
  await give(player, actor, "artifacts", MECCA);
  const sheet = await openSheet(player, actor);
  const row = holding(sheet, "Mecca");
  await button(tray(sheet), /Holy Annihilation/).click();
  await expect(await posted(attack(sheet))).toContainText("+2 unsoakable");
  await toggle(row, /^Attuned/).click();
  await button(row, "Hardened Halo").click();
  await expect(figure(sheet, "mdv")).toHaveText("4");
  await unfold(row);
  await expect(await posted(button(row, "Post The Inevitability of Victory to chat"))).toContainText(
    "Cost: 1m, 1wp",
  );
  await row.locator(".eh-entry-main").evaluate((element) => element.scrollIntoView());
  await lookAt(sheet, "gear-panel");

  const gms = holding(await openSheet(gm, actor), "Mecca");
  await unfold(gms);
  await gms.locator(".eh-power", { hasText: "Hardened Halo" }).getByLabel("Withhold").check();
  await expect(figure(sheet, "mdv")).toHaveText("2");
  await expect(row.locator(".eh-power", { hasText: "Hardened Halo" })).toContainText("dormant");
  expect(await sheet.innerHTML()).not.toMatch(/secret|withh/i);
});

test("an artifact that changes hands keeps its stones and loses its attunement", async ({ gm }) => {
  const [wren, ash] = [await createSpirit(gm, "Wren"), await createSpirit(gm, "Ash")];
  const held = { "system.bond": "attuned", "system.powers.terror.on": true };
  await give(gm, wren, "artifacts", "Perfection of the Ascending Sun", held);
  await closeWindows(gm);
  const [from, to] = [await openSheet(gm, wren), await openSheet(gm, ash)];
  const place = (element, left) =>
    foundry.applications.instances.get(element.id).setPosition({ left, width: 640 });
  await from.evaluate(place, 0);
  await to.evaluate(place, 660);
  await holding(from, "Perfection").locator(".eh-entry-main").dragTo(attack(to));
  await expect(holding(to, "Perfection")).toBeVisible();
  await expect(holding(from, "Perfection")).toHaveCount(0);
  expect(await read(gm, ash, "items.contents.0.system")).toMatchObject({
    bond: "none",
    powers: { terror: { on: false } },
    stones: { acclimation: { name: "Gem of Acclimation" } },
  });

  const row = holding(to, "Perfection");
  await unfold(row);
  await row.getByRole("combobox", { name: "Give to…" }).selectOption({ label: "Wren" });
  await row.locator('[data-do="giveItem"]').scrollIntoViewIfNeeded();
  await lookAt(to, "giving");
  await row.locator('[data-do="giveItem"]').press("Enter");
  await expect(holding(from, "Perfection")).toBeVisible();
  await expect(row).toHaveCount(0);
});
