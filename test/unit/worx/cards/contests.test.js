import { expect, test, vi } from "vitest";
import { createExalt, openWorx, placeFoe, setsOn } from "../table.js";

async function attacked() {
  const opened = await openWorx();
  const { gm, player } = opened;
  const uuid = await createExalt(opened, {
    paths: { solar: 2 },
    skills: { dodge: { rating: 2, excellency: { solar: 1 } } },
  });
  const demon = await placeFoe(opened, "Farisyya");
  const blow = await gm.roll(demon, "attack:0-0", { targets: [uuid], faces: [7, 7, 7, 1, 2, 3, 4, 5, 6, 8] });
  const dodge = await player.roll(uuid, "skill:dodge", { chips: { excellency: 1 }, faces: [9, 9, 1, 2] });
  return {
    ...opened,
    uuid,
    gobbled: () => gm.message(blow).system.gobbles.length,
    dodge: await player.card(dodge),
  };
}

test("two quick clicks on Gobble take two dice", async () => {
  const { dodge, gobbled } = await attacked();
  await Promise.all([dodge.click("Gobble a die"), dodge.click("Gobble a die")]);
  expect(gobbled()).toBe(2);
  await dodge.click("Give the dice back");
  expect(gobbled()).toBe(0);
});

test("undoing the cost of a defence's excellency dice gives back what it gobbled", async () => {
  const { gm, uuid, dodge, gobbled } = await attacked();
  await dodge.click("Gobble a die");
  await dodge.click("Undo");
  expect([gobbled(), gm.read(uuid, "system.motes.value"), dodge.has("Gobble a die")]).toEqual([0, 10, false]);
});

test("drawing and amending cards never goes through the whole log", async () => {
  const { player, dodge, gobbled } = await attacked();
  const scans = ["filter", "find", "some", "forEach", "map"].map((name) =>
    vi.spyOn(player.game.messages, name),
  );
  await player.card(player.messages[0]);
  await dodge.click("Gobble a die");
  await dodge.click("Contest or gobble");
  expect([gobbled(), scans.flatMap(({ mock }) => mock.calls)]).toEqual([1, []]);
});

test("an alteration is paid for when it is taken, and it and its price go back together", async () => {
  const opened = await openWorx();
  const { player } = opened;
  const uuid = await createExalt(opened, { paths: { solar: 2, patientHeron: 2 }, skills: { fight: 4 } });
  const card = await player.card(await player.roll(uuid, "skill:fight", { faces: [4, 4, 4, 4, 1, 2, 3] }));
  const state = () => [setsOn(card), player.read(uuid, "system.motes.value")];
  await card.click("Alter a set");
  for (const takeBack of ["4×4 → 2×6", "Undo"]) {
    await card.click("4×4 → 2×6");
    expect(state()).toEqual([["2×6"], 7]);
    await card.click(takeBack);
    expect(state()).toEqual([["4×4"], 10]);
  }
});

test("a dynamic contest shows its winner on both cards, and a named measure binds both", async () => {
  const opened = await openWorx();
  const { gm, player } = opened;
  const [anja, bram] = [await createExalt(opened), await createExalt(opened, { name: "Bram", owner: [] })];
  const roll = async (tab, uuid, faces, chips) =>
    player.card(await tab.roll(uuid, "skill:awareness", { faces, chips }));
  const theirs = await roll(gm, bram, [2, 2, 2]);
  await roll(gm, bram, [1, 2, 3], { contest: "width" });
  const ours = await roll(player, anja, [9, 9, 1]);
  await ours.click("Contest or gobble");
  expect([ours.all("Wider wins").length, ours.all("Higher wins").length]).toEqual([2, 1]);
  await ours.click("Higher wins");
  expect(ours.text).toContain("Wins on height, against Bram");
  expect(theirs.text).toContain("Loses on height, against Anja");
});
