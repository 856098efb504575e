/** What Powers do between users and over time. every-power.test.js sees each effect happen once. */
import { expect, test } from "vitest";
import { lastWarning, rowOn, scoring } from "../support.js";
import { applyAll, openPlay } from "./support.js";

test("only the GM answers a question, and only a target's owner gives up an Intimacy", async () => {
  const { gm, player, player2, dessa, tamsin, give, state } = await openPlay();
  const index = await give(dessa, "Consult the Index");
  player.answer("Who holds the key?", null);
  await player.roll(dessa, `power:${index}`);
  expect(gm.messages).toEqual([]);
  player.answer("Who holds the key?", "<b>Where</b> is it?");
  const asked = await player.roll(dessa, `power:${index}`);
  const card = await player.card(asked);
  expect([card.text.includes("<b>Where</b> is it?"), card.has("Answer")]).toEqual([true, false]);
  gm.answer("The ferryman does.");
  await (await gm.card(asked)).click("Answer", { nth: 0 });
  expect(card.text).toMatch(/Who holds the key\?\s*The ferryman does\./);

  await gm.update(dessa, { "system.abilities.performance": 5 });
  const eulogy = await player.roll(dessa, `power:${await give(dessa, "Eulogy in Advance")}`, {
    targets: [tamsin],
  });
  expect((await player.card(eulogy)).text).not.toContain(state(tamsin, "intimacies.tie.text")[0]);
  const theirs = await player2.card(eulogy);
  await theirs.click(/^Weaken/, { nth: 0 });
  expect(Object.keys(state(tamsin, "weakened")[0])).toHaveLength(1);
  await theirs.click("Take the answer back");
  expect(state(tamsin, "weakened")).toEqual([{}]);
});

test("a Power refuses too many targets, and is resisted by a high defence", async () => {
  const { gm, player, dessa, give, brute } = await openPlay();
  const [weak, strong] = [await brute(), await brute({ figures: { resolve: 9 } })];
  const tomb = `power:${await give(dessa, "Hush of the Sealed Tomb")}`;
  await expect(player.roll(dessa, tomb, { targets: [weak, strong] })).rejects.toThrow("too many targets");
  await expect(player.roll(dessa, tomb, { targets: [] })).rejects.toThrow("needs a target");
  await gm.update(dessa, { "system.abilities.occult": 3 });
  const card = await gm.card(await player.roll(dessa, tomb, { targets: [strong] }));
  expect([card.text.includes("no hold on Brute"), card.has(/^Apply/)]).toEqual([true, false]);
});

test("what a Power leaves on someone counts in their rolls, does not stack, and ends on time", async () => {
  const { gm, player, player2, dessa, tamsin, state } = await openPlay();
  const dice = async () => (await player2.roll(tamsin, "check:awareness")).rolls[0].dice[0].number;
  const [usual, resolve] = [await dice(), gm.module("games/reincarnated/models/current-values.ts").valuesOf];
  const before = resolve(gm.actor(tamsin)).resolve;
  for (let use = 0; use < 2; use++)
    await applyAll(await player2.card(await player.roll(dessa, "castePower", { targets: [tamsin] })));
  expect([await dice(), await dice(), resolve(gm.actor(tamsin)).resolve]).toEqual([
    usual - 2,
    usual - 2,
    before - 1,
  ]);
  expect((await player2.sheet(tamsin)).text).toContain("−2 dice for the scene");
  await player2.roll(tamsin, "scene");
  expect([await dice(), ...state(tamsin, "imposed")]).toEqual([usual, {}]);
});

test("a riposte comes and goes with the defence, and spoils only one roll", async () => {
  const { player, player2, dessa, tamsin, give, state, attack } = await openPlay();
  await give(tamsin, "Catching Strangeness");
  const swing = () => player.roll(dessa, attack("maneuver", dessa, "Maul"), { targets: [tamsin] });
  const left = () => Object.keys(state(dessa, "imposed")[0]).length;
  const card = await player2.card(await swing());
  expect(card.text).toMatch(/Catching Strangeness\s*3m\s*.*−3 dice on the next roll/);
  await card.click("Catching Strangeness");
  expect(left()).toBe(1);
  await card.click("Catching Strangeness");
  expect(left()).toBe(0);
  await card.click("Catching Strangeness");
  expect([(await swing()).rolls[0].dice[0].number, left()]).toEqual([7, 0]);
});

