import { expect, test } from "vitest";
import { lastWarning, openCircle } from "../support.js";

/** Tamsin has 4 XP left from creation. */
async function openShop(xp = 30) {
  const circle = await openCircle();
  const { gm, player2: buyer, table, tamsin } = circle;
  const { awardXp } = await gm.module("common/ledger/changes.ts");
  const award = (amount) => gm.finish(awardXp([gm.actor(tamsin)], amount, "A long road"));
  const sheet = await buyer.sheet(tamsin, { tab: "Advance" });
  const awarded = await award(xp);
  const raise = async (name) => (await sheet.click(`Raise ${name}`), buyer.card());
  const buy = async (name, pack = "reincarnated-powers") => {
    await sheet.drop(await table.packUuid(pack, name));
    return buyer.card();
  };
  const held = (name) => gm.actor(tamsin).items.filter((item) => item.name === name).length;
  return { ...circle, buyer, sheet, award, awarded, raise, buy, held };
}

test("no ready-made character breaks a rule", async () => {
  const { gm, table } = await openCircle();
  const violations = (await gm.module("games/reincarnated/models/violations.ts")).default;
  const { index } = gm.game.packs.get("exalted-hacks.reincarnated-characters");
  expect(index.size).toBe(4);
  for (const { name } of index) {
    const actor = gm.actor(await table.importActor("reincarnated-characters", name));
    expect(violations(actor.system.toObject(), actor.items.contents), name).toEqual([]);
  }
});

test("an award that was spent is undone only if the GM allows the debt", async () => {
  const { gm, tamsin, awarded, raise, state } = await openShop(10);
  await raise("Strength");
  const card = await gm.card(awarded);
  gm.answer(false);
  await card.click("Undo");
  expect(state(tamsin, "totalXp")).toEqual([10]);
  gm.answer(true);
  await card.click("Undo");
  expect(state(tamsin, "totalXp", "attributes.strength")).toEqual([0, 2]);
});

test("a player cannot overspend", async () => {
  const { buyer, tamsin, raise, buy, held, state } = await openShop(1);
  await raise("Strength");
  expect(lastWarning(buyer)).toContain("Costs 6 XP, with 5 to spend");
  await buy("Cult", "reincarnated-merits");
  expect(lastWarning(buyer)).toContain("Costs 2 Resources");
  expect([held("Cult"), ...state(tamsin, "attributes.strength", "resources")]).toEqual([0, 1, 0]);
});

test("dots are undone newest first, so that none is free", async () => {
  const { buyer, tamsin, raise, state } = await openShop();
  const first = await raise("Intelligence");
  await raise("Intelligence");
  await first.click("Undo");
  expect(lastWarning(buyer)).toContain("would need undoing first");
  expect(state(tamsin, "attributes.intelligence")).toEqual([4]);
});

test("a dot that a later Power needs stays until the Power is undone", async () => {
  const { buyer, tamsin, raise, buy, state } = await openShop();
  await raise("Endurance");
  await raise("Endurance");
  const third = await raise("Endurance");
  const power = await buy("Deep Well of Life");
  await third.click("Undo");
  expect(lastWarning(buyer)).toContain("Deep Well of Life needs Endurance 3.");
  await power.click("Undo");
  await third.click("Undo");
  expect(state(tamsin, "abilities.endurance")).toEqual([2]);
});

test("a merit that a later Spell needs stays", async () => {
  const { gm, buyer, tamsin, buy, held } = await openShop();
  await gm.update(tamsin, { "system.resources": 10 });
  const merit = await buy("Initiation", "reincarnated-merits");
  await buy("Hailstones of Salt");
  await merit.click("Undo");
  expect(lastWarning(buyer)).toContain("needs an Initiation merit");
  expect(held("Initiation")).toBe(1);
});

test("an Endowment of four dots opens the Lesser Charms of its Ability, and no others", async () => {
  const { gm, table, dessa } = await openCircle();
  await table.addItem(dessa, "reincarnated-merits", "Endowment");
  const merit = `system.merits.${gm.actor(dessa).items.getName("Endowment").id}`;
  const foreignWith = async (rating) => {
    await gm.update(dessa, { [merit]: { rating, detail: "Luck" }, "system.abilities.luck": 3 });
    const offers = await gm.finish(gm.api.offers(dessa));
    return ["Best of Three", "Stolen Second"].map((name) =>
      offers.find(({ label }) => label === name).violations.some((text) => text.includes("Nocturnal Charm")),
    );
  };
  expect(await foreignWith(3)).toEqual([true, true]);
  expect(await foreignWith(4)).toEqual([false, true]);
});

test("a Power that a later one comes after stays", async () => {
  const { gm, buyer, sheet, buy, held } = await openShop();
  const first = await buy("Not Where It Fell");
  const system = { prerequisite: "Not Where It Fell" };
  await sheet.drop(
    await gm.finish(gm.window.Item.create({ name: "Nowhere", type: "reincarnated-power", system })),
  );
  await first.click("Undo");
  expect(lastWarning(buyer)).toContain("Nowhere comes after Not Where It Fell.");
  expect(held("Not Where It Fell")).toBe(1);
});

test("an undone purchase cannot be applied beside its replacement", async () => {
  const { buyer, tamsin, sheet, buy, held, state } = await openShop();
  const specialise = async () => {
    buyer.answer("Tides");
    await sheet.click("further Lore specialty");
    return buyer.card();
  };
  for (const purchase of [() => buy("Not Where It Fell"), specialise]) {
    const first = await purchase();
    await first.click("Undo");
    await purchase();
    await first.click("Apply");
    expect(lastWarning(buyer)).toMatch(/held only once|already has/);
  }
  expect([held("Not Where It Fell"), ...state(tamsin, "extraSpecialties.lore")]).toEqual([1, ["Tides"]]);
});

test("an award says when it raises Essence", async () => {
  const { gm, awarded, award } = await openShop(24);
  const rising = await gm.card(await award(1));
  expect(rising.text).toContain("reaches Essence 2");
  expect((await gm.card(awarded)).text).not.toContain("Essence");
  await rising.click("Undo");
  expect(rising.text).not.toContain("Essence");
});
