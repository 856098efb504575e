import { expect, test } from "vitest";
import { openTable } from "../support/table.js";
import { itemNames, undoLatest, withHarrow } from "../world/support.js";

const create = (gm, data) => gm.finish(gm.window.Item.implementation.create(data));
const SHARED = { ownership: { default: 2 } };
const raise = (stat) => ({ label: `More ${stat}`, kind: "stat", stat });

test("a GM's playbook is shared, played, edited and updated, and the update is undone", async () => {
  const { gm, player, table } = await openTable({ seats: ["gm", "player"] });
  const hero = await table.createActor({ name: "Wren", type: "world-exalt" }, { owner: player });
  const move = await create(gm, {
    type: "move",
    name: "Hawk",
    system: { traits: [{ label: "Birds", count: 2 }] },
  });
  const system = {
    summary: "Old",
    moves: [{ uuid: move.uuid, role: "starting" }],
    advances: [raise("cunning")],
  };
  const playbook = await create(gm, { type: "playbook", name: "Falconer", system });

  const gmSheet = await gm.sheet(playbook);
  expect(gmSheet.text).toContain("Players cannot see or choose Falconer and Hawk.");
  await gmSheet.click("Share with players");
  expect(gmSheet.text).not.toContain("Players cannot see");
  expect([playbook, move].map((item) => player.document(item).visible)).toEqual([true, true]);

  const sheet = await player.sheet(hero, { tab: "legend" });
  await sheet.drop(playbook);
  await sheet.enter("Birds", "Kite", { nth: 1 });
  await sheet.enter("Birds", "Owl", { nth: 0 });
  expect(gm.read(hero, "system.answers")).toEqual({ "hawk-birds": ["Owl", "Kite"] });
  await player.update(hero, { system: { isBuilt: true, advances: { "playbook-0": raise("cunning") } } });
  const held = () => gm.actor(hero).system;
  const ids = () => [...gm.actor(hero).items].map(({ id }) => id);
  const before = ids();
  expect(sheet.has("Review the update")).toBe(false);

  await gm.update(move.uuid, { name: "Falcon" });
  await gm.update(playbook.uuid, {
    system: { summary: "New", advances: [raise("eldritch"), raise("cunning")] },
  });
  expect(sheet.text).toContain("There is a newer version of Falconer and Hawk.");
  await sheet.drop(move);
  await player.openWindow("Update from the source").close();
  expect(itemNames(gm, hero).filter((name) => /^(Hawk|Falcon)$/.test(name))).toEqual(["Hawk"]);

  player.answer(true);
  await sheet.click("Review the update");
  expect(ids()).toEqual(before);
  expect(itemNames(gm, hero)).toContain("Falcon");
  expect(held().playbook.system.summary).toBe("New");
  expect(Object.keys(held().advances)).toEqual(["playbook-1"]);
  expect(sheet.text).toContain("Owl");
  expect(sheet.has("Review the update")).toBe(false);

  await undoLatest(player, hero);
  expect(itemNames(gm, hero)).toContain("Hawk");
  expect(held().playbook.system.summary).toBe("Old");
  expect(Object.keys(held().advances)).toEqual(["playbook-0"]);
  await sheet.click("Keep mine");
  expect(sheet.has("Review the update")).toBe(false);

  player.answer(true);
  await sheet.drop(playbook);
  expect(held().playbook.system.summary).toBe("New");

  const namesake = await create(gm, {
    type: "playbook",
    name: "Falconer",
    system: { summary: "Other" },
    ...SHARED,
  });
  player.answer(true);
  await sheet.drop(namesake);
  expect(held().playbook.system.summary).toBe("Other");
});

test("any item is updated, also a copy that recorded no source, and keeps what its holder set", async () => {
  const { gm, player, hero } = await withHarrow();
  const style = await create(gm, { type: "style", name: "Reed Style", ...SHARED });
  const data = { type: "style", name: "Reed Style", system: { rank: 3 } };
  const [copy] = await player.finish(player.actor(hero).createEmbeddedDocuments("Item", [data]));
  await gm.update(style.uuid, { system: { rank: 2, restrictions: "No armour" } });
  player.answer(true);
  await (await player.sheet(copy.uuid)).click("Review the update");
  expect(gm.document(copy).system).toMatchObject({ rank: 3, restrictions: "No armour" });

  await player.update(copy.uuid, { "system.restrictions": "Mine" });
  await gm.update(style.uuid, { system: { restrictions: "No shield", formWeapons: "Staff" } });
  const sheet = await player.sheet(hero);
  await sheet.click("Review the update");
  const dialog = player.openWindow("Update from the source");
  expect(dialog.text).toContain("changes in: form weapons. Your own edit stays in: restrictions.");
  await dialog.click("Yes");
  expect(gm.document(copy).system).toMatchObject({ restrictions: "Mine", formWeapons: "Staff" });

  await gm.update(style.uuid, { "ownership.default": 0, "system.formWeapons": "Secret" });
  expect(sheet.has("Review the update")).toBe(false);
});

test("what a GM pastes is shared, unless the box is cleared", async () => {
  const { gm, player } = await openTable({ seats: ["gm", "player"] });
  for (const [name, isShared] of [
    ["Open Style", true],
    ["Secret Style", false],
  ]) {
    await gm.finish(gm.module("common/styles/sheets/paste.ts").openStylePaste());
    const paste = gm.openWindow();
    await paste.enter('[data-local="text"]', `${name} (Melee)\nA way to fight.\n1: +1 die at dawn`);
    if (!isShared) await paste.enter("Let players see", false);
    await paste.click('[data-do="create"]');
    expect(player.game.items.getName(name).visible).toBe(isShared);
  }
});

test("Edit shows a stat with its advances, and a typed stat is what the sheet then shows", async () => {
  const { player, hero, stored } = await withHarrow();
  await player.update(hero, {
    system: { stats: { cunning: 1 }, advances: { "playbook-0": raise("cunning") } },
  });
  const sheet = await player.sheet(hero, { editing: true });
  expect(sheet.value('[data-stat="cunning"]')).toBe("2");
  await sheet.enter('[data-stat="cunning"]', 3);
  expect([stored("currentStats.cunning"), stored("stats.cunning")]).toEqual([3, 2]);
});

test("a relative link on a card starts from the item that was posted", async () => {
  const { gm, player, hero } = await withHarrow();
  const [sibling] = player.actor(hero).items;
  const system = { description: `<p>@UUID[.${sibling.id}]</p>` };
  await player.finish(
    player.actor(hero).createEmbeddedDocuments("Item", [{ type: "move", name: "Linked", system }]),
  );
  const card = await gm.card(await player.roll(hero, "Linked"));
  expect(card.all("a.content-link").map(({ dataset }) => dataset.uuid)).toEqual([sibling.uuid]);
});

test("every field of every type of item has a name for the question about an update", async () => {
  const { gm } = await openTable({ seats: ["gm"] });
  const unnamed = Object.entries(gm.window.CONFIG.Item.dataModels).flatMap(([type, model]) =>
    Object.keys(model.schema.fields)
      .filter((field) => !gm.game.i18n.has(`EH.Sources.Field.${field}`))
      .map((field) => `${type}.${field}`),
  );
  expect(unnamed).toEqual([]);
});
