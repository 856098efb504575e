import { expect, test } from "vitest";
import { createExalt, openWorx, placeFoe, weaponOf } from "../table.js";
import { PATHS, ranksOf } from "./ranks.js";

const PAIR = [8, 8, 1, 2, 3, 4, 5, 6, 7, 9];
const SKILLS = { fight: 4, parry: 4, medicine: 4, intimidate: 4 };

async function party(paths, changes) {
  const opened = await openWorx();
  const common = { skills: SKILLS, gear: ["Dagger"], motes: { value: 20 } };
  const anja = await createExalt(opened, { ...common, paths: { solar: 1, ...paths }, ...changes });
  const bo = await createExalt(opened, { ...common, name: "Bo", paths: { solar: 1 } });
  const powers = async () =>
    (await opened.player.sheet(anja, { tab: "paths" })).within('[data-key="powers"]');
  return { ...opened, opened, anja, bo, powers };
}

async function boardOf(tab) {
  await tab.finish(tab.module("common/battle/open.ts").openBattle());
  return tab.openWindow("Battle");
}

test("a power without a roll needs its target, works once a scene, and undoes whole", async () => {
  const { gm, player, anja, bo, powers } = await party({ guardian: 5 });
  await gm.update(bo, { "system.wounds.shock": 2 });
  const stored = () => [anja, bo].map((uuid) => gm.read(uuid, "_source.system"));
  const before = stored();
  const list = await powers();
  await list.click("Not This One");
  expect(player.notifications).toEqual([expect.stringContaining("Not This One needs a target")]);

  player.module("rolls/targets.ts").nameTarget(player.actor(anja), bo);
  await list.click("Not This One");
  expect(stored().map(({ wounds, motes }) => [wounds.shock, motes.value])).toEqual([
    [2, 15],
    [0, 20],
  ]);
  expect(list.has("Not This One")).toBe(false);
  await (await player.card()).click("Undo all");
  expect(stored()).toEqual(before);

  await list.click("Not This One");
  await (await player.sheet(anja)).click("End the scene");
  expect(list.has("Not This One")).toBe(true);
});

test("a success puts questions on the card for the roller to pick, and a failure does not", async () => {
  const { gm, player, anja } = await party({ healer: 1 });
  const chips = { "technique-healer-1": true };
  await player.roll(anja, "skill:medicine", { chips, faces: [1, 2, 3, 4, 5, 6] });
  expect((await player.card()).text).not.toContain("What caused it?");
  await player.roll(anja, "skill:medicine", { chips, faces: PAIR });
  const card = await player.card();
  await card.click("What caused it?");
  await card.click("How long do they have?");
  const { text } = await gm.card();
  expect([text.includes("What caused it?"), text.includes("truly wrong")]).toEqual([true, false]);
});

test("a condition forbids an attack, wears off after the next round, and never takes on the immune", async () => {
  const { gm, player, table, opened, anja, bo } = await party({ unbearableCrown: 4 });
  const proof = await createExalt(opened, { name: "Cy", paths: { solar: 1, innerKeep: 4 } });
  for (const target of [proof, bo]) {
    await gm.update(anja, { "system.sustained.spent-unbearableCrown-4": false });
    await player.roll(anja, "skill:intimidate", {
      chips: { "technique-unbearableCrown-4": true },
      faces: PAIR,
      targets: [target],
    });
    await (await player.card()).click(/^Apply/);
  }
  expect(gm.read(proof, "system.fortunes")).toEqual({});
  expect((await player.sheet(bo)).text).toContain("Dares not strike forbids attacks");
  await expect(player.roll(bo, weaponOf(player, bo))).rejects.toThrow("while “Dares not strike” lasts");

  await table.startCombat([await table.placeToken(bo)]);
  const held = [];
  for (let round = 0; round < 2; round++) {
    await gm.finish(gm.game.combat.nextRound());
    held.push(Object.keys(gm.read(bo, "system.fortunes")).length);
  }
  expect(held).toEqual([1, 0]);
});

test("on the board a parry covers an ally, and a hit's condition bleeds at the round's end and undoes with it", async () => {
  const { gm, player, table, opened, anja, bo } = await party({ turningBlade: 2, redHand: 2 });
  const mob = await placeFoe(opened, "Road Bandits");
  await table.startCombat([await table.placeToken(anja), await table.placeToken(bo), mob]);
  const board = await boardOf(gm);
  const play = async (faces) => {
    await board.click("Roll together", { faces });
    gm.answer(true);
    await board.click("Resolve the round");
  };
  await gm.roll(mob, "attack:mob", { targets: [bo] });
  await player.roll(anja, "skill:parry", { chips: { "technique-turningBlade-2": true } });
  await play([7, 7, 1, 2, 3, 4, 5, 6, ...PAIR]);
  expect((await gm.card()).text).toContain("gobbled");
  expect(gm.read(bo, "system.wounds.killing")).toBe(0);

  await player.roll(anja, weaponOf(player, anja), { chips: { "technique-redHand-2": true }, targets: [bo] });
  await play(PAIR);
  expect(gm.read(bo, "system.wounds")).toMatchObject({ killing: 2, shock: 1 });
  await (await gm.card(gm.messages.findLast(({ type }) => type === "worx-round"))).click("Undo all");
  expect([gm.read(bo, "system.wounds.shock"), gm.read(bo, "system.fortunes")]).toEqual([0, {}]);
});

