import { expect, test } from "vitest";
import { charm, clickOn, createSolar, facesFor, openSecond, spentBy, swing, textOn } from "../support.js";

const OATH = { name: "My oath", type: "principle", system: { rating: 3 } };
const RESOLVE = charm("Iron Mind", 4, "reflexive", [{ kind: "perfectResolve" }]);
const DODGE = charm("Shadow Step", 3, "reflexive", [{ kind: "perfectDodge" }]);

async function debate(system = {}) {
  const seats = await openSecond();
  const { table, player, player2 } = seats;
  const aata = await createSolar(table, player, [OATH, RESOLVE, DODGE], system);
  const balan = await createSolar(table, player2, [OATH, RESOLVE, DODGE], system, "Balan");
  const plead = (chips, [tab, speaker, target] = [player, aata, balan]) =>
    tab.roll(speaker, "influence:presence", { targets: [target], chips, faces: Array(8).fill(10) });
  return { ...seats, aata, balan, plead };
}

test("a target may choose again after the speaker's stunt was rewarded", async () => {
  const { gm, player2, aata, balan, plead } = await debate({ motes: { personal: 5 } });
  const plea = await plead({ stunt: 2 });
  await clickOn(player2, plea, "Go along with it");
  expect(spentBy(gm, aata).motes).toBe(3);
  await clickOn(player2, plea, "Choose again");
  expect(player2.notifications).toEqual([]);
  expect(spentBy(gm, aata).motes).toBe(5);
  await clickOn(player2, plea, "Resist");
  expect(spentBy(gm, balan).willpower).toBe(1);
});

test("undoing the price of resisting, by Willpower or by a Charm, opens the choice again", async () => {
  const { gm, player, player2, balan, plead } = await debate();
  const plea = await plead();
  for (const [answer, spent] of [
    ["Resist", { motes: 0, willpower: 1 }],
    ["Iron Mind", { motes: 4, willpower: 0 }],
  ]) {
    await clickOn(player2, plea, answer);
    expect(spentBy(gm, balan)).toEqual(spent);
    await clickOn(player2, plea, "Undo");
    expect(spentBy(gm, balan)).toEqual({ motes: 0, willpower: 0 });
    expect(await textOn(player, plea)).toContain("is weighing it");
  }
});

test("a resolved card names the Principles, but only to those who may see the sheet", async () => {
  const { player, player2, plead } = await debate();
  const card = await player2.card(await plead());
  await card.enter("It goes against", "My oath (MDV +2)");
  await card.enter("It plays on", "Survive (MDV −3)");
  await card.click("Resist");
  expect(card.text).toContain("It goes against My oath. It plays on Survive.");
  expect((await player.card()).text).not.toContain("My oath");
});

test("Appearance and Principles move the MDV, and resisting unnatural influence earns Limit", async () => {
  const { gm, player, player2, aata, balan } = await debate();
  await gm.update(aata, { "system.attributes": { charisma: 5, appearance: 3 } });
  const plead = (chips) =>
    player.roll(aata, "influence:presence", { targets: [balan], chips, faces: facesFor(7, 5) });
  const card = await player2.card(await plead());
  // Balan's MDV of 5 loses 2 to Aata's better Appearance.
  expect(card.text).toContain("MDV 3");
  await card.enter("It goes against", "My oath (MDV +2)");
  expect(card.text).toContain("is unmoved");
  await card.enter("It plays on", "Survive (MDV −3)");
  expect(card.has("Resist")).toBe(true);
  await clickOn(player2, await plead({ unnatural: true }), "Resist");
  expect(gm.read(balan, "system.limit")).toBe(1);
});

test("resisting at Limit 10 does not claim to add Limit", async () => {
  const { player2, plead } = await debate({ limit: 10 });
  const plea = await plead({ unnatural: true });
  await clickOn(player2, plea, "Resist");
  expect(await textOn(player2, plea)).toMatch(/1wp/);
  expect(await textOn(player2, plea)).not.toMatch(/\+\d Limit/);
});

test("two players fight and persuade each other with no GM online, and the GM's return strikes nothing", async () => {
  const { table, gm, player, player2, aata, balan, plead } = await debate({ motes: { personal: 5 } });
  await gm.close();

  const cut = await swing(player, aata, balan, facesFor(12, 8), { stunt: 1 });
  await clickOn(player2, cut, "Parry", { faces: facesFor(9, 1) });
  const reply = await swing(player2, balan, aata, facesFor(11, 8));
  await clickOn(player, reply, "Shadow Step");
  const plea = await plead();
  const card = await player2.card(plea);
  await card.enter("It goes against", "My oath (MDV +2)");
  await card.click("Resist");
  const retort = await plead({ stunt: 1 }, [player2, balan, aata]);
  await clickOn(player, retort, "Go along with it");
  await clickOn(player, retort, "Choose again");
  await clickOn(player, retort, "Iron Mind");

  const stateFor = (tab) => ({
    wounds: tab.read(balan, "system.wounds.lethal"),
    aata: spentBy(tab, aata),
    balan: spentBy(tab, balan),
  });
  const expected = {
    wounds: 1,
    aata: { motes: 5 - 1 + 3 + 4, willpower: 0 },
    balan: { motes: 5, willpower: 1 },
  };
  expect([...player.notifications, ...player2.notifications]).toEqual([]);
  expect(stateFor(player)).toEqual(expected);

  const cards = (tab) =>
    JSON.stringify([cut, reply, plea, retort].map((one) => tab.message(one).system.toObject()));
  const before = cards(player);
  const back = await table.join("gm");
  await table.advance(60_000);
  expect(cards(back)).toBe(before);
  expect(stateFor(back)).toEqual(expected);
});

