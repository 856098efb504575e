import { expect, test } from "vitest";
import { openCircle } from "../support.js";

/** Tamsin in the middle of a hard day, so that every kind of change has something to do. */
const MIDWAY = {
  "system.ledger.gift": { kind: "award", amount: 20 },
  "system.spent": { personal: 1, peripheral: 3 },
  "system.active.running": true,
  "system.used.spent": true,
  "system.weakened.drive": true,
  "system.imposed.curse": { name: "A curse", kind: "fewerDice", amount: 1, lasts: "day", isHostile: true },
  "system.binds.pace": "Actor.someoneElse00000",
  ...{ "system.damage": 3, "system.impulse": 4, "system.limit": 2 },
  ...{ "system.resources": 30, "system.keystones": 1 },
  "system.projects": {
    unpaid: { name: "Unpaid", scale: 1, price: 2 },
    paid: { name: "Paid", scale: 3, price: 10, paid: { resources: 10 }, filled: 1, daysPassed: 28 },
    troubled: { name: "Troubled", scale: 1, price: 2, filled: 1, faces: [2], isTroubled: true },
  },
};

const casesFor = ({ item, power, merit, armour, solar, wolf, count }) => ({
  spend: [{ motes: 2 }, { "spent.personal": 3 }],
  flare: [{ motes: 5 }, { "spent.peripheral": 8, anima: 1 }],
  channel: [{ motes: 5 }, { "spent.peripheral": 0 }],
  sorcery: [{ amount: 3 }, { sorcerous: 3 }],
  invoke: [
    { id: "one", isLasting: true, isLimited: true },
    { "active.one": true, "used.one": true },
  ],
  release: [{ id: "running" }, { "active.running": false }],
  impose: [{ id: "ward", kind: "resolve", amount: 2 }, { "imposed.ward.amount": 2 }],
  lift: [{ id: "curse" }, { "imposed.curse": undefined }],
  cleanse: [{}, { "imposed.curse": undefined, "binds.pace": "" }],
  restoreHeart: [{}, { "weakened.drive": undefined }],
  swear: [{ id: "oath", text: "Peace" }, { "intimacies.oath.isMinor": false }],
  shiftLimit: [{ amount: -5 }, { limit: 0 }],
  renew: [{ id: "spent" }, { "used.spent": false }],
  excel: [{}, { limit: 3, anima: 1 }],
  bank: [{}, { hasStunt: true }],
  provoke: [{}, { limit: 3, isTriggered: true }],
  breakLimit: [{}, { isBroken: true }],
  calm: [{}, { limit: 1 }],
  takeGear: [{ uuid: armour, isArmour: true }, { "armour.name": "Heavy armour" }],
  equip: [{ id: item("Light armour"), isEquipped: false }, { armour: undefined }],
  changeExaltation: [{ uuid: solar }, { "exaltation.name": "Solar", caste: "" }],
  raise: [{ id: "strength", rating: 2, price: 6 }, { "attributes.strength": 2 }],
  specialise: [{ id: "lore", specialty: "Tides", price: 3 }, { "extraSpecialties.lore": ["Tides"] }],
  learn: [{ uuid: power, price: 4 }, { "statics.health": 13 }],
  acquire: [
    { uuid: merit, rating: 1 },
    { resources: 28, "statics.peripheralMotes": 12 },
  ],
  exhaust: [{ id: item("Contacts") }, { "heldMerits.0.isExhausted": true }],
  repay: [{ id: item("Contacts") }, { "heldMerits.0.debt": 0, keystones: 0 }],
  reward: [
    { resources: 5, keystones: 1 },
    { resources: 35, resourcesEarned: 5, keystones: 2 },
  ],
  wound: [{ amount: 7 }, { damage: 10, limit: 3 }],
  heal: [{ amount: 2 }, { damage: 1 }],
  impulse: [{ amount: -3 }, { impulse: 1 }],
  adjust: [{ track: "personalMotes", amount: -2 }, { "spent.personal": 3 }],
  hinder: [{}, { isHindered: true }],
  help: [{}, { isHelped: true }],
  bind: [{ feat: "pace" }, { "binds.pace": "" }],
  dash: [{ round: 2 }, { isDashing: true, dashedIn: 2 }],
  plant: [{ id: "herons", text: "Herons" }, { "intimacies.herons.text": "Herons" }],
  weaken: [{ id: "tie" }, { "weakened.tie": true }],
  refresh: [{ passage: "rest" }, { damage: 2, "spent.peripheral": 0, impulse: 0 }],
  nameSpell: [{ id: "rain" }, { shapedFor: "rain" }],
  counterspell: [{ circle: 2 }, { resources: 25 }],
  unwind: [{ weeks: 4 }, { limit: 0 }],
  beginProject: [{ id: "road", scale: 2 }, { "projects.road.price": 5 }],
  invest: [
    { resources: 4, keystones: 1 },
    { resources: 26, keystones: 0 },
  ],
  fund: [{ id: "unpaid", resources: 2 }, { "projects.unpaid.paid.resources": 2 }],
  turnProject: [{ id: "paid" }, { "projects.paid.filled": 2 }],
  waitOnProject: [{ id: "paid", days: 56 }, { "projects.paid.filled": 3 }],
  meetObstruction: [{ id: "paid", face: 1 }, { "projects.paid.isTroubled": true }],
  answerTrouble: [{ id: "troubled", verb: "ignore" }, { "projects.troubled.ignoredSetbacks": 1 }],
  dropProject: [{ id: "paid" }, { "projects.paid": undefined }],
  ambush: [{}, { isAmbushed: true, impulse: 0 }],
  setActions: [{ count: 3 }, { actions: 3 }],
  useAction: [{ round: 2 }, { acted: { round: 2, count: 1 } }],
  renewTurn: [{ round: 2 }, { renewedIn: 2 }],
  useThisTurn: [{ id: "pack", name: "The Pack", round: 2 }, { "usedIn.pack": 2 }],
  holdAction: [{ trigger: "Dusk" }, { "held.trigger": "Dusk" }],
  useHeldAction: [{}, { "held.isHeld": false }],
  reorder: [{ amount: 2, round: 1 }, { "order.next": 2 }],
  takeShape: [{ id: item("Cat") }, { shape: item("Cat") }],
  learnShape: [{ uuid: wolf }, { "items.length": count + 1 }],
  strain: [{ amount: 9 }, { limit: 10 }],
  joinFight: [{ impulse: 3 }, { impulse: 3 }],
  leaveFight: [{}, { impulse: 0, "binds.pace": "" }],
  newTurn: [{ fighter: "Actor.someoneElse00000" }, { "binds.pace": "", impulse: 4 }],
});

