import { expect, test } from "vitest";
import { createExalt, openWorx, weaponOf } from "../table.js";

const FENCER = { skills: { fight: 3, dodge: 4 }, gear: ["Dagger"] };

test("an attack's odds count a defence only as far as the user may know its dice", async () => {
  const opened = await openWorx();
  const { gm, player, table } = opened;
  const anja = await createExalt(opened, FENCER);
  const bram = await createExalt(opened, { ...FENCER, name: "Bram", owner: [] });
  const foe = await table.placeToken(bram);
  await table.startCombat([await table.placeToken(anja), foe]);
  const sheets = [];
  for (const tab of [gm, player]) {
    await tab.target(foe);
    sheets.push(await tab.sheet(anja, { tab: "combat" }));
  }
  const rows = () => sheets.map((sheet) => sheet.within(".eh-ore-roll", "Dagger"));
  const chances = () => rows().map((row) => Number.parseInt(row.all(".eh-chance")[0].textContent));
  expect(chances()).toEqual([85, 85]);

  await gm.roll(foe, "skill:dodge");
  expect(chances()).toEqual([expect.toSatisfy((chance) => chance < 50), 85]);
  expect(rows().map(({ text }) => text.includes("Counts the target's Dodge"))).toEqual([true, false]);

  await gm.setMessageMode("blind");
  const message = await gm.roll(foe, "declared:skill:dodge", { faces: [10, 10, 10, 10, 10, 10, 10] });
  expect(chances()).toEqual([0, 85]);
  await (await gm.card(message)).click("Reveal");
  expect(chances()).toEqual([0, 0]);
});

test("drawing a log reads each message a fixed number of times, however long the log is", async () => {
  const opened = await openWorx({ seats: ["gm"] });
  const { gm, table } = opened;
  const anja = await createExalt(opened, { ...FENCER, owner: [] });
  await gm.roll(anja, "skill:dodge");
  await table.startCombat([await table.placeToken(anja)]);
  await gm.roll(anja, weaponOf(gm, anja));
  await gm.roll(anja, `declared:${weaponOf(gm, anja)}`);
  const samples = gm.messages.map((message) => message.toObject());

  async function readsAfterAdding(rounds) {
    const copies = Array.from({ length: rounds }, (_, at) =>
      samples.map(({ _id, system, ...rest }) => ({
        ...rest,
        system: { ...system, round: system.round && `old${rounds}-${at}` },
      })),
    );
    const tab = await table.join("gm");
    await tab.finish(tab.window.ChatMessage.createDocuments(copies.flat()));
    const fresh = await tab.reload();
    let reads = 0;
    const messages = fresh.messages;
    for (const message of messages) {
      const { system } = message;
      Object.defineProperty(message, "system", { get: () => (reads++, system) });
    }
    await fresh.finish(Promise.all(messages.map((message) => message.renderHTML())));
    await fresh.close();
    return reads / messages.length;
  }
  // A defence looks at the last 30 rolls, so the shorter log already holds that many.
  const short = await readsAfterAdding(32);
  expect(short).toBeGreaterThan(1);
  expect(await readsAfterAdding(50)).toBeLessThan(short * 1.1);
});
