import { expect, test } from "vitest";
import { openTable } from "../support/table.js";

async function fromScreen(gm, title) {
  await (await gm.sidebar("Actors")).click("GM's screen");
  await (await gm.openWindow("GM's screen")).click(title);
  return gm.openWindow(title);
}

const earned = (gm, uuid) =>
  gm.module("common/ledger/rules/ledger.ts").totalsOf(gm.actor(uuid).system.ledger).earned;

const recapsOf = (tab) =>
  tab.game.journal.filter(({ visible }) => visible).map(({ pages }) => pages.contents[0].text.content);

test("Second Edition's scale is proposed, changed, awarded once and undone", async () => {
  const { gm, player, table } = await openTable({ seats: ["gm", "player"], settings: { game: "second" } });
  const party = [];
  for (const name of ["Ishara Vey", "Oru Three Winters", "Sefa Nine Ledgers"]) {
    const { name: full } = gm.game.packs
      .get("exalted-hacks.second-characters")
      .index.find((entry) => entry.name.startsWith(name.split(" ")[0]));
    party.push(await table.importActor("second-characters", full, { owner: player }));
  }
  const before = party.map((uuid) => earned(gm, uuid));
  const gains = () => party.map((uuid, index) => earned(gm, uuid) - before[index]);

  const window = await fromScreen(gm, "End the night");
  expect(window.text).toContain("5 XP");
  await window.enter("The night's length", "A long night · 6 XP");
  await window.enter("A story's end", "3 XP");
  await window.enter(/^Roleplay · Ishara/, "2 XP");
  await window.enter(/^Three-die stunts · Ishara/, "1 XP");
  await window.enter(/^Sefa/, false);
  await Promise.all([window.click("End the night"), window.click("End the night")]);
  expect(gains()).toEqual([12, 10, 0]);
  expect(gm.game.settings.get("exalted-hacks", "night")).toBe(2);
  expect(recapsOf(player)).toEqual([expect.stringContaining("12 XP")]);

  await (await gm.card()).click("Undo all");
  expect([gains(), recapsOf(player)]).toEqual([[0, 0, 0], []]);
  await (await gm.card()).click("Apply all");
  expect([gains(), recapsOf(player)]).toEqual([[12, 10, 0], [expect.stringContaining("12 XP")]]);
  await (await gm.card()).click("Undo all");
  const again = await fromScreen(gm, "End the night");
  expect(again.text).toContain("Night 1");
  await again.click("End the night");
  expect(gains()).toEqual([5, 5, 5]);
  expect(gm.game.settings.get("exalted-hacks", "night")).toBe(2);
});

test.each([
  ["worx", "Odo Marrowgate", 30],
  ["reincarnated", "Pell the Unremembered", 3],
])("%s: a plain night is one click", async (game, name, xp) => {
  const { gm, player, table } = await openTable({ seats: ["gm", "player"], settings: { game } });
  const hero = await table.importActor(`${game}-characters`, name, { owner: player });
  const [before, resources] = [earned(gm, hero), gm.read(hero, "system.resources")];
  await (await fromScreen(gm, "End the night")).click("End the night");
  expect(earned(gm, hero) - before).toBe(xp);
  expect(gm.read(hero, "system.resources")).toBe(resources === undefined ? undefined : resources + 2);
});