test("conditions touch only their own rolls, and end with the scene unless they are lasting", async () => {
  const fortunes = {
    warned: { name: "Forewarned", does: "master", amount: 1, rolls: "defence" },
    oath: { name: "Oath", does: "passion", amount: 3, lasting: true },
    bark: { name: "Bark", does: "armour", amount: 2, lasting: true, endsWithScene: true },
  };
  const { gm, player, anja } = await party({}, { fortunes });
  const handOf = async (action, chips) =>
    (await player.roll(anja, action, { chips, faces: PAIR })).system.hand;
  expect(await handOf("skill:medicine", { "fortune-oath": "opposed" })).toMatchObject({
    normal: 3,
    master: 0,
  });
  expect(await handOf("skill:parry", { "fortune-oath": "served", penalty: 3 })).toMatchObject({
    normal: 6,
    master: 1,
  });
  expect(gm.module("games/worx/models/body.ts").armourOf(gm.actor(anja)).head).toBe(2);
  const changes = gm.module("games/worx/combat/upkeep.ts").sceneChanges(gm.actor(anja));
  await gm.finish(gm.module("rolls/intents.ts").makeChanges("Scene", changes));
  expect(Object.keys(gm.read(anja, "system.fortunes"))).toEqual(["oath"]);
});

test("every lasting gift of the new paths changes the character", async () => {
  const opened = await openWorx({ seats: ["gm"] });
  const { gm } = opened;
  const from = (file) => gm.module(`games/worx/${file}.ts`);
  const { formIn, priceOfShape } = from("rules/shapes");
  const damage = from("rules/combat/attack").plainWeapon("killing");
  const wolf = {
    kind: "beast",
    body: 3,
    coordination: 3,
    armour: 0,
    arms: "Bite",
    damage,
    skills: [],
    knack: 0,
  };
  const READINGS = {
    weapon: (actor) =>
      from("rolling/fighters/exalt")
        .exaltFighter(actor)
        .actions()
        .map(({ label }) => label),
    immune: (actor, { options }) =>
      options.map((harm) => from("models/body").isImmune(actor, actor.system.stored, harm)),
    foresight: (actor) => from("models/actors").declarerOf(actor).sense,
    breath: ({ system }) => from("rules/motes").motesFromRest(system),
    shapes: ({ system }, { options: [kind] }) =>
      priceOfShape(system, kind === "hybrid" ? "beast" : kind, kind === "hybrid"),
    shapeHands: ({ system }) => formIn(system, wolf, false).hasHands,
    shapeStats: ({ system }) => formIn(system, wolf, true).stats,
    shapeArmour: ({ system }) => formIn(system, wolf, true).armour,
    shapeDamage: ({ system }) => formIn(system, wolf, true).damage,
    armour: (actor) => from("models/body").armourOf(actor),
    health: ({ system }) => system.vitals.boxes,
    naturalWeapon: (actor) => READINGS.weapon(actor),
  };
  const gifted = PATHS.filter(({ ranks }) => ranks.some(({ ours, grants }) => ours && grants));
  const paths = { lunar: 3, ...Object.fromEntries(gifted.map(({ key }) => [key, 0])) };
  const uuid = await createExalt(opened, { kind: "lunar", paths, owner: [] });
  for (const { id, path, number, grants } of gifted.flatMap(ranksOf).filter(({ grants }) => grants.length)) {
    const readAt = async (ranks) => {
      await gm.update(uuid, { [`system.paths.${path.key}.ranks`]: ranks, [`system.sustained.${id}`]: true });
      return grants.map((grant) => JSON.stringify(READINGS[grant.kind](gm.actor(uuid), grant)));
    };
    const [without, withIt] = [await readAt(number - 1), await readAt(number)];
    expect(
      grants.filter((_, at) => without[at] === withIt[at]),
      id,
    ).toEqual([]);
    await readAt(0);
  }
}, 30_000);

test("in a fight a power without a roll works once a round, and not for someone who is down", async () => {
  const { gm, player, table, anja, powers } = await party({ secondSpring: 5 }, { wounds: { shock: 9 } });
  const shock = () => gm.read(anja, "system.wounds.shock");
  await table.startCombat([await table.placeToken(anja)]);
  const list = await powers();
  await Promise.all([list.click("Green Wood Bends"), list.click("Green Wood Bends")]);
  expect([shock(), player.notifications]).toEqual([5, [expect.stringContaining("once a round")]]);
  await (await player.card()).click("Undo all");
  await list.click("Green Wood Bends");
  await gm.finish(gm.game.combat.nextRound());
  await list.click("Green Wood Bends");
  expect(shock()).toBe(1);

  await gm.finish(gm.game.combat.nextRound());
  await gm.update(anja, { "system.wounds": { shock: 7, killing: 3 } });
  await list.click("Green Wood Bends");
  expect(player.notifications.at(-1)).toContain("is down");
  await list.click("Up from the Stump");
  expect(gm.read(anja, "system.wounds.killing")).toBe(0);
});

