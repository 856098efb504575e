import { expect, test } from "vitest";
import { beginBattle, charm, createSolar, facesFor, idOf, openSecond, spentBy } from "./support.js";

const MAGE = { abilities: { occult: 4, awareness: 2 } };
const refused = (promise, key) => expect(promise).rejects.toMatchObject({ key });

async function duel(spells, rivals = []) {
  const seats = await openSecond();
  const { table, gm, player, player2 } = seats;
  const aata = await createSolar(table, player, [charm("Flare", 1, "reflexive", [])], MAGE);
  const balan = await createSolar(table, player2, [], MAGE, "Balan");
  for (const name of spells) await table.addItem(aata, "second-charms", name);
  for (const name of rivals) await table.addItem(balan, "second-charms", name);
  const cast = (name, options) => player.roll(aata, `spell:${idOf(gm, aata, name)}`, options);
  return { ...seats, aata, balan, cast };
}

test("a spell is shaped on the wheel, must be held through a wound, and then attacks", async () => {
  const { gm, player, player2, aata, balan, cast } = await duel(["Needle of the Noon Sky"]);
  await beginBattle(gm, [player, aata, 3], [player2, balan, 1]);
  await cast("Needle of the Noon Sky");
  expect(spentBy(gm, aata)).toEqual({ motes: 15, willpower: 1 });
  expect(gm.read(aata, "system.stance")).toMatchObject({ speed: 5, dvPenalty: 2 });
  await refused(player.roll(aata, "unleash"), "EH.Sorcery.Error.TooSoon");
  await refused(player.roll(aata, "attack:punch"), "EH.Sorcery.Error.Shaping");
  await refused(player.roll(aata, `charm:${idOf(gm, aata, "Flare")}`), "EH.Sorcery.Error.Shaping");

  await refused(
    player.finish(player.module("games/second/combat/moves.ts").makeMove(player.actor(aata), "dash")),
    "EH.Sorcery.Error.Shaping",
  );

  await player2.roll(balan, "attack:punch", { targets: [] });
  await gm.update(aata, { "system.wounds.bashing": 1 });
  await refused(player.roll(aata, "unleash"), "EH.Sorcery.Error.Distracted");
  const sheet = await player.sheet(aata, { tab: "charms" });
  await sheet.click("Keep hold", { faces: facesFor(7, 2) });
  expect((await player.card()).text).toContain("Keeps hold of Needle of the Noon Sky");

  const attack = await player.roll(aata, "unleash", { targets: [balan] });
  expect(gm.message(attack).system.weapon).toMatchObject({ damage: 13, kind: "lethal", piercing: true });
  expect([gm.message(attack).system.automatic, gm.read(aata, "system.shaping.spell")]).toEqual([3, ""]);
});

test("a botched hold recoils, and countermagic breaks a shaping or wards its caster", async () => {
  const { gm, player, player2, aata, balan, cast } = await duel(
    ["Lullaby of the Poppy Fields"],
    ["The Loose Thread"],
  );
  const counter = (targets) =>
    player2.roll(balan, `spell:${idOf(gm, balan, "The Loose Thread")}`, { targets });
  await refused(counter([aata]), "EH.Sorcery.Error.NothingToBreak");
  await beginBattle(gm, [player, aata, 3], [player2, balan, 1]);
  await cast("Lullaby of the Poppy Fields");
  await player.roll(aata, "concentrate", { faces: Array(7).fill(1) });
  expect([gm.read(aata, "system.wounds.lethal"), gm.read(aata, "system.shaping.spell")]).toEqual([1, ""]);

  await cast("Lullaby of the Poppy Fields");
  const card = await player.card(await counter([aata]));
  await card.click("Apply");
  expect([gm.read(aata, "system.shaping.spell"), spentBy(gm, aata).motes]).toEqual(["", 30]);
  await card.click("Undo");
  await counter([]);
  const landed = await player.roll(aata, "unleash", { targets: [balan] });
  expect(gm.message(landed).system.targets).toEqual([]);
  expect((await gm.card(landed)).text).toContain("Warded Balan");
});

