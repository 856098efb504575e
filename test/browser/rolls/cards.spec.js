import {
  cards,
  countWrites,
  expect,
  fixDice,
  importActor,
  lastCard,
  notifications,
  placeToken,
  read,
  setMessageMode,
  setSetting,
  settle,
  test,
  update,
} from "../support/table.js";
import { aimAt, button, change, chip, exalt, moveButton, posting, REEDS, roll } from "../world/support.js";

const FORWARD = { "system.modifiers.luck": { amount: 1, condition: "luck" } };
const demonHarm = (page, demon) => read(page, demon.actor, "system.faces.world.harm");
const summon = async (gm) => placeToken(gm, await importActor(gm, "demons", "Farisyya"));

async function smite(gm, player) {
  const hero = await exalt(gm, player);
  const demon = await summon(gm);
  await aimAt(hero.sheet, "Farisyya (1)");
  return { ...hero, demon, card: await roll(player, hero.sheet, "Smite A Foe", [6, 6]) };
}

/** Sends a request as a changed client would, and returns the reason that it was refused. */
const sendRequest = (page, request) =>
  page.evaluate(
    (asked) =>
      new Promise((resolve) => {
        game.socket.on(
          "system.exalted-hacks",
          ({ kind, key, failure }) => kind === "reply" && key === "mine" && resolve(failure?.key),
        );
        game.socket.emit("system.exalted-hacks", {
          kind: "request",
          to: game.users.activeGM.id,
          request: { ...asked, key: "mine" },
        });
      }),
    request,
  );

test("a forward is spent only by a roll that includes it, from a sheet or a macro", async ({
  gm,
  player,
}) => {
  const { uuid, sheet } = await exalt(gm, player);
  await update(gm, uuid, FORWARD);
  await chip(sheet, "luck").click();
  await expect((await roll(player, sheet, "Stand Unbreakable", [3, 3]))(gm)).toContainText("Miss");
  await expect(chip(sheet, "luck")).toHaveAttribute("aria-pressed", "true");

  await fixDice(player, [3, 3, 3, 3]);
  const writes = await countWrites(player, () =>
    player.evaluate(async (id) => {
      const twice = [1, 2].map(() => game.system.api.roll(fromUuidSync(id), "move: STAND unbreakable"));
      await Promise.all(twice);
    }, uuid),
  );
  expect(writes).toBe(3);
  await expect(cards(gm).locator(".eh-outcome > b")).toHaveText(["Miss", "Weak hit", "Miss"]);
  await button(cards(player).nth(1), "Undo").click();
  await expect(chip(sheet, "luck")).toBeVisible();
});

test("a refused roll names its cause, posts nothing and keeps the tray", async ({ gm, player }) => {
  const { uuid, sheet } = await exalt(gm, player);
  await button(sheet, "Raise Modifier").dblclick();
  const refusalOf = (action, chips) =>
    player.evaluate(
      ([id, ...rest]) => game.system.api.roll(fromUuidSync(id), ...rest).catch(({ message }) => message),
      [uuid, action, chips],
    );
  expect(await refusalOf("move:Fly")).toContain('no roll called "move:Fly"');
  expect(await refusalOf("stat:cunning", { modifier: "two" })).toContain("Modifier must be a whole number");
  expect(await refusalOf("stat:cunning", { luck: true })).toContain('no chip called "luck"');
  await expect(cards(gm)).toHaveCount(0);
  await fixDice(player, [2, 2]);
  const card = await posting(player, sheet.locator('[data-roll="stat:cunning"]'));
  await expect(card(gm)).toContainText(/Weak hit.*Cunning \+1.*Modifier \+2/s);
});

