import { readSavedWorld } from "../migrations/worlds.js";
import * as table from "../support/table.js";
import { clickStatus, moveTo, placeFrom, setScene, tokenCard } from "./support.js";

const { button, createActor, expect, lastCard, openSheet, placeToken, read, test, update } = table;

const picture = (page, placed) => tokenCard(page, placed).locator(".token-face img");
const health = (page, placed) => tokenCard(page, placed).locator('[data-bar="bar1"]');

test("a character or a handed-over demon gives its player vision, and no token turns", async ({
  gm,
  player,
  player2,
}) => {
  await setScene(gm, { tokenVision: true });
  const foe = await placeToken(gm, await createActor(gm, { name: "Imp", type: "demon" }));
  await expect(table.tokenStrip(player)).toContainText("no token with vision");
  await expect(tokenCard(player, foe)).toHaveCount(0);

  const hero = await placeToken(
    gm,
    await createActor(gm, { name: "Ada", type: "worx-exalt" }, { owner: player }),
  );
  await expect(tokenCard(player, foe)).toBeVisible();
  await button(tokenCard(player, hero), "Move Ada").click();
  await player.getByLabel("Across (yd)").fill("4");
  await player.getByRole("dialog").getByRole("button", { name: "Move", exact: true }).click();
  await expect.poll(() => read(gm, hero.token, "rotation")).toBe(270);
  await expect(picture(gm, hero)).toHaveCSS("rotate", "none");

  await expect(tokenCard(player2, hero)).toHaveCount(0);
  const sheet = await openSheet(gm, foe.actor);
  await sheet.locator('[data-change="handOver"]').selectOption({ label: "Player 2" });
  await expect(tokenCard(player2, hero)).toBeVisible();
});

test.describe("a world saved by 0.1", () => {
  test.use({ savedWorld: readSavedWorld("format-1.json") });

  test("gains vision and locked rotation once, and keeps the GM's later choice", async ({
    gm,
    table: world,
  }) => {
    await expect.poll(() => world.world.settings["exalted-hacks.tokensUpgraded"]).toBeTruthy();
    const { Actor: actors, Scene: scenes } = world.world.documents;
    const tokens = [...actors.map(({ prototypeToken }) => prototypeToken), ...scenes[0].tokens];
    expect(tokens.filter(({ lockRotation }) => !lockRotation)).toEqual([]);
    const linked = tokens.filter(({ actorLink }) => actorLink);
    expect(linked.length).toBeGreaterThan(4);
    expect(linked.filter(({ sight }) => !sight.enabled)).toEqual([]);

    const uuid = `Actor.${actors.find(({ prototypeToken }) => prototypeToken.actorLink)._id}`;
    await update(gm, uuid, { "prototypeToken.sight.enabled": false });
    await gm.reload();
    await table.untilReady(gm);
    await table.settle(gm);
    await expect.poll(() => read(gm, uuid, "prototypeToken.sight.enabled")).toBe(false);
  });
});

test("pasted tokens are numbered apart, and a change of face redraws their bars", async ({ gm }) => {
  const demon = await placeFrom(gm, "demons", "Farisyya");
  await gm.evaluate(async (uuid) => {
    const token = fromUuidSync(uuid);
    await token.parent.createEmbeddedDocuments("Token", [token, token, token]);
  }, demon.token);
  await expect(table.tokenStrip(gm).locator(".token-face")).toHaveText(
    [1, 2, 3, 4].map((n) => `Farisyya (${n})`),
  );

  const before = await read(gm, demon.actor, "system.bars.health.max");
  await table.setSetting(gm, "game", "reincarnated");
  const after = await read(gm, demon.actor, "system.bars.health.max");
  expect(after).not.toBe(before);
  await expect(health(gm, demon)).toHaveText(`/ ${after}`);
});

