import { expect, test } from "vitest";
import { createExalt, openWorx, placeFoe, weaponOf } from "../table.js";

const LUNAR = {
  kind: "lunar",
  paths: { lunar: 3 },
  skills: { fight: 2, stealth: 1 },
  gear: ["Dagger", "Mail Hauberk"],
};
const rowOf = (sheet, action) => sheet.all(`[data-key="roll-${action}"]`)[0].textContent.replace(/\s+/g, " ");

test("a shape is learned, paid for, changes the sheet and undoes", async () => {
  const opened = await openWorx();
  const { player, table } = opened;
  const anja = await createExalt(opened, LUNAR);
  const sheet = await player.sheet(anja, { tab: "shapes" });
  expect(sheet.text).toContain("Tiger (Beast)");
  expect(sheet.text).not.toContain("Mammoth");
  await sheet.enter("Learn a shape", "Tiger (Beast)");
  await sheet.click("Take · 3 motes");
  const card = await player.card();
  expect(player.read(anja, "system.motes.value")).toBe(7);

  await sheet.click("Combat");
  expect(rowOf(sheet, "attack:unarmed")).toMatch(/Claws and fangs width \+ 2 killing.*7d/);
  expect(sheet.text).not.toContain("Dagger");
  const armour = () => player.module("games/worx/models/body.ts").armourOf(player.actor(anja)).torso;
  expect(armour()).toBe(0);
  await sheet.click("Skills");
  expect(rowOf(sheet, "skill:stealth")).toContain("6d");

  await card.click("Undo all");
  expect([player.read(anja, "system.motes.value"), armour()]).toEqual([10, 2]);
  expect(rowOf(sheet, "skill:stealth")).toContain("4d");

  await table.addItem(anja, "worx-shapes", "Mammoth");
  await sheet.click("Shapes");
  expect(sheet.within(".eh-entry", "Mammoth").text).toContain("None of your ranks allows");
  await sheet.click("Take · 3 motes");
  await player.finish(player.actor(anja).items.getName("Tiger").delete());
  expect([player.read(anja, "system.shape.id"), sheet.has("Return to your own shape")]).toEqual(["", false]);

  const solar = await player.sheet(await createExalt(opened, { name: "Bram" }));
  expect(solar.buttons).not.toContain("Shapes");
});

test("the Curse pays for one change of shape at a time", async () => {
  const opened = await openWorx();
  const { player, table } = opened;
  const anja = await createExalt(opened, { ...LUNAR, curseTics: 10 });
  for (const name of ["Bear", "Wolf"]) await table.addItem(anja, "worx-shapes", name);
  const sheet = await player.sheet(anja, { tab: "shapes" });
  await sheet.click("Pay with a tic");
  await sheet.within(".eh-entry", "Bear").click("Take · 1 tic");
  expect(player.read(anja, "system")).toMatchObject({ curseTics: 11, motes: { value: 10 } });
  await sheet.click("Take · 3 motes");
  expect(player.read(anja, "system")).toMatchObject({ curseTics: 11, motes: { value: 7 } });
});

test("beside another action, a change of shape takes the widest set and its motes", async () => {
  const opened = await openWorx();
  const { player, table } = opened;
  const anja = await createExalt(opened, LUNAR);
  await table.addItem(anja, "worx-shapes", "Bear");
  const mob = await placeFoe(opened, "Road Bandits");
  const { id } = player.actor(anja).items.getName("Bear");
  const chips = { action2: `shape:${id}` };
  await player.roll(anja, weaponOf(player, anja), { targets: [mob], chips, faces: [9, 9, 1, 2] });
  expect((await player.card()).text).toMatch(/Change shape: Bear 2×9.*Dagger no set/);
  expect(player.read(anja, "system")).toMatchObject({ shape: { id }, motes: { value: 7 } });
});

