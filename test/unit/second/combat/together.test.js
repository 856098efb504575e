/** Rules that meet: cover and artifacts, a flurry and its Charm, spells and the Great Curse, hazards and secrets. */
import { expect, test } from "vitest";
import { beginBattle, clickOn, createSolar, idOf, openSecond, swing, textOn } from "../support.js";

const MECCA = "Mecca, the Lissome Halo of Golden Annihilation";
const TENS = Array(20).fill(10);

/** The player's Aata with these Charms of the compendium, and the GM's Balan. */
async function duel(names = [], system = {}) {
  const { table, gm, player } = await openSecond({ seats: ["gm", "player"] });
  const aata = await createSolar(table, player, [], system);
  const balan = await createSolar(table, undefined, [], {}, "Balan");
  for (const name of names) await table.addItem(aata, "second-charms", name);
  const armed = (name) => ({ [`charm-${idOf(gm, aata, name)}`]: true });
  const use = (name, ...targets) => player.roll(aata, `charm:${idOf(gm, aata, name)}`, { targets });
  return { table, gm, player, aata, balan, armed, use };
}

const blowOn = (message) => message.system.blows[0];

test("only the best cover counts, and a dropped artifact parries nothing", async () => {
  const { table, gm, player, aata, balan } = await duel();
  await gm.update(await table.addItem(aata, "artifacts", MECCA), {
    system: { bond: "attuned", powers: { halo: { on: true } }, charms: { palisade: { learned: true } } },
  });
  const dvAgainst = async (chips) => blowOn(await swing(gm, balan, aata, TENS, chips)).guard.dv;
  const open = await dvAgainst();
  expect(await dvAgainst({ unexpected: true }), "the halo is cover, which needs no warning").toBe(2);
  await gm.update(aata, { "system.cover": "slit" });
  expect([await dvAgainst(), await dvAgainst({ unexpected: true })]).toEqual([open, 2]);

  await table.addItem(aata, "second-charms", "The Hair on the Neck");
  const ambush = await swing(gm, balan, aata, TENS, { unexpected: true });
  expect(await textOn(player, ambush)).toContain(`The Hair on the Neck, DV ${open}`);

  await gm.update(aata, { "system.plights.disarmed": { weapons: [idOf(gm, aata, MECCA)] } });
  expect(await textOn(player, await swing(gm, balan, aata, TENS))).not.toContain("Palisade");
});

test("a Charm that grants a flurry works on each of its attacks, and on none after", async () => {
  const [form, festival] = ["Paper Lantern Form", "Festival of a Thousand Lights"];
  const { gm, player, aata, balan, armed, use } = await duel([form, festival]);
  await use(form);
  const venoms = [];
  for (const chips of [armed(festival), {}, { continues: false }])
    venoms.push((await swing(player, aata, balan, TENS, chips)).system.weapon.venom.damage);
  expect(venoms).toEqual([2, 2, 0]);
  expect(gm.read(aata, "system.stance.size")).toBe(1);
});

test("a spell is a missile, and a Limit Break, Willpower and a stunt count on it as on any roll", async () => {
  const spell = "Needle of the Noon Sky";
  const { gm, player, aata, balan } = await duel([spell], { curse: { lasts: "day" } });
  await gm.update(aata, { "system.attributes.perception": 3, "system.abilities.occult": 3 });
  await gm.update(balan, { "system.cover": "most" });
  const chips = { will: true, stunt: 1 };
  const cast = await player.roll(aata, `spell:${idOf(gm, aata, spell)}`, { targets: [balan], chips });
  expect(blowOn(cast).cover).toBe(3);
  expect(await textOn(player, cast)).toContain("5 dice, face down");
  expect(cast.system.automatic, "Essence, and the Willpower").toBe(4);
  expect(cast.system.rewards).toHaveLength(1);
  const { pool } = gm.module("games/second/combat/defender.ts").default;
  expect(pool(gm.actor(aata), "mental"), "Wits 3 + Presence 2, less the break").toBe(3);
});

test("an ambush stuns someone who has not joined the battle, and a disarming keeps its Charm", async () => {
  const names = ["Grain Goes Under", "Millstone Form", "Everything Is Flour"];
  const { table, gm, player, aata, balan, armed, use } = await duel(names);
  const plights = () => gm.module("common/second-combat/plights.ts").plightsOf(gm.actor(balan));
  const chips = { calledShot: "disarm", ...armed(names[0]) };
  await clickOn(gm, await swing(player, aata, balan, TENS, chips), "Parry");
  expect(plights()).toEqual(["prone"]);

  await use(names[1]);
  await beginBattle(gm, [gm, await createSolar(table, undefined, [], {}, "Corvin"), 0], [player, aata, 3]);
  const blow = await swing(player, aata, balan, TENS, armed(names[2]));
  await clickOn(gm, blow, "Parry", { faces: Array(60).fill(3) });
  expect(plights()).toContain("stunned");
});

