import { expect, test } from "vitest";
import { openCircle, rowOn, scoring } from "../support.js";

const BREAK = expect.stringMatching(/Limit Break: Dessa.*Sends her allies away/);

async function openAtLimit(limit) {
  const circle = await openCircle();
  const { gm, dessa } = circle;
  await gm.update(dessa, { "system.limit": limit });
  const headlines = async (message = gm.lastMessage) =>
    (await gm.card(message)).all(".is-headline").map(({ textContent }) => textContent);
  return { ...circle, headlines };
}

/** Each takes Dessa from 9 Limit into a Limit Break, on the newest card. */
const ROUTES = {
  "an Excellency": ({ player, dessa }) =>
    player.roll(dessa, "check:athletics", { chips: { excellency: true } }),
  async "an Excellency after the dice"({ player, dessa }) {
    const roll = await player.roll(dessa, "check:athletics", { faces: scoring(0, 12) });
    await (await player.card(roll)).click('[data-amendment="excellency"]');
  },
  "the Curse's trigger": ({ player, dessa }) => player.roll(dessa, "provoke"),
  "giving in": ({ player, dessa }) => player.roll(dessa, "breakLimit"),
  "a stress roll": ({ player, dessa }) => player.roll(dessa, "stress", { faces: [3] }),
  "the sheet's track": async ({ player, dessa }) => (await player.sheet(dessa)).click("Limit 10"),
  async "a Power"({ player, table, dessa }) {
    await table.addItem(dessa, "reincarnated-powers", "Let the Edges Run");
    player.answer("The wall has a door.");
    await (
      await player.sheet(dessa, { tab: "powers" })
    )
      .within("li", "Let the Edges Run")
      .click('[data-do="roll"]');
  },
};

test.each(Object.keys(ROUTES))("a Limit Break by %s is its card's headline", async (route) => {
  const circle = await openAtLimit(9);
  await ROUTES[route](circle);
  expect(await circle.headlines()).toEqual([BREAK]);
});

test("Limit below 10 is no headline, and neither is a Break that was undone", async () => {
  const circle = await openAtLimit(8);
  expect(await circle.headlines(await ROUTES["an Excellency"](circle))).toEqual([]);
  const breaking = await ROUTES["an Excellency"](circle);
  await (await rowOn(circle.player, breaking, "Limit Break")).click("Undo");
  expect(await circle.headlines(breaking)).toEqual([]);
});

test("a fall that brings the tenth Limit has both headlines", async () => {
  const { gm, dessa, headlines } = await openAtLimit(9);
  const { wound } = gm.module("games/reincarnated/changes/state.ts");
  const changes = [wound.on(dessa, { amount: 30 })];
  await gm.finish(gm.module("rolls/notice.ts").announce(gm.actor(dessa), { title: "Rockfall", changes }));
  expect(await headlines()).toEqual([expect.stringMatching(/Dessa.* falls/), BREAK]);
});
