import { expect, test } from "vitest";
import { lastsOneAction, mostSteps, motesFor } from "../../../../src/games/second/rules/charms.ts";
import { comboFaults } from "../../../../src/games/second/rules/combos.ts";
import { blowOf } from "../../../../src/common/second-combat/rules/blows.ts";
import {
  beginBattle,
  charm,
  clickOn,
  createSolar,
  facesFor,
  idOf,
  openSecond,
  spentBy,
  swing,
  textOn,
} from "../support.js";

const SEATS = { seats: ["gm", "player"] };
const use = (tab, uuid, name, ...targets) => tab.roll(uuid, `charm:${idOf(tab, uuid, name)}`, { targets });
const sustainedBy = (tab, uuid) => Object.values(tab.read(uuid, "system.sustained")).map(({ name }) => name);

async function endScene(gm, ...uuids) {
  const { endScene: endings } = gm.module("games/second/combat/defender.ts").default;
  const changes = uuids.flatMap((uuid) => endings(gm.actor(uuid)));
  await gm.finish(gm.module("rolls/notice.ts").announce(undefined, { title: "The scene ends", changes }));
}

test("a price is flat, by the unit, or chosen", () => {
  expect([1, 3].map((steps) => motesFor({ motes: 1, per: "die", base: 2 }, steps))).toEqual([3, 5]);
  expect([1, 2].map((steps) => motesFor({ motes: 3, options: [5] }, steps))).toEqual([3, 5]);
  expect([{ motes: 3 }, { options: [5, 8] }, { per: "die" }].map(mostSteps)).toEqual([1, 3, 20]);
});

test("one action is known by any of its usual wordings", () => {
  const lasts = (duration) => lastsOneAction({ duration });
  for (const words of ["One action", "1 Action.", "One action (see text)", "One flurry", "Until next action"])
    expect(lasts(words), words).toBe(true);
  for (const words of ["One scene", "Ten actions", "One action per mote", "Instant"])
    expect(lasts(words), words).toBe(false);
});

test("ignored armour is never more than is worn", () => {
  const weapon = { damage: 8, doubling: 0, essence: 1, piercing: false, overwhelming: 0 };
  const guard = { dv: 0, naturalSoak: 2, armourSoak: 5, hardness: 0 };
  expect([0, 3, 9].map((sunder) => blowOf(2, { ...weapon, sunder }, guard).dice)).toEqual([3, 6, 8]);
});

test("a Form shares a Combo only with reflexive Charms", () => {
  const member = (type, isForm) => ({ type, isForm, keywords: ["Combo-OK"] });
  expect(comboFaults([member("simple", true), member("reflexive")])).toEqual([]);
  expect(comboFaults([member("simple", true), member("supplemental")])).toEqual(["formWithOthers"]);
});

test("one Form is held at a time, for the scene, and opens the Charms that need it", async () => {
  const { table, gm, player } = await openSecond(SEATS);
  const pasted = charm("Heron Form", 5, "simple", [], { keywords: ["Form-type"], duration: "Indefinite" });
  const aata = await createSolar(table, player, [pasted]);
  for (const name of ["Millstone Form", "Caught Between the Stones"])
    await table.addItem(aata, "second-charms", name);
  await expect(use(player, aata, "Caught Between the Stones")).rejects.toThrow(
    "only while Millstone Form is sustained",
  );

  await use(player, aata, "Millstone Form");
  const sheet = await player.sheet(aata);
  await sheet.click('[role="tab"][data-value="combat"]');
  expect(sheet.text).toContain("On a hit, the target is held in a clinch");
  const second = await use(player, aata, "Heron Form");
  expect(sustainedBy(gm, aata)).toEqual(["Heron Form"]);
  await clickOn(player, second, "Undo all");
  expect(sustainedBy(gm, aata)).toEqual(["Millstone Form"]);

  await use(player, aata, "Heron Form");
  await endScene(gm, aata);
  expect(sustainedBy(gm, aata)).toEqual([]);
});