test("a token loses and regains a row that it inherits, and loses one that its actor drops", async ({
  gm,
}) => {
  const base = await table.importActor(gm, "reincarnated-foes", "Legion Soldier");
  await update(gm, base, { "system.weakened.first": true });
  const [one, two] = [await placeToken(gm, base), await placeToken(gm, base)];

  const changes = [{ actor: one.actor, kind: "reincarnated.refresh", args: { passage: "day" }, waits: true }];
  const day = { type: "notice", system: { title: "A new day", changes } };
  await gm.evaluate(async (data) => void (await ChatMessage.create(data)), day);
  await button(lastCard(gm), /^Apply/).click();
  await expect.poll(() => read(gm, one.actor, "system.weakened")).toEqual({});
  await button(lastCard(gm), /^Undo/).click();
  await expect.poll(() => read(gm, one.actor, "system.weakened")).toEqual({ first: true });

  const removeIntimacy = async (uuid) => {
    const sheet = await openSheet(gm, uuid);
    await sheet.locator('[data-local="editing"]').click();
    await button(sheet, "Remove Intimacy").click();
    await expect(button(sheet, "Remove Intimacy")).toHaveCount(0);
    await table.closeWindows(gm);
  };
  await removeIntimacy(one.actor);
  await gm.reload();
  await table.untilReady(gm);
  await expect.poll(() => read(gm, one.actor, "system.intimacies")).toEqual({});
  expect(await read(gm, two.actor, "system.intimacies")).toHaveProperty("first");

  await removeIntimacy(base);
  await expect.poll(() => read(gm, two.actor, "system.intimacies")).toEqual({});
});

test("a click on a status icon changes the sheet, or says why it cannot", async ({ gm, player }) => {
  const data = { name: "Anja", type: "worx-exalt", system: { kind: "solar" } };
  const hero = await placeToken(gm, await createActor(gm, data, { owner: player }));
  const icon = (name) => tokenCard(player, hero).getByAltText(name);
  await clickStatus(player, hero, "Add: Prone");
  await expect(icon("Prone")).toHaveCount(1);
  await expect.poll(() => read(gm, hero.actor, "system.plights.prone")).toBe(true);
  await clickStatus(player, hero, "Remove: Prone");
  await expect(icon("Prone")).toHaveCount(0);
  await button(lastCard(player), "Undo").click();
  await expect(icon("Prone")).toHaveCount(1);

  const demon = await placeFrom(gm, "demons", "Farisyya");
  const marker = (name) => tokenCard(gm, demon).getByAltText(name);
  await clickStatus(gm, demon, "Add: Pinned");
  await expect(marker("Pinned")).toHaveCount(1);
  await clickStatus(gm, demon, "Remove: Pinned");
  await expect(marker("Pinned")).toHaveCount(0);
  await update(gm, demon.actor, { "system.faces.world.harm": 9 });
  await expect(marker("Dead")).toHaveCount(1);
  const writes = await table.countWrites(gm, () => clickStatus(gm, demon, "Remove: Dead"));
  await expect(table.notifications(gm).last()).toContainText("because of their wounds");
  expect(writes).toBe(0);
});

test("a flaring anima lights its token until the scene ends, and yields to the GM's light", async ({
  gm,
  player,
}) => {
  const place = async (type, system) =>
    placeToken(gm, await createActor(gm, { name: type, type, system }, { owner: player }));
  const second = await place("second-exalt", { kind: "lunar", anima: 12 });
  const worx = await placeFrom(gm, "worx-characters", "Peleps Tamsa", { owner: player });
  const reborn = await place("reincarnated-exalt", {});
  const torch = await place("reincarnated-exalt", { anima: 3 });
  const light = (placed) => read(player, placed.token, "object._drawn.light");
  await update(gm, torch.token, { light: { dim: 2, color: "#ffffff" } });
  expect((await light(reborn)).dim).toBe(0);

  await update(gm, reborn.actor, { "system.anima": 1 });
  const sheet = await openSheet(player, worx.actor);
  await table.postedBy(button(sheet, "Flare the anima"));
  await expect.poll(() => light(worx)).toMatchObject({ dim: 6, bright: 3 });
  expect(await light(second)).toMatchObject({ dim: 12, color: "#a9bcf0" });
  expect(await light(reborn)).toMatchObject({ dim: 3, color: "#f5b82e" });
  await moveTo(gm, second, 3);
  await expect.poll(() => read(gm, second.token, "_source.light.dim")).toBe(0);
  await table.screenshot(player, "map-anima");
  await update(gm, second.token, { hidden: true });
  expect((await light(second)).dim).toBe(0);
  await update(gm, second.token, { hidden: false });

  await (await table.openTab(gm, "Actors")).getByRole("button", { name: /screen/i }).click();
  await table.postedBy(gm.locator('[data-passage="scene"]'));
  for (const placed of [second, worx, reborn])
    await expect.poll(async () => (await light(placed)).dim).toBe(0);
  expect(await light(torch)).toMatchObject({ dim: 2, color: "#ffffff" });
});
