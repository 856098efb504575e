import { expect, openSheet, openTab, read, screenshot, test } from "../support/table.js";
import { createExalt, placeFoe, WORX_WORLD } from "./play-support.js";

test.use(WORX_WORLD);

const BASE = { stats: { body: 3, knowledge: 2 }, essence: 3, motes: { value: 10 } };

async function seated(gm, player, changes) {
  const uuid = await createExalt(gm, player, { ...BASE, ...changes });
  return { uuid, sheet: await openSheet(player, uuid) };
}

test("time passing on the GM's screen brings motes back and lowers guards", async ({ gm, player }) => {
  const guards = { skin: { name: "Iron Skin", armour: 3 } };
  const { uuid } = await seated(gm, player, {
    paths: { solar: 1 },
    guards,
    wounds: { shock: 5 },
    curseTics: 3,
  });
  await placeFoe(gm, "demons", "Farisyya");
  await placeFoe(gm, "worx-opponents", "Road Bandits");
  await (await openTab(gm, "Actors")).getByRole("button", { name: "GM's screen" }).click();
  const screen = gm.locator(".application", { hasText: "The party" });
  await expect(screen).toContainText(/Wounds −1d.*Curse 2.*Threat 2/s);
  await screenshot(screen, "worx-screen");
  await screen.getByRole("button", { name: /^Rest/ }).click();
  await expect.poll(() => read(gm, uuid, "system.motes.value")).toBe(13);
  await expect.poll(() => read(gm, uuid, "system.guards")).toEqual({});
  await screen.getByRole("button", { name: /^New day/ }).click();
  await expect.poll(() => read(gm, uuid, "system.motes.value")).toBe(30);
});
