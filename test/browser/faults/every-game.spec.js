/** Faults that other Foundry systems have shipped, tried as a player in each game. */
import {
  countWrites,
  expect,
  fixDice,
  importActor,
  notifications,
  placeToken,
  read,
  settle,
  target,
  test,
  update,
} from "../support/table.js";
import { cardOn, hero, macroRoll, PLAYED, stored } from "./games.js";

const health = (page, uuid) => read(page, uuid, "system.bars.health.value");
const itemCount = (page, uuid) => page.evaluate((id) => fromUuidSync(id).items.size, uuid);

for (const { game, check, attack, bonus, best, purse, shop } of PLAYED) {
  test(`${game}: no modifier, edit, keystroke or advance is lost, and a hit finds its own target`, async ({
    gm,
    player,
  }) => {
    test.slow();
    const { uuid, sheet } = await hero(gm, player, game);

    await test.step("a modifier armed on the sheet counts once, from the sheet or a macro", async () => {
      const more = sheet.locator(`[data-chip="${bonus}"] [data-by="1"]`);
      const reset = sheet.locator('[data-do="resetTray"]');
      const plain = await macroRoll(player, uuid, check);
      await more.click();
      await expect(reset).toBeVisible();
      const armed = await macroRoll(player, uuid, check);
      expect(armed.formula).not.toBe(plain.formula);
      expect((await macroRoll(player, uuid, check)).formula).toBe(plain.formula);

      await more.click();
      await sheet.locator(`[data-roll="${check}"]`).first().click();
      const formulas = () => player.evaluate(() => game.messages.map(({ rolls }) => rolls[0].formula));
      await expect.poll(formulas).toEqual([plain, armed, plain, armed].map(({ formula }) => formula));
      await expect(reset).toHaveCount(0);
    });

    await test.step("a hit on the third copy lands there once, spares another edit, and undoes", async () => {
      const breed = await importActor(gm, "demons", "Farisyya");
      const copies = [await placeToken(gm, breed), await placeToken(gm, breed), await placeToken(gm, breed)];
      const everyone = [breed, ...copies.map(({ actor }) => actor)];
      const healths = () => Promise.all(everyone.map((actor) => health(gm, actor)));
      const [whole] = await healths();
      const victim = copies[2].actor;
      const start = await stored(gm, victim);
      expect((await placeToken(gm, uuid)).actor, "a character's token is linked").toBe(uuid);

      await target(player, copies[2]);
      for (const page of [gm, player]) await fixDice(page, best);
      const blow = await macroRoll(player, uuid, attack, { [bonus]: 3 });
      expect(blow.refusal).toBeUndefined();
      const card = cardOn(gm, blow);
      for (const page of [gm, player]) await target(page, copies[0]);
      const wound = card.locator(".eh-change", { hasText: "Farisyya (3)" }).last();
      const nextStep = card.locator('.is-primary[data-do="amend"]').first();
      await expect(async () => {
        if (await nextStep.count()) await nextStep.click();
        await expect(nextStep).toHaveCount(0, { timeout: 1000 });
        await expect(wound).toBeVisible({ timeout: 1000 });
      }).toPass({ timeout: 30_000 });

      // Damage that the defender rolls applies at once.
      await expect(async () => {
        await wound.locator('[data-do="undo"]').evaluateAll(([undo]) => undo?.click());
        await expect(wound.locator('[data-do="apply"]')).toBeVisible({ timeout: 2000 });
        expect(await countWrites(gm, () => settle(gm))).toBe(0);
        expect(await health(gm, victim)).toBe(whole);
      }).toPass({ timeout: 30_000 });

      await update(gm, victim, { "system.urge": "To be left alone" });
      const updates = await player.evaluateHandle(() => {
        const changes = [];
        Hooks.on("updateActor", (_actor, changed) => void (changed.system && changes.push(changed)));
        return changes;
      });
      await countWrites(gm, async () => {
        await wound
          .getByRole("button", { name: "Apply" })
          .evaluate((apply) => [apply.click(), apply.click()]);
        await expect(wound).toContainText("Applied");
      });
      expect(await updates.evaluate(({ length }) => length), "one client writes, once").toBe(1);
      const wounded = await healths();
      expect(wounded.slice(0, 3)).toEqual([whole, whole, whole]);
      expect(wounded[3]).toBeLessThan(whole);

      await wound.getByRole("button", { name: "Undo" }).click();
      await expect.poll(() => stored(gm, victim)).toEqual({ ...start, urge: "To be left alone" });
    });

    await test.step("a purchase whose item a module vetoes costs nothing", async () => {
      await update(gm, uuid, { system: purse });
      const [start, items] = [await stored(gm, uuid), await itemCount(gm, uuid)];
      for (const page of [gm, player]) await page.evaluate(() => void Hooks.on("preCreateItem", () => false));
      await (await shop(sheet, gm)).click();
      await expect(notifications(player).last()).toContainText("nothing was changed");
      await settle(player);
      expect([await stored(gm, uuid), await itemCount(gm, uuid)]).toEqual([start, items]);
    });

    await test.step("focus, caret, scroll and unsaved text outlast another user's edit", async () => {
      await sheet.getByRole("tab").first().press("Enter");
      await sheet.getByRole("switch", { name: "Edit" }).press("Enter");
      const name = sheet.locator('input[data-field="name"]');
      await name.fill("Ksrel");
      await name.evaluate((input) => input.setSelectionRange(1, 1));
      await sheet.evaluate(
        ({ id }) => void foundry.applications.instances.get(id).setPosition({ height: 480 }),
      );
      const body = sheet.locator(".eh-body");
      await body.evaluate((element) => element.scrollTo(0, 20));
      await update(gm, uuid, { img: "icons/svg/sun.svg" });
      await expect(sheet.locator(".eh-portrait")).toHaveAttribute("src", "icons/svg/sun.svg");
      expect(await body.evaluate(({ scrollTop }) => scrollTop)).toBe(20);
      await player.keyboard.type("e");
      await player.keyboard.press("Tab");
      await expect.poll(() => read(gm, uuid, "name")).toBe("Kesrel");
    });
  });
}
