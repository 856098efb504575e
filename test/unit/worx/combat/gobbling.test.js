import { expect, test } from "vitest";
import { createExalt, openWorx, placeFoe, weaponOf } from "../table.js";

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

test("outside a round the odds tell of the best defence, and count one that was rolled ahead", async () => {
  const opened = await openWorx();
  const { gm, player, table } = opened;
  const anja = await createExalt(opened, FENCER);
  const foe = await table.placeToken(await createExalt(opened, { ...FENCER, name: "Bram", owner: [] }));
  const rows = [];
  for (const tab of [gm, player]) {
    await tab.target(foe);
    rows.push((await tab.sheet(anja, { tab: "combat" })).within(".eh-ore-roll", "Dagger"));
  }
  const chances = () => rows.map((row) => Number.parseInt(row.all(".eh-chance")[0].textContent));
  const dodge = () => gm.roll(foe, "skill:dodge", { faces: Array(7).fill(10) });
  expect(rows.map(({ text }) => /If the target rolls Dodge: [1-4]\d%/.test(text))).toEqual([true, false]);
  expect(chances()).toEqual([85, 85]);

  await dodge();
  expect(chances()).toEqual([0, 0]);
  await player.roll(anja, weaponOf(player, anja));
  expect(chances()).toEqual([85, 85]);
  await dodge();
  expect(chances()).toEqual([85, 85]);
});

test("in a round the odds count an ally's parry that defends the target", async () => {
  const opened = await openWorx();
  const { gm, player, table } = opened;
  const anja = await createExalt(opened, { skills: { parry: 3 }, paths: { solar: 1, turningBlade: 2 } });
  const bo = await table.placeToken(await createExalt(opened, { name: "Bo" }));
  const bram = await createExalt(opened, { ...FENCER, name: "Bram", owner: [] });
  await table.startCombat([await table.placeToken(anja), bo, await table.placeToken(bram)]);
  await gm.target(bo);
  const row = (await gm.sheet(bram, { tab: "combat" })).within(".eh-ore-roll", "Dagger");
  const chips = { "technique-turningBlade-2": true };
  await player.roll(anja, "declared:skill:parry", { chips, faces: Array(6).fill(10) });
  expect([row.text.includes("Counts the target's Parry"), row.all(".eh-chance")[0].textContent]).toEqual([
    true,
    expect.stringMatching(/^0/),
  ]);
});

test("a mob's odds count the defence that its attacks must use up", async () => {
  const opened = await openWorx();
  const { gm, player, table } = opened;
  const anja = await createExalt(opened, FENCER);
  const [token, mob] = [await table.placeToken(anja), await placeFoe(opened, "Road Bandits")];
  await table.startCombat([token, mob]);
  await gm.target(token);
  const row = (await gm.sheet(mob.actor)).within('[data-key="roll-attack:mob"]');
  const chance = () => Number.parseInt(row.all(".eh-chance")[0].textContent);
  expect([chance(), row.text]).toEqual([98, expect.stringContaining("If the target rolls Dodge")]);

  await player.roll(anja, "declared:skill:dodge", { faces: [10, 10, 1, 2, 3, 4, 5] });
  // Of eight dice, no set, one pair, two pairs and four of a kind all fail: 1.8 + 16.9 + 31.8 + 2.1%.
  expect([chance(), row.text]).toEqual([47, expect.stringContaining("Counts the target's Dodge")]);
  await gm.target(token, await table.placeToken(await createExalt(opened, { name: "Bo" })));
  expect([chance(), row.text]).toEqual([98, expect.stringMatching(/first target alone.*47%/)]);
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
