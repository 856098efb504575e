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
} from "../support.js";

const DODGE = charm("Shadow Step", 3, "reflexive", [{ kind: "perfectDodge" }]);
const SPELL = { name: "Obsidian Rain", type: "spell", system: { cost: { motes: 10 } } };

/** Aata is the first player's and Balan the second's. */
async function duel(items = [excellency("first", "melee"), DODGE]) {
  const seats = await openSecond();
  const { table, gm, player, player2 } = seats;
  const aata = await createSolar(table, player, items);
  const balan = await createSolar(table, player2, items, {}, "Balan");
  return { ...seats, aata, balan, wounds: (uuid = balan) => gm.read(uuid, "system.wounds.lethal") };
}

test("an attack is undone whole or not at all", async () => {
  const { gm, player, player2, aata, balan, wounds } = await duel();
  const attack = await swing(player, aata, balan, facesFor(13, 8), { firstExcellency: 2, will: true });
  await clickOn(player2, attack, "Parry", { faces: facesFor(10, 3) });
  await clickOn(player, attack, "Undo all");
  expect(player.notifications.at(-1)).toContain("Balan");
  expect([spentBy(gm, aata), wounds()]).toEqual([{ motes: 2, willpower: 1 }, 3]);

  await clickOn(gm, attack, "Undo all");
  expect([spentBy(gm, aata), wounds()]).toEqual([{ motes: 0, willpower: 0 }, 0]);
});

test("an attack that is undone before the defence asks for none", async () => {
  const { player, player2, aata, balan, wounds } = await duel();
  const attack = await swing(player, aata, balan, facesFor(13, 8), { firstExcellency: 2 });
  await clickOn(player, attack, "Undo");
  expect((await player2.card(attack)).has("Parry")).toBe(false);
  const late = player2.module("rolls/card-actions.ts").amend(attack, "defend", `${balan} parry 0`);
  await expect(player2.finish(late)).rejects.toMatchObject({ key: "EH.Error.TakenBack" });
  expect(wounds()).toBe(0);
});

test("the price of a defence comes back only with the defence", async () => {
  const { gm, player, player2, aata, balan } = await duel();
  const attack = await swing(player, aata, balan, facesFor(11, 8));
  await clickOn(player2, attack, "Shadow Step");
  expect(spentBy(gm, balan).motes).toBe(3);
  expect((await player2.card(attack)).has("Undo")).toBe(false);

  await clickOn(gm, attack, "Undo");
  expect(spentBy(gm, balan).motes).toBe(0);
  expect(await textOn(player, attack)).toContain("face down");
  await clickOn(player2, attack, "Shadow Step");
  expect(spentBy(gm, balan).motes).toBe(3);
});

test("the price of a reroll comes back only with the reroll, and with the damage that it led to", async () => {
  const { gm, player, player2, aata, balan, wounds } = await duel([excellency("third", "melee")]);
  const attack = await swing(player, aata, balan, facesFor(11, 1));
  await clickOn(player2, attack, "Parry");
  await clickOn(player, attack, "Reroll", { faces: [...facesFor(11, 8), ...facesFor(9, 2)] });
  await clickOn(player2, attack, "Apply");
  expect([spentBy(gm, aata).motes, wounds()]).toEqual([4, 2]);
  expect((await player.card(attack)).has("Undo")).toBe(false);

  await clickOn(gm, attack, /^Undo(?! all)/, { nth: 0 });
  expect([spentBy(gm, aata).motes, wounds()]).toEqual([0, 0]);
  expect(await textOn(player, attack)).toContain("is missed");
});

test("a slow redraw of the question does not cover the answered card", async () => {
  const { table, player, player2, aata, balan } = await duel();
  const attack = await swing(player, aata, balan, facesFor(11, 1));
  const card = await player2.card(attack);
  const { defenders } = player2.module("common/second-combat/defenders.ts");
  const load = defenders.get("second-exalt");
  let release;
  const held = new Promise((resolve) => (release = resolve));
  defenders.set("second-exalt", () => (defenders.set("second-exalt", load), held.then(load)));
  player2.module("rolls/live-cards.ts").redrawers.get(attack.id)();

  await card.click("Parry");
  release();
  await table.settle();
  expect(card.text).toContain("is missed");
});