test("a hit's effects wait for its damage, which a sweep deals whole and a Power softens", async () => {
  const { gm, player, player2, dessa, tamsin, give, brute, state, attack } = await openPlay();
  const foe = await brute();
  await gm.update(dessa, { "system.damage": 5 });
  const armed = [await give(dessa, "Wheat Before the Scythe"), await give(dessa, "What Is Yours Is Mine")];
  await give(tamsin, "Already Dead");
  const chips = Object.fromEntries(armed.map((id) => [`power-${id}`, true]));
  const message = await player.roll(dessa, attack("strike", dessa, "Maul"), {
    chips,
    targets: [tamsin, foe],
    faces: scoring(8, 10),
  });
  await (await player2.card(message)).click("Already Dead");
  expect(state(dessa, "damage")).toEqual([5]);
  await (await player.card(message)).click("Roll damage", { faces: scoring(4, 8) });
  await applyAll(await gm.card(message));
  expect([dessa, tamsin, foe].map((uuid) => gm.read(uuid, "system.damage"))).toEqual([3, 4, 7]);
});

test("a reroll adds its dice, and undoing it wins no new ones", async () => {
  const { player, dessa, give, state } = await openPlay();
  await give(dessa, "Best of Three");
  const message = await player.roll(dessa, "check:athletics", { faces: scoring(1, 6) });
  const card = await player.card(message);
  await card.click(/^Reroll 4/, { faces: [10, 1, 1, 1] });
  expect([
    /Success|Failure/.exec(card.text)[0],
    card.has(/^Reroll/),
    ...state(dessa, "spent.personal"),
  ]).toEqual(["Success", false, 3]);
  await (await rowOn(player, message, "−3 Personal")).click("Undo");
  expect([/Success|Failure/.exec(card.text)[0], ...state(dessa, "spent.personal")]).toEqual(["Failure", 0]);
  await card.click(/^Reroll 4/);
  expect(player.message(message).system.reroll.faces).toEqual([10, 1, 1, 1]);
});

test("stances lift prices and bar actions, and a story's one use cannot be bought again", async () => {
  const { gm, player, dessa, tamsin, give, state, attack } = await openPlay();
  await player.roll(dessa, `power:${await give(dessa, "The Short Way Round")}`);
  const { valuesOf } = gm.module("games/reincarnated/models/current-values.ts");
  const { dv } = valuesOf(gm.actor(dessa));
  await player.roll(dessa, "dash");
  expect([valuesOf(gm.actor(dessa)).dv, ...state(dessa, "impulse")]).toEqual([dv, 8]);

  const rest = `power:${await give(dessa, "An Hour by Still Water")}`;
  await player.roll(dessa, rest);
  await player.roll(dessa, "day");
  await expect(player.roll(dessa, rest)).rejects.toThrow("has already been used");
  await expect(player.roll(dessa, `power:${await give(dessa, "Make Do and Mend")}`)).rejects.toThrow(
    "needs a Project",
  );

  await player.roll(dessa, `power:${await give(dessa, "Tea First")}`, { targets: [tamsin] });
  await expect(player.roll(dessa, attack("maneuver", dessa, "Maul"))).rejects.toThrow(
    "cannot attack while Tea First",
  );
  await gm.update(dessa, { "system.imposed.lid": { name: "A lid", kind: "sealed", lasts: "scene" } });
  const sheet = await player.sheet(dessa, { tab: "powers" });
  await sheet.within(".eh-entry", "Carry the Rafters").click(/^Use/);
  expect(lastWarning(player)).toContain("cannot pay for Powers while A lid lasts");
  await sheet.click("Remove A lid");
  expect(state(dessa, "imposed.lid")).toEqual([undefined]);
});