test("draining moves motes and shock by its card, and only from those who can be drained", async () => {
  const opened = await openWorx();
  const { gm, player, table } = opened;
  const knight = await createExalt(opened, {
    kind: "abyssal",
    paths: { abyssal: 1, corruptedSolar: 2 },
    skills: { intimidate: 3 },
  });
  const victim = await createExalt(opened, {
    name: "Odo",
    kind: "mortal",
    owner: [],
    gear: ["Plate Armour"],
  });
  const state = () => [gm.read(knight, "system.motes.value"), gm.read(victim, "system.wounds.shock")];
  const message = await player.roll(knight, "Drain motes", { targets: [victim], faces: [5, 5, 5, 1] });
  await (await gm.card(message)).click("Apply");
  expect(state()).toEqual([16, 3]);
  await (await gm.card(message)).click("Undo all");
  expect(state()).toEqual([10, 0]);

  const solar = await createExalt(opened, { name: "Bram", owner: [] });
  await player.roll(knight, "task:drain", { targets: [solar], faces: [5, 5, 5, 1] });
  expect([...state(), gm.read(solar, "system.wounds.shock")]).toEqual([10, 0, 0]);
  await expect(gm.roll(knight, "task:drain", { targets: [solar] })).rejects.toThrow(
    "Only a mortal can be drained",
  );

  const corpse = await createExalt(opened, {
    name: "Cy",
    owner: [],
    kind: "mortal",
    wounds: { killing: 30 },
  });
  const fled = await table.createActor({ name: "Mob", type: "worx-mob", system: { members: { value: 0 } } });
  for (const victim of [corpse, fled])
    await expect(player.roll(knight, "task:drain", { targets: [victim] })).rejects.toThrow("no life left");
});

test("Excess marks a tic only for a price that it waives, and a gift's break leads its card", async () => {
  const opened = await openWorx();
  const { player } = opened;
  const skills = { fight: { rating: 2, excellency: { solar: 1 } } };
  const anja = await createExalt(opened, { paths: { solar: 2 }, skills, curseTics: 14 });
  await player.roll(anja, "skill:fight", { chips: { "technique-curse_4": true } });
  expect(player.read(anja, "system.curseTics")).toBe(14);

  await player.roll(anja, "skill:fight", { chips: { "technique-curse_4": true, excellency: 1 } });
  const card = await player.card();
  expect(card.all(".eh-outcome")[0].textContent).toMatch(/^Anja breaks\s*Either turn against/);
  await card.click("Undo");
  expect([card.all(".is-headline").length, player.read(anja, "system.curseTics")]).toEqual([0, 14]);
});

test("a double click pays for one change of shape", async () => {
  const opened = await openWorx();
  const { player, table } = opened;
  const anja = await createExalt(opened, LUNAR);
  await table.addItem(anja, "worx-shapes", "Tiger");
  const sheet = await player.sheet(anja, { tab: "shapes" });
  await Promise.all([sheet.click("Take · 3 motes"), sheet.click("Take · 3 motes")]);
  expect([player.read(anja, "system.motes.value"), player.messages.length]).toEqual([7, 1]);
});

test("a raksha's change is no second action, and in a fight it needs the GM", async () => {
  const opened = await openWorx();
  const { gm, player, table } = opened;
  const anja = await createExalt(opened, { kind: "commonRaksha", paths: { raksha: 4 } });
  await table.addItem(anja, "worx-shapes", "Bear");
  const bear = player.actor(anja).items.getName("Bear").id;
  const dodge = player.roll(anja, "skill:dodge", { chips: { action2: `shape:${bear}` } });
  await expect(dodge).rejects.toThrow("Second action");
  const take = async (tab) => (await tab.sheet(anja, { tab: "shapes" })).click('[data-do="takeShape"]');
  const worn = () => gm.read(anja, "system.shape.id");
  await take(player);
  expect(worn()).toBe(bear);

  await (await player.card()).click("Undo");
  await table.startCombat([await table.placeToken(anja, { actorLink: true })]);
  await gm.finish(gm.game.combat.startCombat());
  await take(player);
  expect([worn(), player.notifications]).toEqual(["", [expect.stringContaining("half a minute")]]);
  await gm.answer(true);
  await take(gm);
  expect(worn()).toBe(bear);
});