test("outside a battle a spell lands at once: one lasts on its caster, and one catches all in its radius", async () => {
  const { gm, player, player2, table, aata, balan, cast } = await duel([
    "Coat of the Patient Oyster",
    "Lullaby of the Poppy Fields",
  ]);
  const soak = () =>
    gm.module("games/second/combat/defences.ts").protectionOf(gm.actor(aata), "lethal").figures;
  const before = soak();
  await cast("Coat of the Patient Oyster");
  expect(soak().naturalSoak + soak().armourSoak).toBe(before.naturalSoak + before.armourSoak + 6);
  await (await player.sheet(aata, { tab: "charms" })).click("Release Coat of the Patient Oyster");
  expect(soak()).toEqual(before);

  const breed = await table.importActor("demons", "Ibbrit");
  await table.placeToken(balan, { x: 0, y: 0 });
  const [near] = [
    await table.placeToken(breed, { x: 100, y: 0 }),
    await table.placeToken(breed, { x: 3000, y: 0 }),
  ];
  const trial = await cast("Lullaby of the Poppy Fields", { targets: [balan] });
  expect(gm.message(trial).system.targets).toEqual([balan, near.actor]);
  expect(spentBy(gm, aata).motes).toBe(30);
  await (await player2.card(trial)).click(/^Roll/, { faces: facesFor(9, 0) });
  await (await player2.card(trial)).click("Apply");
  expect(Object.values(gm.read(balan, "system.afflictions"))).toMatchObject([{ penalty: 3 }]);
});

test("a spell without its initiation is a violation, and every spell in the pack has one to be had", async () => {
  const { gm, table, aata } = await duel(["Needle of the Noon Sky", "The River Stands Up"]);
  const { circleViolations } = gm.module("games/second/advancement/circles.ts");
  const broken = () =>
    circleViolations(gm.actor(aata).system, gm.actor(aata).items.contents).map(({ key }) =>
      key.split(".").at(-1),
    );
  expect(broken().sort()).toEqual(["essence", "initiation", "initiation"]);
  await table.addItem(aata, "second-charms", "First Circle Sorcery");
  expect(broken()).toEqual(["initiation", "essence"]);

  const items = await gm.finish(gm.game.packs.get("exalted-hacks.second-charms").getDocuments());
  const circles = (list) => [...new Set(list.map(({ art, circle }) => `${art} ${circle}`))].sort();
  const initiations = items.flatMap(({ system }) => (system.initiation?.circle ? system.initiation : []));
  expect(circles(items.flatMap(({ type, system }) => (type === "spell" ? system : [])))).toEqual(
    circles(initiations),
  );
});

test("every spell in the pack can be cast, and posts the card that its data calls for", async () => {
  const { gm, table } = await openSecond({ seats: ["gm"] });
  const items = await gm.finish(gm.game.packs.get("exalted-hacks.second-charms").getDocuments());
  const spells = items.filter(({ type }) => type === "spell").map((spell) => spell.toObject());
  const aata = await createSolar(table, undefined, spells, { ...MAGE, essence: 5, adjust: { personal: 60 } });
  const demon = await table.importActor("demons", "Ibbrit");
  expect(spells.length).toBeGreaterThanOrEqual(24);
  for (const { name, system } of spells) {
    await gm.update(aata, { "system.motes.personal": 0, "system.willpower.spent": 0 });
    const id = idOf(gm, aata, name);
    const { type } = gm.message(
      await gm.roll(aata, `spell:${id}`, {
        targets: system.use === "counter" ? [] : [demon],
        faces: Array(11).fill(10),
      }),
    );
    const contests = system.banishes && system.circle === 1 && "second-contest";
    const rolls = { attack: "pool-attack", trial: "pool-trial" }[system.use];
    expect(type, name).toBe((system.summons && "summoning") || contests || rolls || "notice");
    expect(spentBy(gm, aata).motes, name).toBe(system.summons ? 0 : system.cost.motes);
    expect(id in gm.read(aata, "system.sustained"), name).toBe(!rolls && system.effects.length > 0);
  }
}, 60_000);