test("a private attack wounds nobody until it is revealed", async () => {
  const { gm, player, aata, balan, wounds } = await duel();
  await player.setMessageMode("gm");
  const attack = await swing(player, aata, balan, facesFor(11, 8));
  await clickOn(gm, attack, "Parry", { faces: facesFor(9, 3) });
  expect(wounds()).toBe(0);
  expect((await gm.card(attack)).has("Apply")).toBe(false);
  await clickOn(gm, attack, '[data-do="reveal"]');
  await clickOn(gm, attack, "Apply");
  expect(wounds()).toBe(3);
});

test.each([
  ["incapacitated", 7, "EH.Pool.Down"],
  ["dying", 8, "EH.Pool.Down"],
  ["dead", 11, "EH.Error.Dead"],
])("the %s neither attack, persuade, cast nor use Charms", async (_state, lethal, key) => {
  const { gm, player, aata, balan } = await duel([SPELL, DODGE]);
  await gm.update(aata, { "system.wounds.lethal": lethal });
  const actions = [
    "attack:punch",
    "influence:presence",
    `spell:${idOf(gm, aata, SPELL.name)}`,
    `charm:${idOf(gm, aata, DODGE.name)}`,
  ];
  const { fire } = player.module("rolls/fire.ts");
  for (const action of actions)
    await expect(
      player.finish(fire(player.actor(aata), action, { targets: [player.actor(balan)] })),
    ).rejects.toMatchObject({ key });
  expect(spentBy(gm, aata).motes).toBe(0);
});

test("the dying have one way to meet a blow, and may still roll a trait", async () => {
  const { gm, player, player2, aata, balan } = await duel();
  await gm.update(balan, { "system.wounds.lethal": 8 });
  const card = await player2.card(await swing(player, aata, balan, facesFor(11, 1)));
  expect(card.all('[data-amendment="defend"]')).toHaveLength(1);
  expect(card.text).toContain("Take the blow, DV 0");
  expect((await player2.roll(balan, "roll:stamina")).type).toBe("pool-check");
});

test("onslaught outlasts the chat log, and follows an attack that is aimed anew", async () => {
  const { table, gm, player, player2, aata, balan } = await duel();
  const other = await createSolar(table, player2, [], {}, "Other");
  const punch = (target, chips) => player.roll(aata, "attack:punch", { targets: [target], chips });
  const first = await punch(other, { flurry: 3 });
  await player.finish(player.module("rolls/card-actions.ts").amend(first, "target", balan));
  await gm.finish(gm.message(first).delete());
  expect(await textOn(player2, await punch(balan))).toContain("Onslaught −1");
  expect(await textOn(player2, await punch(other))).not.toContain("Onslaught");
  expect(await textOn(player2, await punch(balan, { flurry: 2 }))).not.toContain("Onslaught");
});

test("a defence that is answered late has the DV of the moment when the blow fell", async () => {
  const { gm, player, player2, aata, balan } = await duel();
  await beginBattle(gm, [player, aata, 3], [player2, balan, 2]);
  const attack = await swing(player, aata, balan, facesFor(11, 1));
  await (await player2.sheet(balan, { tab: "combat" })).click("Dash");
  await clickOn(player2, attack, "Parry, DV 6");
  expect(await textOn(player2, attack)).toContain("Parry. DV 6.");
});

