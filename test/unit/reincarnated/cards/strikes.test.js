import { expect, test } from "vitest";
import { lastWarning, openCircle, rowOn, scoring } from "../support.js";

const DODGE = "Not Where It Fell";

/** Dessa has 8 Impulse and 10 dice. Tamsin has a DV of 4, and a Power that adds 2 for 3 motes. */
async function openDuel() {
  const circle = await openCircle();
  const { gm, player, table, dessa, tamsin, attack } = circle;
  await gm.update(dessa, { "system.impulse": 8 });
  await table.addItem(tamsin, "reincarnated-powers", DODGE);
  const strike = (successes) =>
    player.roll(dessa, attack("strike", dessa, "Maul"), { faces: scoring(successes, 10), targets: [tamsin] });
  return { ...circle, strike };
}

test("two Strikes share the Impulse that there was", async () => {
  const { player, dessa, state, strike } = await openDuel();
  const [first, second] = [await player.card(await strike(5)), await player.card(await strike(5))];
  await first.click("Roll damage (6)");
  await second.click("Roll damage (2)");
  expect(player.messages.map(({ system }) => system.damageFaces.length)).toEqual([6, 2]);
  expect(state(dessa, "impulse")).toEqual([0]);
});

test("two users cannot both spend the last Impulse", async () => {
  const { gm, player, table, dessa, state } = await openDuel();
  await gm.update(dessa, { "system.impulse": 3 });
  await Promise.allSettled([gm, player].map((tab) => tab.roll(dessa, "disengage")));
  await table.settle();
  expect(state(dessa, "impulse")).toEqual([1]);
  expect(gm.messages).toHaveLength(1);
});

test("the Impulse behind the damage comes back only with the whole Strike", async () => {
  const { gm, player, player2, dessa, tamsin, state, strike } = await openDuel();
  const message = await strike(5);
  await (await player.card(message)).click("Roll damage", { faces: scoring(2, 8) });
  await (await player2.card(message)).click("Apply");
  const [damage] = state(tamsin, "damage");
  await (await rowOn(player, message, "−6 Impulse")).click("Undo");
  expect([...state(dessa, "impulse"), ...state(tamsin, "damage")]).toEqual([0, damage]);
  await (await rowOn(gm, message, "−6 Impulse")).click("Undo");
  expect([...state(dessa, "impulse"), ...state(tamsin, "damage")]).toEqual([8, 0]);
});

test("a defensive Power and its price come and go together", async () => {
  const { player, player2, tamsin, state, strike } = await openDuel();
  const card = await player2.card(await strike(5));
  const standing = () => [/Miss|Hit/.exec(card.text)[0], ...state(tamsin, "motes.personal")];
  await card.click(DODGE);
  expect(standing()).toEqual(["Miss", 4]);
  expect((await player.card()).text).toContain(`Defends with ${DODGE}`);
  await card.click(DODGE);
  expect(standing()).toEqual(["Hit", 7]);
  await card.click(DODGE);
  expect(standing()).toEqual(["Miss", 4]);
  await card.click("Undo");
  expect(standing()).toEqual(["Hit", 7]);
  expect(player.messages).toHaveLength(1);
});

test("a defence that cannot be paid for is not taken", async () => {
  const { gm, player2, tamsin, strike } = await openDuel();
  await gm.update(tamsin, { "system.spent": { personal: 7, peripheral: 8 } });
  const card = await player2.card(await strike(5));
  await card.click(DODGE);
  expect(lastWarning(player2)).toContain("has too few motes: 3 needed, 2 left");
  expect(card.text).toContain("Hit");
});

test("two players finish a Strike, with a defence, with no GM online", async () => {
  const { gm, player, player2, table, dessa, tamsin, state, strike } = await openDuel();
  await gm.close();
  const message = await strike(6);
  await (await player2.card(message)).click(DODGE);
  await (await player.card(message)).click("Roll damage (8)", { faces: scoring(2, 8) });
  await (await player2.card(message)).click("Apply");
  expect([...player.notifications, ...player2.notifications]).toEqual([]);
  const finished = [0, 4, 5];
  const standing = () => [...state(dessa, "impulse"), ...state(tamsin, "motes.personal", "damage")];
  expect(standing()).toEqual(finished);
  const returned = await table.join("gm");
  expect((await returned.card(message)).text).toContain("DV 6");
  expect(standing()).toEqual(finished);
});