test("every kind of change applies, undoes and applies again", async () => {
  const { gm, table, tamsin, state } = await openCircle();
  await gm.update(tamsin, MIDWAY);
  const cases = casesFor({
    item: (name) => gm.actor(tamsin).items.getName(name).id,
    power: await table.packUuid("reincarnated-powers", "Deep Well of Life"),
    wolf: await table.packUuid("reincarnated-shapes", "Wolf"),
    count: gm.actor(tamsin).items.size,
    merit: await table.packUuid("reincarnated-merits", "Cult"),
    armour: await table.packUuid("reincarnated-gear", "Heavy armour"),
    solar: await table.packUuid("reincarnated-exaltations", "Solar"),
  });
  // An Encounter's kinds are played in clocks/undertakings.test.js, and `dim` and `move` in powers/every-power.test.js.
  const ofEncounters = gm.module("games/reincarnated/changes/encounters.ts").default;
  const kinds = gm
    .module("games/reincarnated/changes/index.ts")
    .default.filter((kind) => !ofEncounters.includes(kind) && !/\.(dim|move)$/.test(kind.id));
  const { announce } = await gm.module("rolls/notice.ts");
  const nameOf = ({ id }) => id.split(".")[1];
  expect(kinds.map(nameOf).sort()).toEqual(Object.keys(cases).sort());

  const stored = () => {
    const { system, items } = gm.actor(tamsin).toObject();
    return { system, items: Object.fromEntries(items.map((item) => [item._id, item.system])) };
  };
  for (const kind of kinds) {
    await gm.update(tamsin, { "system.held.isHeld": nameOf(kind) === "useHeldAction" });
    const before = stored();
    const [args, results] = cases[nameOf(kind)];
    // Tamsin lacks this Power's minimums, and a Solar cannot keep her Lunar Charm.
    const click = async (action) => {
      if (["learn", "changeExaltation"].includes(nameOf(kind))) gm.answer(true);
      return action();
    };
    const changes = [kind.on(tamsin, args)];
    const card = await gm.card(
      await click(() => gm.finish(announce(gm.actor(tamsin), { title: "A test", changes }))),
    );
    expect(state(tamsin, ...Object.keys(results)), kind.id).toEqual(Object.values(results));
    expect(card.text, kind.id).toContain("Applied");
    const after = stored();
    await card.click("Undo");
    expect(stored(), kind.id).toEqual(before);
    await click(() => card.click("Apply"));
    expect(stored(), kind.id).toEqual(after);
    await card.click("Undo");
  }
});
