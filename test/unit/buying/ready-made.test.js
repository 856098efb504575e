import { expect, test } from "vitest";
import { GAMES, openTable } from "../support/table.js";

const FLAGS = { world: "isBuilt", worx: "built", second: "built", reincarnated: "isBuilt" };

test.each(GAMES)("%s: each ready-made character is one that its builder would finish", async (game) => {
  const { gm, table } = await openTable({ settings: { game }, seats: ["gm"] });
  const found = {};
  const { index } = gm.game.packs.get(`exalted-hacks.${game}-characters`);
  for (const { name } of index) {
    const uuid = await table.importActor(`${game}-characters`, name);
    await gm.update(uuid, { [`system.${FLAGS[game]}`]: false });
    const ledger = () => gm.actor(uuid).system.toObject().ledger;
    const paid = ledger();
    const sheet = await gm.sheet(uuid);
    await sheet.click('[data-do="openBuilder"]');
    const builder = gm.openWindow(gm.windows.at(-1));
    // The last step lists the problems of all.
    await builder.click(".eh-steps li:last-child button");
    found[name] = builder.all(".eh-problems li").map(({ textContent }) => textContent);
    expect(ledger(), name).toEqual(paid);
    await builder.close();
    await sheet.close();
  }
  expect(found).toEqual(Object.fromEntries(index.map(({ name }) => [name, []])));
});
