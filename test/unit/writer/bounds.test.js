import { expect, test } from "vitest";
import { openTable } from "../support/table.js";

const HARROW = ["world-characters", "Harrow of the Dawn"];

const hurt = (tab, hero, amount = 1) =>
  tab.finish(
    tab
      .module("rolls/change.ts")
      .findChangeKind("world.harm")
      .then((harm) =>
        tab
          .module("rolls/notice.ts")
          .announce(tab.actor(hero), { title: "Hurt", changes: [harm.on(hero, { amount })] }),
      ),
  );

const receiptsOf = (data) => data.flags["exalted-hacks"]?.receipts;

test("an actor stays small however long the log, and a card that it has forgotten never applies again", async () => {
  const { gm, table } = await openTable({ seats: ["gm"] });
  const hero = await table.importActor(...HARROW);
  const first = await hurt(gm, hero);
  const size = () => JSON.stringify(gm.actor(hero).toObject()).length;
  for (let count = 1; count < 200; count++) await hurt(gm, hero);
  const full = size();
  for (let count = 0; count < 50; count++) await hurt(gm, hero);
  expect(size()).toBeLessThan(Math.min(100_000, full + 1000));

  const card = await gm.card(first);
  expect([card.text, card.has("Apply"), card.has("Undo")]).toEqual([
    expect.stringContaining("Too old"),
    false,
    false,
  ]);
  const { changesOf, findCard } = gm.module("rolls/card.ts");
  const seen = (await changesOf(findCard(first.id))).map(gm.module("rolls/change.ts").signatureOf);
  await expect(
    gm.module("rolls/intents.ts").intend({ op: "apply", message: first.id, seen }),
  ).rejects.toThrow("too old");
  await (await gm.card()).click("Undo");
  expect(gm.read(hero, "system.harm")).toBe(249);
});

test("receipts stay behind when an actor is copied, exported or replaced by a file", async () => {
  const { gm, table } = await openTable({ seats: ["gm"] });
  const hero = await table.importActor(...HARROW);
  const card = await gm.card(await hurt(gm, hero));
  const actor = gm.actor(hero);
  expect(receiptsOf(await gm.finish(actor.clone({}, { save: true })))).toBeUndefined();
  expect(receiptsOf(actor.toCompendium())).toBeUndefined();

  await gm.finish(actor.importFromJSON(JSON.stringify(actor.toObject())));
  expect(receiptsOf(actor)).toBeUndefined();
  await gm.reload();
  expect([card.has("Apply"), (await table.join("gm")).read(hero, "system.harm")]).toEqual([false, 1]);
});

test("damaged and orphaned receipts break nothing, and the next change sweeps them", async () => {
  const { gm, table } = await openTable({ seats: ["gm"] });
  const hero = await table.importActor(...HARROW);
  const orphan = { actor: hero, state: "applied", order: 1, edits: [{ path: "harm", before: 0, after: 0 }] };
  const receipts = {
    a: null,
    b: { x: null },
    c: { x: { actor: hero, edits: [null] } },
    d: 7,
    e: { x: orphan },
  };
  await gm.update(hero, { "flags.exalted-hacks": { receipts, stepLog: { actor: hero, keys: null } } });
  await gm.roll(hero, "stat:wrathful");
  const { id } = await hurt(gm, hero);
  expect(Object.keys(receiptsOf(gm.actor(hero)))).toEqual([id]);
});

const swollen = (value) => {
  if (typeof value === "number") return 1e21;
  if (Array.isArray(value)) return value.map(swollen);
  const isTree = value && typeof value === "object";
  return isTree
    ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, swollen(inner)]))
    : value;
};

const PACKS = [
  "world-characters",
  "world-npcs",
  "worx-characters",
  "worx-opponents",
  "second-characters",
  "reincarnated-characters",
  "reincarnated-foes",
  "demons",
];

test.each([
  ...PACKS.map((pack) => [pack, pack.split("-")[0].replace("demons", "world")]),
  ...["worx", "second", "reincarnated"].map((game) => ["demons", game]),
])("%s in %s: an imported file whose every number is huge opens, at a sane size", async (pack, game) => {
  const { gm, table } = await openTable({ seats: ["gm"], settings: { game } });
  const [{ name }] = gm.game.packs.get(`exalted-hacks.${pack}`).index.contents;
  const actor = gm.actor(await table.importActor(pack, name));
  const data = actor.toObject();
  const items = data.items.map((item) => ({ ...item, system: swollen(item.system) }));
  await gm.finish(actor.importFromJSON(JSON.stringify({ ...data, items, system: swollen(data.system) })));
  expect(JSON.stringify(actor.toObject())).not.toContain("e+21");

  for (const editing of [false, true]) {
    const sheet = await gm.sheet(actor.uuid, { editing });
    for (const index of sheet.all('[role="tab"]').keys()) {
      await sheet.click('[role="tab"]', { nth: index });
      expect(sheet.html.length).toBeLessThan(2_000_000);
    }
    expect(sheet.html).toContain(name.split("'")[0]);
  }
});