test("a card says when a Charm does nothing to its target, and lists only those whom it helps up", async () => {
  const names = ["Sap Rises", "On Your Feet"];
  const { table, gm, player, aata, use } = await duel(names);
  const demon = await table.placeToken(await table.importActor("demons", "Farisyya"));
  expect(await textOn(player, await use("Sap Rises", demon.actor))).toContain(
    "cannot record it. The target heals 2 levels of damage, bashing at worst.",
  );
  await gm.update(aata, { "system.plights.prone": { battle: "" } });
  await createSolar(table, player, [], {}, "Corvin");
  const rally = await textOn(player, await use("On Your Feet"));
  expect(rally).toContain("Gets up");
  expect(rally).not.toMatch(/Corvin|no longer stunned/);
});

test("a hidden victim does not keep a hazard from the players, who are told what each score does", async () => {
  const { table, gm, player, aata, balan } = await duel();
  const lurker = await table.placeToken(balan, { hidden: true, actorLink: false });
  await gm.target(lurker.token);
  await gm.finish(gm.module("common/second-combat/hazard-window.ts").openHazards());
  const hazards = await gm.openWindow("Hazards");
  await hazards.click(`[data-victim="${aata}"]`);
  await hazards.click("Bonfire");
  const seen = (await Promise.all(player.messages.map((message) => textOn(player, message)))).join();
  expect(seen).toMatch(/A score of 3 makes the damage bashing\. A score of 6 \(.+\) stops it\./);
  expect(seen).not.toContain("Balan");
  expect(await textOn(gm, gm.lastMessage)).toContain("Balan");
});

test("no public card comes to name a hidden token", async () => {
  const { table, gm, player, aata, balan } = await duel();
  const { actor } = await table.placeToken(await createSolar(table, undefined, [], {}, "Lurker"), {
    hidden: true,
  });
  const order = await gm.roll(balan, "coordinate", { targets: [actor], faces: TENS });
  expect(await textOn(player, order)).toContain("lower the DV of someone");
  const blow = await swing(gm, balan, aata);
  const aiming = gm.finish(gm.module("rolls/card-actions.ts").amend(blow, "target", actor));
  await expect(aiming).rejects.toThrow("Lurker is hidden");
});

test("a ritual that is let go stays lost when its Charm is used on another", async () => {
  const name = "Glorious Celestial Invigoration Meditation";
  const { table, gm, player, aata, use } = await duel([name], { essence: 5 });
  const mortal = (called, owner) =>
    createSolar(table, owner, [], { kind: "mortal", caste: "", essence: 1 }, called);
  const [tyr, kali] = [await mortal("Tyr", player), await mortal("Kali")];
  const stateOf = (uuid) => gm.module("games/second/rolling/tasks.ts").laboursOf(gm.actor(uuid))[0].state;
  await use(name, tyr);
  await (await player.sheet(aata, { tab: "charms" })).click(`Release ${name}`);
  const second = await use(name, kali);
  await clickOn(gm, second, "Apply");
  expect([stateOf(tyr), stateOf(kali)]).toEqual(["failed", "open"]);
  await (await gm.card(second)).within(".eh-change", "Kali").click("Undo");
  expect(Object.keys(gm.read(aata, "system.sustained")), "the pupil withdraws alone").toHaveLength(1);
});

test("the Circle feels a companion whose token is unlinked, unless it is hidden", async () => {
  const { table, gm, player, aata, balan } = await duel([], { circle: "Rathess" });
  await gm.update(balan, { "system.circle": "rathess" });
  await table.placeToken(aata, { actorLink: true });
  const mate = await table.placeToken(balan, { actorLink: false });
  const sheet = await player.sheet(aata, { tab: "soul" });
  await gm.update(mate.actor, { "system.wounds.lethal": 6 });
  expect(sheet.text).toContain("You feel that Balan is in bodily agony");
  expect(sheet.text).not.toContain("Not on this map");
  await gm.update(mate.token, { hidden: true });
  expect(sheet.text).toContain("Not on this map");
});

test("a passing Principle that influence has raised is kept, on a token's copy too", async () => {
  const { table, gm, player, aata, balan } = await duel();
  const whim = { name: "Whim", type: "principle", system: { rating: 1, fleeting: true } };
  await gm.finish(gm.actor(balan).createEmbeddedDocuments("Item", [whim]));
  const { actor } = await table.placeToken(balan, { actorLink: false });
  const held = (uuid) => gm.actor(uuid).items.getName("Whim")?.system;
  async function sway(purpose) {
    const chips = { purpose };
    const plea = await player.roll(aata, "influence:presence", { targets: [actor], faces: TENS, chips });
    await (await gm.card(plea)).enter(purpose === "raise" ? "It strengthens" : "It weakens", "Whim (1)");
    await clickOn(gm, plea, "Go along");
    return plea;
  }
  const lowered = await sway("lower");
  expect([held(actor), held(balan).rating]).toEqual([undefined, 1]);
  await clickOn(gm, lowered, "Choose again");
  await sway("raise");
  expect(held(actor)).toMatchObject({ rating: 2, fleeting: false });
});