test("two GM tabs and a double click apply once, and undo keeps later changes", async ({
  gm,
  player,
  table,
}) => {
  const { demon, card } = await smite(gm, player);
  const secondTab = await table.join("gm");
  const buttons = await Promise.all(
    [gm, secondTab].map((page) => button(card(page), "Apply").elementHandle()),
  );
  // The button turns into Undo as soon as either tab's write lands.
  const clickTwice = (apply) => apply.dataset.do === "apply" && (apply.click(), apply.click());
  await Promise.all(buttons.map((apply) => apply.evaluate(clickTwice)));
  await expect(card(player)).toContainText("Applied");
  await settle(gm);
  await expect.poll(() => demonHarm(gm, demon)).toBe(2);

  await update(gm, demon.actor, { "system.faces.world.harm": 3 });
  await button(card(gm), "Undo").click();
  await expect.poll(() => demonHarm(gm, demon)).toBe(1);
});

test("an inexact undo names the card in its way, and only the GM can force it", async ({ gm, player }) => {
  const { uuid, sheet } = await exalt(gm, player);
  await update(gm, uuid, { "system.harm": 5 });
  const hurt = await posting(player, button(sheet, "Take 1 Harm"));
  await posting(player, button(sheet, "Succumb"));
  await update(gm, uuid, { "system.harm": 2 });

  await button(hurt(player), "Undo").click();
  await expect(notifications(player)).toContainText('"The Great Curse" has since changed');
  await expect.poll(() => read(gm, uuid, "system.harm")).toBe(2);
  await button(hurt(gm), "Undo").click();
  await button(gm, /^Yes$/).click();
  await expect.poll(() => read(gm, uuid, "system.harm")).toBe(1);
});

test("a target can be corrected on the card, and a deleted one is skipped", async ({ gm, player }) => {
  const { demon, card } = await smite(gm, player);
  const other = await placeToken(gm, await gm.evaluate(() => game.actors.getName("Farisyya").uuid));
  await button(card(gm), "Apply").click();
  await expect(card(player)).toContainText("Applied");
  const retarget = async (page) => {
    await button(card(page), /against Farisyya/).click();
    await aimAt(card(page), "Farisyya (2)");
  };
  await retarget(player);
  await expect(notifications(player)).toContainText("must undo that first");
  await retarget(gm);
  await expect(change(card(gm), "Farisyya (2)")).toBeVisible();
  expect([await demonHarm(gm, demon), await demonHarm(gm, other)]).toEqual([0, 0]);

  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .delete()
        .then(() => null),
    other.token,
  );
  await expect(card(gm)).toContainText("The target is gone");
  await expect(button(card(gm), "Apply")).toHaveCount(0);
});

test("automatic apply touches only actors that no player owns", async ({ gm, player, player2 }) => {
  await setSetting(gm, "automaticApply", true);
  const reeds = await exalt(gm, player2, REEDS);
  const { demon, sheet } = await smite(gm, player);
  await expect.poll(() => demonHarm(gm, demon)).toBe(2);
  await aimAt(sheet, REEDS);
  const card = await roll(player, sheet, "Smite A Foe", [6, 6]);
  await expect.poll(() => read(gm, reeds.uuid, "system.harm")).toBe(0);
  await button(card(player2), "Apply").click();
  await expect.poll(() => read(gm, reeds.uuid, "system.harm")).toBe(2);
});

test("each private mode shows a card only to those meant to see it", async ({ gm, player, player2 }) => {
  const { sheet } = await exalt(gm, player);
  const seers = { gm: [gm, player], self: [player], blind: [gm] };
  for (const [mode, pages] of Object.entries(seers)) {
    await setMessageMode(player, mode);
    const card = await roll(player, sheet, "Smite A Foe", [6, 6]);
    for (const page of [gm, player, player2]) {
      await expect(card(page).locator(".eh-card")).toHaveCount(pages.includes(page) ? 1 : 0);
      if (!pages.includes(page))
        await expect(card(page).locator(".message-content")).not.toContainText(/hit|14/);
    }
  }
});

