import { expect, test } from "vitest";
import { SPELLS } from "../paths/ranks.js";
import { createExalt, openWorx, placeFoe } from "../table.js";

const spellOf = (tab, uuid, name) => `spell:${tab.actor(uuid).items.getName(name).id}`;
const conditionsOf = (tab, uuid) => Object.values(tab.read(uuid, "system.fortunes")).map(({ name }) => name);

test("astrology sets no ten, needs its own house, and goes by the width of the casting", async () => {
  const opened = await openWorx();
  const { gm, player } = opened;
  const spells = ["The Last Quarrel", "The Old Campaigner"];
  const anja = await createExalt(opened, { paths: { solar: 1, endings: 2 }, skills: { plead: 3 }, spells });
  const hex = (name) => ({ name, does: "penalty", amount: 1, lasting: true });
  const fortunes = Object.fromEntries(["a", "b", "c", "d"].map((name) => [name, hex(name)]));
  const bram = await createExalt(opened, { name: "Bram", owner: [], fortunes });
  expect((await player.sheet(anja, { tab: "magic" })).text).toContain("Needs House of Battles at rank 1");

  const cast = (faces) => player.roll(anja, spellOf(player, anja, spells[0]), { targets: [bram], faces });
  expect((await player.card(await cast([10, 10, 10, 4, 5, 6]))).text).toContain("needs 4 tens, has 3");
  await gm.update(anja, { "system.motes.value": 10 });
  const message = await cast([10, 10, 10, 10, 10, 6]);
  const card = await player.card(message);
  expect(card.text).toContain("It lasts a season. A blessing or curse can cover a household.");
  await card.click("A debt or a bond of service lapses.");
  await (await gm.card(message)).click("Apply");
  expect(conditionsOf(gm, bram)).toEqual(["d"]);
});

test("a shaping's conditions are withheld from one who sees through it, and lifted from one who does so later", async () => {
  const opened = await openWorx();
  const { gm, player } = opened;
  const name = "The Feast That Never Was";
  const host = await createExalt(opened, {
    ...{ name: "Host", owner: [], motes: { value: 30 } },
    ...{ paths: { solar: 1, cup: 2 }, skills: { fascinate: 2 }, spells: [name] },
  });
  const guest = await createExalt(opened, { stats: { command: 4 }, skills: { integrity: 3 } });
  const cast = async () =>
    player.card(await gm.roll(host, spellOf(gm, host, name), { targets: [guest], faces: [10, 10, 1, 2] }));

  const doubted = await cast();
  expect(doubted.text).toContain("A guest at the feast");
  await doubted.click("Resist shaping", { faces: [5, 5, 5, 1, 2, 3, 4] });
  expect(doubted.text).not.toContain("A guest at the feast");

  const believed = await cast();
  await believed.click("Apply all");
  await expect(player.roll(guest, "attack:unarmed")).rejects.toThrow("A guest at the feast");
  await believed.click("Resist after believing", { faces: [5, 5, 5, 1] });
  expect(conditionsOf(gm, guest)).toEqual(["Distracted by shaping"]);
  await (await player.card()).click("Undo all");
  expect(conditionsOf(gm, guest)).toContain("A guest at the feast");
});

test("every effect of every spell reaches its card", async () => {
  const opened = await openWorx({ seats: ["gm"] });
  const { gm } = opened;
  const spells = SPELLS.filter(({ effects }) => effects.length);
  const schools = spells.flatMap(({ school }) => school?.key ?? []);
  const anja = await createExalt(opened, {
    ...{ owner: [], essence: 5, motes: { value: 999 }, spells: spells.map(({ name }) => name) },
    paths: Object.fromEntries([...schools, "devonian", "ajaian", "weaving"].map((key) => [key, 5])),
  });
  const bram = await createExalt(opened, { name: "Bram", owner: [] });
  const mob = await placeFoe(opened, "Road Bandits");
  const { findCard } = gm.module("rolls/card.ts");
  const kind = gm.module("games/worx/cards/casting.ts").default;

  for (const { name, effects } of spells) {
    gm.fixDice(Array(10).fill(10));
    const message = await gm.roll(anja, spellOf(gm, anja, name), { targets: [bram, mob] });
    const card = findCard(message.id);
    const ids = [...(await gm.finish(kind.changes(card))), ...kind.questions(card)].map(({ id }) => id);
    const { text } = await gm.card(message);
    const missing = effects.filter((effect, at) =>
      effect.kind === "shorten"
        ? !text.includes("work takes")
        : !ids.some((id) => id === `${effect.kind}-${at}` || id.includes(`-spell-result-${at}-`)),
    );
    expect([name, missing]).toEqual([name, []]);
  }
});

