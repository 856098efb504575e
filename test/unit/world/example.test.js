import { expect, test } from "vitest";
import { idOf, REEDS, withHarrow } from "./support.js";

test("the rulebook's scene of play goes as it is written", async () => {
  const {
    gm,
    player: ben,
    player2: ana,
    table,
    hero: harrow,
    stored,
  } = await withHarrow([], { seats: undefined });
  const reeds = await table.importActor("world-characters", REEDS, { owner: ana });
  const knight = await table.importActor("world-npcs", "Imperial Knight");

  const order = await ana.card(await ana.roll(reeds, "Command Your Lessers", { faces: [3, 3] }));
  expect(order.text).toMatch(/Weak hit.*8.*They obey/s);
  await order.click("They resent having been mastered.");

  const blow = await ben.roll(harrow, "Smite A Foe", {
    faces: [1, 2],
    targets: [knight],
    chips: { excellency: true },
  });
  await (await ben.card(blow)).click("You take a wound in return.");
  expect([stored("harm"), stored("isCursed")]).toEqual([1, true]);
  const gmCard = await gm.card(blow);
  expect(gmCard.text).toContain("You may make a hard move.");
  await gmCard.click("Apply");
  expect(gm.actor(knight).statuses.has("dead")).toBe(true);

  const bonds = await ben.sheet(harrow, { tab: "intimacy" });
  await bonds.within('[role="group"]', "They thwarted me").click(REEDS);
  expect(stored("holds")).toEqual({ [idOf(reeds)]: 1 });
  const against = await ana.roll(reeds, "stat:cunning", { targets: [harrow] });
  expect(against.system.bonus).toBe(1);
});
