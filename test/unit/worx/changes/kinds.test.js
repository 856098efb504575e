import { expect, test } from "vitest";
import { createExalt, openWorx, pathItems, reverseLast } from "../table.js";

const STATE = {
  kind: "alchemical",
  paths: { alchemical: 3, exalted: 3, duty: 2, order: 2, whiteRoad: 0 },
  primaryVirtue: "duty",
  curseTics: 2,
  inspired: 2,
  wounds: { shock: 2, killing: 1 },
  fortunes: { luck: { name: "Luck", aid: 1 } },
  guards: { skin: { name: "Skin", armour: 1, motes: 3 } },
  castings: { fire: { name: "Fire" } },
};

/** The arguments of each kind, and what must be stored first for it to do anything. */
const casesWith = (source, shape) => ({
  beginCasting: [{ key: "ice", name: "Ice", magic: "sorcery", interval: "round", skill: "lore" }],
  channel: [{ casting: "fire" }],
  endCasting: [{ casting: "fire" }],
  shaped: [{}],
  seeThrough: [{ marks: ["luck", "skin"] }],
  pay: [{ motes: 2, tics: 1, fortunes: ["luck"] }],
  stuntReward: [{ dice: 2 }],
  fortune: [{ key: "hex", name: "Hex", curse: 1 }],
  endFortune: [{ key: "luck" }],
  regainMotes: [{ amount: 3 }],
  sustain: [{ step: "duty-1" }],
  markTic: [{}],
  endBreak: [{}],
  passRound: [{}],
  endScene: [{}],
  declare: [{ round: "a-1", action: "skill:dodge" }],
  learnShape: [{ source: shape, name: "Wolf" }],
  takeShape: [{}, { "system.shape.id": "wolf" }],
  drained: [{ shock: 2 }],
  plight: [{ plight: "prone" }],
  standDown: [{}],
  hit: [{ width: 3, height: 8, killing: 3 }],
  guard: [{ key: "wall", name: "Wall", armour: 2 }],
  lowerGuard: [{ key: "skin" }],
  markBox: [{ box: 5 }],
  markKilling: [{}],
  heal: [{ shock: 1 }],
  treat: [{}],
  convalesce: [{ days: 7 }],
  catchBreath: [{}],
  condition: [{ key: "ague", name: "Ague", does: "bleed", lasts: "round" }],
  cleanse: [{}, { "system.fortunes.ague": { name: "Ague", does: "bleed", amount: 1 } }],
  wearOn: [{}],
  elapse: [{ days: 2 }, { "system.fortunes.luck.days": 3 }],
  useInRound: [{ step: "duty-1", round: "a-1" }],
  dispel: [{}],
  mend: [{ count: 2 }],
  ward: [{ key: "coat", name: "Coat", armour: 2 }],
  burnMotes: [{ amount: 2 }],
  soothe: [{}],
  hasten: [{}],
  spend: [{ step: "duty-1" }],
  free: [{}, { "system.plights.pinned": true }],
  trade: [{ trait: "stat_body", rating: 4, name: "Body" }],
  addTopic: [{ key: "sail", skill: "expert", topic: "Sail" }],
  takePath: [{ source, path: "valor" }],
  forgetPath: [{ path: "whiteRoad" }],
  initiate: [{ path: "duty", rank: 1 }],
  allowRank: [{ path: "duty", rank: 3 }],
  chooseAspect: [{ path: "duty", rank: 1, element: "air" }],
  forceLearn: [{ path: "whiteRoad" }],
  makePrimary: [{ path: "order" }],
  retrofit: [{ lowered: "duty", raised: "order" }],
  changeType: [
    { kind: "lunar" },
    { "system.allowed": { path_alchemical: 5, path_duty: 5, path_order: 5, path_whiteRoad: 5 } },
  ],
  finish: [{ allowed: ["path_duty:6"] }],
  endRetrofits: [{}, { "system.paths.duty.shift": -1 }],
  bleed: [{}, { "system.wounds": { killing: 10, shock: 0 } }],
});

test("every kind of change applies, undoes and applies again exactly", async () => {
  const opened = await openWorx();
  const { gm, player } = opened;
  const uuid = await createExalt(opened, STATE);
  const cases = casesWith(
    (await pathItems(opened, ["valor"]))[0].uuid,
    await opened.table.packUuid("worx-shapes", "Wolf"),
  );
  // Only a mob can be mustered, which the test of every rank does.
  const kinds = player.module("games/worx/changes/index.ts").default.filter(({ id }) => id !== "worx.muster");
  expect(kinds.map(({ id }) => id).sort()).toEqual(
    Object.keys(cases)
      .map((name) => `worx.${name}`)
      .sort(),
  );
  const stored = () => [
    gm.read(uuid, "_source.system"),
    gm
      .read(uuid, "items")
      .map(({ _id }) => _id)
      .sort(),
  ];

  for (const [name, [args, first]] of Object.entries(cases)) {
    const kind = kinds.find(({ id }) => id === `worx.${name}`);
    if (first) await gm.update(uuid, first);
    const before = stored();
    await player.finish(player.module("rolls/intents.ts").makeChanges(name, [kind.on(uuid, args)]));
    const after = stored();
    if (!kind.isNote) expect(after, name).not.toEqual(before);
    await reverseLast(player, uuid);
    expect(stored(), name).toEqual(before);
    await reverseLast(player, uuid, "applied");
    expect(stored(), name).toEqual(after);
    await reverseLast(player, uuid);
  }
}, 30_000);
