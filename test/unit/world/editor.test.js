import { expect, test } from "vitest";
import { faultsOf } from "../../../src/games/world/rules/move-faults.ts";
import { openTable } from "../support/table.js";
import { itemNames, REEDS, withHarrow } from "./support.js";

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

test("a new move opens ready to edit, says what cannot happen, and keeps the roll that its miss needs", async () => {
  const { player, hero } = await withHarrow();
  const uuid = await write(player, hero, "Fresh", {});
  const editor = await player.sheet(uuid);
  await editor.enter("Stat", "Cunning");
  await player.update(uuid, { "system.outcomes.miss.text": "Ruin.", "system.options": [{ label: "Run" }] });
  expect(editor.text).toContain("No result lets anyone choose");
  await editor.enter("Stat", "No roll");
  expect(player.notifications.at(-1)).toContain("need a roll");
  expect(player.read(uuid, "system.stat")).toBe("cunning");
});

test("a move says when its list, its options or its change to another move can never be used", async () => {
  const { player, hero } = await withHarrow();
  const changing = (rules) => ({ alters: [{ move: "stand-unbreakable", ...rules }] });
  const options = [{ label: "Run" }];
  const picking = (pick) => ({ outcomes: { hit: { picks: [pick] } } });
  const cases = [
    [{ recordsRoll: true }, /the move has no list/],
    [{ options, ...picking({ mode: "bar" }) }, /No result lets anyone choose/],
    [changing({ options }), /never offers a choice/],
    [changing(picking({})), /a move that has no options/],
    [changing(onUse({ kind: "avert" })), /is not offered when Harm comes in/],
    [changing(onUse({ kind: "release" })), /is not rolled from a list/],
    [changing({ options, ...picking({}) }), /^$/],
  ];
  for (const [index, [system, warning]] of cases.entries()) {
    const sheet = await player.sheet(await write(player, hero, `Draft ${index}`, system));
    expect(
      sheet
        .all(".eh-warning")
        .map(({ textContent }) => textContent)
        .join(),
    ).toMatch(warning);
  }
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
