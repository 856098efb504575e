/** Where a Charm stops: whom it reaches, what shuts it out, and how long it lasts. */
import { expect, test } from "vitest";
import {
  beginBattle,
  charm,
  clickOn,
  createSolar,
  excellency,
  facesFor,
  idOf,
  openSecond,
  spentBy,
  swing,
  textOn,
  wheelOf,
} from "../support.js";

const TENS = Array(11).fill(10);
const NO_DAMAGE = { nth: 0, faces: Array(60).fill(3) };
const DEFEND = '[data-amendment="defend"]';

const use = (tab, uuid, name, ...targets) => tab.roll(uuid, `charm:${idOf(tab, uuid, name)}`, { targets });
const armed = (tab, uuid, name, steps = true) => ({ [`charm-${idOf(tab, uuid, name)}`]: steps });

/** A player's Aata with these Charms of the compendium, and the GM's Balan as her foe. */
async function duel(names, system = {}, settings = {}) {
  const { table, gm, player } = await openSecond({ seats: ["gm", "player"], settings });
  const aata = await createSolar(table, player, [], system);
  const foe = async (name, items = []) => {
    const uuid = await createSolar(table, undefined, items, {}, name);
    await gm.update(uuid, { "prototypeToken.disposition": -1 });
    return uuid;
  };
  for (const name of names) await table.addItem(aata, "second-charms", name);
  return { table, gm, player, aata, foe, balan: await foe("Balan") };
}

test("one price buys only as many targets as the Charm has, and a slow or idle Charm is not paid for", async () => {
  const names = ["Lend the Lamp", "A Loose Paving Stone", "A Week Between Two Bells", "A Word on the Wind"];
  const { gm, player, aata, balan, foe } = await duel(names, { essence: 2 });
  player.answer({ answer: "5" });
  await expect(use(player, aata, "Lend the Lamp", aata, balan)).rejects.toThrow("works on one target");
  const crowd = [balan, await foe("Corvin"), await foe("Dask")];
  await expect(use(player, aata, "A Loose Paving Stone", ...crowd)).rejects.toThrow("2 targets at most");
  await expect(use(player, aata, "A Word on the Wind", aata)).rejects.toThrow("only in a battle");
  await beginBattle(gm, [player, aata, 3]);
  await expect(use(player, aata, "A Week Between Two Bells")).rejects.toThrow("too slow for a battle");
  expect(spentBy(gm, aata).motes).toBe(0);
});

test("a Charm of one day ends on the next, and a longer one does not", async () => {
  const { table, gm, player } = await openSecond({ seats: ["gm", "player"] });
  const durations = ["One day", "One week"];
  const held = durations.map((duration) => charm(duration, 2, "simple", [], { duration }));
  const aata = await createSolar(table, player, held);
  for (const name of durations) await use(player, aata, name);
  const changes = gm.module("games/second/overview.ts").default.passTime(gm.actor(aata), "day");
  await gm.finish(gm.module("rolls/notice.ts").announce(undefined, { title: "A new day", changes }));
  expect(Object.values(gm.read(aata, "system.sustained")).map(({ name }) => name)).toEqual(["One week"]);
});

test("hastening moves only its recipient, before a first action and inside a flurry", async () => {
  const names = ["First to Hear the Twig", "A Word on the Wind", "The Wind That Never Rests"];
  const { gm, player, aata, balan, foe } = await duel(names);
  await beginBattle(gm, [gm, balan, 5], [gm, await foe("Corvin"), 1]);
  await player.roll(aata, "joinBattle", {
    faces: facesFor(5, 2),
    chips: armed(player, aata, "First to Hear the Twig"),
  });
  expect(gm.read(aata, "system.stance.aim"), "what follows Join Battle finds her in the battle").toBe(2);

  await use(player, aata, "A Word on the Wind", aata);
  expect(wheelOf(gm)).toEqual(["Balan 0", "Aata 0", "Corvin 4"]);

  const chips = { flurry: 2, ...armed(player, aata, "The Wind That Never Rests") };
  await clickOn(gm, await swing(player, aata, balan, Array(20).fill(10), chips), DEFEND, NO_DAMAGE);
  await swing(player, aata, balan, Array(20).fill(3));
  expect(wheelOf(gm)).toContain("Aata 4");
});

test("a perfect soak keeps from the attacker what a hit would bring her", async () => {
  const { table, gm, player, aata, balan } = await duel(["Your Warmth Will Do"], { wounds: { lethal: 1 } });
  await table.addItem(balan, "second-charms", "The Anvil Does Not Weep");
  const touch = () => swing(player, aata, balan, TENS, armed(player, aata, "Your Warmth Will Do"));
  const wounds = () => [aata, balan].map((uuid) => gm.read(uuid, "system.wounds.lethal"));
  await clickOn(gm, await touch(), "The Anvil Does Not Weep");
  expect(wounds()).toEqual([1, 0]);
  await clickOn(gm, await touch(), "Parry");
  expect(wounds()).toEqual([0, 2]);
});

