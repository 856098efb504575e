import { expect, test } from "vitest";
import { openTable } from "../support/table.js";

const documentsOf = async (gm, documentName) =>
  (
    await gm.finish(
      Promise.all(
        gm.game.packs.filter((pack) => pack.documentName === documentName).map((pack) => pack.getDocuments()),
      ),
    )
  ).flat();

test("every ready-made actor exports with its items, and every Style and Charm pastes back", async () => {
  const { gm } = await openTable({ seats: ["gm"] });
  for (const actor of await documentsOf(gm, "Actor")) {
    const text = await gm.api.exportText(actor, "text");
    expect(text.startsWith(`${actor.name}\n`)).toBe(true);
    expect(text, actor.name).not.toMatch(/undefined|NaN|\[object|EH\.[A-Z]|<\/?p>|@UUID|&#?\w+;/);
    for (const { name, type } of actor.items) expect(text, `${actor.name}'s ${type}`).toContain(name);
  }

  const items = await documentsOf(gm, "Item");
  const { publicText } = gm.module("common/export/prose.ts");
  const charms = items.filter(({ type }) => type === "charm");
  const styles = items.filter(({ type }) => type === "style");
  expect(Math.min(charms.length, styles.length)).toBeGreaterThan(10);
  for (const charm of charms) {
    const text = gm.module("games/second/sheets/items/charm-text.ts").default(charm);
    const [{ name, ...read }] = gm
      .module("games/second/rules/paste/parse-charms.ts")
      .parseCharms(text).charms;
    const stored = charm.system.toObject();
    expect(name).toBe(charm.name);
    expect(text.startsWith(`${name}\nCost: `)).toBe(true);
    expect(new charm.system.constructor(read).toObject()).toEqual({
      ...stored,
      description: publicText(stored.description),
    });
  }
  for (const style of styles) {
    const text = gm.module("common/export/style.ts").default(style);
    const [read] = gm.module("common/styles/rules/parse-styles.ts").parseStyles(text).styles;
    expect([read.name, read.bonuses]).toEqual([style.name, style.system.bonusList]);
  }
});

test("a player copies their character without its secrets, and nobody else's", async () => {
  const { gm, player, table } = await openTable({ seats: ["gm", "player"] });
  const harrow = await table.importActor("world-characters", "Harrow of the Dawn", { owner: player });
  const knight = await table.importActor("world-npcs", "Imperial Knight");
  await gm.update(knight, { "ownership.default": 1 });
  await gm.update(harrow, {
    name: "[b]Harrow*",
    "system.description": `<p>Born in <em>Nexus</em>. [[/act Cunning]]{Lie}</p>
      <section class="secret" id="secret-1"><p>A traitor.</p></section><p>@UUID[${harrow}]{He} left.</p>`,
  });
  for (const format of ["text", "markdown", "bbcode"]) {
    const text = await gm.api.exportText(harrow, format);
    expect(text).toContain("Born in Nexus. Lie\n\nHe left.");
    expect(text).not.toContain("traitor");
  }
  await expect(player.api.exportText(knight, "text")).rejects.toThrow("Observer");
  await expect(player.api.exportText(harrow, "html")).rejects.toThrow("format");
  expect((await player.sheet(knight)).has("Share or print")).toBe(false);

  await (await player.sheet(harrow)).click("Share or print");
  const window = await player.openWindow("Share [b]Harrow*");
  expect(window.text).toContain("Born in Nexus");
  expect(window.text).not.toContain("traitor");
  await window.click("Markdown");
  await window.click("Copy");
  expect(player.clipboard).toMatch(/^# \\\[b\\\]Harrow\\\*\n/);
});

test("a roll that names nobody goes to the open sheet, else to whoever has it, and asks between several", async () => {
  const { gm, player, table } = await openTable({ seats: ["gm", "player"], settings: { moreGames: [] } });
  const own = (pack, name) => table.importActor(pack, name, { owner: player });
  const odo = await own("worx-characters", "Odo Marrowgate");
  const harrow = await own("world-characters", "Harrow of the Dawn");
  await gm.update(player.user.uuid, { character: gm.actor(odo).id });
  const rollerOf = async (command) => (await player.say(command), player.lastMessage.system.actor);

  expect(await rollerOf("/act Cunning")).toBe(harrow);
  expect(await rollerOf("/act Scrutinize")).toBe(odo);
  expect(await rollerOf("/act move:Hold Fast")).toBe(harrow);

  const reeds = await own("world-characters", "Seven Reeds");
  player.answer({ answer: reeds }, null);
  expect(await rollerOf("/act Cunning")).toBe(reeds);
  await player.say("/act Cunning");
  expect(player.messages).toHaveLength(4);

  await player.sheet(harrow);
  expect(await rollerOf("/act Cunning")).toBe(harrow);
  expect(await rollerOf("/act Scrutinize")).toBe(odo);
  expect(player.notifications).toEqual([]);
});
