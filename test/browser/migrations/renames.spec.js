import { cardById, expect, read, settle, test } from "../support/table.js";
import { readSavedWorld, withScript } from "./worlds.js";

const OURS = "exalted-hacks";
const TOKEN = "tokens/scroll-quill-green.svg";
const KNIFE = "armoury.Item.6guIcFPJbEd8jvO5";

const RENAMES = {
  format: 900,
  images: { "tokens/bygone.svg": TOKEN },
  documents: { "armoury.Item.BygoneKnife00000": KNIFE },
  changes: {
    "reincarnated.bygoneSpend": { id: "reincarnated.spend", args: { bygoneMotes: "motes" } },
    "reincarnated.bygoneImpulse": { id: "reincarnated.impulse" },
  },
};

/** A version that declares those names, and in which a Reincarnated Exalt's `bygone` has become `spent`. */
function laterVersion(renames) {
  const moving = (from, to) => (system) => {
    if (!(from in system)) return;
    system[to] ??= system[from];
    delete system[from];
  };
  Hooks.once("exalted-hacks.features", (features) => void features.push({ id: "later", renames: [renames] }));
  Hooks.once("init", () => {
    const add = (model, migrate) => (model.migrations = [...model.migrations, { format: 900, migrate }]);
    add(CONFIG.Actor.dataModels["reincarnated-exalt"], moving("bygone", "spent"));
    add(CONFIG.Actor.dataModels["reincarnated-foe"], moving("bygone", "impulse"));
    add(CONFIG.Item.dataModels["reincarnated-gear"], moving("bygone", "description"));
  });
}

const effect = (id, key) => ({
  _id: id.padEnd(16, "0"),
  name: id,
  system: { changes: [{ key, type: "add", value: 0, phase: "initial", priority: null }] },
});

/** The saved world as it would be if it had known these things by older names, each of which says "bygone". */
function olderWorld() {
  const world = JSON.parse(
    JSON.stringify(readSavedWorld("format-1.json"))
      .replaceAll(TOKEN, "tokens/bygone.svg")
      .replaceAll('"reincarnated.spend","args":{"motes"', '"reincarnated.bygoneSpend","args":{"bygoneMotes"')
      .replaceAll('"reincarnated-impulse"', '"reincarnated-bygoneImpulse"')
      .replaceAll('"path":"spent.personal"', '"path":"bygone.personal"'),
  );
  const { Actor, Item, Scene, JournalEntry } = world.documents;
  const pell = Actor.find(({ name }) => name === "Pell the Unremembered");
  const { spent, ...rest } = pell.system;
  pell.system = { ...rest, impulse: 2, bygone: { ...spent, personal: 5 } };
  pell.effects.push(effect("own", "system.bygone.personal"));
  pell.items[0].effects.push(effect("owned", "system.bygone.personal"));
  pell.items[0]._stats.compendiumSource = `Compendium.${OURS}.armoury.Item.BygoneKnife00000`;
  Item[0].effects.push(effect("loose", "system.bygone.personal"));

  const taken = {
    _id: "Taken00000000000",
    name: "Rod",
    type: "reincarnated-gear",
    system: { bygone: "Bent" },
  };
  const receipts = pell.flags[OURS].receipts;
  receipts.gf6zMKkO8pCjZ9fq["change-0"].revoked = JSON.stringify([taken]);

  const { delta } = Scene[0].tokens.find(({ name }) => name === "Legion Soldier (1)");
  const receipt = { ...receipts.gf6zMKkO8pCjZ9fq["change-0"], revoked: "[]" };
  delta.flags = {
    [OURS]: { receipts: { card: { hit: { ...receipt, edits: [{ path: "bygone", after: 2 }] } } } },
  };
  delta.effects = [effect("token", "system.bygone")];

  const content = `<p>@UUID[Compendium.${OURS}.armoury.Item.BygoneKnife00000]</p>`;
  const page = { _id: "Page000000000000", name: "Loot", type: "text", text: { content } };
  JournalEntry.push({ _id: "Notes00000000000", name: "Notes", pages: [page] });
  return world;
}

test.use({ savedWorld: olderWorld() });

test("renamed images, documents, changes and paths are carried through a stored world", async ({ table }) => {
  test.slow();
  const oldNames = () => JSON.stringify(table.world).match(/.{0,60}bygone.{0,20}/gi) ?? [];
  const stored = (name) => table.world.documents.Actor.find((actor) => actor.name === name);
  const later = async (page) => {
    // That version's build would keep a copy at the old address.
    await page.route("**/tokens/bygone.svg", (route) => route.fulfill({ path: `dist/${TOKEN}` }));
    await withScript(laterVersion, RENAMES)(page);
  };

  const player = await table.join("player", later);
  const pell = `Actor.${stored("Pell the Unremembered")._id}`;
  const receipts = `flags.${OURS}.receipts`;
  expect(await read(player, pell, `${receipts}.gf6zMKkO8pCjZ9fq.change-0.edits`)).toEqual([
    { path: "spent.personal", before: 0, after: 3 },
  ]);
  expect(oldNames().length).toBeGreaterThan(12);

  const gm = await table.join("gm", later);
  await expect.poll(() => table.world.settings[`${OURS}.format`], { timeout: 120_000 }).toBe(900);
  expect(oldNames()).toEqual([]);
  const { Item, Scene, JournalEntry } = table.world.documents;
  const { effects, items, prototypeToken } = stored("Pell the Unremembered");
  const { delta } = Scene[0].tokens.find(({ name }) => name === "Legion Soldier (1)");
  const keyOf = (list) => list.at(-1).system.changes[0].key;
  expect([effects, items[0].effects, Item[0].effects, delta.effects].map(keyOf)).toEqual([
    ...Array(3).fill("system.spent.personal"),
    "system.impulse",
  ]);
  expect(delta.flags[OURS].receipts.card.hit.edits).toEqual([{ path: "impulse", after: 2 }]);
  expect(prototypeToken.texture.src).toBe(`systems/${OURS}/${TOKEN}`);
  expect(items[0]._stats.compendiumSource).toBe(`Compendium.${OURS}.${KNIFE}`);
  expect(JournalEntry[0].pages[0].text.content).toContain(KNIFE);

  await test.step("old cards still undo", async () => {
    const before = await read(gm, pell, "system");
    for (const id of ["gf6zMKkO8pCjZ9fq", "56lS8cx8kU7QkOB5"]) {
      await cardById(gm, id).getByRole("button", { name: /^Undo/ }).first().click();
      await settle(gm);
    }
    await expect.poll(() => read(gm, pell, "system.spent.personal")).toBe(before.spent.personal - 3);
    await expect.poll(() => read(gm, pell, "system.impulse")).toBe(before.impulse - 1);
    await expect.poll(() => read(gm, `${pell}.Item.Taken00000000000`, "system.description")).toBe("Bent");
  });
});
