import { expect, test } from "vitest";
import { openCircle } from "../support.js";

test("two users who each take 1 from a track take 2", async () => {
  const { gm, player, dessa, state } = await openCircle();
  const sheets = [await gm.sheet(dessa), await player.sheet(dessa)];
  const health = Number(sheets[0].value("Health"));
  await Promise.all(sheets.map((sheet) => sheet.enter("Health", health - 1)));
  expect(state(dessa, "damage")).toEqual([2]);
});

test("a signed entry is relative in every track", async () => {
  const { player, dessa, state } = await openCircle();
  const sheet = await player.sheet(dessa);
  for (const track of ["Health", "Personal", "Peripheral", "Impulse"])
    for (const entry of ["5", "+2", "-1"]) await sheet.enter(track, entry);
  expect(state(dessa, "bars.health.value", "motes", "impulse")).toEqual([
    6,
    { personal: 6, peripheral: 6 },
    6,
  ]);
});

test("a new scene on the sheet ends a Style held in guard and a suppression", async () => {
  const { gm, player, dessa, state } = await openCircle();
  await gm.update(dessa, {
    "system.holdings": { guard: { style: "crane", bonus: 1 }, silenced: { pride: true } },
  });
  await (await player.sheet(dessa, { tab: "Story" })).click("New scene");
  expect(state(dessa, "holdings.guard.style", "holdings.silenced")).toEqual(["", {}]);
});

test("a wound from before a day's rest cannot heal a later one", async () => {
  const { player, dessa, state } = await openCircle();
  const { announce } = await player.module("rolls/notice.ts");
  const { wound } = await player.module("games/reincarnated/changes/state.ts");
  const hurt = () =>
    player.finish(
      announce(player.actor(dessa), { title: "A cut", changes: [wound.on(dessa, { amount: 2 })] }),
    );
  const first = await hurt();
  await player.roll(dessa, "day");
  await hurt();
  await (await player.card(first)).click("Undo");
  expect(state(dessa, "damage")).toEqual([2]);
});

test("Resources are bounded", async () => {
  const { gm, dessa, state } = await openCircle();
  await gm.update(dessa, { "system.resources": 1e21 });
  expect(state(dessa, "resources")).toEqual([100_000]);
});