test("a blind roll spends its cost at once and holds its outcome until the reveal", async ({
  gm,
  player,
}) => {
  const { uuid, sheet } = await exalt(gm, player);
  await update(gm, uuid, FORWARD);
  await setMessageMode(player, "blind");
  await chip(sheet, "Excellency").click();
  const card = await roll(player, sheet, "Stand Unbreakable", [1, 1]);
  await expect.poll(() => read(player, uuid, "system.modifiers")).toEqual({});
  await expect.poll(() => read(player, uuid, "system.isCursed")).toBe(false);
  await expect(change(card(gm), "Great Curse")).toContainText("Waiting for the roll to be revealed");

  await button(card(gm).locator(".eh-card"), "Reveal").click();
  await expect(card(player)).toContainText("Weak hit");
  await expect(sheet).toContainText("Your Failing rules you");
});

test("the writer refuses what the sender has no right to, or did not see", async ({
  gm,
  player,
  player2,
}) => {
  const { demon, card, sheet } = await smite(gm, player);
  const message = await card(gm).getAttribute("data-message-id");
  const seen = JSON.parse(await card(gm).locator(".eh-change").getAttribute("data-seen"));
  expect(await sendRequest(player, { op: "apply", message, seen })).toBe("EH.Error.NotYours");
  expect(await sendRequest(player, { op: "amend", message, amendment: "shift", value: "-1" })).toBe(
    "EH.Error.NotYours",
  );

  await update(player, `ChatMessage.${message}`, { "system.actor": demon.actor });
  expect(await sendRequest(player, { op: "post", message })).toBe("EH.Error.NotAuthors");
  await expect.poll(() => demonHarm(gm, demon)).toBe(0);

  await roll(player, sheet, "Unveil Animus", [3, 3]);
  const open = await lastCard(gm).getAttribute("data-message-id");
  const pick = { op: "amend", message: open, amendment: "pick", value: "weak-0:0" };
  expect(await sendRequest(player2, pick)).toBe("EH.Error.NotYours");
});

test("an author cannot pick for the Storyteller, or shift a result, by editing their card", async ({
  gm,
  player,
}) => {
  const { sheet } = await exalt(gm, player);
  const card = await roll(player, sheet, "Conduct Prayers", [4, 4]);
  const uuid = `ChatMessage.${await card(gm).getAttribute("data-message-id")}`;
  await update(player, uuid, { "system.answers.weak-0": ["1"] });
  await expect.poll(() => read(player, uuid, "system.answers")).toEqual({});
  await update(player, uuid, { "system.shift": 1 });
  await expect.poll(() => read(player, uuid, "system.shift")).toBe(0);
  await expect(card(player)).toContainText("The Storyteller chooses 1");
});

test("a pick forged while no GM is online is struck out when one returns, and a true one stays", async ({
  gm,
  player,
  table,
}) => {
  const { sheet } = await exalt(gm, player);
  const uuids = [];
  for (let count = 0; count < 2; count++) {
    const card = await roll(player, sheet, "Conduct Prayers", [4, 4]);
    uuids.push(`ChatMessage.${await card(gm).getAttribute("data-message-id")}`);
  }
  const [forged, picked] = uuids;
  await lastCard(gm).locator('[data-amendment="pick"]').first().click();
  await expect.poll(() => read(player, picked, "system.answers")).toEqual({ "weak-0": ["0"] });
  await update(player, picked, { flavor: "An edit that the GM saw" });
  await expect.poll(() => read(player, picked, "flags.exalted-hacks.signedAt")).toBeDefined();

  await gm.close();
  await expect.poll(() => player.evaluate(() => game.users.activeGM)).toBe(null);
  await update(player, forged, { "system.answers.weak-0": ["1"] });
  await table.join("gm");
  await expect.poll(() => read(player, forged, "system.answers")).toEqual({});
  await expect.poll(() => read(player, picked, "system.answers")).toEqual({ "weak-0": ["0"] });
});

test("when the GM's newer tab closes, the older one takes the queue back", async ({ gm, player, table }) => {
  const { uuid, sheet } = await exalt(gm, player);
  await (await table.join("gm")).close();
  await posting(player, button(sheet, "Take 1 Harm"));
  await expect.poll(() => read(player, uuid, "system.harm")).toBe(1);
});