test("a GM gives a spell a school and an effect from its sheet", async () => {
  const opened = await openWorx({ seats: ["gm"] });
  const { gm } = opened;
  const anja = await createExalt(opened, { owner: [], spells: ["Winter in the Marrow"] });
  const { uuid } = gm.actor(anja).items.getName("Winter in the Marrow");
  const sheet = await gm.sheet(uuid, { editing: true });
  await sheet.enter('[data-change="setMagic"]', "Astrology");
  await sheet.enter('[data-change="setSchool"]', "House of Endings");
  await sheet.click("Add an effect");
  await sheet.enter('[data-field="system.effects.0.plus"]', "Width");
  await sheet.click("Edit");
  expect(sheet.text).toMatch(/House of Endings, rank 3.*each target: −\(Width \+ 1\)d for the scene/s);

  await sheet.click("Edit");
  await sheet.enter('[data-change="setMagic"]', "Sorcery");
  expect(gm.read(uuid, "system.school.key")).toBe("");
});

test("a rank without a roll puts its choices on its card", async () => {
  const opened = await openWorx();
  const { gm, player } = opened;
  const anja = await createExalt(opened, { paths: { solar: 1, courier: 4 } });
  const sheet = await player.sheet(anja, { tab: "paths" });
  await sheet.within('[data-key="powers"]').click("Word on the Wind");
  await (await player.card()).click("Everyone within a mile hears one sentence.");
  expect((await gm.card()).all(".eh-option").map(({ textContent }) => textContent)).toEqual([
    "Everyone within a mile hears one sentence.",
  ]);
});

test("the calendar ends a spell's conditions when their days run out, and undo brings them back", async () => {
  const opened = await openWorx();
  const { gm, player } = opened;
  const spells = ["The Old Campaigner", "Sworn Under the Peach Tree"];
  const anja = await createExalt(opened, {
    ...{ paths: { solar: 1, battles: 1, staff: 2 }, spells, motes: { value: 30 } },
    skills: { tactics: 3, fascinate: 3 },
    fortunes: { oath: { name: "Oath", does: "passion", amount: 1, lasting: true } },
  });
  const mob = await placeFoe(opened, "Road Bandits");
  const demon = await placeFoe(opened, "Farisyya");
  const cast = (name, targets) =>
    player.roll(anja, spellOf(player, anja, name), { targets, faces: [10, 10, 10, 10, 5, 6] });
  await cast(spells[0], []);
  await (await gm.card(await cast(spells[1], [mob, demon]))).click("Apply all");
  const { stateOf } = gm.module("games/worx/models/actors.ts");
  const days = () =>
    [anja, mob.actor, demon.actor].map((uuid) =>
      Object.values(stateOf(gm.actor(uuid)).fortunes).map((row) => row.days),
    );
  expect(days()).toEqual([
    [0, 28],
    [5, 5],
    [5, 5],
  ]);

  const { passTime, passDowntime } = gm.module("common/gm-screen/passage.ts");
  await gm.finish(passTime("scene"));
  await gm.finish(passTime("day"));
  expect((await player.sheet(anja)).text).toContain("days left: 27");
  await gm.finish(passDowntime(4));
  expect(days()).toEqual([[0, 23], [], []]);
  expect((await gm.card()).text).toContain("comes to the end of Stand by your sworn kin");
  expect((await player.card()).text).not.toContain("sworn kin");
  await (await gm.card()).click("Undo all");
  expect(days()).toEqual([
    [0, 27],
    [4, 4],
    [4, 4],
  ]);
  await gm.finish(passDowntime(27));
  expect(conditionsOf(gm, anja)).toEqual(["Oath"]);
});