test("a foe's Powers cost no motes, recur with its turn, and answer attacks by themselves", async () => {
  const { gm, player, table, dessa, brute, attack } = await openPlay();
  await table.setSetting("automaticApply", true);
  const power = (name, system) => ({ name, type: "reincarnated-power", system });
  const foe = await brute({ damage: 10 }, [
    power("Roar", { cost: { motes: 5 }, oncePer: "scene", effects: [{ kind: "impulse", amount: 3 }] }),
    power("Knitting hide", {
      activation: "permanent",
      effects: [
        { kind: "heal", amount: 2, when: "turn" },
        { kind: "soften", amount: 2 },
      ],
    }),
  ]);
  const roar = `power:${gm.actor(foe).items.getName("Roar").id}`;
  await gm.roll(foe, roar);
  await expect(gm.roll(foe, roar)).rejects.toThrow("has already been used");
  gm.fixDice(scoring(1, 8));
  await player.roll(dessa, attack("strike", dessa, "Maul"), { targets: [foe], faces: scoring(8, 10) });
  expect(["impulse", "damage"].map((field) => gm.read(foe, `system.${field}`))).toEqual([3, 12]);

  const placed = await table.placeToken(foe);
  await table.startCombat([placed]);
  await gm.finish(gm.game.combat.startCombat());
  await gm.update(placed.actor, { "system.damage": 5 });
  await gm.finish(gm.game.combat.nextTurn());
  expect(gm.read(placed.actor, "system.damage")).toBe(3);
});

test("a GM builds a Power and a caste's power from the sheets, and is refused what cannot work", async () => {
  const { gm, dessa } = await openPlay();
  const [item] = await gm.finish(
    gm.actor(dessa).createEmbeddedDocuments("Item", [{ name: "Mine", type: "reincarnated-power" }]),
  );
  const editor = await gm.sheet(item.uuid, { editing: true });
  await editor.click("Add an effect");
  await editor.enter('[data-field="system.effects.0.kind"]', "heal");
  await editor.enter('[data-field="system.effects.0.when"]', "turn");
  expect(gm.notifications.at(-1)).toContain("does nothing in an instant Power");
  expect(gm.read(item.uuid, "system.effects.0.when")).toBe("use");

  // Dice for one roll would make the Power a chip, which can ask nothing.
  await editor.enter('[data-field="system.effects.0.kind"]', "ask");
  await editor.click("Add an effect");
  expect(gm.read(item.uuid, "system.effects.1")).toMatchObject({ kind: "dice", lasts: "scene" });
  await editor.enter('[data-field="system.effects.1.kind"]', "swap");
  expect(editor.all(".eh-re-fault")).toEqual([]);

  await editor.enter('[data-field="system.effects.0.kind"]', "heal");
  await editor.enter("Duration", "scene");
  await editor.enter('[data-field="system.effects.0.when"]', "turn");
  expect(editor.text).toMatch(/Each turn.*regain 1 Health/);

  const solar = await gm.sheet(gm.actor(dessa).system.exaltation.uuid, { editing: true });
  await solar.enter('[data-field="system.castes.0.powers.0.effects.0.amount"]', 5);
  expect((await gm.sheet(dessa, { tab: "powers" })).text).toContain("−5 dice for the scene");
});

test("a Power with two effects on Projects works if either has one to fall on", async () => {
  const { gm, player, dessa, give, state } = await openPlay();
  const labourers = `power:${await give(dessa, "Labourers Who Never Tire")}`;
  await expect(player.roll(dessa, labourers)).rejects.toThrow("needs a Project");
  const dam = { name: "Dam", scale: 1, price: 1, paid: { resources: 1, keystones: 9 } };
  await gm.update(dessa, { "system.projects.dam": dam });
  const card = await player.card(await player.roll(dessa, labourers));
  expect(state(dessa, "projects.dam.daysPassed")).toEqual([7]);
  await card.click("Undo all");
  expect(state(dessa, "projects.dam.daysPassed")).toEqual([0]);
});
