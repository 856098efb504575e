import { createSolar, excellency, facesFor, seed } from "../second/play-support.js";
import {
  button,
  cardById,
  expect,
  expectAccessible,
  fixDice,
  openTab,
  placeToken,
  read,
  screenshot,
  target,
  test,
  unfolded,
} from "../support/table.js";

test.use({ seed });

test("a killing blow's card leads with the death, and keeps its costs to one line", async ({
  gm,
  player,
}) => {
  const hero = await createSolar(gm, player, [excellency("first", "melee")]);
  const foe = await createSolar(gm, undefined, [], { wounds: { lethal: 6 } }, "Balan");
  await placeToken(gm, hero);
  await target(player, await placeToken(gm, foe));
  await fixDice(player, facesFor(13, 13));
  const id = await player.evaluate(async (uuid) => {
    const actor = await fromUuid(uuid);
    const action = `attack:${actor.items.getName("Daiklave").id}`;
    return (await game.system.api.roll(actor, action, { firstExcellency: 2, will: true })).id;
  }, hero);
  const [mine, theirs] = [cardById(player, id), cardById(gm, id)];
  await Promise.all([openTab(player, "Chat"), openTab(gm, "Chat")]);
  await fixDice(gm, facesFor(16, 12));
  await button(theirs, /^Parry/).click();

  const headline = mine.locator(".eh-outcome").first();
  await expect(headline).toHaveText(/^Balan is (dying|slain)$/);
  await expect(mine.locator(".is-bookkeeping")).toContainText("first melee: 2m · Spends 1 Willpower");
  await expectAccessible(mine);
  await screenshot(mine, "story");
  await screenshot(await unfolded(mine), "story-unfolded");

  await button(theirs, "Undo all").click();
  await expect(mine.locator(".is-headline")).toHaveCount(0);
  await expect.poll(() => read(gm, foe, "system.wounds.lethal")).toBe(6);
});
