import { expect, test } from "vitest";
import { createExalt, openWorx, placeFoe, weaponOf } from "../table.js";

test("a player's board, sheet and log are the same whatever their foes keep secret", async () => {
  const shown = [];
  for (const n of [0, 1]) {
    const opened = await openWorx();
    const { gm, player, table } = opened;
    const anja = await createExalt(opened, { skills: { fight: 3 }, gear: ["Dagger"] });
    const secrets = { skills: { dodge: 2 + n }, motes: { value: 8 + n }, curseTics: n };
    const bram = await createExalt(opened, {
      name: "Bram",
      owner: [],
      caste: "dawn",
      paths: { solar: 1 },
      ...secrets,
    });
    const [foe, lurkers] = [
      await table.placeToken(bram),
      await placeFoe(opened, "Road Bandits", { hidden: true }),
    ];
    await table.startCombat([await table.placeToken(anja), foe, lurkers]);
    await (await gm.sheet(bram, { tab: "character" })).click("Flare the anima");
    await gm.roll(lurkers, "declared:attack:mob", { targets: [anja], faces: [9, 9 - n, 1, 2, 3, 4, 5, 6] });
    await gm.setMessageMode("blind");
    await gm.roll(foe, "declared:skill:dodge", { faces: [10, 10, 10 - n, 1, 2, 3] });

    await player.target(foe);
    const views = [await player.sheet(anja, { tab: "combat" })];
    await player.roll(anja, `declared:${weaponOf(player, anja)}`, { faces: [7, 7, 1, 2, 3, 4] });
    await player.finish(player.module("common/battle/open.ts").openBattle());
    views.push(await player.openWindow("Battle"));
    for (const message of player.messages) views.push(await player.card(message));
    shown.push(views.flatMap(({ html }) => html.split(">")));
  }
  expect(shown[0].join()).toContain("Too Bright to Face");
  expect(shown[0]).toEqual(shown[1]);
});

test("healing tells a player nothing of a stranger's wounds", async () => {
  const opened = await openWorx();
  const bram = await createExalt(opened, { name: "Bram", owner: [], wounds: { shock: 1 } });
  const rest = await opened.gm.roll(bram, "task:rest", { faces: [5, 5, 1, 2] });
  expect((await opened.gm.card(rest)).text).toContain("Shock −1");
  expect((await opened.player.card(rest)).text).toContain("clears up to 2 shock");
});
