import { expect, importActor, openSheet, placeToken, read, test, update } from "../support/table.js";
import { aimAt, button, exalt, HARROW, moveButton, posting, REEDS, roll } from "./support.js";

test("lethal Harm offers the Great Curse once, and then only death", async ({ gm, player }) => {
  const { uuid, sheet } = await exalt(gm, player);
  await update(gm, uuid, { "system.harm": 3 });
  const knight = await openSheet(gm, await importActor(gm, "world-npcs", "Imperial Knight"));
  await aimAt(knight, HARROW);
  const strike = async () => {
    const card = await posting(gm, button(knight, /Charge with/));
    await button(card(player), "Apply").click();
    await expect(card(player)).toContainText("Applied");
    return card;
  };

  await expect(button((await strike())(player), "Accept death")).toHaveCount(0);
  const lethal = await strike();
  await expect.poll(() => read(gm, uuid, "system.isDead")).toBe(false);
  await posting(player, button(lethal(player), "Succumb to the Great Curse"));
  await expect.poll(() => read(gm, uuid, "system.isCursed")).toBe(true);
  await expect.poll(() => read(gm, uuid, "system.harm")).toBe(0);

  await update(gm, uuid, { "system.harm": 5 });
  await posting(player, button(sheet, "Take 1 Harm"));
  await expect(button(sheet, "Succumb to the Great Curse")).toHaveCount(0);
  await button(sheet, "Accept death").click();
  await button(player.getByRole("dialog"), "No").click();
  await expect.poll(() => read(player, uuid, "system.isDead")).toBe(false);
  await button(sheet, "Accept death").click();
  await posting(player, button(player.getByRole("dialog"), "Yes"));
  await expect(sheet).toContainText("Dead.");
  await expect(moveButton(sheet, "Smite A Foe")).toBeDisabled();
});

test("an NPC's Disadvantage is spent by another player, and the GM amends it", async ({
  gm,
  player,
  player2,
}) => {
  const { sheet } = await exalt(gm, player);
  const other = await exalt(gm, player2, REEDS);
  await placeToken(gm, await importActor(gm, "demons", "Farisyya"));
  await aimAt(sheet, "Farisyya (1)");
  const card = await roll(player, sheet, "Demand Obedience", [4, 4]);
  await button(card(player), /To refuse you/).click();
  await button(card(gm), "Apply").click();

  await button(other.sheet.locator(".eh-entry", { hasText: "Farisyya (1): Disadvantage" }), "Spend").click();
  await player2.getByLabel("What comes of it?").fill("It <b>kneels</b>.");
  const spent = await posting(player2, button(player2, "Confirm"));
  await expect(spent(player)).toContainText("It <b>kneels</b>.");
  await expect(button(sheet, "Spend")).toHaveCount(0);

  await button(spent(gm), "Amend the consequence").click();
  await gm.getByLabel("What comes of it?").fill("It bows stiffly.");
  await button(gm, "Confirm").click();
  await expect(spent(player2)).toContainText(/It bows stiffly.*Applied/s);
});
