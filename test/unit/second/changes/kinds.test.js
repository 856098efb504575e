import { expect, test } from "vitest";
import { createSolar, idOf, openSecond } from "../support.js";

const GOAL = { kind: "goal", trait: "ability:lore", rating: 3, reason: "Lore", price: 4, days: 7 };
const BOUGHT = { kind: "purchase", trait: "ability:melee", rating: 5, reason: "Melee", price: 7, amount: -7 };

/** Someone on whom every kind of change has something to do. */
const BUSY = {
  shaping: { spell: "storm", battle: "battle", wounds: 9 },
  kind: "lunar",
  caste: "",
  motes: { personal: 5 },
  willpower: { rating: 6, spent: 2 },
  limit: 10,
  anima: 4,
  wounds: { bashing: 2 },
  wealth: { resources: 3, strain: 1, hoard: 1000 },
  sustained: { form: { name: "Form", personal: 2, peripheral: 0 } },
  boons: { luck: { name: "Luck", kind: "dice", amount: 1 } },
  shifts: { gloom: { name: "Gloom", figure: "dv", amount: -1 } },
  afflictions: { hex: { name: "Hex", penalty: 1 } },
  holdings: { channels: { survive: 1 } },
  drawn: { blade: 6 },
  resisted: { willpower: 1 },
  plights: { prone: {} },
  poisons: { c2q: { name: "b", damage: 3 } },
  animas: { ally: { power: "battles", essence: 2 } },
  oaths: { old: { name: "Sefa", botches: 2 } },
  curse: { lasts: "day" },
  waters: "calm",
  labours: {
    rite: { name: "Rite", goal: 1, successes: 1, awakens: "halfCaste" },
    well: { name: "Well", roll: "lore", goal: 5 },
    pot: { name: "Pot", roll: "craft", goal: 2, craft: { days: 2 } },
    ring: {
      name: "Ring",
      roll: "craft",
      goal: 10,
      successes: 10,
      craft: { form: "wonder", rating: 1, days: 84 },
    },
  },
  stance: { battle: "battle", dvPenalty: 1, action: "first", size: 3, made: 1, speed: 5 },
  ledger: {
    award: { kind: "award", amount: 30 },
    goal: GOAL,
    bought: BOUGHT,
    paid: { ...GOAL, trait: "ability:awareness", amount: -4 },
  },
};

