/** A forecast must be what a real card would do, summed over every throw. */
import { expect, test } from "vitest";
import { openTable } from "../support/table.js";
import { closeTo, scoresOf, summed, throwsOf } from "./throws.js";

async function open(game) {
  const { gm, table } = await openTable({ settings: { game }, seats: ["gm"] });
  const { cardOf, changesOf } = gm.module("rolls/card.ts");
  const { draftAfter } = gm.module("rolls/rehearse.ts");
  const healthOf = (uuid) => gm.actor(uuid).system.bars.health.value;
  const known = new Map();

  /** The health that a card's changes would take from an actor, through their real kinds. */
  async function lossOn(card, uuid) {
    const changes = (await changesOf(card)).filter(({ actor }) => actor === uuid);
    const key = JSON.stringify([uuid, changes.map(({ kind, args }) => [kind.id, args])]);
    if (!known.has(key)) {
      const { system } = await draftAfter(gm.actor(uuid), changes);
      const after = new gm.window.Actor.implementation({ ...gm.actor(uuid).toObject(), system });
      known.set(key, healthOf(uuid) - after.system.bars.health.value);
    }
    return known.get(key);
  }

  /** Forecasts an attack and makes it. Players own everyone, so no wound lands by itself. */
  async function attack(attacker, defender, name, faces) {
    const rows = await gm.finish(gm.api.forecast(attacker, defender));
    const { action, label: _label, ...odds } = rows.find(({ label }) => label.includes(name));
    const card = cardOf(await gm.roll(attacker, action, { targets: [defender], faces }));
    return { odds, card, data: card.data.toObject() };
  }

  const bring = (pack, name) => table.importActor(pack, name, { owner: "player" });
  return { gm, table, bring, attack, lossOn, healthOf };
}

test("Second Edition, both ways, wounded and in the middle of a flurry", async () => {
  const { gm, bring, attack, lossOn, healthOf } = await open("second");
  const { blowsOn, defenceOf, answersTo } = gm.module("common/second-combat/cards/blows.ts");
  const [sefa, demon] = [
    await bring("second-characters", "Sefa Nine-Ledgers"),
    await bring("demons", "Dravvock"),
  ];
  await gm.update(sefa, { "system.wounds.lethal": 2 });
  await gm.roll(sefa, (await gm.api.forecast(sefa, demon))[0].action, {
    targets: [demon],
    chips: { flurry: 2 },
  });

  for (const [attacker, defender, name] of [
    [sefa, demon, "Staff"],
    [demon, sefa, "Barrier pole"],
  ]) {
    const { odds, card, data } = await attack(attacker, defender, name);
    const [[aimed], target] = [data.blows, gm.actor(defender)];
    expect(aimed.onslaught).toBe(attacker === sefa ? 1 : 0);
    const [free] = await answersTo(data, aimed, target, 0);
    const defences = [await defenceOf(card, aimed, target, free.id, 0)];
    const results = [];
    for (const { faces, chance } of scoresOf(card.faces[0].length)) {
      const withDamage = (damage) => ({
        ...card,
        faces: [faces],
        data: { ...data, defences, blows: [{ ...aimed, faces: damage }] },
      });
      const [{ isHit, dice }] = blowsOn(withDamage([]));
      for (const damage of scoresOf(dice, 1))
        results.push({
          isHit,
          chance: chance * damage.chance,
          loss: await lossOn(withDamage(damage.faces), defender),
        });
    }
    expect(odds).toEqual(closeTo(expect, summed(results, healthOf(defender))));
    expect(odds.wounds).toBeGreaterThan(0);
  }
});

