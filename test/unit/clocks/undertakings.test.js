import { expect, test } from "vitest";
import { openCircle } from "../reincarnated/support.js";
import { createSolar, facesFor, itemNamed, openSecond } from "../second/support.js";
import { expectReversible } from "../support/kinds.js";

const pass = (gm, days) => gm.finish(gm.module("common/gm-screen/passage.ts").passDowntime(days));

test("two players fund a Project, the calendar builds it, and an ignored setback costs more", async () => {
  const { gm, player, player2, dessa, tamsin } = await openCircle();
  for (const exalt of [dessa, tamsin]) await gm.update(exalt, { "system.resources": 6 });
  const [mine, hers] = [
    await player.sheet(dessa, { tab: "projects" }),
    await player2.sheet(tamsin, { tab: "projects" }),
  ];
  const project = () => Object.values(gm.read(dessa, "system.projects"))[0];

  await mine.click("New Project");
  await mine.enter('[data-local="projectName"]', "The Canal");
  await mine.enter("Scale", "2");
  await mine.click('[data-do="beginProject"]');
  await mine.enter("Resources for The Canal", 3);
  await mine.click("Give Resources");
  await pass(gm, 28);
  expect(project()).toMatchObject({ filled: 0, paid: { resources: 3 } });

  await hers.click("Give Resources");
  expect(gm.read(tamsin, "system.resources")).toBe(4);
  await (await player2.card()).click("Undo all");
  expect([gm.read(tamsin, "system.resources"), project().paid.resources]).toEqual([6, 3]);
  await hers.click("Give Resources");
  expect(hers.text).not.toContain("The Canal");

  await pass(gm, 28);
  expect(mine.text).toContain("A roll is due");
  await mine.click("Roll for obstruction", { faces: [2] });
  await (await player.card()).click("Ignore it (+2 Resources)");
  expect(mine.text).toContain("It needs 2 Resources");
  await mine.click("Give Resources");
  expect(mine.text).toContain("Done");
  expect(gm.read(dessa, "system.resources")).toBe(1);
  expect(player.notifications).toEqual([]);
});

test("an Encounter is played from the sheets, a round at a time", async () => {
  const { gm, player, player2, table, dessa, tamsin, foe } = await openCircle();
  const issues = { gate: { name: "The gate", size: 1 }, crowd: { name: "The crowd", size: 3 } };
  const encounter = await table.createActor({
    name: "The Riot",
    type: "reincarnated-encounter",
    system: { issues },
  });
  const issue = (id) => gm.read(encounter, `system.issues.${id}`);
  const [mine, hers] = [
    await player.sheet(dessa, { tab: "projects" }),
    await player2.sheet(tamsin, { tab: "projects" }),
  ];
  expect(mine.text).not.toContain("The Riot");
  const board = await gm.sheet(encounter);
  await board.click("Players can see The Riot");
  const act = async (tab, sheet, button, face) => {
    const { dice } = /(?<dice>\d+)d/.exec(sheet.all(button)[0].textContent).groups;
    await sheet.click(button, { faces: Array(Number(dice)).fill(face) });
    return tab.card();
  };

  const won = await act(player, mine, "Work on it : The gate", 8);
  expect(won.text).toContain("1 of 1 · The party holds it");
  expect(mine.text).toContain("Has acted this round");
  await act(player2, hers, "Work on it : The crowd", 2);
  expect(issue("crowd").party).toBe(0);
  const again = `issue:${gm.actor(encounter).id}.crowd.athletics`;
  await expect(player2.finish(player2.api.roll(tamsin, again))).rejects.toThrow("no action left in round 1");
  await won.click("Undo all");
  expect(issue("gate")).toMatchObject({ party: 0, holder: "" });
  await act(player, mine, "Work on it : The gate", 8);

  const rival = await gm.sheet((await foe("Wyld Hunt Captain")).actor);
  await act(gm, rival, "Work on it : The crowd", 8);
  await board.click("Next round");
  await act(player, mine, "Set them back : The crowd", 8);
  expect(issue("crowd").rivals).toBe(0);
  for (let step = 0; step < 3; step++) await board.click("Advance The crowd (rivals)");
  expect(hers.has("Seize it : The crowd")).toBe(true);
  await board.click("End the Encounter");
  expect((await player.card()).text).toContain("A partial victory");
  expect(hers.text).not.toContain("The Riot");

  await (await gm.card()).click("Undo");
  await expectReversible(gm, encounter, "reincarnated.changeGoal", { goal: "Get out", id: "exit" });
  await board.drop(dessa);
  expect(board.text).toContain("Persuade Dessa");
});

