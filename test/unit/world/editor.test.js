import { expect, test } from "vitest";
import { faultsOf } from "../../../src/games/world/rules/move-faults.ts";
import { openTable } from "../support/table.js";
import { idOf, itemNames, REEDS, withHarrow } from "./support.js";

async function write(tab, hero, name, system) {
  const [move] = await tab.finish(
    tab.actor(hero).createEmbeddedDocuments("Item", [{ name, type: "move", system }]),
  );
  return move.uuid;
}

const onUse = (...effects) => ({ outcomes: { hit: { effects } } });

test("a move without a roll carries out its results, and spends no forward", async () => {
  const { player, hero, stored } = await withHarrow();
  await write(
    player,
    hero,
    "Steel Yourself",
    onUse({ kind: "forward" }, { kind: "record", condition: "A vow" }),
  );
  await player.roll(hero, "Steel Yourself");
  const message = await player.roll(hero, "Steel Yourself");
  expect(message.rolls).toEqual([]);
  expect(Object.keys(stored("modifiers"))).toHaveLength(2);
  expect((await player.sheet(hero, { tab: "legend" })).text).toMatch(/Steel Yourself.*Entries.*A vow/s);
  await (await player.card(message)).click("Undo all");
  expect(Object.keys(stored("modifiers"))).toHaveLength(1);
});

test("a forward for opponents is spent by the first who rolls with it, and Harm for them spares the roller", async () => {
  const { gm, player, player2, table, hero, stored } = await withHarrow([], { seats: undefined });
  const rival = await table.importActor("world-characters", REEDS, { owner: player2 });
  const effects = ["forward", "harm"].map((kind) => ({ kind, who: "opponents" }));
  await write(player, hero, "Drop Your Guard", onUse(...effects));
  await player.roll(hero, "Drop Your Guard", { targets: [rival] });
  expect(stored("harm")).toBe(0);
  expect((await gm.card()).text).toMatch(/Seven Reeds.*takes 1 Harm/s);

  const first = await player2.roll(rival, "stat:cunning", { targets: [hero] });
  expect(stored("modifiers")).toEqual({});
  const second = await player2.roll(rival, "stat:cunning", { targets: [hero] });
  expect(first.system.bonus - second.system.bonus).toBe(1);
  await (await player2.card(first)).click("Undo");
  expect(Object.keys(stored("modifiers"))).toHaveLength(1);
});

test.each(["in private", "with no GM online"])(
  "a forward for opponents serves one roll %s too",
  async (how) => {
    const { gm, player, player2, table, hero } = await withHarrow([], { seats: undefined });
    const rival = await table.importActor("world-characters", REEDS, { owner: player2 });
    await write(player, hero, "Drop Your Guard", onUse({ kind: "forward", who: "opponents" }));
    await player.roll(hero, "Drop Your Guard");
    await (how === "in private" ? player2.setMessageMode("blind") : gm.close());
    const spent = async () =>
      (await player2.roll(rival, "stat:cunning", { targets: [hero] })).system.spent.length;
    expect([await spent(), await spent()]).toEqual([1, 0]);
  },
);