test("results are read aloud, to those who may see them", async ({ gm, player }) => {
  const { sheet } = await exalt(gm, player);
  const heard = (page) => page.locator("#exalted-hacks-results p");
  await roll(player, sheet, "Unveil Animus", [3, 3]);
  await expect(heard(player)).toHaveText([/^Harrow of the Dawn\. Unveil Animus\. Weak hit.*8\. .*chooses 1/]);
  await setMessageMode(player, "blind");
  await roll(player, sheet, "Unveil Animus", [6, 6]);
  await expect(heard(gm).last()).toContainText("Strong hit");
  await expect(heard(player)).toHaveCount(1);
});

test("with no GM online a player's own changes land, and the rest wait", async ({ gm, player }) => {
  const { uuid, sheet, demon } = await smite(gm, player);
  await gm.close();
  await expect.poll(() => player.evaluate(() => game.users.activeGM)).toBe(null);
  const card = await roll(player, sheet, "Smite A Foe", [3, 3]);
  await button(card(player), /wound in return/).click();
  await expect.poll(() => read(player, uuid, "system.harm")).toBe(1);
  await expect(change(card(player), "grievous")).toContainText("Waiting for the GM");
  await expect.poll(() => demonHarm(player, demon)).toBe(0);
});

test("deleting a card reverses nothing and prunes its receipts", async ({ gm, player }) => {
  const { demon, card } = await smite(gm, player);
  await button(card(gm), "Apply").click();
  await expect(card(gm)).toContainText("Applied");
  await gm.evaluate(() => game.messages.contents[0].delete().then(() => null));
  await expect.poll(() => read(gm, demon.actor, "flags.exalted-hacks.receipts")).toEqual({});
  await expect.poll(() => demonHarm(gm, demon)).toBe(2);
});

test("a sheet keeps focus, caret and unsaved text through another user's edit", async ({ gm, player }) => {
  const { uuid, sheet } = await exalt(gm, player);
  await sheet.getByRole("switch", { name: "Edit" }).click();
  const name = sheet.getByLabel("Name", { exact: true });
  await name.fill("<i>Harow</i>");
  await name.evaluate((input) => input.setSelectionRange(6, 6));
  await update(gm, uuid, { "system.harm": 2 });
  await expect(sheet.getByRole("group", { name: "Harm: 2 of 5" })).toBeVisible();
  await player.keyboard.type("r");
  await player.keyboard.press("Tab");
  await expect.poll(() => read(gm, uuid, "name")).toBe("<i>Harrow</i>");
  await expect.poll(() => read(gm, uuid, "system.harm")).toBe(2);

  await sheet.getByLabel("Wrathful", { exact: true }).fill("40");
  await player.keyboard.press("Tab");
  await expect(notifications(player)).toContainText("Wrathful");
  await expect(sheet.getByLabel("Wrathful", { exact: true })).toHaveValue("2");

  await moveButton(sheet, "Unveil Animus").focus();
  await fixDice(player, [3, 3]);
  await player.keyboard.press("Enter");
  await expect(lastCard(gm)).toContainText("<i>Harrow</i> chooses 1");
});

test("an entry that is still being saved outlasts a redraw", async ({ gm, player }) => {
  const { uuid, sheet } = await exalt(gm, player);
  await sheet.getByRole("switch", { name: "Edit" }).click();
  const slowSave = await player.evaluateHandle((id) => {
    const actor = fromUuidSync(id);
    const { promise, resolve } = Promise.withResolvers();
    actor.update = (changes) => promise.then(() => Actor.prototype.update.call(actor, changes));
    return { finish: resolve };
  }, uuid);
  const name = sheet.locator('input[data-field="name"]');
  await name.fill("Kestrel");
  await name.press("Tab");
  await update(gm, uuid, { img: "icons/svg/sun.svg" });
  await expect(sheet.locator(".eh-portrait")).toHaveAttribute("src", "icons/svg/sun.svg");
  expect(await name.inputValue()).toBe("Kestrel");
  await slowSave.evaluate(({ finish }) => finish());
  await expect.poll(() => read(gm, uuid, "name")).toBe("Kestrel");
});
