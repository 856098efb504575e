import {
  addItem,
  expect,
  fixDice,
  importActor,
  openSheet,
  placeToken,
  read,
  screenshot,
  target,
  test,
  update,
} from "../support/table.js";
import {
  button,
  createSolar,
  excellency,
  facesFor,
  openTab,
  post,
  rollButton,
  seed,
  spentBy,
  toggle,
} from "./play-support.js";

test.use({ seed, actionTimeout: 15_000 });
test.setTimeout(240_000);

test("the named artifacts' powers", async ({ gm, player, player2 }) => {
  const aata = await createSolar(gm, player, []);
  const balan = await createSolar(gm, player2, [excellency("first", "melee")], {}, "Balan");
  const conquest = await addItem(gm, aata, "artifacts", "Daiklave of Conquest");
  await update(gm, conquest, {
    "system.bond": "attuned",
    "system.powers.dread.on": true,
    "system.powers.banner.on": true,
  });
  const mecca = await addItem(gm, balan, "artifacts", "Mecca, the Lissome Halo of Golden Annihilation");
  await update(gm, mecca, { "system.bond": "attuned", "system.powers.halo.on": true });
  const blade = await openSheet(player2, mecca);
  for (const index of [0, 1]) await blade.getByLabel("Learned").nth(index).check();
  await expect.poll(() => read(gm, mecca, "system.charms.victory.learned")).toBe(true);
  await blade.evaluate((element) => foundry.applications.instances.get(element.id).close());
  const demon = await placeToken(gm, await importActor(gm, "demons", "Farisyya"));
  const guard = await placeToken(gm, balan);

  const sheet = await openSheet(player, aata);
  await openTab(sheet, "Combat");
  const dread = await post(rollButton(sheet, "Unsheathed Dread"));
  await fixDice(gm, [7, 7, 2]);
  // Two successes would do, but the banner makes the roll harder.
  await button(dread(gm), "Roll Valour (3)").click();
  await expect(dread(player)).toContainText("succumbs");
  await expect(dread(player)).toContainText("Auras: difficulty +1");

  await target(gm, guard.token);
  const lance = await post(
    rollButton(await openSheet(gm, demon.actor), "otherwise"),
    facesFor(12 - 2 - 1, 9),
  );
  await expect(lance(gm).locator(".eh-modifiers")).toContainText("Unsheathed Dread −2 accuracy");
  await expect(lance(gm).locator(".eh-modifiers")).toContainText("Banner of Victory −1");
  await expect(button(lance(player2), "Parry, DV 8")).toBeVisible();
  await button(lance(player2), "Eight Direction Orichalcum Palisade · 8m, 1wp").click();
  await expect(lance(gm)).toContainText("is missed");

  const his = await openSheet(player2, balan);
  await openTab(his, "Combat");
  await target(player2, demon.token);
  await button(his, "Pay for Charms, 2 for 1").click();
  await toggle(his, "The Inevitability of Victory");
  await toggle(his, "Holy Annihilation");
  await screenshot(player2, "second-mecca");
  const stroke = await post(rollButton(his, "Mecca"), facesFor(9 + 4 + 1, 0));
  await expect(stroke(gm).locator(".eh-modifiers")).toContainText("Banner of Victory +1");
  await fixDice(gm, facesFor(10, 1));
  await button(stroke(gm), /^Defend/).click();
  await expect(stroke(gm)).toContainText("beaten by 2. Raw damage 18, soak 8, dice 10.");
  await expect
    .poll(() => read(gm, demon.actor, "system.faces.written.wounds"))
    .toEqual({ lethal: 1, bashing: 0, aggravated: 4 });
  await expect(his).toContainText("holds 98 of 100");
  await expect.poll(() => spentBy(gm, balan)).toEqual({ motes: 8, willpower: 2 });
  await post(button(his, "Hour of shade"));
  await expect(his).toContainText("holds 99 of 100");

  await update(gm, mecca, {
    "system.reservoir.withheld": true,
    "system.charms.victory.withheld": true,
    "system.powers.halo.withheld": true,
  });
  await expect(his).not.toContainText(/holds 99|Inevitability/);
  await expect(his.locator('[data-figure="parry"] b')).toHaveText("6");
});