test("a Charm without effects joins a roll or a defence by its type, and is paid by the unit", async () => {
  const { table, gm, player } = await openSecond(SEATS);
  const aata = await createSolar(table, player, [
    charm("Edge", 0, "supplemental", [], { trait: "strength", cost: { motes: 1, per: "die", base: 2 } }),
    charm("Guard", 0, "reflexive", [], { step: 2, cost: { motes: 3, options: [5] } }),
    charm("Calm", 2, "reflexive", [], { trait: "integrity" }),
    charm("Mend", 0, "simple", [], { cost: { motes: 2, per: "level" } }),
  ]);
  const balan = await createSolar(table, undefined, [], {}, "Balan");
  const motes = () => spentBy(gm, aata).motes;

  expect(await use(player, aata, "Edge")).toBeUndefined();
  expect(motes()).toBe(0);
  const attack = await swing(player, aata, balan, facesFor(11, 0), {
    [`charm-${idOf(gm, aata, "Edge")}`]: 3,
  });
  expect(await textOn(player, attack)).toContain("Edge: 5m");

  const blow = await player.card(await swing(gm, balan, aata, facesFor(11, 0)));
  expect(blow.text).not.toContain("Calm");
  await blow.enter("Guard", "×2 · 5m");
  expect(motes()).toBe(10);

  const plea = await gm.roll(balan, "influence:presence", { targets: [aata], faces: Array(5).fill(10) });
  await clickOn(player, plea, "Calm");
  expect(motes()).toBe(12);

  player.answer(null, { answer: "4" });
  expect(await use(player, aata, "Mend")).toBeUndefined();
  await use(player, aata, "Mend");
  expect(motes()).toBe(20);
});

test("boons work on whoever holds them, do not stack, and end with their Charm or the scene", async () => {
  const { table, gm, player } = await openSecond(SEATS);
  const aata = await createSolar(table, player);
  const balan = await createSolar(table, undefined, [], {}, "Balan");
  const names = [
    "Whetstone Thumb",
    "Borrow the Ox's Shoulders",
    "Quiver of Morning",
    "A Hand on the Shoulder",
  ];
  for (const name of names) await table.addItem(aata, "second-charms", name);
  const damageOf = async (tab, uuid, weapon = `attack:${idOf(tab, uuid, "Daiklave")}`) =>
    (await tab.roll(uuid, weapon, { targets: [] })).system.weapon.damage;

  await expect(use(player, aata, "Whetstone Thumb")).rejects.toThrow("needs a target");
  for (let time = 0; time < 2; time++) {
    const gift = await use(player, aata, "Whetstone Thumb", balan);
    expect((await player.card(gift)).has("Apply")).toBe(false);
    await clickOn(gm, gift, "Apply");
  }
  expect(await damageOf(gm, balan)).toBe(10);
  expect((await gm.sheet(balan, { tab: "charms" })).text).toContain("Whetstone Thumb Raw damage: +2");

  await use(player, aata, "Borrow the Ox's Shoulders");
  await use(player, aata, "Quiver of Morning");
  expect(await damageOf(player, aata, "Quiver of Morning")).toBe(9);
  await (await player.sheet(aata, { tab: "charms" })).click("Release Borrow the Ox's Shoulders");
  expect(await damageOf(player, aata, "Quiver of Morning")).toBe(7);

  await use(player, aata, "A Hand on the Shoulder", balan);
  await expect(use(player, aata, "A Hand on the Shoulder", balan)).rejects.toThrow("once a scene");
  await endScene(gm, aata, balan);
  expect([aata, balan].map((uuid) => gm.read(uuid, "system.boons"))).toEqual([{}, {}]);
  expect(await use(player, aata, "A Hand on the Shoulder", balan)).toBeDefined();
});