test("a new move opens ready to edit, and refuses each part that could never happen", async () => {
  const { player, hero } = await withHarrow();
  const uuid = await write(player, hero, "Fresh", {});
  const editor = await player.sheet(uuid);
  const stored = () => JSON.stringify(player.read(uuid, "system"));
  const field = (path) => `[data-field="system.${path}"]`;
  async function expectRefused(entry, words) {
    const before = stored();
    await entry();
    expect(player.notifications.at(-1)).toMatch(words);
    expect(stored()).toBe(before);
  }

  await editor.enter("Stat", "Cunning");
  await editor.click("Results");
  await expectRefused(() => editor.click(field("outcomes.hit.picks")), /First add an option/);
  await editor.click("Add an option");
  for (const range of ["hit", "weak"]) await editor.click(field(`outcomes.${range}.picks`));
  await expectRefused(() => editor.click(field("outcomes.strong.picks")), /would then never be made/);
  await expectRefused(() => editor.enter(field("outcomes.hit.picks.0.mode"), "Rules out"), /left to choose/);
  await expectRefused(() => editor.click(field("options.0")), /left to choose/);
  await editor.click(field("outcomes.hit.effects"));
  await expectRefused(() => editor.enter("Amount", "0"), /0 does nothing/);

  await editor.enter(field("outcomes.hit.effects.0.kind"), "Forward");
  await editor.enter(field("outcomes.hit.effects.0.who"), "Whoever opposes the roller");
  await editor.enter(field("outcomes.hit.effects.0.kind"), "Harm");
  expect(editor.value(field("outcomes.hit.effects.0.who"))).toBe("target");

  await editor.click("Basics");
  await expectRefused(() => editor.enter("Stat", "No roll"), /need a roll/);

  await editor.click("Other moves");
  await editor.click("Change another move");
  await editor.enter(field("alters.0.move"), "Demand Obedience");
  await editor.enter(field("alters.0.option"), "3");
  await editor.enter(field("alters.0.move"), "Ghost-Eating Technique");
  expect(player.read(uuid, "system.alters")).toMatchObject([{ move: "ghost-eating-technique", option: 0 }]);
  await expectRefused(() => editor.click(field("alters.0.outcomes.hit.picks")), /First add an option/);

  await editor.click("Possessions");
  await editor.click("Add a possession");
  await expectRefused(() => editor.click("Add a possession"), /cannot share a name/);
  expect(editor.all(".eh-warning")).toEqual([]);
});

test("options are taken though no result says so, and a change's choice replaces those of both hits", async () => {
  const { player, hero, stored } = await withHarrow();
  const options = ["Bleed", "Run", "Hide"].map((label, at) => ({
    label,
    effects: at ? [] : [{ kind: "harm" }],
  }));
  await write(player, hero, "Unasked", { options });
  await (await player.card(await player.roll(hero, "Unasked"))).click("Bleed");
  expect(stored("harm")).toBe(1);

  await write(player, hero, "Narrowed", { options, outcomes: { hit: { picks: [{ mode: "bar" }] } } });
  const card = await player.card(await player.roll(hero, "Narrowed"));
  await card.click("Run");
  await card.click("Bleed");
  expect(stored("harm")).toBe(2);

  const alters = [{ move: "demand-obedience", outcomes: { hit: { picks: [{ count: 3 }] } } }];
  await write(player, hero, "Imperious", { alters });
  const demand = await player.roll(hero, "Demand Obedience", { faces: [3, 4] });
  expect((await player.card(demand)).text).toMatch(/chooses 3/);
});

test("an effect brings the setting that it needs, on its own move or on the one that it changes", async () => {
  const { player, hero, stored } = await withHarrow();
  await write(player, hero, "Shrug", onUse({ kind: "avert" }));
  await write(player, hero, "Grit", { alters: [{ move: "hold-fast", ...onUse({ kind: "defer" }) }] });
  await (await player.sheet(hero)).click("Take 1 Harm");
  const blow = await player.card();
  expect(blow.has("Answer with Hold Fast")).toBe(true);
  await blow.click("Answer with Shrug");
  expect(stored("harm")).toBe(0);

  await write(player, hero, "Burn A Favour", onUse({ kind: "release" }));
  const legend = await player.sheet(hero, { tab: "legend" });
  player.answer("The ferryman");
  await legend.click("Add to Entries");
  await legend.click('[data-roll^="record:"]');
  expect(stored("records")).toEqual({});
});

test("resisting needs no named move, an opening can wait to be asked for, and a summoning needs no roll", async () => {
  const { gm, player, player2, table, hero } = await withHarrow([], { seats: undefined });
  const rival = await table.importActor("world-characters", REEDS, { owner: player2 });
  const effects = [
    { kind: "resist", who: "target" },
    { kind: "forward", who: "opponents", arming: "asked" },
  ];
  await write(player, hero, "Dare", onUse(...effects));
  await player.roll(hero, "Dare", { targets: [rival] });
  expect((await gm.card()).text).toContain("must resist, with any move that fits");
  expect((await player2.roll(rival, "stat:cunning", { targets: [hero] })).system.spent).toEqual([]);

  const move = await write(player, hero, "Whistle", { summons: "any" });
  const binding = await player.roll(hero, `bind:${idOf(move)}`);
  const card = player.module("rolls/card.ts").cardOf(binding);
  const summoner = player.module("games/world/cards/summoner.ts").default;
  expect(summoner.rites(player.actor(hero))).toMatchObject([{ name: "Whistle" }]);
  expect(summoner.verdict(card).fate).toBe("bound");
});