test("Kick and Claws leave the fists and their Parry, and a held Punch is not listed twice", async () => {
  const { table, gm } = await openSecond({ seats: ["gm"] });
  const uuid = await table.createActor({ name: "Ox", type: "second-exalt", system: { built: true } });
  const sheet = await gm.sheet(uuid, { tab: "combat" });
  const parry = () => sheet.within('[data-figure="parry"] b').text;
  const bare = parry();
  await table.addItem(uuid, "armoury", "Kick");
  expect([parry(), sheet.all('.eh-entry [data-roll^="attack:"]').length]).toEqual([bare, 2]);
  await table.addItem(uuid, "armoury", "Claws");
  await table.addItem(uuid, "armoury", "Punch");
  expect(sheet.all('.eh-entry [data-roll^="attack:"]')).toHaveLength(3);
});

test("a counterattack comes before the damage, and cannot be countered", async () => {
  const riposte = charm("Riposte", 2, "reflexive", [{ kind: "counter" }], { trait: "melee" });
  const { gm, player, player2, aata, balan, wounds } = await duel([riposte]);
  const first = await swing(player, aata, balan, facesFor(11, 8));
  await clickOn(player2, first, "Riposte");
  expect(await textOn(gm, first)).toContain("may strike back before the blow takes effect");
  expect(wounds()).toBe(0);

  await clickOn(player2, first, "Counterattack", { faces: [...facesFor(11, 0), ...facesFor(9, 3)] });
  expect(wounds()).toBe(3);
  const counter = await player.card();
  expect(counter.text).toContain("11 dice, face down");
  expect([counter.has("Parry"), counter.has("Riposte")]).toEqual([true, false]);

  const second = await swing(player, aata, balan, facesFor(11, 8));
  await clickOn(player2, second, "Riposte");
  await clickOn(player2, second, "Just take the blow", { faces: facesFor(11, 4) });
  expect(wounds()).toBe(7);
  expect((await player2.card(await swing(player, aata, balan))).has("Riposte")).toBe(false);
});

test("the Dragon-Blooded defend freely, within their cap, and an attacker rerolls", async () => {
  const { table, gm, player } = await openSecond();
  const form = charm("Bronze Form", 1, "simple", [], { duration: "One scene" });
  const charms = [form, excellency("first", "melee"), excellency("third", "melee")];
  const dynast = await createSolar(table, player, charms, { kind: "terrestrial", caste: "fire" }, "Dynast");
  const doubling = charm("Twice Over", 0, "permanent", [{ kind: "doubling", amount: 1 }]);
  const rival = await createSolar(table, undefined, [excellency("third", "melee"), doubling], {}, "Rival");
  await beginBattle(gm, [player, dynast, 2], [gm, rival, 1]);
  await player.roll(dynast, `charm:${idOf(gm, dynast, form.name)}`);

  const first = await swing(gm, rival, dynast, facesFor(9, 2), { flurry: 2 });
  await clickOn(player, first, "third melee, DV 7 · 3m");
  expect(await textOn(player, first)).toContain("is missed");
  expect(spentBy(gm, dynast)).toEqual({ motes: 0, willpower: 0 });
  await clickOn(gm, first, "Reroll · 4m", { faces: facesFor(9, 6) });
  await clickOn(player, first, "Parry, DV 5", { faces: facesFor(17, 1) });
  expect(await textOn(player, first)).toContain("Raw damage 18, soak 1, dice 17.");

  // Five dice are the cap, and they can raise a pool of 11 by two points of DV at most.
  const second = await player.card(await swing(gm, rival, dynast, facesFor(8, 6)));
  expect(second.all("first melee")[0].options).toHaveLength(1 + 5);
  player.fixDice(facesFor(5, 5));
  await second.enter("first melee", "+5d10 · 3m");
  expect(second.text).toContain("Their dice scored 5. Onslaught −1. DV 6.");
  expect(spentBy(gm, dynast)).toEqual({ motes: 3, willpower: 0 });
});