test("what rides on a hit waits for one, follows a change of target, and reaches a demon", async () => {
  const { table, gm, player } = await openSecond(SEATS);
  const effects = [
    { kind: "hinder", amount: 2, detail: "physical", who: "target", when: "hit" },
    { kind: "delay", amount: 2, who: "target", when: "hit" },
    { kind: "willpower", amount: 1, when: "hit" },
  ];
  const aata = await createSolar(table, player, [charm("Sting", 1, "supplemental", effects)], {
    willpower: { rating: 6, spent: 2 },
  });
  const balan = await createSolar(table, undefined, [], {}, "Balan");
  const demon = await table.importActor("demons", "Farisyya");
  await beginBattle(gm, [player, aata, 3], [gm, balan, 3]);
  const armed = { [`charm-${idOf(gm, aata, "Sting")}`]: true };

  await clickOn(gm, await swing(player, aata, balan, facesFor(11, 0), armed), "Parry");
  expect(gm.read(balan, "system.afflictions")).toEqual({});
  expect(spentBy(gm, aata).willpower).toBe(2);

  const hit = await swing(player, aata, balan, Array(11).fill(10), armed);
  await player.finish(player.module("rolls/card-actions.ts").amend(hit, "target", demon));
  await clickOn(gm, hit, '[data-amendment="defend"]', { nth: 0, faces: Array(40).fill(3) });
  expect(gm.read(balan, "system.afflictions")).toEqual({});
  expect(JSON.stringify(gm.read(demon, "system.faces"))).toContain('"name":"Sting","penalty":2');
  expect(spentBy(gm, aata).willpower).toBe(1);
});

test("a plight that a Charm inflicts by itself respects immunity, and finds the weapon to drop", async () => {
  const { table, gm, player } = await openSecond(SEATS);
  const effects = ["prone", "disarmed"].map((detail) => ({ kind: "inflict", detail, who: "target" }));
  const aata = await createSolar(table, player, [charm("Gust", 1, "simple", effects)]);
  const balan = await createSolar(table, undefined, [], {}, "Balan");
  await table.addItem(balan, "second-charms", "Born in the Saddle, Weaned on Deck");
  await clickOn(gm, await use(player, aata, "Gust", balan), "Apply");
  const { prone, disarmed } = gm.read(balan, "system.plights");
  expect([prone, disarmed.weapons]).toEqual([undefined, [idOf(gm, balan, "Daiklave")]]);
});

test("a reading shows nothing until the target's owner does, and the GM alone answers", async () => {
  const { table, gm, player } = await openSecond(SEATS);
  const aata = await createSolar(table, player);
  const secret = { name: "Serve the Mask", type: "principle", system: { rating: 4 } };
  const balan = await createSolar(table, undefined, [secret], {}, "Balan");
  await table.addItem(aata, "second-charms", "The Coin Rings False");
  await table.addItem(balan, "second-charms", "Shutters Closed at Noon");

  const asked = await use(player, aata, "The Coin Rings False", balan);
  const [theirs, ours] = [await gm.card(asked), await player.card(asked)];
  expect(JSON.stringify(asked.system)).not.toContain("Serve the Mask");
  expect([ours.has("Show what is read"), ours.has("Your answer")]).toEqual([false, false]);
  await theirs.enter("Your answer", "<b>Every word</b>");
  await theirs.click("Show what is read");
  expect(ours.text).toContain("<b>Every word</b>");
  expect(ours.text).toContain("Serve the Mask (4)");

  await theirs.click("Hide it again");
  await use(gm, balan, "Shutters Closed at Noon");
  await theirs.click("Show what is read");
  expect(ours.text).toContain("Magic hides everything");
  expect(ours.text).not.toContain("Serve the Mask");
});

test("a GM builds an effect and a choice of prices on the Charm's sheet", async () => {
  const { table, gm } = await openSecond({ seats: ["gm"] });
  const aata = await createSolar(table, undefined, [charm("Balm", 3, "simple", [{ kind: "dice" }])]);
  const { uuid } = gm.actor(aata).items.get(idOf(gm, aata, "Balm"));
  const editor = await gm.sheet(uuid, { editing: true });
  const choices = { kind: "heal", detail: "bashing", who: "allies", when: "success" };
  for (const [field, value] of Object.entries(choices))
    await editor.enter(`[data-field="system.effects.0.${field}"]`, value);
  await editor.enter("Other prices in motes", "5m, 8");
  await editor.enter("Other prices in motes", "lots");
  expect(gm.notifications.at(-1)).toContain("whole numbers of motes");
  const { text } = await gm.sheet(uuid, { editing: false });
  expect(text).toContain("3m or 5m or 8m");
  expect(text).toContain(
    "On a success, each ally near (and the user) heals 1 level of damage, bashing at worst",
  );
});