test("a sweeping blow reaches five yards, and no hidden foe", async () => {
  const { table, gm, player, aata, balan, foe } = await duel(["Harvest in One Stroke"]);
  const place = async (uuid, x, more) =>
    (await table.placeToken(uuid, { x, y: 0, actorLink: true, ...more })).actor;
  await place(aata, 0);
  await place(balan, 100);
  const near = await place(await foe("Corvin"), 200);
  await place(await foe("Dask"), 4000);
  await place(await foe("Eshe"), 100, { hidden: true });
  const blow = await swing(player, aata, balan, TENS, armed(player, aata, "Harvest in One Stroke"));
  expect(gm.message(blow).system.targets).toEqual([balan, near]);
});

test("a victim withstands a Charm under their penalties and with their Charms, and its stun ends", async () => {
  const { table, gm, player, aata, balan } = await duel(["Stomach of the Old Campaigner"], {
    afflictions: { hex: { name: "Hex", penalty: 1, scope: "physical" } },
  });
  await gm.finish(gm.actor(aata).createEmbeddedDocuments("Item", [excellency("first", "stamina")]));
  await table.addItem(balan, "second-charms", "Thunder Indoors");
  await beginBattle(gm, [gm, balan, 3], [player, aata, 3]);
  const thunder = await use(gm, balan, "Thunder Indoors");
  const card = await player.card(thunder);
  expect(card.text).toContain("Roll Physical (2)");
  expect(card.text).toContain("On this roll: +2 successes");

  player.fixDice(facesFor(5, 0));
  gm.fixDice(facesFor(5, 0));
  await card.enter("Physical, using", "first stamina +3 · 3m · 92%");
  expect(gm.message(thunder).system.responses[0].faces).toHaveLength(5);
  expect(spentBy(gm, aata).motes).toBe(3);
  await card.click(/^Apply/, { nth: card.all(/^Apply/).length - 1 });
  expect(gm.read(aata, "system.plights.stunned.until")).toBe(5);

  await clickOn(gm, thunder, "Choose again");
  expect([spentBy(gm, aata).motes, gm.read(aata, "system.plights")]).toEqual([0, {}]);
});

test("with automatic apply a foe withstands a Charm unasked, and an extra's 10 scores once", async () => {
  const { gm, player, aata, balan } = await duel(["A Loose Paving Stone"], {}, { automaticApply: true });
  await gm.update(balan, { "system.isExtra": true });
  gm.fixDice([10, 10, 3]);
  await use(player, aata, "A Loose Paving Stone", balan);
  expect(Object.keys(gm.read(balan, "system.plights"))).toEqual(["prone"]);
});

test("a Charm passes over the immune, and gives no Principle twice and no worse cover", async () => {
  const names = ["Friend of an Hour", "The Smallest Pebble Is a Wall"];
  const { table, gm, player, aata, balan } = await duel(names, { cover: "slit" });
  const befriend = async () => {
    const chips = armed(player, aata, "Friend of an Hour");
    const plea = await player.roll(aata, "influence:presence", { targets: [balan], faces: TENS, chips });
    await clickOn(gm, plea, '[data-amendment="decide"][data-value$=" nothing"]');
    return plea;
  };
  const trusts = () => gm.actor(balan).items.filter(({ name }) => name === "Trust in Aata").length;
  const mecca = await table.addItem(balan, "artifacts", "Mecca, the Lissome Halo of Golden Annihilation");
  await gm.update(mecca, { "system.bond": "attuned" });
  expect(await textOn(player, await befriend())).toContain("Balan is immune to what Friend of an Hour does");
  expect(trusts()).toBe(0);
  await gm.update(mecca, { "system.bond": "none" });
  await befriend();
  await befriend();
  expect(trusts()).toBe(1);

  await use(player, aata, "The Smallest Pebble Is a Wall");
  expect(gm.read(aata, "system.cover")).toBe("slit");
});

