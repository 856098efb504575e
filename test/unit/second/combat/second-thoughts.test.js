/** A card that changes after it was answered: a reroll, a new target, a counterattack that is declined. */
import { expect, test } from "vitest";
import {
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

const TENS = Array(11).fill(10);
const ANVIL = "The Anvil Does Not Weep";
const NO_DAMAGE = Array(60).fill(3);

/** The player's Aata and the GM's Balan, with these Charms of the compendium. */
async function duel(hers, his = []) {
  const { table, gm, player } = await openSecond({ seats: ["gm", "player"] });
  const aata = await createSolar(table, player, [excellency("third", "melee")]);
  const balan = await createSolar(table, undefined, [], {}, "Balan");
  for (const name of hers) await table.addItem(aata, "second-charms", name);
  for (const name of his) await table.addItem(balan, "second-charms", name);
  const armed = (name) => ({ [`charm-${idOf(gm, aata, name)}`]: true });
  const aimAt = (message, uuid) =>
    gm.finish(gm.module("rolls/card-actions.ts").amend(message, "target", uuid));
  return { table, gm, player, aata, balan, armed, aimAt };
}

test("a reroll that hits takes back what the miss earned, and lets the defender use a Charm that was held back", async () => {
  const { gm, player, aata, balan } = await duel([], [ANVIL]);
  await gm.update(balan, { "system.motes.personal": 5 });
  const stunted = await swing(player, aata, balan, facesFor(11, 1));
  await (await gm.card(stunted)).enter("Stunt", "2");
  await clickOn(gm, stunted, "Parry");
  expect(spentBy(gm, balan).motes).toBe(3);
  await clickOn(player, stunted, "Reroll", { faces: [...TENS, ...NO_DAMAGE] });
  expect(player.notifications).toEqual([]);
  expect(spentBy(gm, balan).motes).toBe(5);

  const soaked = await swing(player, aata, balan, facesFor(11, 1));
  await clickOn(gm, soaked, "The Anvil");
  expect(spentBy(gm, balan).motes, "it is not paid for against a miss").toBe(5);
  await clickOn(player, soaked, "Reroll", { faces: TENS });
  await clickOn(gm, soaked, "The Anvil");
  expect(await textOn(player, soaked)).toContain("is hit, and takes no harm");
  expect(spentBy(gm, balan).motes).toBe(9);
});

test("someone who is offered their held-back Charm can no longer stunt their way out of the hit", async () => {
  const { gm, player, aata, balan } = await duel([], [ANVIL]);
  const cut = await swing(player, aata, balan, facesFor(11, 1));
  await clickOn(gm, cut, ANVIL);
  await clickOn(player, cut, "Reroll", { faces: facesFor(11, 7) });
  const card = await gm.card(cut);
  expect([card.text.includes("has a Charm in hand"), card.has("Stunt")]).toEqual([true, false]);

  const plain = card.all('[data-amendment="defend"]')[0].dataset.value;
  const { defenceChoice } = gm.module("common/second-combat/cards/answers.ts");
  const stunted = defenceChoice.pack({ ...defenceChoice.unpack(plain), stunt: 3 });
  gm.fixDice([...Array(3).fill(8), ...NO_DAMAGE]);
  await gm.finish(gm.module("rolls/card-actions.ts").amend(cut, "defend", stunted));
  expect(await textOn(gm, cut)).toContain("DV 6, beaten by 1");
});

test("with no GM online, a reroll that hits takes back the reward and asks for the Charm held back", async () => {
  const { table, gm, player, player2 } = await openSecond();
  const aata = await createSolar(table, player, [excellency("third", "melee")]);
  const balan = await createSolar(table, player2, [], { motes: { personal: 5 } }, "Balan");
  await table.addItem(balan, "second-charms", ANVIL);
  await gm.close();
  const cut = await swing(player, aata, balan, facesFor(11, 1));
  await (await player2.card(cut)).enter("Stunt", "2");
  await clickOn(player2, cut, ANVIL);
  expect(spentBy(player, balan).motes).toBe(3);
  await clickOn(player, cut, "Reroll", { faces: TENS });
  expect(player.notifications).toEqual([]);
  expect(spentBy(player, balan).motes).toBe(5);
  await clickOn(player2, cut, ANVIL);
  expect(await textOn(player, cut)).toContain("is hit, and takes no harm");
  expect(spentBy(player, balan).motes).toBe(9);
});

/** Aata has missed the second player's Balan, whose stunt has given him back 2 of the 5 motes that he had spent. */
async function missedWithoutGM() {
  const opened = await openSecond();
  const { table, gm, player, player2 } = opened;
  const aata = await createSolar(table, [player, player2], [excellency("third", "melee")]);
  const balan = await createSolar(table, player2, [], { motes: { personal: 5 } }, "Balan");
  await gm.close();
  const cut = await swing(player, aata, balan, facesFor(11, 1));
  await (await player2.card(cut)).enter("Stunt", "2");
  await clickOn(player2, cut, "Parry");
  expect(spentBy(player, balan).motes).toBe(3);
  return { ...opened, balan, cut };
}

test("with no GM online, a card stays as it is if a target's part could not be taken back", async () => {
  const { player, player2, balan, cut } = await missedWithoutGM();
  const stored = () => JSON.stringify(player.message(cut).system.toObject());
  const before = stored();
  const { amend } = player2.module("rolls/card-actions.ts");
  await expect(player2.finish(amend(cut, "target", ""))).rejects.toThrow("Balan");

  const { stuntEarns } = player2.module("games/second/changes/play.ts");
  const { makeChanges } = player2.module("rolls/intents.ts");
  await player2.finish(makeChanges("A flourish", [stuntEarns.on(balan, { motes: 4 })]));
  await clickOn(player, cut, "Reroll", { faces: [...TENS, ...NO_DAMAGE] });
  expect(player.notifications.at(-1)).toContain("A flourish");
  expect(stored()).toBe(before);
});

test("an author who edits their card cannot have the GM take its reward from the defender", async () => {
  const { table, player, balan, cut } = await missedWithoutGM();
  await table.join("gm");
  await player.finish(player.message(cut).update({ "system.blows": [] }));
  const carry = { op: "carry", message: cut.id, amendment: "reroll", value: "" };
  await player.finish(player.module("rolls/intents.ts").intend(carry, balan));
  expect(spentBy(player, balan).motes).toBe(3);
});

test("an attack on several tells nothing of its dice until the last target has chosen", async () => {
  const { table, gm, player, aata, balan } = await duel([], [ANVIL]);
  const corvin = await createSolar(table, undefined, [], {}, "Corvin");
  const dena = await createSolar(table, undefined, [], {}, "Dena");
  const targets = [balan, corvin, dena];
  const action = `attack:${idOf(gm, aata, "Daiklave")}`;
  const choose = async (message, control, faces) =>
    (await gm.card(message)).click(control, { nth: 0, faces });
  const cards = [];
  for (const successes of [1, 9])
    cards.push(
      await player.roll(aata, action, { targets, faces: facesFor(11, successes), chips: { several: true } }),
    );
  const seen = [];
  for (const message of cards) {
    await choose(message, ANVIL);
    await choose(message, "Parry");
    seen.push([await textOn(player, message), await textOn(gm, message)]);
  }
  expect(seen[0], "a miss and a hit look the same").toEqual(seen[1]);
  expect(seen[0][0]).toContain("Corvin has chosen");

  const [, hit] = cards;
  const wounds = () => targets.map((uuid) => gm.read(uuid, "system.wounds.lethal"));
  await choose(hit, "Parry", [...facesFor(10, 1), ...facesFor(10, 2)]);
  expect(wounds()).toEqual([0, 1, 2]);
  expect((await gm.card(hit)).has("Dodge"), "it is too late for another DV").toBe(false);
  await choose(hit, ANVIL);
  expect(spentBy(gm, balan).motes).toBe(4);
  await clickOn(gm, hit, "Ask again", { nth: 2 });
  expect(wounds(), "asking one again leaves the others' results").toEqual([0, 1, 0]);
});

test("a counterattack can always be declined, takes no aim, and is not sold to the held", async () => {
  const { table, gm, player, aata, balan } = await duel([], ["Answering Edge"]);
  const grab = await player.roll(aata, "attack:clinch", { targets: [balan], faces: Array(9).fill(10) });
  await clickOn(gm, grab, "Answering Edge");
  expect(await textOn(player, grab)).toContain("may strike back");
  await clickOn(gm, grab, "Just take the blow");
  expect(gm.read(balan, "system.statuses")).toEqual(["pinned"]);

  const punch = await swing(gm, await createSolar(table, undefined, [], {}, "Corvin"), balan);
  expect((await gm.card(punch)).has("Answering Edge")).toBe(false);

  await player.roll(aata, "deed:release");
  await gm.update(balan, { "system.stance.aim": 3 });
  const missed = await swing(player, aata, balan, facesFor(11, 1));
  await clickOn(gm, missed, "Answering Edge");
  expect((await gm.card(missed)).has("Do not strike back")).toBe(true);
  await clickOn(gm, missed, "Counterattack");
  expect(await textOn(gm, gm.lastMessage)).toContain("11 dice, face down");
});

test("a trial that is aimed anew leaves its first victim alone", async () => {
  const name = "The Look That Ends the Argument";
  const { table, gm, player, aata, balan, aimAt } = await duel([name]);
  const look = await player.roll(aata, `charm:${idOf(gm, aata, name)}`, { targets: [balan] });
  await clickOn(gm, look, "Roll Valour", { faces: [3, 3] });
  const dice = async (tab) => (await tab.card(look)).all(".eh-d10").length;
  expect([await dice(gm), await dice(player)], "the dice would give his Valour away").toEqual([2, 0]);
  await aimAt(look, await createSolar(table, undefined, [], {}, "Corvin"));
  expect(await textOn(gm, look)).not.toContain("Balan");
});

test("a Charm's effects respect the immunity of a target chosen on the card, and instil nothing twice", async () => {
  const { table, gm, player, aata, balan, armed, aimAt } = await duel(["Friend of an Hour"]);
  const befriend = (...targets) =>
    player.roll(aata, "influence:presence", { targets, faces: TENS, chips: armed("Friend of an Hour") });
  const trusts = () => gm.actor(balan).items.filter(({ name }) => name === "Trust in Aata").length;
  const mecca = await table.addItem(balan, "artifacts", "Mecca, the Lissome Halo of Golden Annihilation");
  await gm.update(mecca, { "system.bond": "attuned" });
  const unaimed = await befriend();
  await aimAt(unaimed, balan);
  await clickOn(gm, unaimed, "Go along");
  expect(trusts()).toBe(0);

  await gm.update(mecca, { "system.bond": "none" });
  for (const plea of [await befriend(balan), await befriend(balan)]) await clickOn(gm, plea, "Go along");
  expect(trusts()).toBe(1);

  await gm.update(gm.actor(balan).items.find(({ name }) => name === "Trust in Aata").uuid, {
    name: "trust in  AATA",
  });
  await clickOn(gm, await befriend(balan), "Go along");
  expect(trusts(), "case and spacing do not make it another Principle").toBe(0);
});

test("two players answer a thief's sweep in turn, though the second adds to the loot", async () => {
  const { table, gm, player } = await openSecond({ seats: ["gm", "player"] });
  const theft = [
    { kind: "drainMotes", amount: 3, who: "target", when: "hit" },
    { kind: "motes", amount: 6, when: "hit" },
  ];
  const thief = await createSolar(table, undefined, [charm("Sip", 0, "permanent", theft)], {}, "Thief");
  await gm.update(thief, { "system.motes.personal": 10 });
  const targets = [await createSolar(table, player), await createSolar(table, player, [], {}, "Balan")];
  const action = `attack:${idOf(gm, thief, "Daiklave")}`;
  const sweep = await gm.roll(thief, action, { targets, faces: TENS, chips: { several: true } });
  const parry = () => clickOn(player, sweep, "Parry", { nth: 0, faces: NO_DAMAGE });
  await parry();
  await parry();
  expect(spentBy(gm, thief).motes).toBe(4);
});
