import readyWorld from "../../table/ready-world.json" with { type: "json" };
import * as table from "../support/table.js";
import { actorNamed, inBothThemes } from "./support.js";

const { expect, test, lastCard, read } = table;

test.use({ seed: readyWorld, settings: {} });
test.slow();

async function openScreen(gm) {
  await (await table.openTab(gm, "Actors")).getByRole("button", { name: "GM's screen" }).click();
  await table.openTab(gm, "Chat");
  return gm.locator("#exalted-hacks-screen");
}

/** Wounds a character, spends a mote and a channel, and gives them a Principle that lasts a scene. */
async function wearOut(gm, uuid) {
  await table.addItem(gm, uuid, "principles", "Shaken");
  await gm.evaluate(async (id) => {
    const actor = fromUuidSync(id);
    await actor.modifyTokenAttribute("bars.health", -1, true);
    if (actor.system.bars.motes?.max) await actor.modifyTokenAttribute("bars.motes", -1, true);
    await actor.update({ "system.holdings.channels.survive": 1 });
  }, uuid);
}

/** By game, what the player's own client holds of their character. */
const statesOf = (player) =>
  player.evaluate(() =>
    Object.fromEntries(
      game.actors
        .filter((actor) => actor.isOwner)
        .map(({ uuid, name, type, system, items }) => {
          const { health, motes } = JSON.parse(JSON.stringify(system.bars));
          const { receipts, ...stored } = system.toObject();
          const held = items.map((item) => item.name).sort();
          return [type.split("-")[0], { uuid, name, health, motes, stored, held }];
        }),
    ),
  );

/** What has come back since `before`, by game. */
function recovered(before, now) {
  const gains = (was, is) => [
    ...(is.held.includes("Shaken") ? [] : ["calm"]),
    ...(is.health.value > was.health.value ? ["health"] : []),
    ...(is.motes?.value > was.motes?.value ? ["motes"] : []),
    ...(is.stored.holdings.channels.survive ? [] : ["channels"]),
  ];
  return Object.fromEntries(Object.keys(now).map((id) => [id, gains(before[id], now[id]).join(" ")]));
}

const PASSAGES = {
  "New scene": { hours: 0, world: "calm", worx: "calm", second: "calm", reincarnated: "calm" },
  Rest: {
    hours: 1,
    world: "calm health",
    worx: "calm motes",
    second: "calm motes",
    reincarnated: "calm health",
  },
  "New day": {
    hours: 24,
    world: "calm health",
    worx: "calm motes",
    second: "calm health motes",
    reincarnated: "calm health motes",
  },
  "New story": {
    hours: 0,
    world: "calm health channels",
    worx: "calm motes channels",
    second: "calm health motes channels",
    reincarnated: "calm health motes channels",
  },
};

test("each button passes time for every game on one card, which undoes all of it", async ({ gm, player }) => {
  for (const { uuid } of Object.values(await statesOf(player))) await wearOut(gm, uuid);
  await table.settle(gm);
  const worn = await statesOf(player);
  const screen = await openScreen(gm);
  const clock = () => player.evaluate(() => game.time.worldTime / 3600);
  async function expectShown(states) {
    for (const { name, health, motes } of Object.values(states)) {
      const row = screen.getByRole("group", { name });
      const isHarm = name === states.world.name;
      const gauge = isHarm ? `Harm ${health.max - health.value}` : `Health ${health.value}`;
      await expect(row).toContainText(`${gauge}/${health.max}`);
      if (motes?.max) await expect(row).toContainText(`Motes ${motes.value}/${motes.max}`);
    }
  }
  await expect(screen.getByRole("group", { name: worn.worx.name })).toHaveCount(0);
  await screen.getByRole("button", { name: "Characters of other games (6)" }).click();
  await expectShown(worn);

  for (const [name, { hours, ...gains }] of Object.entries(PASSAGES)) {
    await test.step(name, async () => {
      await screen.getByRole("button", { name, exact: true }).click();
      await expect.poll(async () => recovered(worn, await statesOf(player))).toEqual(gains);
      await expect.poll(clock).toBe(hours);
      await expectShown(await statesOf(player));
      await expect(player.locator(".eh-card-title", { hasText: name })).toHaveCount(1);

      await lastCard(gm).getByRole("button", { name: "Undo all" }).click();
      await expect.poll(() => statesOf(player)).toEqual(worn);
      await expect.poll(clock).toBe(0);
    });
  }

  await lastCard(gm).getByRole("link", { name: "Rulebook" }).click();
  await expect(gm.locator(".viewer article > h2")).toHaveText("The GM's screen");
  const theirs = await table.openTab(player, "Actors");
  await expect(theirs.getByRole("button", { name: "GM's screen" })).toHaveCount(0);
});

test("a foe waits unseen until the GM brings it in or gives it a token", async ({ gm, player }) => {
  const sheet = await table.openSheet(player, await actorNamed(gm, "Harrow of the Dawn"));
  const targets = sheet.getByRole("combobox", { name: "Target" });
  const screen = await openScreen(gm);
  const row = (name) => screen.getByRole("group", { name, exact: true });
  const magistrate = await actorNamed(gm, "Provincial Magistrate");

  await screen.getByLabel("In the wings").selectOption("Provincial Magistrate");
  await expect(screen.getByRole("button", { name: "Bring in" })).toBeEnabled();
  await expect(row("Provincial Magistrate")).toHaveCount(0);
  await expect.poll(() => read(player, magistrate, "visible")).toBe(false);

  await screen.getByRole("button", { name: "Bring in" }).click();
  await expect(targets).toContainText("Provincial Magistrate");
  await expect.poll(() => read(player, magistrate, "limited")).toBe(true);
  await table.placeToken(gm, await actorNamed(gm, "Well Sprite"));
  await expect(row("Well Sprite (1)")).toBeVisible();
  await expect(targets).toContainText("Well Sprite (1)");
  await expect(screen.getByLabel("In the wings")).not.toContainText(/Provincial Magistrate|Well Sprite/);
  await inBothThemes(screen, "screen");

  await row("Provincial Magistrate")
    .getByRole("button", { name: "Players can see Provincial Magistrate" })
    .click();
  await expect(targets).not.toContainText("Provincial Magistrate");
  await expect(screen.getByLabel("In the wings")).toContainText("Provincial Magistrate");
});
