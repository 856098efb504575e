import { expect, test } from "vitest";
import {
  beginBattle,
  clickOn,
  createSolar,
  excellency,
  facesFor,
  idOf,
  openSecond,
  swing,
  textOn,
} from "../support.js";

/** Aata is the first player's and Balan the second's. Each clinches with 9 dice, and has Stamina + Resistance 3. */
async function duel(options) {
  const seats = await openSecond(options);
  const { table, gm, player, player2 } = seats;
  const aata = await createSolar(table, player);
  const balan = await createSolar(table, player2, [excellency("first", "survival")], {}, "Balan");
  const isIn = (uuid, plight) => gm.module("common/second-combat/plights.ts").isIn(gm.actor(uuid), plight);
  return {
    ...seats,
    aata,
    balan,
    isIn,
    wounds: (uuid, kind = "lethal") => gm.read(uuid, `system.wounds.${kind}`),
  };
}

const refusalOf = (promise) =>
  promise.then(
    () => "no refusal",
    ({ key }) => key,
  );

test("a clinch is taken, used to crush and to throw, turned round and broken", async () => {
  const { gm, player, player2, aata, balan, isIn, wounds } = await duel();
  async function grab() {
    const card = await player.roll(aata, "attack:clinch", { targets: [balan], faces: facesFor(9, 8) });
    await clickOn(player2, card, "Parry");
    return card;
  }
  const grabbed = await grab();
  expect(await textOn(player, grabbed)).toContain("is caught in a clinch");
  expect([isIn(balan, "clinched"), wounds(balan, "bashing")]).toEqual([true, 0]);
  expect(gm.read(balan, "system.statuses")).toEqual(["pinned"]);
  expect(await refusalOf(swing(player2, balan, aata))).toBe("EH.Fight.Error.Held");
  expect(await refusalOf(swing(player, aata, balan))).toBe("EH.Fight.Error.Holding");
  expect(await refusalOf(player2.roll(balan, "struggle:crush"))).toBe("EH.Fight.Error.NoClinch");

  // Strength 3 and a margin of 3, less Stamina 3.
  const crush = await player.roll(aata, "struggle:crush", { faces: facesFor(9, 5) });
  expect((await player.card(crush)).has("Oppose it")).toBe(false);
  await clickOn(player2, crush, /^Oppose it \(9 dice\)/, { faces: [...facesFor(9, 2), ...facesFor(3, 1)] });
  expect(wounds(balan, "bashing")).toBe(1);

  const tie = await player2.roll(balan, "struggle:escape", { faces: facesFor(9, 4) });
  await clickOn(player, tie, /^Oppose it \(/, { faces: facesFor(9, 4) });
  expect(isIn(balan, "clinched")).toBe(true);

  const thrown = await player.roll(aata, "struggle:throw", { faces: facesFor(9, 1) });
  await clickOn(player2, thrown, "Give way");
  expect(await textOn(player, thrown)).toContain("is thrown 3 yards");
  expect([isIn(balan, "clinched"), isIn(balan, "prone")]).toEqual([false, true]);
  await clickOn(gm, thrown, "Ask again");
  expect([isIn(balan, "clinched"), isIn(balan, "prone")]).toEqual([true, false]);

  const turned = await player2.roll(balan, "struggle:reverse", { faces: facesFor(9, 5) });
  await clickOn(player, turned, /^Oppose it \(/, { faces: facesFor(9, 1) });
  expect([isIn(aata, "clinched"), isIn(balan, "clinched")]).toEqual([true, false]);

  const slip = await player2.roll(balan, "struggle:hold", { faces: facesFor(9, 1) });
  await clickOn(player, slip, /^Oppose it \(/, { faces: facesFor(9, 2) });
  expect(isIn(aata, "clinched")).toBe(false);

  await grab();
  await player.roll(aata, "deed:release");
  expect(isIn(balan, "clinched")).toBe(false);
});

test("heavy blows knock down and stun, and called shots disarm or spare", async () => {
  const { table, gm, player, player2, aata, balan, isIn, wounds } = await duel();
  await beginBattle(gm, [player, aata, 4], [player2, balan, 1]);
  const heavy = await swing(player, aata, balan, facesFor(11, 8));
  await clickOn(player2, heavy, "Parry", { faces: facesFor(9, 4) });
  expect([wounds(balan), isIn(balan, "prone")]).toEqual([4, false]);
  expect((await player.card(heavy)).has("Stay standing")).toBe(false);
  await clickOn(player2, heavy, /^Stay standing \(5 dice\)/, { faces: facesFor(5, 1) });
  await clickOn(player2, heavy, /^Shake off the stun \(1 die\)/, { faces: [3] });
  expect([isIn(balan, "prone"), isIn(balan, "stunned")]).toEqual([true, true]);
  const sheet = await player2.sheet(balan, { tab: "combat" });
  expect(sheet.text).toContain("Stunned until tick 5");
  expect(await refusalOf(player2.roll(balan, "struggle:disengage", { targets: [aata] }))).toBe(
    "EH.Fight.Error.Prone",
  );
  await sheet.click("Get up");
  expect([isIn(balan, "prone"), isIn(balan, "stunned")]).toEqual([false, false]);

  // Parry 6, less 2 for wounds and 1 for getting up. The shot costs 2 successes.
  const shot = await swing(player, aata, balan, facesFor(11, 8), { calledShot: "disarm" });
  await clickOn(player2, shot, "Parry");
  await clickOn(player2, shot, /^Keep hold \(6 dice\)/, { faces: facesFor(6, 2) });
  expect(await textOn(player2, shot)).toContain("Drops Daiklave. Scored 2 at difficulty 3");
  expect(wounds(balan)).toBe(4);
  expect(await refusalOf(swing(player2, balan, aata))).toBe("EH.Fight.Error.Dropped");
  expect(await refusalOf(swing(player, aata, balan, [], { calledShot: "disarm" }))).toBe(
    "EH.Fight.Error.Unarmed",
  );
  await sheet.click("Recover Daiklave");
  expect(isIn(balan, "disarmed")).toBe(false);

  await table.setSetting("knockdown", "automatic");
  const pulled = await swing(player, aata, balan, facesFor(11, 6), { calledShot: "blunt" });
  await clickOn(player2, pulled, "Parry", { faces: [...facesFor(7, 1), ...facesFor(5, 0)] });
  expect([wounds(balan, "bashing"), isIn(balan, "prone")]).toEqual([1, true]);
  await clickOn(gm, pulled, "Ask again");
  expect([wounds(balan, "bashing"), isIn(balan, "prone")]).toEqual([0, false]);
});

test("cover, shields and Defend Other raise a DV, and weapons keep their quirks", async () => {
  const { table, gm, player, player2, aata, balan } = await duel();
  const guard = await createSolar(table, player2, [], {}, "Nejimaru");
  for (const name of ["Firewand", "Ballista", "Broken Bottle"]) await table.addItem(aata, "armoury", name);
  await table.addItem(guard, "armoury", "Tower Shield");
  await table.addItem(guard, "styles", "Vigilant Guardian Style");
  await gm.update(`${guard}.Item.${idOf(gm, guard, "Vigilant Guardian Style")}`, { "system.rank": 3 });
  const blowOf = async (weapon, chips, target = balan) => {
    const { blows, weapon: stored } = (await swing(player, aata, target, [], chips, weapon)).system;
    return { dv: blows[0].guard.dv, damage: stored.damage };
  };
  const parrying = await player2.card(await swing(player, aata, guard, []));
  expect(parrying.text).toMatch(/Parry, DV 7.*Dodge, DV 3/s);

  await (await player2.sheet(balan, { tab: "combat" })).enter("Cover", "most");
  expect(await blowOf("Daiklave")).toEqual({ dv: 7, damage: 8 });
  expect(await blowOf("Firewand")).toEqual({ dv: 9, damage: 12 });
  expect(await blowOf("Ballista")).toEqual({ dv: 6, damage: 16 });
  expect(await refusalOf(blowOf("Firewand"))).toBe("EH.Fight.Error.Unloaded");
  await (await player.sheet(aata, { tab: "combat" })).click("Reload Firewand");
  expect(await refusalOf(blowOf("Firewand", { range: "double" }))).toBe("EH.Map.OutOfRange");

  await (await player2.sheet(guard, { tab: "combat" })).enter("Defend Other", balan);
  expect((await blowOf("Daiklave")).dv).toBe(6 + 1 + 7 + 1);
  expect((await blowOf("Daiklave", { unexpected: true })).dv).toBe(1);

  const botch = await swing(player, aata, balan, Array(9).fill(1), {}, "Broken Bottle");
  await clickOn(player2, botch, "Parry");
  expect(gm.actor(aata).items.getName("Broken Bottle")).toBeUndefined();

  await player2.finish(player2.module("common/holdings/endings.ts").endFor(player2.actor(balan), "scene"));
  expect(gm.read(balan, "system.cover")).toBe("");
});

test("Styles' bonuses apply by themselves, exactly when their occasion holds", async () => {
  const { table, gm, player, player2, aata, balan } = await duel();
  const ally = await createSolar(table, player, [], {}, "Nejimaru");
  const names = [
    "Howling Blood Ape",
    "Mantis",
    "Snake",
    "Wild Alleycat",
    "Greenwoods Skirmisher",
    "Hawk-Eyed Sniper",
  ];
  for (const name of [
    ...names,
    "Hellfire Ballet",
    "Hillshaking Bombardier",
    "Craven Absconder",
    "Whispering Knife",
  ]) {
    await table.addItem(aata, "styles", `${name} Style`);
    await gm.update(`${aata}.Item.${idOf(gm, aata, `${name} Style`)}`, { "system.rank": 3 });
  }
  const pick = (name, rank = 0) => `${idOf(gm, aata, `${name} Style`)}:${rank}`;
  const sword = `attack:${idOf(gm, aata, "Daiklave")}`;
  /** The rank of the bonus that a roll would get. */
  async function bonusOf(style, action = sword, chips = {}, target = balan) {
    const actor = gm.actor(aata);
    const tray = await gm.module("rolls/tray.ts").trayOf(actor, { style, ...chips }, [gm.actor(target)]);
    const armed = gm.module("games/second/rolling/arming.ts").armTask(actor, action, tray).action;
    const { bonuses } = await gm.module("common/second-combat/plans.ts").armedPool(actor, armed, tray);
    return Number(
      bonuses.map(({ label }) => /bonus/i.test(label) && /\d/.exec(label)?.[0]).find(Boolean) ?? 0,
    );
  }
  async function dodgeAgainst(attacker) {
    const { defencesOf } = gm.module("games/second/combat/defences.ts");
    return defencesOf(gm.actor(aata), 0, { attacker: gm.actor(attacker) }).physical[0].why.join();
  }
  const guardWith = (name) =>
    gm.update(aata, { "system.holdings.guard.style": idOf(gm, aata, `${name} Style`) });

  expect(await bonusOf(pick("Snake", 1)), "outside a battle, the player's word stands").toBe(1);
  await beginBattle(gm, [player, aata, 3], [player2, balan, 1], [player, ally, 4]);
  expect(await bonusOf(pick("Snake", 1))).toBe(0);
  expect(await bonusOf(pick("Mantis"))).toBe(1);
  expect(await bonusOf(pick("Wild Alleycat"))).toBe(0);
  expect(await bonusOf(pick("Wild Alleycat"), sword, { calledShot: "weakPoint" })).toBe(1);
  expect(await bonusOf(pick("Wild Alleycat"), "attack:improvised")).toBe(2);
  expect(await bonusOf(pick("Hawk-Eyed Sniper", 3))).toBe(0);
  expect(await bonusOf(pick("Hawk-Eyed Sniper"), sword, { calledShot: "disarm" })).toBe(3);
  expect(await bonusOf(pick("Hellfire Ballet", 2))).toBe(2);
  expect(await bonusOf(pick("Hellfire Ballet", 2), sword, {}, ally)).toBe(3);
  expect(await bonusOf(pick("Craven Absconder"), "struggle:disengage")).toBe(3);
  expect(await bonusOf(pick("Greenwoods Skirmisher"), "struggle:disengage")).toBe(0);
  expect(await bonusOf(pick("Hillshaking Bombardier"))).toBe(0);
  await gm.update(ally, { "system.cover": "half" });
  expect(await bonusOf(pick("Hillshaking Bombardier"), sword, {}, ally)).toBe(3);
  await guardWith("Snake");
  expect(await dodgeAgainst(balan)).toContain("Snake Style +1");
  expect(await dodgeAgainst(ally)).not.toContain("Snake Style +1");

  await clickOn(player, await swing(player2, balan, aata, facesFor(11, 0)), "Parry");
  expect([await bonusOf(pick("Snake")), await bonusOf(pick("Hellfire Ballet"))]).toEqual([1, 2]);
  await clickOn(player2, await swing(player, aata, balan, facesFor(11, 7)), "Parry", {
    faces: facesFor(9, 0),
  });
  expect(await bonusOf(pick("Mantis"))).toBe(2);
  expect(await bonusOf(pick("Greenwoods Skirmisher"), "struggle:disengage")).toBe(3);
  expect(await bonusOf(pick("Craven Absconder"), "struggle:disengage")).toBe(0);

  const flight = await player2.roll(balan, "struggle:disengage", { targets: [aata], faces: facesFor(7, 4) });
  await clickOn(player, flight, /^Oppose it \(7 dice\)/, { faces: facesFor(7, 3) });
  expect(await refusalOf(swing(player, aata, balan, []))).toBe("EH.Fight.Error.OutOfReach");
  await (await player.sheet(aata, { tab: "combat" })).click('[data-move="dash"]');
  expect(await textOn(player)).toContain("Runs up to 11 yards");
  expect(await bonusOf(pick("Mantis"))).toBe(3);
  await guardWith("Craven Absconder");
  expect(await dodgeAgainst(balan)).toContain("Craven Absconder Style +1");

  await guardWith("Whispering Knife");
  expect(await dodgeAgainst(balan)).not.toContain("Whispering Knife Style +1");
  await player.roll(aata, "struggle:disengage", { targets: [balan] });
  expect(await dodgeAgainst(balan)).toContain("Whispering Knife Style +1");

  expect(await bonusOf(pick("Howling Blood Ape"))).toBe(0);
  await clickOn(
    player2,
    await player.roll(ally, "attack:clinch", { targets: [balan], faces: facesFor(9, 9) }),
    "Parry",
  );
  expect(await bonusOf(pick("Howling Blood Ape"))).toBe(3);
});

test("the GM inflicts hazards, and their victims resist on the card", async () => {
  const { table, gm, player, player2, aata, balan, wounds } = await duel();
  await (await gm.sheet(balan, { tab: "combat" })).click("Hazard…");
  const hazards = await gm.openWindow("Hazards");
  await hazards.click("Snakebite");
  const bite = gm.lastMessage;
  expect((await player.card(bite)).has(/^Resist/)).toBe(false);
  await clickOn(player2, bite, /^Resist \(3 dice\)/, { faces: facesFor(3, 1) });
  const sheet = await player2.sheet(balan, { tab: "combat" });
  expect(sheet.text).toContain("Snakebite: 4L left, −2 to rolls");
  expect((await swing(player2, balan, aata, [])).rolls[0].dice[0].results).toHaveLength(9);
  await sheet.click("Suffer Snakebite", { faces: [8] });
  await sheet.click("Let Snakebite run its course", { faces: [10, 2, 2] });
  expect([wounds(balan), gm.read(balan, "system.poisons")]).toEqual([2, {}]);
  await clickOn(player2, gm.lastMessage, "Undo all");
  expect(sheet.text).toContain("Snakebite: 3L left");
  await sheet.click(/^End this: Snakebite/);

  // Three bought dice lighten the fire to bashing, and an Exalt's soak takes one of its four dice.
  await hazards.click("Bonfire");
  const fire = gm.lastMessage;
  player2.fixDice([...facesFor(5, 3), ...facesFor(3, 2)]);
  await (await player2.card(fire)).enter("Resist, using", `${balan}  ${idOf(gm, balan, "first survival")}:3`);
  expect([wounds(balan, "bashing"), gm.read(balan, "system.motes.personal")]).toEqual([2, 3]);
  await clickOn(gm, fire, "Choose again");
  expect([wounds(balan, "bashing"), gm.read(balan, "system.motes.personal")]).toEqual([0, 0]);

  await hazards.click("Balan");
  await hazards.click("Off a roof");
  expect(gm.notifications.at(-1)).toContain("at least one victim");
  await hazards.click("Aata");
  await hazards.enter("Kind", "fall");
  await hazards.enter("Yards", "0");
  await hazards.click("Inflict it");
  expect(gm.notifications.at(-1)).toContain("Yards");
  await hazards.enter("Yards", "12");
  await hazards.click("Inflict it");
  await clickOn(player, gm.lastMessage, /^Land well \(/, { faces: facesFor(7, 0) });
  expect(wounds(aata)).toBe(5);

  const fangs = { name: "Fangs", type: "weapon", system: { weapon: { venom: { damage: 3, penalty: 1 } } } };
  const snake = await createSolar(table, undefined, [fangs], {}, "Snake");
  const strike = await swing(gm, snake, balan, facesFor(9, 7), {}, "Fangs");
  await clickOn(player2, strike, "Parry", { faces: facesFor(4, 1) });
  await clickOn(player2, strike, /^Resist \(/, { faces: facesFor(2, 0) });
  expect(sheet.text).toContain("Poison from Fangs: 3L left, −1 to rolls");
});

test("extras and demons as written fight by the same rules", async () => {
  const { table, gm, player, aata, isIn, wounds } = await duel({ settings: { automaticApply: true } });
  const extra = await createSolar(table, undefined, [], { isExtra: true }, "Bandit");
  const thrust = await swing(gm, extra, aata, [10, 10, 10, 10, ...facesFor(7, 0)]);
  await clickOn(player, thrust, "Parry");
  expect(await textOn(player, thrust)).toMatch(/Miss.*4 successes/s);
  await swing(player, aata, extra, facesFor(11, 7));
  expect([wounds(extra), gm.read(extra, "system.isDown")]).toEqual([3, true]);

  const demon = await table.importActor("demons", "Farisyya");
  const dvOf = () => gm.module("common/demons/standing.ts").defencesOf(gm.actor(demon)).dv.value;
  await player.roll(aata, "attack:clinch", { targets: [demon], faces: facesFor(9, 9) });
  expect([isIn(demon, "clinched"), dvOf()]).toEqual([true, 0]);
  const sheet = await gm.sheet(demon);
  expect(sheet.text).toMatch(/Break free \d+d · \d+%/);
  await sheet.click("Break free", { faces: Array(12).fill(8) });
  await clickOn(player, gm.lastMessage, "Give way");
  expect([isIn(demon, "clinched"), gm.read(aata, "system.grip")]).toEqual([false, ""]);

  const [lance] = gm.read(demon, "system.arms");
  await gm.update(demon, { "system.arms": [lance, { ...lance, name: "Hooves" }] });
  gm.fixDice(Array(12).fill(2));
  await swing(player, aata, demon, Array(11).fill(10), { calledShot: "disarm" });
  expect(sheet.has(`Recover ${lance.name}`)).toBe(true);
  expect(
    sheet
      .all(".eh-demon-attack")
      .map(({ textContent }) => textContent)
      .join(),
  ).not.toContain(lance.name);
  const actions = (await gm.finish(gm.api.actions(demon))).map(({ action }) => action);
  expect(actions.filter((action) => /^attack:\d/.test(action))).toEqual(["attack:1:0", "attack:1:1"]);
});