test("one's own oath and drawback take hold through immunity, and a cure passes the oath by", async () => {
  const paths = { avenger: 1, innerKeep: 4, unmovedPillar: 5, cleanBlood: 2 };
  const { gm, player, anja, powers } = await party(paths);
  const names = () => Object.values(gm.read(anja, "system.fortunes")).map(({ name }) => name);
  const list = await powers();
  await list.click("Name the Debt");
  await gm.update(anja, {
    "system.fortunes.ague": { name: "Ague", does: "penalty", amount: 1, lasting: true },
  });
  await list.click("Sweat It Out");
  expect(names()).toEqual(["Sworn to vengeance"]);
  await list.click("Here I Stay");
  await expect(player.roll(anja, weaponOf(player, anja))).rejects.toThrow("while “Unmoving” lasts");
});

test("a mentor passes motes and a ten to someone else, once a scene", async () => {
  const { gm, player, anja, bo, powers } = await party({ mentor: 4 });
  for (const uuid of [anja, bo])
    await gm.update(uuid, { "system.motes.value": 10, "system.castings.rite": { name: "Rite", tens: 0 } });
  const held = () =>
    [anja, bo].map((uuid) =>
      ["motes.value", "castings.rite.tens"].map((path) => gm.read(uuid, `system.${path}`)),
    );
  const list = await powers();
  const passTo = (uuid, clicks = 1) => {
    player.module("rolls/targets.ts").nameTarget(player.actor(anja), uuid);
    return Promise.all(Array.from({ length: clicks }, () => list.click("Take Some of Mine")));
  };
  await passTo(anja);
  expect([held(), player.notifications.length]).toEqual([
    [
      [10, 0],
      [10, 0],
    ],
    1,
  ]);

  await passTo(bo, 2);
  expect([held(), list.has("Take Some of Mine")]).toEqual([
    [
      [5, 0],
      [15, 1],
    ],
    false,
  ]);
  await (await player.card()).click("Undo all");
  expect([held(), list.has("Take Some of Mine")]).toEqual([
    [
      [10, 0],
      [10, 0],
    ],
    true,
  ]);
});

test("a healer takes on no more shock than a stranger has", async () => {
  const { gm, player, opened, anja, powers } = await party({ healer: 2 });
  const stranger = await createExalt(opened, { name: "Cy", owner: [], wounds: { shock: 1 } });
  player.module("rolls/targets.ts").nameTarget(player.actor(anja), stranger);
  await (await powers()).click("Give It to Me");
  await (await gm.card()).click("Apply");
  expect([anja, stranger].map((uuid) => gm.read(uuid, "system.wounds.shock"))).toEqual([1, 0]);
});

test("a round resolves although a rank feeds the Curse of someone who has just died", async () => {
  const { gm, player, table, opened, anja, bo } = await party({ trickster: 5 }, { skills: { jest: 4 } });
  const victim = await createExalt(opened, { name: "Cy", owner: [], wounds: { killing: 9 } });
  const tokens = [];
  for (const uuid of [anja, bo, victim]) tokens.push(await table.placeToken(uuid));
  await table.startCombat(tokens);
  const [targets, chips] = [[victim], { "technique-trickster-5": true }];
  await player.roll(bo, `declared:${weaponOf(player, bo)}`, { targets, faces: [8, 8, 8, 8, 1, 2, 3] });
  await player.roll(anja, "declared:skill:jest", { targets, chips, faces: PAIR });
  gm.answer(true);
  await (await boardOf(gm)).click("Resolve the round");
  expect([gm.notifications, gm.game.combat.round, gm.read(victim, "system.wounds.killing")]).toEqual([
    [],
    2,
    10,
  ]);
});

test("a rank without a roll is offered only the effects that it can carry out", async () => {
  const { gm, anja } = await party({ healer: 1 });
  const { uuid } = gm.actor(anja).items.getName("The Healer");
  const editor = await gm.sheet(uuid, { editing: true });
  const field = (path) => `[data-field="system.ranks.0.roll.${path}"]`;
  await editor.enter(field("effects.0.kind"), "bonus");
  await editor.enter(field("use"), "none");
  expect([gm.notifications.at(-1), gm.read(uuid, "system.ranks.0.roll.use")]).toEqual([
    expect.stringContaining("needs a roll"),
    "any",
  ]);

  await editor.enter(field("effects.0.kind"), "heal");
  await editor.enter(field("use"), "none");
  await editor.click(field("effects"));
  const offered = editor.all(`${field("effects.1.kind")} option`).map(({ value }) => value);
  expect([
    editor.value(field("effects.1.kind")),
    offered.includes("heal"),
    offered.includes("bonus"),
  ]).toEqual(["condition", true, false]);
});