test("Second Edition: a perfect soak, and Hardness against a touch, stop unsoakable levels", async () => {
  const { gm, bring, attack, lossOn } = await open("second");
  const [sefa, oru] = [
    await bring("second-characters", "Sefa Nine-Ledgers"),
    await bring("second-characters", "Oru Three-Winters"),
  ];
  const { card, data } = await attack(sefa, oru, "Staff", Array(20).fill(10));
  const { noDefence } = gm.module("common/second-combat/cards/answers.ts");
  const lossAgainst = (hardness, perfection) => {
    const defences = [
      { target: oru, guard: { ...data.blows[0].guard, hardness }, defence: { ...noDefence(), perfection } },
    ];
    return lossOn(
      { ...card, data: { ...data, defences, weapon: { ...data.weapon, isTouch: true, unsoakable: 1 } } },
      oru,
    );
  };
  expect([await lossAgainst(0, ""), await lossAgainst(20, ""), await lossAgainst(0, "endures")]).toEqual([
    1, 0, 0,
  ]);
});

test("WORX, for a character and for a mob", async () => {
  const { gm, bring, attack, lossOn, healthOf } = await open("worx");
  const { readRoll } = gm.module("games/worx/cards/reading.ts");
  const [odo, mob] = [
    await bring("worx-characters", "Odo Marrowgate"),
    await bring("worx-opponents", "Road Bandits"),
  ];
  await gm.update(mob, { "system.members.value": 4 });
  await gm.update(odo, { "system.wounds.shock": 5 });

  for (const [attacker, defender, name] of [
    [odo, mob, "Dagger"],
    [mob, odo, "Knives"],
  ]) {
    const { odds, card } = await attack(attacker, defender, name);
    const results = [];
    for (const { faces, chance } of throwsOf(card.faces[0].length)) {
      const thrown = { ...card, faces: [faces] };
      results.push({
        chance,
        isHit: readRoll(thrown).turns.some(({ set }) => set),
        loss: await lossOn(thrown, defender),
      });
    }
    expect(odds).toEqual(closeTo(expect, summed(results, healthOf(defender))));
    expect(odds.wounds).toBeGreaterThan(0);
  }
});

test("Reincarnated, for a Strike and a Maneuver", async () => {
  const { gm, bring, attack, lossOn, healthOf } = await open("reincarnated");
  const { resultOf } = gm.module("games/reincarnated/cards/result.ts");
  const dessa = await bring("reincarnated-characters", "Dessa of the Broken Gate");
  const soldier = await bring("reincarnated-foes", "Legion Soldier");
  await gm.update(dessa, { "system.impulse": 4 });

  for (const name of ["Strike: Maul", "Maneuver: Maul"]) {
    const { odds, card, data } = await attack(dessa, soldier, name);
    const results = [];
    for (const { faces, chance } of scoresOf(card.faces[0].length))
      for (const damage of scoresOf(data.act === "strike" ? data.impulse : 0)) {
        const thrown = { ...card, faces: [faces], data: { ...data, damageFaces: damage.faces } };
        const loss = await lossOn(thrown, soldier);
        results.push({
          chance: chance * damage.chance,
          loss,
          isHit: data.act === "strike" ? resultOf(thrown).succeeds : loss > 0,
        });
      }
    expect(odds).toEqual(closeTo(expect, summed(results, healthOf(soldier))));
    expect(odds.fells).toBeGreaterThan(0);
  }
});

test("Exalted World, for a move and for a threat", async () => {
  const { gm, bring, attack, lossOn } = await open("world");
  const [harrow, ghost] = [
    await bring("world-characters", "Harrow of the Dawn"),
    await bring("world-npcs", "Hungry Ghost"),
  ];
  const { odds, card, data } = await attack(harrow, ghost, "Smite A Foe", [1, 1]);
  const results = [];
  for (let roll = 0; roll < 36; roll++) {
    // On a 7-9, Harrow takes a wound in return.
    const thrown = {
      ...card,
      faces: [[1 + (roll % 6), 1 + Math.floor(roll / 6)]],
      data: { ...data, answers: { "weak-0": ["0"] } },
    };
    const loss = await lossOn(thrown, ghost);
    results.push({ chance: 1 / 36, loss, isHit: loss > 0 });
  }
  expect(odds).toEqual(closeTo(expect, summed(results, 4)));

  await gm.update(harrow, { "system.harm": gm.actor(harrow).system.capacity });
  expect(await gm.api.forecast(ghost, harrow)).toEqual([
    { action: "threat:0", label: "Rend", hit: 1, wounds: 1, fells: 1 },
  ]);
});