const argsFor = (spell, style, wolf, blank) => ({
  "second.respire": { amount: 3 },
  "second.recover": { hours: 8 },
  "second.release": { id: "form", name: "Form" },
  "second.dimAnima": {},
  "second.breakLimit": {},
  "second.restoreWillpower": {},
  "second.castSpell": { id: spell, price: "10m" },
  "second.buy": {
    entry: "new",
    trait: "attribute:wits",
    rating: 4,
    reason: "Wits",
    price: 12,
    paid: 12,
    gains: true,
  },
  "second.complete": { entry: "paid", trait: "ability:awareness", rating: 3 },
  "second.refund": { entry: "bought", ...BOUGHT },
  "second.spendHoard": { rank: 2 },
  "second.deposit": { rank: 2 },
  "second.rateHoard": { rank: 5 },
  "second.spendResources": { rank: 2 },
  "second.recoverResources": {},
  "second.useCharm": {
    id: "charm",
    motes: 2,
    willpower: 1,
    health: 1,
    period: "now",
    isCounted: true,
    lasts: true,
    flurry: "first",
  },
  "second.openCombo": { id: "combo", period: "now" },
  "second.buySuccess": {},
  "second.stunt": { motes: 2, willpower: 1 },
  "second.wake": { successes: 1 },
  "second.refill": { id: "blade", motes: 2 },
  "second.ward": { name: "Ward", battle: "battle", until: 3 },
  "second.coordinate": { target: "foe", attackers: 3, successes: 2 },
  "second.layBoon": { name: "Vigour", kind: "soak", amount: 2 },
  "second.endBoon": { name: "Luck" },
  "second.endBoons": {},
  "second.mend": { amount: 1 },
  "second.drainMotes": { amount: 2 },
  "second.easeLimit": { amount: 1 },
  "second.quenchAnima": { amount: 2 },
  "second.shiftTicks": { ticks: 2 },
  "second.takeAim": { amount: 2 },
  "second.recoverDv": {},
  "second.cleanse": {},
  "second.dispel": {},
  "second.renewChannels": { amount: 1 },
  "second.hastenWork": { amount: 7 },
  "second.hastenTraining": { amount: 2 },
  "second.helpLabour": { amount: 2 },
  "second.recoup": { amount: 1 },
  "second.earnReading": { id: "charm", name: "Insight" },
  "second.wound": { levels: 2 },
  "second.afflict": { name: "Dread", penalty: 2 },
  "second.resist": { willpower: 1 },
  "second.shakeOff": {},
  "second.beginLabour": { id: "wall", goal: 5 },
  "second.advanceLabour": { id: "well", successes: 2 },
  "second.turnLabour": { id: "well" },
  "second.beginCraft": { id: "sword", name: "Sword" },
  "second.workOn": { id: "ring", days: 7 },
  "second.finishCraft": { id: "ring", name: "Ring" },
  "second.dropLabour": { id: "well" },
  "second.shapeSpell": { spell, battle: "another", lands: 5 },
  "second.landSpell": { spell: "storm" },
  "second.sustainSpell": { spell, name: "Rain" },
  "second.loseSpell": { spell: "storm" },
  "second.concentrate": { spell: "storm", isBotched: true },
  "second.wardOffSpells": { battle: "battle", until: 5 },
  "second.barBanishing": { key: "foe", until: 500 },
  "second.shiftMotes": { by: -2 },
  "second.shiftWillpower": { by: 1 },
  "second.markBox": { box: 0 },
  "second.clearWound": {},
  "second.wearForm": { form: "spirit", motes: 1 },
  "second.huntShape": { source: wolf, name: "Wolf" },
  "second.lightAnima": { power: "terror" },
  "second.putOutAnimaPower": { key: "ally" },
  "second.sealOath": { id: "new", name: "Sefa" },
  "second.sufferBotch": { id: "old" },
  "second.liftOath": { id: "old" },
  "second.provoke": { successes: 2 },
  "second.beginBreak": { lasts: "scene" },
  "second.restrainBreak": {},
  "second.endBreak": {},
  "second.takeToWater": { waters: "rough" },
  "second.declareDistress": { distress: "mind" },
  "second.settle": {},
  "second.settleExcellency": { item: blank, trait: "lore", name: "First Excellency (Lore)" },
  "second.holdWillpower": { id: "form", points: 1 },
  "second.awaken": { id: "rite", into: "halfCaste" },
  "second.tradeStyle": { entry: "bought", style, rank: 2 },
  "pools.act": { action: "next", speed: 4, dvPenalty: 1 },
  "pools.endFlurry": {},
  "pools.pressAttack": { flurry: "first", targets: ["foe"] },
  "pools.nudge": { ticks: -1 },
  "pools.join": { battle: "battle", successes: 2 },
  "pools.inflict": { plight: "disarmed", weapon: "blade", weaponName: "Blade" },
  "pools.relieve": { plight: "prone" },
  "pools.grip": { captive: "foe" },
  "pools.poison": { name: "Snakebite", dice: 4, penalty: 2 },
  "pools.spendPoison": { name: "b", dice: 3 },
  "pools.cure": {},
  "pools.unshift": { name: "Gloom" },
  "pools.takeCover": { cover: "half" },
  "pools.load": { weapon: "wand", name: "Firewand", isLoaded: false },
  "pools.shield": { ward: "friend", bonus: 1 },
  "pools.getClear": { foes: ["foe"], action: "first" },
  "pools.noteBlow": { battle: "battle", action: "first", hasHit: true },
  "pools.shatter": { weapon: style, name: "Bottle" },
  "pools.regroup": {},
  "ledger.award": { entry: "more", amount: 4 },
  "ledger.pay": { entry: "goal", instalment: "part", amount: 2 },
  "ledger.train": { entry: "goal", from: 100 },
  "ledger.abandon": { entry: "goal", at: 1 },
});

test("every kind of change applies, is undone exactly, and applies again", async () => {
  const { table, gm, player } = await openSecond({ seats: ["gm", "player"] });
  const spell = { name: "Rain", type: "spell", system: { cost: { motes: 10 } } };
  const aata = await createSolar(
    table,
    player,
    [spell, { name: "Reed Style", type: "style", system: { rank: 2 } }],
    BUSY,
  );
  await table.addItem(aata, "second-charms", "First Excellency");
  const cases = argsFor(
    idOf(gm, aata, "Rain"),
    idOf(gm, aata, "Reed Style"),
    await table.packUuid("second-shapes", "Wolf"),
    idOf(gm, aata, "First Excellency"),
  );
  const { changeKinds } = player.module("rolls/registries.ts");
  const loaded = await Promise.all(["second", "pools", "ledger"].map((id) => changeKinds.get(id)()));
  // One kind is for demons alone, and ../charms/limits.test.js undoes it.
  const kinds = loaded.flatMap((module) => module.default).filter(({ id }) => id !== "second.shiftFigure");
  expect(kinds.map(({ id }) => id).sort()).toEqual(Object.keys(cases).sort());

  const state = () => ({
    ...gm.actor(aata).system.toObject(),
    items: gm
      .actor(aata)
      .items.map(({ name }) => name)
      .sort(),
  });
  for (const kind of kinds) {
    // Only a mortal can be awakened.
    await gm.update(aata, { "system.kind": kind.id === "second.awaken" ? "enlightened" : BUSY.kind });
    const start = state();
    const tab = kind.isForGM ? gm : player;
    const notice = { title: kind.id, changes: [kind.on(aata, cases[kind.id])] };
    const card = await tab.card(
      await tab.finish(tab.module("rolls/notice.ts").announce(tab.actor(aata), notice)),
    );
    const applied = state();
    // The one kind that only carries an offer.
    if (kind.id !== "second.earnReading") expect(applied, kind.id).not.toEqual(start);
    expect(card.text, kind.id).not.toMatch(/EH\.|[{}]/);
    for (const [button, expected] of [
      ["Undo", start],
      ["Apply", applied],
      ["Undo", start],
    ]) {
      await card.click(button);
      expect(state(), `${button} ${kind.id}`).toEqual(expected);
    }
  }
}, 60_000);
