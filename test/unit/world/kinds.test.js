import { expect, test } from "vitest";
import { expectReversible } from "../support/kinds.js";
import { EMBERS, HARROW, idOf, REEDS, withHarrow } from "./support.js";

test("every kind of change applies, undoes and applies again", async () => {
  const { gm, player, table, hero, stored } = await withHarrow();
  const other = idOf(await table.importActor("world-characters", REEDS, { owner: player }));
  const npc = await table.importActor("world-npcs", "Imperial Knight");
  await gm.update(hero, { "system.unspentAdvances": 5 });
  const { playbook, exaltation } = gm.actor(hero).system;
  const stats = playbook.system.advances.flatMap(({ kind }, index) =>
    ["stat", "boon"].includes(kind) ? { slot: `playbook-${index}`, label: "An advance" } : [],
  );
  const traits = gm.module("games/world/models/legend.ts").allTraits(gm.actor(hero));
  const packed = (name) => table.packUuid("world-playbooks", name);
  const slots = stats.slice(0, 5).map(({ slot }) => slot);

  const steps = [
    ["harm", { amount: 3 }],
    ["avert", { amount: 2, isDeferred: true }],
    ["endDeferral", { amount: 2 }],
    ["rest"],
    ["curse"],
    ["curse", { isRunning: false }],
    ["harm", { amount: 9 }],
    ["succumb"],
    ["harm", { amount: 9 }],
    ["die"],
    ["retire", { isRetired: false }],
    ["modifier", { row: "edge" }],
    ["endModifier", { row: "edge", label: "+1 forward", isSpent: true }],
    ["modifier", { row: "opening", isForOpponents: true }],
    ["spendOpening", { row: "opening", label: "+1 forward" }],
    ["resist", { row: "edge" }, npc],
    ["spendEdge", { row: "edge" }, npc],
    ["hold", { other }],
    ["endNight"],
    ["gift", { other, reason: "valued" }],
    ["closeNight"],
    ["answer", { other, question: "open" }],
    ["breakLimit", { other }],
    ["record", { row: "jar", name: "A jar" }],
    ["release", { row: "jar", name: "A jar" }],
    ["pickTrait", { trait: traits.find(({ options }) => options.length).key, option: "Our own" }],
    ["fillTrait", { trait: traits.find(({ options }) => !options.length).key, text: "Our own" }],
    ...stats.slice(0, 5).map((args) => ["advance", args]),
    ["enlighten", { slot: "enlightenment-rise", label: "Rise Above", uuid: await packed("Rise Above") }],
    ["unmark", stats[0]],
    ["earn", { amount: 2 }],
    ["earn", { amount: -2 }],
    ["changeExaltation", { name: "Lunar", gained: await packed("Lunar"), lost: exaltation.id }],
    [
      "changePlaybook",
      {
        name: "The Sage",
        gained: [await packed("The Sage")],
        lost: [playbook.id],
        slots: slots.slice(1).sort(),
      },
    ],
  ];
  for (const [kind, args, actor = hero] of steps)
    await expectReversible(actor === hero ? player : gm, actor, `world.${kind}`, args);

  expect(stored("unspentAdvances")).toBe(5);
  const kinds = gm.module("games/world/changes/index.ts").default.map(({ id }) => id);
  expect(new Set(steps.map(([kind]) => `world.${kind}`))).toEqual(new Set(kinds));
});

test("ready-made Exalts break no rule, and each rule can be broken", async () => {
  const { gm, table, hero } = await withHarrow();
  const broken = (uuid, changes = {}, extra = []) => {
    const { system, items } = gm.actor(uuid);
    const violations = gm.module("games/world/models/violations.ts").default;
    return violations({ ...system.toObject(), ...changes }, [...items, ...extra]).map(({ id }) => id);
  };
  const pack = gm.game.packs.get("exalted-hacks.world-characters");
  const names = [...pack.index].map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining([HARROW, REEDS, EMBERS]));
  for (const name of names)
    expect(broken(await table.importActor("world-characters", name)), name).toEqual([]);

  const { moves, playbook, stats } = gm.actor(hero).system;
  expect(broken(hero, { isDead: true })).toEqual(["dead"]);
  expect(broken(hero, { isDead: true, harm: 20 })).toEqual([]);
  expect(broken(hero, {}, [moves[0], playbook])).toEqual([
    `twice:move:${moves[0].system.key}`,
    "twice:playbook",
  ]);
  expect(broken(hero, { stats: { ...stats, cunning: 4 } })).toEqual(["ceiling:cunning"]);
  expect(broken(hero, { advances: { extra: { kind: "more", trait: "steed" } } })).toEqual(["trait:extra"]);
});