test("a boon weakens one copy of a demon until it is undone or the scene ends", async () => {
  const { table, gm, player, aata } = await duel([
    "Your Shadow Works for Me",
    "Born Under a Bad Sign, Retroactively",
  ]);
  const breed = await table.importActor("demons", "Farisyya");
  const { actor: copy } = await table.placeToken(breed);
  const { guard, burdens } = gm.module("common/demons/defender.ts").default;
  const dvs = () => [copy, breed].map((uuid) => guard(gm.actor(uuid), "lethal").dv);
  const [dv] = dvs();

  const curse = await gm.card(await use(player, aata, "Your Shadow Works for Me", copy));
  await curse.click('[data-amendment="respond"][data-value$=" succumbed"]');
  await curse.click("Apply");
  expect(curse.text).toContain("DV −2 for the scene");
  expect(dvs()).toEqual([dv - 2, dv]);
  await curse.click("Undo all");
  expect(dvs()).toEqual([dv, dv]);

  const chips = armed(player, aata, "Born Under a Bad Sign, Retroactively");
  await clickOn(gm, await swing(player, aata, copy, TENS, chips), DEFEND, NO_DAMAGE);
  expect(burdens(gm.actor(copy))).toMatchObject([{ effect: { success: -1 } }]);
  const changes = gm.module("common/second-combat/plight-changes.ts").regrouping(gm.actor(copy));
  await gm.finish(gm.module("rolls/notice.ts").announce(undefined, { title: "The scene ends", changes }));
  expect(burdens(gm.actor(copy))).toEqual([]);
});

test("a dropped weapon of Essence keeps its name, and a reading is of whoever was hit", async () => {
  const { table, gm, player, aata, balan, foe } = await duel(["Warm the Cup", "The Wrist Forgets Its Task"]);
  await table.addItem(balan, "second-charms", "The Sword That Was Always There");
  await gm.finish(gm.actor(balan).deleteEmbeddedDocuments("Item", [idOf(gm, balan, "Daiklave")]));
  await use(gm, balan, "The Sword That Was Always There");
  const disarming = armed(player, aata, "The Wrist Forgets Its Task");
  await clickOn(gm, await swing(player, aata, balan, TENS, disarming), DEFEND, NO_DAMAGE);
  expect((await gm.sheet(balan, { tab: "combat" })).text).toContain(
    "Recover The Sword That Was Always There",
  );

  const blow = await swing(player, aata, balan, TENS, armed(player, aata, "Warm the Cup"));
  await clickOn(gm, blow, DEFEND, NO_DAMAGE);
  player.module("rolls/targets.ts").nameTarget(player.actor(aata), await foe("Corvin"));
  await clickOn(player, blow, "Find out");
  expect(player.lastMessage.system.targets).toEqual([balan]);
});

test("an Infernal chooses the Excellency whose theme fits, for a roll of any Ability", async () => {
  const names = ["Excellency of Open Force", "Excellency of Betrayal"];
  const { gm, player, aata } = await duel(names, { kind: "infernal", caste: "slayer" });
  const roll = await player.roll(aata, "roll:lore", { chips: armed(player, aata, names[1], 9) });
  expect(roll.rolls[0].formula).toMatch(/^8d/);
  expect(await textOn(gm, roll)).toContain("Excellency of Betrayal: 4m");
  const offers = await gm.finish(gm.api.offers(gm.actor(aata)));
  const labels = offers.map(({ label }) => label).filter((label) => label.includes("Silent Speed"));
  expect(labels).toEqual(["Excellency of Silent Speed"]);
});

test("the battle window arms an attack's Charm, uses one on the foe, and asks whom to help", async () => {
  const names = [
    "Noon Shadow Cut",
    "Was This Yours?",
    "Whetstone Thumb",
    "Turning the Reed",
    "Top of the Pile",
  ];
  const { gm, player, aata, balan } = await duel(names);
  await gm.finish(
    gm
      .actor(aata)
      .createEmbeddedDocuments("Item", [
        charm("Pasted Cut", 1, "supplemental", []),
        excellency("first", "melee"),
      ]),
  );
  await beginBattle(gm, [player, aata, 3], [gm, balan, 1]);
  await player.finish(player.module("common/battle/open.ts").openBattle());
  const battle = await player.openWindow("Battle");
  const [arming, using] = ["attack-charms", "own-charms"].map((key) => battle.within(`[data-key="${key}"]`));
  expect(arming.buttons).toEqual(["First Excellency 1m ×9", "Noon Shadow Cut 2m", "Pasted Cut 1m"]);
  expect(using.text).not.toMatch(/Turning the Reed|Top of the Pile/);

  await arming.click("Noon Shadow Cut");
  await battle.click('[data-do="attack"]', { nth: 0 });
  expect(player.lastMessage.system.weapon.damage).toBe(12);

  await using.click("Was This Yours?");
  expect(player.lastMessage.system).toMatchObject({ title: "Was This Yours?", targets: [balan] });
  await using.enter("Whetstone Thumb", "Aata");
  expect([spentBy(gm, aata).motes, Object.keys(gm.read(aata, "system.boons")).length]).toEqual([10, 1]);
});