test("with no GM online, a target can take back the Willpower that they resisted with", async () => {
  const { gm, player, player2, balan, plead } = await debate();
  await gm.close();
  const plea = await plead();
  for (const undo of ["Choose again", "Undo"]) {
    await clickOn(player2, plea, "Resist");
    expect(spentBy(player, balan).willpower).toBe(1);
    await clickOn(player2, plea, undo);
    expect(player2.notifications).toEqual([]);
    expect(spentBy(player, balan).willpower).toBe(0);
  }
});

test("the GM's return strikes a defence that the attacker wrote", async () => {
  const { table, gm, player, aata, balan } = await debate();
  await gm.close();
  const cut = await swing(player, aata, balan, facesFor(11, 8));
  await player.update(cut.uuid, { "system.defences": [{ target: balan, defence: { label: "Forged" } }] });
  const back = await table.join("gm");
  await table.advance(60_000);
  expect(back.message(cut).system.defences).toHaveLength(0);
});

test("influence strengthens, weakens and calls on a Principle, once a scene, and undoes", async () => {
  const { gm, player, player2, balan, plead } = await debate();
  const oath = () => gm.actor(balan).items.getName("My oath");
  const yieldTo = async (purpose, list, option) => {
    const card = await player2.card(await plead({ purpose }));
    await card.enter(list, option);
    await card.click("Go along with it");
    return card;
  };
  const raised = await yieldTo("raise", "It strengthens", "My oath (3)");
  expect([oath().system.rating, raised.text]).toEqual([4, expect.stringContaining("My oath rises to 4")]);
  expect((await player.card()).text).not.toContain("My oath");
  expect(
    (await player2.card(await plead({ purpose: "lower" }))).all("It weakens")[0].textContent,
  ).not.toMatch(/My oath|Survive/);
  await raised.click("Undo");
  expect(oath().system.rating).toBe(3);

  await gm.update(oath().uuid, { "system.rating": 1 });
  await yieldTo("compel", "It calls on", "My oath (1)");
  expect((await player2.sheet(balan, { tab: "holdings" })).has(/^Defy My oath/)).toBe(true);
  const lost = await yieldTo("lower", "It weakens", "My oath (1)");
  expect([oath(), lost.text]).toEqual([undefined, expect.stringContaining("It goes against My oath")]);
  await lost.click("Choose again");
  expect(oath().system.rating).toBe(1);
});

test("Mecca stops unnatural influence, and the Ascending Sun stops fear in its bearer's allies", async () => {
  const { table, gm, player, player2, aata, balan, plead } = await debate();
  const mecca = await table.addItem(balan, "artifacts", "Mecca, the Lissome Halo of Golden Annihilation");
  await gm.update(mecca, { "system.bond": "attuned" });
  const plea = await plead({ unnatural: true });
  expect(await textOn(player2, plea)).toContain("is immune to it. Shielded by Inviolate Bearer");
  expect(await textOn(player, plea)).not.toContain("Inviolate");
  expect(await textOn(player2, await plead())).toContain("is swayed");

  await gm.update(mecca, { "system.powers.inviolate.withheld": true });
  const horse = await table.importActor("demons", "Farisyya");
  const charge = async () => textOn(player2, await gm.roll(horse, "trial:1:0", { targets: [balan] }));
  expect(await charge()).toContain("must answer");
  const sun = await table.addItem(aata, "artifacts", "Perfection of the Ascending Sun");
  await gm.update(sun, { system: { bond: "attuned", powers: { legion: { on: true } } } });
  expect(await charge()).toContain("Shielded by Ever Victorious Legion");
});

test("a lesser material's figures count unattuned, and its quirk is a chip for that weapon", async () => {
  const { table, gm, player, aata, balan } = await debate();
  const blade = gm.actor(aata).items.getName("Daiklave");
  const forge = async (name) => {
    const material = await gm.finish(gm.window.fromUuid(await table.packUuid("materials", name)));
    await gm.finish(gm.module("common/gear/sheets/crafting.ts").remakeIn(blade, material));
  };
  const damage = async (chips) => (await swing(player, aata, balan, undefined, chips)).system.weapon.damage;
  await forge("Amphibole");
  expect(await damage()).toBe(8 + 2);
  await forge("Asitian Brass");
  const chips = { [`quirk-${blade.id}`]: true };
  expect([await damage(), await damage(chips)]).toEqual([8, 8 + 3]);
  expect((await player.roll(aata, "attack:punch", { targets: [balan], chips })).system.weapon.damage).toBe(3);
});
