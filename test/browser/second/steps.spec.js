import * as table from "../support/table.js";
import { button, createSolar, facesFor, openTab, post, rollButton, seed } from "./play-support.js";

const { expect, fixDice, openSheet, placeToken, read, target, test } = table;

test.use({ seed });

/** Aata and a rival, who has her as a target and his Combat tab open. */
async function duel(gm, player) {
  const aata = await createSolar(gm, player, []);
  const rival = await createSolar(gm, undefined, [], {}, "Rival");
  await target(gm, await placeToken(gm, aata));
  const sheet = await openSheet(gm, rival);
  await openTab(sheet, "Combat");
  return { attack: () => post(rollButton(sheet, "Daiklave"), facesFor(11, 8)) };
}

test("Dice So Nice throws an attack's dice only once the defence is chosen", async ({ gm, player }) => {
  const { attack } = await duel(gm, player);
  await player.evaluate(() => {
    globalThis.thrown = [];
    game.dice3d = { showForRoll: ({ formula }) => globalThis.thrown.push(formula) };
    Hooks.on("createChatMessage", ({ id, rolls }) => {
      const decision = { willTrigger3DRoll: true };
      Hooks.callAll("diceSoNiceMessagePreProcess", id, decision);
      if (decision.willTrigger3DRoll) game.dice3d.showForRoll(rolls[0]);
    });
  });
  const thrown = () => player.evaluate(() => globalThis.thrown);
  await table.say(gm, "/pool 3");
  await expect(table.lastCard(gm)).toContainText("3 dice");
  await expect.poll(thrown).toEqual(["3d10"]);

  const card = await attack();
  await expect(card(player)).toContainText("face down");
  expect(await thrown()).toEqual(["3d10"]);
  await button(card(player), "Parry").click();
  await expect.poll(thrown).toEqual(["3d10", "11d10", "9d10"]);
});

test("two players attack and persuade each other while the GM is away", async ({
  table: seats,
  gm,
  player,
  player2,
}) => {
  const aata = await createSolar(gm, player, []);
  const balan = await createSolar(gm, player2, [], {}, "Balan");
  await gm.close();
  const [hers, his] = [await openSheet(player, aata), await openSheet(player2, balan)];
  for (const [sheet, foe] of [
    [hers, balan],
    [his, aata],
  ]) {
    await expect.poll(() => sheet.page().evaluate(() => Boolean(game.users.activeGM))).toBe(false);
    await openTab(sheet, "Combat");
    await sheet.getByRole("combobox", { name: /target/i }).selectOption(foe);
  }

  const cut = await post(rollButton(hers, "Daiklave"), facesFor(11, 8));
  await fixDice(player2, facesFor(9, 1));
  await button(cut(player2), "Parry").click();
  await expect.poll(() => read(player, balan, "system.wounds.lethal")).toBe(1);
  const plea = await post(rollButton(his, "Influence with Presence"), Array(5).fill(10));
  await button(plea(player), /^Resist/).click();
  await expect.poll(() => read(player2, aata, "system.willpower.spent")).toBe(1);

  const back = await seats.join("gm");
  await expect
    .poll(() =>
      player.evaluate(() =>
        game.messages.contents.every(({ _stats }) => game.users.get(_stats.lastModifiedBy).isGM),
      ),
    )
    .toBe(true);
  await expect(cut(back)).toContainText("takes 1 lethal damage");
  await expect(plea(back)).toContainText("resists");
});

test("the GM makes an NPC, and brings fighters to the wheel without a map", async ({ gm, player }) => {
  const bandit = await table.createActor(gm, { name: "Bandit", type: "second-exalt" });
  const sheet = await openSheet(gm, bandit);
  const token = () => expect.poll(() => read(gm, bandit, "prototypeToken"));
  await button(sheet, "Make it an NPC").click();
  await token().toMatchObject({ actorLink: false, disposition: -1 });
  await sheet.getByLabel("An NPC").uncheck();
  await token().toMatchObject({ actorLink: true, disposition: 1 });
  await table.closeWindows(gm);

  const aata = await createSolar(gm, player, []);
  await button(await table.openTab(gm, "Combat"), "Battle window").click();
  await button(gm, "Begin a battle").click();
  await gm.getByLabel("Add a fighter").selectOption({ label: "Aata" });
  await expect(gm.getByLabel("Add a fighter").getByRole("option")).toHaveText(["Add a fighter", "Bandit"]);

  const hers = await openSheet(player, aata);
  await openTab(hers, "Combat");
  await button(hers, "Battle window").click();
  const wheel = player.locator(".eh-battle");
  await button(wheel, "Join Battle").click();
  await expect(hers).toContainText("Tick 0: your action");
  await expect(wheel.getByLabel("Add a fighter")).toHaveCount(0);
});