test("undoing the price of an Excellency takes its successes, and leaves the dice", async () => {
  const { player, dessa, state, strike } = await openDuel();
  const message = await strike(3);
  const card = await player.card(message);
  await card.click("Excellency +5");
  expect([card.has("Roll damage"), ...state(dessa, "limit", "anima")]).toEqual([true, 1, 1]);
  await (await rowOn(player, message, "+1 Limit")).click("Undo");
  expect([card.has("Roll damage"), ...state(dessa, "limit", "anima", "impulse")]).toEqual([false, 0, 0, 6]);
  await card.click("Excellency +5");
  await card.click("Roll damage");
  expect((await rowOn(player, message, "+1 Limit")).has("Undo")).toBe(false);
});

test("an Excellency lists the Limit that it really gave", async () => {
  const { gm, player, dessa } = await openCircle();
  await gm.update(dessa, { "system.limit": 9 });
  const excel = async () =>
    (await player.card(await player.roll(dessa, "check:command", { chips: { excellency: true } }))).text;
  expect(await excel()).toContain("+1 Limit, and Limit Break");
  expect(await excel()).toMatch(/no Limit during a Limit Break · the anima rises a step/);
});

test("a fall lists its Limit, and the fallen can only rest", async () => {
  const { player, player2, tamsin, state, strike, attack } = await openDuel();
  const message = await strike(5);
  await (await player.card(message)).click("Roll damage", { faces: scoring(8, 8) });
  await (await player2.card(message)).click("Apply");
  expect((await player2.card(message)).text).toContain("−11 Health · falls: +1 Limit");
  const power = `power:${player.actor(tamsin).items.getName("Borrowed Wing").id}`;
  for (const action of ["check:athletics", attack("maneuver", tamsin, "Knife"), "dash", "strife", power])
    await expect(player2.roll(tamsin, action), action).rejects.toThrow("has no Health left");
  await player2.roll(tamsin, "rest");
  expect(state(tamsin, "bars.health.value", "limit")).toEqual([1, 1]);
});

test("the fallen can heal by a reflexive Power", async () => {
  const { gm, player, table, dessa, state } = await openCircle();
  await table.addItem(dessa, "reincarnated-powers", "That Never Happened");
  await gm.update(dessa, { "system.damage": 50 });
  await player.roll(dessa, `power:${player.actor(dessa).items.getName("That Never Happened").id}`);
  expect(state(dessa, "bars.health.value")).toEqual([5]);
});

test("with no GM online, a defence can still be switched off for its price", async () => {
  const { gm, player2, tamsin, state, strike } = await openDuel();
  await gm.close();
  const card = await player2.card(await strike(5));
  const standing = () => [/Miss|Hit/.exec(card.text)[0], ...state(tamsin, "motes.personal")];
  for (const control of [DODGE, "Undo"]) {
    await card.click(DODGE);
    expect(standing()).toEqual(["Miss", 4]);
    await card.click(control);
    expect(standing()).toEqual(["Hit", 7]);
  }
});

test("a blind Strike that hits keeps the rest of its Impulse until the reveal, and then undoes whole", async () => {
  const { gm, player, dessa, foe, attack, state } = await openCircle({ automaticApply: true });
  const { actor } = await foe("Road Bandit");
  await gm.update(dessa, { "system.impulse": 8 });
  await player.setMessageMode("blind");
  const faces = scoring(9, 12);
  const card = await gm.card(
    await player.roll(dessa, attack("strike", dessa, "Maul"), { faces, targets: [actor] }),
  );
  const seen = () => [...state(dessa, "impulse"), gm.read(actor, "system.damage") > 0];
  await card.click('[data-amendment="damage"]');
  expect(seen()).toEqual([6, false]);
  await card.click("Reveal");
  expect(seen()).toEqual([0, true]);
  await card.click("Undo all");
  expect(seen()).toEqual([8, false]);
});