test("Mecca's perfects last, and meet another in a contest of Essence", async () => {
  const { table, gm, player } = await openSecond();
  const balan = await createSolar(table, player, [], {}, "Balan");
  const name = "Mecca, the Lissome Halo of Golden Annihilation";
  const learned = { "system.charms.palisade.learned": true, "system.charms.victory.learned": true };
  await gm.update(await table.addItem(balan, "artifacts", name), { "system.bond": "attuned", ...learned });
  const rival = await createSolar(table, undefined, [DODGE], { kind: "abyssal", caste: "dusk" }, "Rival");
  await beginBattle(gm, [gm, rival, 3], [player, balan, 1]);

  const first = await swing(gm, rival, balan, undefined, { flurry: 2 });
  await clickOn(player, first, /Palisade · 8m, 1wp/);
  expect(await textOn(gm, first)).toContain("until tick 1 is over");
  const second = await swing(gm, rival, balan);
  await clickOn(player, second, /Palisade\s+· Perfect$/);
  expect(await textOn(gm, second)).toContain("is missed");
  expect(spentBy(gm, balan)).toEqual({ motes: 8, willpower: 1 });

  const chips = { [`charm-${idOf(gm, balan, name)}-victory`]: true };
  const stroke = await swing(player, balan, rival, facesFor(14, 0), chips, name);
  await clickOn(gm, stroke, "Shadow Step · 3m", { faces: [10, 7, 2, 7, 7, 2, ...facesFor(17, 1)] });
  expect(await textOn(gm, stroke)).toContain("Contest of Essence: attacker 3, defender 2.");
  expect(gm.read(rival, "system.wounds.lethal")).toBe(1);
});

test("Hardness stops a touch, unless a stunt or the house rule lets it through", async () => {
  const { table, gm, player } = await openSecond();
  const aata = await createSolar(table, player, [], { attributes: { strength: 2, dexterity: 4 } });
  const knight = await createSolar(
    table,
    undefined,
    [],
    { attributes: { dexterity: 1 }, abilities: {}, essence: 1 },
    "Knight",
  );
  await gm.update(await table.addItem(knight, "armoury", "Artifact Superheavy Plate"), {
    "system.bond": "attuned",
  });
  await table.addItem(aata, "armoury", "Dire Chain");
  async function strike(faces, chips, weapon) {
    const card = await gm.card(await swing(player, aata, knight, faces, chips, weapon));
    await card.click(/^Parry/);
    return card;
  }
  const touch = (stunt) => strike(facesFor(6, 6), { stunt, touch: true }, "Dire Chain");

  const blocked = await touch(1);
  expect(blocked.text).toMatch(/too well armoured to touch.*Hardness 11 against 10\./);
  await blocked.click("Let the stunt ignore Hardness");
  expect(blocked.text).toContain("is touched");
  const stunted = await touch(2);
  expect(stunted.text).toContain("is touched");
  expect(stunted.text).not.toMatch(/stunt/i);
  await table.setSetting("touchHardness", false);
  expect((await touch(0)).text).toContain("is touched");
  await table.setSetting("potentialHardness", false);
  expect((await strike(facesFor(11, 9))).text).toContain(
    "Hardness 11 against 14. Raw damage 14, soak 17, dice 3.",
  );
});

test("a coordinated attack lowers the DV for the leader's allies", async () => {
  const { table, gm, player, player2, aata, balan } = await duel([]);
  const knight = await createSolar(table, undefined, [], {}, "Knight");
  const plan = await player.roll(aata, "coordinate", {
    targets: [knight],
    chips: { helpers: 3, circle: true },
    faces: facesFor(5, 1),
  });
  expect(await textOn(gm, plan)).toContain("lower the DV of Knight by 2");
  expect(await textOn(gm, await swing(player2, balan, knight))).toContain("Coordinated by Aata DV −2");
});

test("a defence that the attacker writes is struck out at once", async () => {
  const { gm, player, aata, balan } = await duel();
  const attack = await swing(player, aata, balan);
  await player.update(attack.uuid, { "system.defences": [{ target: balan, defence: { label: "Forged" } }] });
  expect(gm.message(attack).system.defences).toHaveLength(0);
});
