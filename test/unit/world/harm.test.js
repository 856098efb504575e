import { expect, test } from "vitest";
import { announceKind } from "../support/kinds.js";
import { withHarrow } from "./support.js";

const TIGER = "Tiger Warrior Training Technique";
const KETTLE = "Iron Kettle Body";

const hit = async (tab, hero, amount) => tab.card(await announceKind(tab, hero, "world.harm", { amount }));

async function miss(player, hero) {
  const chips = { excellency: true };
  return player.roll(hero, "move:unveil-animus", { faces: [1, 1], chips });
}

test("two quick clicks on Take Harm are 2 Harm", async () => {
  const { player, hero, stored } = await withHarrow();
  const sheet = await player.sheet(hero);
  await Promise.all([sheet.click("Take 1 Harm"), sheet.click("Take 1 Harm", { detail: 2 })]);
  expect(stored("harm")).toBe(2);
});

test("negative Harm heals, and its card says by how much", async () => {
  const { player, hero, stored } = await withHarrow([TIGER]);
  await hit(player, hero, 1);
  const card = await hit(player, hero, -3);
  expect(stored("harm")).toBe(0);
  expect(card.text).toMatch(/heals 1 Harm.*Applied/);
  expect(card.has("Answer with")).toBe(false);
  expect((await hit(player, hero, -1)).text).not.toContain("Applied");
});

test("a later wound survives the undo of one from before a deleted rest", async () => {
  const { gm, player, hero, stored } = await withHarrow();
  const first = await hit(player, hero, 2);
  const rest = await announceKind(gm, hero, "world.rest");
  await hit(player, hero, 2);
  await gm.finish(rest.delete());
  await first.click("Undo");
  expect(stored("harm")).toBe(2);
  expect(player.notifications.at(-1)).toContain("world.rest");
});

test("nobody stays dead without the Harm that killed them", async () => {
  const { player, hero, stored } = await withHarrow();
  await hit(player, hero, 5);
  const blow = await hit(player, hero, 1);
  player.answer(true);
  await (await player.sheet(hero)).click("Accept death");
  const death = await player.card();
  await blow.click("Undo");
  expect([stored("harm"), stored("isDead")]).toEqual([6, true]);
  await expect(hit(player, hero, -1)).rejects.toThrow("cannot be dead without lethal Harm");

  await death.click("Undo");
  player.answer(true);
  await blow.click("Accept death");
  expect(stored("isDead")).toBe(true);
  // A death that was accepted on the blow's own card goes with that card.
  await blow.click("Undo");
  expect([stored("harm"), stored("isDead")]).toEqual([5, false]);
});

test("Excellency costs nothing on a hit, and the Curse lasts while either of two misses stands", async () => {
  const { gm, player, hero, stored } = await withHarrow();
  await player.roll(hero, "move:unveil-animus", { faces: [5, 5], chips: { excellency: true } });
  expect(stored("isCursed")).toBe(false);

  const misses = [await miss(player, hero), await miss(player, hero)];
  const own = await player.card(misses[0]);
  expect(own.text).toContain("Weak hit");
  expect(own.text).not.toContain("hard move");
  expect(own.has("Shift the result")).toBe(false);
  expect((await player.sheet(hero)).within(".eh-banner").text).toMatch(/Pride.*until you have ruined/);

  const [first, second] = [await gm.card(misses[0]), await gm.card(misses[1])];
  expect(first.text).toContain("hard move");
  await first.click("Shift the result up a step");
  expect(stored("isCursed")).toBe(true);
  await second.click("Shift the result up a step");
  expect(stored("isCursed")).toBe(false);
});

test("a move answers a blow once, for good or until things calm", async () => {
  const { gm, player, table, hero, stored } = await withHarrow([TIGER, KETTLE]);
  const demon = await table.importActor("demons", "Farisyya");
  const blow = async (amount) => player.card(await gm.roll(demon, `harm:${amount}`, { targets: [hero] }));
  await hit(player, hero, 2);

  const first = await blow(1);
  player.fixDice([4, 4, 4, 4]);
  await Promise.all([first.click("Answer with Tiger"), first.click("Answer with Tiger")]);
  expect(stored("harm")).toBe(2);
  expect(first.has("Answer with")).toBe(false);

  await (await blow(3)).click("Answer with Iron Kettle", { faces: [4, 4] });
  expect(stored("harm")).toBe(5);
  await (await player.card()).click("The wound does not affect");
  expect(stored("harm")).toBe(2);
  await (await player.sheet(hero)).click("Take the 3 Harm that you put off");
  expect(stored("harm")).toBe(5);
});

test.each([
  ["a rest", "world.rest", {}],
  ["healing", "world.harm", { amount: -2 }],
])("a blow from before %s can no longer be answered", async (_name, kind, args) => {
  const { player, hero } = await withHarrow([TIGER]);
  const old = await hit(player, hero, 2);
  expect(old.has("Answer with")).toBe(true);
  await announceKind(player, hero, kind, args);
  const fresh = await hit(player, hero, 2);
  expect([old.has("Answer with"), fresh.has("Answer with")]).toEqual([false, true]);
});

test("an answer that was rolled before a rest does not heal a new wound", async () => {
  const { player, hero, stored } = await withHarrow([KETTLE]);
  await (await hit(player, hero, 2)).click("Answer with Iron Kettle", { faces: [4, 4] });
  const answer = await player.card();
  await announceKind(player, hero, "world.rest");
  await hit(player, hero, 2);
  await answer.click("The wound does not affect");
  await answer.click("Apply");
  expect(player.notifications.at(-1)).toContain("has healed since");
  expect([stored("harm"), stored("deferredHarm")]).toEqual([2, 0]);
});

test("grievous harm kills a mortal, and its player learns nothing of its nature first", async () => {
  const { gm, player, table, hero } = await withHarrow();
  const knight = await table.placeToken(await table.importActor("world-npcs", "Imperial Knight"));
  const message = await player.roll(hero, "move:smite-a-foe", { faces: [6, 6], targets: [knight] });
  expect((await player.card(message)).text).not.toContain("mortal");
  await (await gm.card(message)).within(".eh-change", "kills a mortal").click("Apply");
  expect((await gm.sheet(knight)).text).toContain("Slain");
});

test("two rolls at once spend one forward once", async () => {
  const { gm, player, table, hero } = await withHarrow();
  await announceKind(player, hero, "world.modifier", { row: "boost" });
  const rolls = await Promise.allSettled([gm, player].map((tab) => tab.roll(hero, "stat:cunning")));
  await table.settle();
  expect(rolls.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect(gm.messages.filter(({ type }) => type === "world-move")).toHaveLength(1);
});