test("crafting waits for the calendar and ends in an item, which undoes with its roll", async () => {
  const { gm, player, table } = await openSecond({ seats: ["gm", "player"] });
  const attributes = { dexterity: 4, perception: 3, intelligence: 2 };
  const aata = await createSolar(table, player, [], { attributes, abilities: { occult: 5, lore: 2 } });
  const sheet = await player.sheet(aata, { tab: "rolls" });
  const labourId = () => Object.keys(gm.read(aata, "system.labours"))[0];

  await sheet.click("Craft something");
  let workshop = await player.openWindow("Crafting: Aata");
  await workshop.enter("What to make", await table.packUuid("armoury", "Straight Sword"));
  await workshop.click("Begin");
  await expect(player.finish(player.api.roll(aata, `labour:${labourId()}`))).rejects.toThrow("2 days");
  await pass(gm, 2);
  const roll = await player.card(await player.roll(aata, `labour:${labourId()}`, { faces: facesFor(7, 7) }));
  await roll.click("Take Straight Sword");
  const sword = itemNamed(gm, aata, "Exceptional Straight Sword");
  expect(sword.system.weapon.line).toMatchObject({ accuracy: 3, damage: 4, defence: 2, speed: 5 });
  expect(labourId()).toBeUndefined();
  await roll.click("Undo");
  expect(itemNamed(gm, aata, "Exceptional Straight Sword")).toBeUndefined();
  await sheet.click("Remove Straight Sword");

  await sheet.click("Craft something");
  workshop = await player.openWindow("Crafting: Aata");
  await workshop.enter("What to make", "own");
  await workshop.enter('[data-local="name"]', "Dawn Ring");
  await workshop.enter("Exotic ingredients", "A <b>phoenix</b> feather");
  expect([workshop.has("Begin"), workshop.text.includes("3 dots in Lore")]).toEqual([false, true]);
  await gm.update(aata, { "system.abilities.lore": 3 });
  await workshop.click("Begin");
  await pass(gm, 2 * 84);
  for (const successes of [2, 7])
    await player.roll(aata, `labour:${labourId()}`, { faces: facesFor(7, successes) });
  expect(sheet.text).toContain("7/10");
  await sheet.click("Put in the time");
  await player.roll(aata, `labour:${labourId()}`, { faces: facesFor(7, 3) });
  await sheet.click("Take Dawn Ring");
  const ring = itemNamed(gm, aata, "Dawn Ring");
  expect([ring.type, ring.system.rating]).toEqual(["artifact", 1]);
  expect(ring.system.description).toContain("&lt;b&gt;phoenix");
});

test("downtime completes the training that is paid for and legal, and undoes it", async () => {
  const { gm, player, table } = await openSecond({ seats: ["gm", "player"] });
  const goal = (trait, rating, more) => ({
    ...{ kind: "goal", trait: `ability:${trait}`, reason: trait, rating },
    ...{ price: 4, amount: -4, days: 14, trainedFrom: 0, ...more },
  });
  const ledger = {
    award: { kind: "award", amount: 30 },
    paid: goal("lore", 3),
    unpaid: goal("awareness", 3, { amount: -1 }),
    slow: goal("presence", 3, { days: 60 }),
    stale: goal("athletics", 2),
  };
  const aata = await createSolar(table, player, [], { ledger });
  const goals = () =>
    Object.keys(ledger).filter((id) => gm.read(aata, `system.ledger.${id}.kind`) === "goal");
  await pass(gm, 13);
  expect(goals()).toHaveLength(4);
  await pass(gm, 1);
  expect(goals()).toEqual(["unpaid", "slow", "stale"]);
  expect(gm.read(aata, "system.abilities.lore")).toBe(3);
  await (await gm.card()).click("Undo");
  expect([gm.read(aata, "system.abilities.lore"), gm.game.time.worldTime]).toEqual([2, 13 * 86_400]);
});
