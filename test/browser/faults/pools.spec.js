import {
  countWrites,
  expect,
  importActor,
  notifications,
  openSheet,
  say,
  test,
  update,
} from "../support/table.js";
import { hero, macroRoll, PLAYED } from "./games.js";

const BAD = [101, -101, 2.5, "many", NaN, null];

test("an oversized, negative or non-numeric pool is refused everywhere, and nothing is spent", async ({
  gm,
  player,
}) => {
  test.slow();
  const refused = async (page, act, reason) => {
    await notifications(page).evaluateAll((all) => all.forEach((notice) => notice.remove()));
    const writes = await countWrites(page, async () => {
      await act();
      await expect(notifications(page)).toContainText(reason);
    });
    expect(writes).toBe(0);
  };

  for (const { game, check, bonus } of PLAYED) {
    await test.step(`${game}: a macro`, async () => {
      const { uuid } = await hero(gm, player, game);
      const writes = await countWrites(player, async () => {
        for (const value of BAD) {
          const { refusal } = await macroRoll(player, uuid, check, { [bonus]: value });
          expect(refusal).toMatch(new RegExp(`${bonus}.* must be a whole number .* not "?${value}`, "i"));
        }
      });
      expect(writes).toBe(0);
    });
  }

  await test.step("the chat commands", async () => {
    for (const command of ["/pool", "/ore"])
      for (const dice of ["101", "-3", "many"])
        await refused(player, () => say(player, `${command} ${dice}`), dice);
  });

  await test.step("the odds that macros ask for", async () => {
    const refusals = await player.evaluate((values) => {
      const { poolOdds, oreOdds } = game.system.api;
      const calls = [(dice) => poolOdds({ dice, difficulty: 1 }), (normal) => oreOdds({ normal })];
      return Promise.all(
        calls.flatMap((call) =>
          values.map((value) =>
            Promise.resolve(value)
              .then(call)
              .catch(({ message }) => message),
          ),
        ),
      );
    }, BAD);
    for (const refusal of refusals) expect(refusal).toContain("must be a whole number from 0 to 100");
  });

  await test.step("a sheet, whose tray stays armed", async () => {
    const uuid = await importActor(gm, "demons", "Farisyya");
    await update(gm, uuid, { system: { face: "written", physical: 99 } });
    const sheet = await openSheet(gm, uuid);
    const dice = sheet.locator('[data-chip="dice"]');
    for (const shown of ["+1", "+2"]) {
      await dice.locator('[data-by="1"]').click();
      await expect(dice.locator("output")).toHaveText(shown);
    }
    await refused(gm, () => sheet.locator('[data-roll="pool:physical"]').click(), "from 0 to 100, not 101");
    await expect(dice.locator("output")).toHaveText("+2");
  });
});
