import { GAMES } from "../support/games.js";
import * as table from "../support/table.js";
import { placeFrom } from "./support.js";

const { button, createActor, expect, lastCard, openSheet, placeToken, read, test, update } = table;

const FACES = { world: "world", worx: "worx", second: "written", reincarnated: "reincarnated" };

test("a game lists and changes only the demons that show its face", async ({ gm }) => {
  const [heroes, demons] = [{}, {}];
  for (const game of GAMES) {
    heroes[game] = await createActor(gm, { name: `${game} hero`, type: `${game}-exalt` });
    demons[game] = await createActor(gm, {
      name: `${game} demon`,
      type: "demon",
      system: { face: FACES[game] },
    });
  }
  for (const game of GAMES) {
    for (const uuid of [heroes[game], demons[game]]) {
      const list = (await openSheet(gm, uuid)).getByRole("combobox", { name: "Target", exact: true });
      await expect(list.locator('option:not([value=""])')).toHaveText([`${game} hero`, `${game} demon`]);
      await table.closeWindows(gm);
    }
  }

  const blows = {
    world: ["world.harm", { amount: 1 }],
    worx: ["worx.plight", { plight: "prone" }],
    second: ["demons.wound", { levels: 1 }],
    reincarnated: ["reincarnated.wound", { amount: 1 }],
  };
  const vitals = async (uuid) => [
    await read(gm, uuid, "system.bars"),
    await read(gm, uuid, "system.statuses"),
  ];
  for (const [game, [kind, args]] of Object.entries(blows)) {
    const changes = GAMES.map((other) => ({ actor: demons[other], kind, args, waits: true }));
    const system = { title: "A blow", changes };
    await gm.evaluate(async (data) => void (await ChatMessage.create(data)), { type: "notice", system });
    await expect(lastCard(gm).getByText("another game's face")).toHaveCount(GAMES.length - 1);
    const before = await vitals(demons[game]);
    await button(lastCard(gm), /^Apply/).click();
    await expect(lastCard(gm).getByText("Applied")).toHaveCount(1);
    expect(await vitals(demons[game])).not.toEqual(before);
  }
});

test("the tracker's dice, Roll NPCs and Roll All give everyone a place in every game", async ({ gm }) => {
  const tracker = await table.openTab(gm, "Combat");
  const places = () => gm.evaluate(() => game.combat.combatants.map(({ initiative }) => initiative));
  const number = expect.any(Number);
  const demon = await placeFrom(gm, "demons", "Farisyya");
  for (const game of GAMES) {
    await table.setSetting(gm, "game", game);
    const hero = await placeToken(
      gm,
      await createActor(gm, { name: "Ada", type: `${game}-exalt` }, { owner: "player" }),
    );
    for (const { token } of [hero, demon])
      await gm.evaluate((uuid) => fromUuidSync(uuid).toggleCombatant(), token);
    await table.settle(gm);
    const reset = async () => {
      await button(tracker, "Reset initiative").click();
      await expect.poll(places).toEqual([null, null]);
    };
    await reset();
    await button(tracker, "Roll initiative for Farisyya").click();
    await expect.poll(places).toEqual([null, number]);
    await reset();
    await button(tracker, "Roll initiative for NPCs").click();
    await expect.poll(places).toEqual([null, number]);
    await reset();
    if (game === "worx") await update(gm, hero.actor, { "system.stats.sense": 4 });
    await button(tracker, "Roll initiative for all").click();
    await expect.poll(places).toEqual([game === "worx" ? 4 : number, number]);
    await table.settle(gm);
    await gm.evaluate(async () => void (await globalThis.game.combat.delete()));
  }
  await expect(table.notifications(gm)).toHaveCount(0);
});