test("the recap tells of public falls, breaks, bonds and clocks, and of nothing private", async () => {
  const { gm, player, table } = await openTable({ seats: ["gm", "player"] });
  const harrow = await table.importActor("world-characters", "Harrow of the Dawn", { owner: player });
  const reeds = await table.importActor("world-characters", "Seven Reeds", { owner: player });
  const kinds = gm.module("rolls/change.ts");
  const post = async (kind, actor, args, notice = {}) => {
    const change = await kinds.reviveChange({ kind, actor, args }, "change", "outcome");
    const { announce } = gm.module("rolls/notice.ts");
    return gm.finish(announce(undefined, { title: "News", changes: [change], ...notice }));
  };
  const npc = (name) => table.createActor({ name, type: "world-npc", system: { capacity: 1 } });
  const slay = async (actor, notice) => {
    await post("world.harm", actor, { amount: 3 }, notice);
    expect(gm.read(actor, "system.statuses")).toEqual(["dead"]);
  };
  const threat = (name, shown) =>
    table.createActor({
      name,
      type: "threat",
      ownership: { default: shown ? 2 : 0 },
      system: { steps: [`${name} stirs.`, "Unreached doom."] },
    });

  await slay(await npc("Open Foe"));
  await slay(await npc("Whispered Foe"), { isSecret: true });
  const scratched = await npc("Scratched Foe");
  await post("world.harm", scratched, { amount: 1 });
  await slay(scratched, { isSecret: true });
  await slay((await table.placeToken(await npc("Lurking Foe"), { hidden: true })).actor);
  const spy = await npc("True Name");
  await table.placeToken(spy, { actorLink: true, name: "A Pedlar" });
  await slay(spy);
  await slay(await npc("Spared Foe"));
  await (await gm.card()).click("Undo");
  await post("world.curse", reeds, { isRunning: true });
  await post("world.curse", harrow, { isRunning: true }, { isSecret: true });
  await post("world.gift", harrow, {
    other: gm.actor(reeds).id,
    reason: gm.module("games/world/rules/intimacy.ts").REASONS[0],
  });
  for (const [name, shown] of [
    ["Flood", true],
    ["Plot", false],
  ])
    await post("clocks.turnThreat", await threat(name, shown), { id: "countdown", by: 1 });

  await (await fromScreen(gm, "End the night")).click("End the night");
  const [recap] = recapsOf(player);
  for (const told of ["Open Foe was slain", "A Pedlar was slain", "Curse took Seven Reeds", "Flood stirs"])
    expect(recap).toContain(told);
  expect(recap).toMatch(/Bonds.*Harrow of the Dawn: .*Seven Reeds/s);
  expect(recap).not.toMatch(/Whispered|Scratched|Lurking|True Name|Spared|took Harrow|Plot|Unreached/);
  expect(player.windows).toContain("The night's end");

  const next = await fromScreen(gm, "End the night");
  expect(next.text).toContain("Night 2");
  expect(next.text).not.toContain("Open Foe");
});

test.each(["world", "worx", "second", "reincarnated"])("%s: prompts make NPCs who can roll", async (game) => {
  const { gm } = await openTable({ seats: ["gm"], settings: { game } });
  const window = await fromScreen(gm, "Prompts");
  const shown = () => window.all(".eh-prompts p").map(({ textContent }) => textContent);
  const first = shown();
  gm.fixDice([1]);
  await window.click("Another name");
  expect(shown()).toEqual(["Cathak Ourell", ...first.slice(1)]);
  expect(gm.messages).toHaveLength(0);

  for (const strength of ["Commoner", "Veteran", "Champion", "Legend"]) await window.click(strength);
  const npcs = gm.game.actors.contents;
  expect(npcs).toHaveLength(4);
  for (const npc of npcs) {
    expect([npc.name, npc.type.split("-")[0]]).toEqual(["Cathak Ourell", game]);
    const text = await gm.api.exportText(npc, "text");
    for (const part of first.slice(1, 3)) expect(text).toContain(part);
    expect(text).not.toContain(first[4]);
    const [{ action }] = await gm.api.actions(npc);
    expect((await gm.roll(npc.uuid, action)).system.actor).toBe(npc.uuid);
  }
});

const nightOf = (tab) => tab.game.settings.get("exalted-hacks", "night");

async function worxNight() {
  const { gm, player, table } = await openTable({ seats: ["gm", "player"], settings: { game: "worx" } });
  const hero = await table.importActor("worx-characters", "Odo Marrowgate", { owner: player });
  return { gm, table, hero, before: earned(gm, hero) };
}

test("the count of nights follows the undo of its awards, and a night ends only once", async () => {
  const { gm, hero, before } = await worxNight();
  await (await fromScreen(gm, "End the night")).click("End the night");
  const first = await gm.card();
  await first.click("Undo");
  expect([nightOf(gm), first.text]).toEqual([1, expect.stringContaining("Night 1 was reopened")]);
  await (await fromScreen(gm, "End the night")).click("End the night");
  await first.click("Apply");
  expect(gm.notifications.at(-1)).toContain("Night 1 has already been ended");
  expect([nightOf(gm), earned(gm, hero) - before]).toEqual([2, 30]);
});

test.each([1, 2, 3, 4, 5, 6, 7])(
  "a reload after write %i of ending the night ends it once",
  async (writes) => {
    const { gm, table, hero, before } = await worxNight();
    const window = await fromScreen(gm, "End the night");
    table.dropAfter(gm, writes);
    await window.click("End the night");
    const back = await table.join("gm");
    expect([nightOf(back), earned(back, hero) - before, recapsOf(back).length]).toEqual([2, 30, 1]);
  },
);

test("a night without awards is reopened from its card", async () => {
  const { gm } = await openTable({ seats: ["gm"] });
  await (await fromScreen(gm, "End the night")).click("End the night");
  expect([nightOf(gm), recapsOf(gm).length]).toEqual([2, 1]);
  await (await gm.card()).click("Reopen the night");
  expect([nightOf(gm), recapsOf(gm).length]).toEqual([1, 0]);
});
