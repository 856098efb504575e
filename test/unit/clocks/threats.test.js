import { expect, test } from "vitest";
import { storedOf } from "../support/kinds.js";
import { openTable } from "../support/table.js";

const REPORT = {
  name: "The Report",
  type: "threat",
  system: {
    want: "To be filed",
    days: 9,
    steps: ["Names are taken", "A rider leaves", "The capital reads it"],
  },
};

async function openScreen(gm) {
  await gm.finish(gm.module("common/gm-screen/window.ts").openScreen());
  return gm.openWindow("GM's screen");
}

test("a threat moves by hand, by a miss and by the calendar, and tells players only what they may know", async () => {
  const { gm, player, table } = await openTable({ settings: { game: "world" } });
  const hero = await table.importActor("world-characters", "Harrow of the Dawn", { owner: player });
  const threat = await table.createActor(REPORT);
  const filled = () => gm.read(threat, "system.clock.filled");
  const screen = await openScreen(gm);

  await screen.click("Advance The Report");
  expect((await gm.card()).text).toContain("1 of 3 · Names are taken");
  expect((await player.card(gm.lastMessage)).text).toBe("");
  await (await gm.card()).click("Undo");
  expect(filled()).toBe(0);

  const hit = await player.roll(hero, "Survey the Field", { faces: [6, 6] });
  expect((await gm.card(hit)).has("Advance a threat")).toBe(false);
  const miss = await player.roll(hero, "Survey the Field", { faces: [1, 1] });
  expect((await player.card(miss)).text).not.toContain("threat");
  const offer = await gm.card(miss);
  await offer.click("Advance a threat");
  await Promise.all([offer.click('[data-do="advanceThreat"]'), offer.click('[data-do="advanceThreat"]')]);
  expect(filled()).toBe(1);
  expect(offer.text).toContain("This advanced The Report");

  for (let day = 0; day < 3; day++) await screen.click("New day");
  expect(filled()).toBe(2);
  expect((await gm.card()).has("Advance a threat")).toBe(true);
  expect((await player.card()).html).not.toMatch(/Report|rider|eh-dial/);

  await screen.click("Players can see The Report");
  const theirs = await player.sheet(threat);
  expect(theirs.text).toContain("A rider leaves");
  expect(theirs.html).not.toMatch(/capital|To be filed|Ends in|turnClock/);
  await screen.click("Advance The Report");
  expect((await player.card()).text).toContain("3 of 3 · The capital reads it");
  expect((await player.card()).has("Undo")).toBe(false);
  expect(screen.has("Advance The Report")).toBe(false);

  expect(
    gm
      .module("rolls/targets.ts")
      .targetOptions()
      .map(({ id }) => id),
  ).toEqual([hero]);
  await gm.finish(gm.window.Combat.implementation.create({ active: true }));
  await gm.finish(
    gm.game.combats.contents[0].createEmbeddedDocuments("Combatant", [{ actorId: gm.actor(threat).id }]),
  );
  expect(gm.notifications.at(-1)).toContain("joins no fight");
});

test("downtime restores a character of each game on one card, which undoes whole", async () => {
  const { gm, player, table } = await openTable();
  const worn = [
    ["world-characters", "Harrow of the Dawn", { harm: 2 }],
    ["worx-characters", "Odo Marrowgate", { wounds: { shock: 3, killing: 2 }, motes: { value: 0 } }],
    [
      "second-characters",
      "Ishara Vey",
      { wounds: { lethal: 3 }, motes: { peripheral: 20 }, anima: 8, willpower: { spent: 4 } },
    ],
    [
      "reincarnated-characters",
      "Tamsin Reed-Walker",
      { damage: 5, spent: { personal: 4 }, anima: 2, limit: 6 },
    ],
  ];
  const heroes = [];
  for (const [pack, name, system] of worn) {
    heroes.push(await table.importActor(pack, name, { owner: player }));
    await gm.update(heroes.at(-1), { system });
  }
  const threat = await table.createActor(REPORT);
  const everything = () => [gm.game.time.worldTime, ...[...heroes, threat].map((uuid) => storedOf(gm, uuid))];
  const before = everything();

  await (await openScreen(gm)).click("Downtime");
  const window = await gm.openWindow("Downtime");
  await window.click('[data-value="28"]');
  expect(window.text).toContain("The capital reads it");
  await window.click("Pass 1 month");

  expect(gm.messages).toHaveLength(1);
  expect(gm.game.time.worldTime).toBe(28 * 86_400);
  for (const hero of heroes)
    for (const [bar, { value, max }] of Object.entries(player.actor(hero).system.bars))
      expect([hero, bar, value]).toEqual([hero, bar, max]);
  expect(gm.actor(heroes[2]).system).toMatchObject({ anima: 0, willpower: { spent: 0 } });
  expect(gm.actor(heroes[3]).system).toMatchObject({ anima: 0, limit: 2 });
  expect(gm.read(threat, "system.clock")).toEqual({ filled: 3, daysPassed: 9 });
  expect((await player.card()).text).toContain("Downtime: 1 month");

  await (await gm.card()).click("Undo all");
  expect(everything()).toEqual(before);
});