test("a move asks for the name that it wants, even with no roll and no effect", async () => {
  const { player, hero } = await withHarrow();
  await write(player, hero, "Swear", { prompt: "Name your oath" });
  const message = await player.roll(hero, "Swear");
  await (await player.card(message)).enter("Name your oath", "Never again");
  expect(player.message(message.id).system.note).toBe("Never again");
});

test("no move in the packs has a part that cannot happen, and each shows what it changes in others", async () => {
  const { gm } = await openTable({ seats: ["gm"] });
  const moves = await gm.finish(gm.game.packs.get("exalted-hacks.world-moves").getDocuments());
  const find = (key) => moves.find(({ system }) => system.key === key).system;
  expect(
    moves.flatMap(({ name, system }) => faultsOf(system, find).map((fault) => `${name}: ${fault}`)),
  ).toEqual([]);
  const { uuid } = moves.find(({ name }) => name === "Blossom Hides Thorns");
  expect((await gm.sheet(uuid)).text).toMatch(/Changes Smite A Foe.*Roll \+ Commanding instead/s);
});

test("a Sage's move gives anyone a place for its plan, and only one", async () => {
  const { player, hero } = await withHarrow(["Just As Planned", "As Expected"]);
  const { text } = await player.sheet(hero, { tab: "legend", editing: true });
  expect(text.match(/Masterful plan/g)).toHaveLength(1);
});

test("a hotbar macro outlives its move being renamed, or deleted and added again", async () => {
  const { gm, player, table, hero } = await withHarrow();
  const control = (await player.sheet(hero)).all(/^Hold Fast/)[0];
  const actor = player.actor(hero);
  const press = { altKey: true, code: "Digit1", target: control, preventDefault() {}, stopPropagation() {} };
  await player.finish(player.module("ui/drags.ts").slotRoll(press, actor));
  const args = JSON.parse(`[${/\((.*)\);/.exec(player.game.macros.contents[0].command)[1]}]`);
  const title = async () => (await player.finish(player.api.roll(...args))).system.title;

  const move = gm.actor(hero).items.find(({ name }) => name === "Hold Fast");
  await gm.update(move.uuid, { name: "Stand Firm" });
  expect(await title()).toBe("Stand Firm");
  await gm.finish(move.delete());
  await table.addItem(hero, "world-moves", "Hold Fast");
  expect(await title()).toBe("Hold Fast");
});

test("the builder never drops a Sovereign's move without saying so", async () => {
  const { player, table } = await openTable({ seats: ["gm", "player"] });
  const hero = await table.createActor({ name: "Queen", type: "world-exalt" }, { owner: player });
  await (await player.sheet(hero)).drop(await table.packUuid("world-playbooks", "The Sovereign"));
  const builder = await player.openWindow("Create an Exalt");
  await builder.click(/Moves/);
  const take = async (name) =>
    builder.click(`[data-offer="${await table.packUuid("world-moves", name)}"] [data-do="take"]`);
  await take("Warlord Of Earth And Heaven");
  await take("Iron Kettle Body");
  const held = itemNames(player, hero);
  await take("Tiger Warrior Training Technique");
  expect(player.notifications.at(-1)).toMatch(/first remove Warlord Of Earth And Heaven or Iron Kettle Body/);
  expect(itemNames(player, hero)).toEqual(held);
});

test("a move that arrives with a part that cannot happen is not played until it is mended", async () => {
  const { player, hero, stored } = await withHarrow();
  const outcomes = { hit: { effects: [{ kind: "forward" }] }, miss: { text: "You fall." } };
  const leap = await write(player, hero, "Leap", { outcomes });
  await expect(player.roll(hero, "Leap")).rejects.toThrow(/Leap cannot be made.*need a roll/);
  expect([player.messages.length, stored("modifiers")]).toEqual([0, {}]);
  await player.update(leap, { "system.stat": "wrathful" });

  const idle = { hit: { effects: [{ kind: "ongoing", amount: 0 }] } };
  await write(player, hero, "Idle Gift", { alters: [{ move: "leap", outcomes: idle }] });
  await player.roll(hero, "Leap", { faces: [6, 6] });
  expect(Object.values(stored("modifiers"))).toMatchObject([{ amount: 1 }]);
});
