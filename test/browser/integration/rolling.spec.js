import * as table from "../support/table.js";
import {
  api,
  button,
  clearHotbar,
  create,
  HARROW,
  lastFormula,
  place,
  posted,
  REEDS,
  slot,
  source,
} from "./support.js";

const { test, expect, importActor, openSheet, cards, lastCard, notifications, settle, say } = table;

test("rolls drag to the hotbar and use the sheet's tray, and hooks surround them", async ({ gm, player }) => {
  const harrow = await importActor(gm, "world-characters", HARROW, { owner: player });
  const sheet = await openSheet(player, harrow);
  await clearHotbar(sheet);
  const wrathful = sheet.locator('[data-roll="stat:wrathful"]');
  await wrathful.dragTo(slot(player, 1));
  await expect(slot(player, 1)).toHaveAttribute("data-tooltip-text", `Wrathful (${HARROW})`);
  await wrathful.dragTo(slot(player, 3));
  await sheet.locator("[data-roll]", { hasText: "Hold Fast" }).dragTo(slot(player, 2));
  await expect(slot(player, 2)).toHaveAttribute("data-tooltip-text", `Hold Fast (${HARROW})`);
  expect(await player.evaluate(() => game.macros.size)).toBe(2);
  await expect(cards(player)).toHaveCount(0);

  const base = await table.read(player, harrow, "system.currentStats.wrathful");
  await button(sheet, "Raise Modifier").click();
  await posted(player, () => slot(player, 1).click());
  expect(await lastFormula(gm)).toBe(`2d6 + ${base + 1}`);
  await expect(sheet.locator(".eh-tray .is-armed")).toHaveCount(0);
  await table.fixDice(player, [1, 1]);
  await expect(await posted(player, () => player.keyboard.press("2"))).toContainText("Hold Fast");
  await table.screenshot(player, "integration-hotbar");

  await player.evaluate(() => {
    globalThis.heard = [];
    Hooks.once("exalted-hacks.preRoll", () => false);
    Hooks.on("exalted-hacks.preRoll", ({ actor, action, rolls }) =>
      globalThis.heard.push([actor?.name, action, rolls.length]),
    );
    Hooks.on("exalted-hacks.roll", ({ message }) => globalThis.heard.push(message.rolls[0].total));
  });
  await button(sheet, "Raise Modifier").click();
  await slot(player, 1).click();
  await expect(notifications(player).last()).toContainText("stopped Wrathful");
  await expect(cards(player)).toHaveCount(2);
  await table.fixDice(player, [3, 4, 5, 5]);
  await posted(player, () => slot(player, 1).click());
  await expect.poll(() => player.evaluate(() => globalThis.heard.length)).toBe(2);
  await say(player, "/ore 2");
  await expect
    .poll(() => player.evaluate(() => globalThis.heard))
    .toEqual([[HARROW, "stat:wrathful", 1], 7 + base + 1, [undefined, undefined, 1], 10]);

  // A copy's macro rolls for that copy, and never for its base actor.
  const demon = await importActor(gm, "demons", "Farisyya");
  await table.update(gm, demon, { "system.face": "written" });
  const copy = await table.placeToken(gm, demon);
  const demonSheet = await openSheet(gm, copy.actor);
  await clearHotbar(demonSheet);
  await demonSheet.locator('[data-roll="pool:physical"]').dragTo(slot(gm, 1));
  await expect(slot(gm, 1)).toHaveAttribute("data-tooltip-text", "Physical (Farisyya (1))");
  await posted(gm, () => slot(gm, 1).click());
  expect(await gm.evaluate(() => game.messages.contents.at(-1).system.actor)).toBe(copy.actor);
  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .delete()
        .then(() => {}),
    copy.token,
  );
  await slot(gm, 1).click();
  await expect(notifications(gm).last()).toContainText("has been deleted");

  await expect(api(player, "roll", demon, "pool:physical")).rejects.toThrow("You do not own");
  await expect(api(player, "actions", demon)).rejects.toThrow("You do not own");
  await expect(api(player, "roll", HARROW, "Juggling")).rejects.toThrow('no roll called "Juggling"');
  await expect(api(player, "roll", HARROW, "Wrathful", { modifier: "x" })).rejects.toThrow("whole number");
  await expect(api(player, "command", "/nothing")).rejects.toThrow('no command called "/nothing"');
});

test("links and commands roll for the user's character or selected token", async ({ gm, player }) => {
  const harrow = await importActor(gm, "world-characters", HARROW, { owner: player });
  const content = `<p>The gate is barred. [[/act wrathful Modifier=+2]]{Break it down}, or
    [[/act Hold Fast]], or try [[/ore 5 difficulty 3 # Luck]]. [[/act Juggling]] [[/other thing]]
    [[/act Cunning]]{&lt;b&gt;Sly&lt;/b&gt;}</p>`;
  const pages = [{ name: "The gate", type: "text", text: { content } }];
  const journal = await create(gm, "JournalEntry", { name: "Gate", ownership: { default: 2 }, pages });
  await settle(gm);
  const page = await openSheet(player, journal);
  await expect(page).toContainText("[[/other thing]]");
  await expect(button(page, "<b>Sly</b>")).toBeVisible();

  await posted(player, () => button(page, "Break it down").dblclick());
  const base = await table.read(player, harrow, "system.currentStats.wrathful");
  expect(await lastFormula(gm)).toBe(`2d6 + ${base + 2}`);
  await expect(await posted(player, () => button(page, "Hold Fast").press("Enter"))).toContainText(HARROW);
  await expect(await posted(player, () => button(page, "Luck").click())).toContainText("Luck");
  await expect(cards(player)).toHaveCount(3);
  await button(page, "Juggling").click();
  await expect(notifications(player).last()).toContainText('no roll called "Juggling"');
  await button(page, "Break it down").dragTo(slot(player, 4));
  await expect(slot(player, 4)).toHaveAttribute("data-tooltip-text", "Break it down");
  await expect(await posted(player, () => slot(player, 4).click())).toContainText("Wrathful");

  await say(gm, "/act Cunning");
  await expect(notifications(gm).last()).toContainText("Select a token first");
  await table.placeToken(gm, await importActor(gm, "world-characters", REEDS));
  await button(table.tokenStrip(gm), `Select ${REEDS}`).click();
  await expect(await posted(gm, () => say(gm, "/ACT  cunning"))).toContainText(REEDS);

  // In a sheet's own text, a link outlives redraws and still rolls once.
  await table.update(gm, harrow, { "system.description": "<p>[[/act Eldritch]]{Commune}</p>" });
  await place(page, { left: 0 });
  const sheet = await openSheet(player, harrow);
  await sheet.getByRole("tab", { name: "Story" }).click();
  await table.update(gm, harrow, { "system.description": "<p>Now [[/act Unyielding]]{Endure}</p>" });
  await expect(await posted(player, () => button(sheet, "Endure").click())).toContainText("Unyielding");
  for (const theme of ["dark", "light"]) {
    await table.setTheme(player, theme);
    await table.expectAccessible(page);
    await table.screenshot(player, `integration-links-${theme}`);
  }
});

test("the GM asks chosen players for a roll", async ({ gm, player, player2 }) => {
  await importActor(gm, "world-characters", HARROW, { owner: player });
  await importActor(gm, "world-characters", REEDS, { owner: player2 });
  const ysane = await importActor(gm, "worx-characters", "Ysane of the Ninth Ford", { owner: player });
  await button(await table.openTab(gm, "Actors"), "GM's screen").click();
  await button(gm, "Ask for a roll").click();
  const window = gm.locator("#exalted-hacks-ask");
  await expect(window.getByLabel("Ysane")).not.toBeChecked();
  await window.getByLabel("Ysane").check();
  await expect(window).toContainText("no roll in common");
  await window.getByLabel("Ysane").uncheck();
  await window.getByRole("combobox", { name: "Roll" }).selectOption("Hold Fast");
  await table.openTab(gm, "Chat");
  const id = await (await posted(gm, () => button(window, /^Ask$/).click())).getAttribute("data-message-id");
  const call = (page) => page.locator(`[data-message-id="${id}"]`);

  await expect(call(player).getByRole("button")).toHaveCount(1);
  await expect(
    await posted(player, () => button(call(player), `Roll for ${HARROW}`).dblclick()),
  ).toContainText("Hold Fast");
  await expect(call(player2)).toContainText("1 of 2 rolled");
  await expect(call(player).getByRole("button")).toHaveCount(0);
  await table.expectAccessible(call(player2));
  await table.screenshot(player2, "integration-call");
  await posted(gm, () => button(call(gm), `Roll for ${REEDS}`).click());
  await expect(call(player2)).toContainText("2 of 2 rolled");
  await button(lastCard(gm), "Delete message").click();
  await expect(button(call(player2), `Roll for ${REEDS}`)).toBeVisible();

  // Blind, at a difficulty, and in a WORX round, where a click on the sheet would only declare.
  const { token } = await table.placeToken(gm, ysane);
  await gm.evaluate(async (uuid) => {
    await fromUuidSync(uuid).toggleCombatant();
    await game.combat.startCombat();
  }, token);
  await say(gm, "/ask");
  for (const name of [HARROW, REEDS]) await window.getByLabel(name).uncheck();
  await window.getByLabel("Ysane").check();
  await window.getByRole("combobox", { name: "Roll" }).selectOption("Awareness");
  await window.getByLabel("Difficulty").fill("4");
  await window.getByLabel("Only the GM sees").check();
  for (const theme of ["light", "dark"]) {
    await table.setTheme(gm, theme);
    await table.expectAccessible(window);
    await table.screenshot(gm, `integration-ask-${theme}`);
  }
  await expect(await posted(gm, () => button(window, /^Ask$/).click())).toContainText("Difficulty 4");
  await posted(player, () => button(lastCard(player), "Roll for Ysane").click());
  await expect(lastCard(player)).not.toContainText("Awareness");
  await expect(lastCard(gm)).toContainText("Awareness");
  const answer = await gm.evaluate(() => game.messages.contents.at(-1).toObject());
  expect(answer).toMatchObject({ type: "worx-roll", blind: true, system: { difficulty: 4 } });

  await expect(await posted(gm, () => say(gm, "/ask cunning modifier=-1 blind=yes"))).toContainText(
    "0 of 2 rolled. Only the GM",
  );
  await say(player, "/ask Cunning");
  await expect(notifications(player).last()).toContainText("Only a GM");
});

test("Second Edition takes the GM's Attribute, links, effects and 3D dice", async ({ gm, player }) => {
  const oru = await importActor(gm, "second-characters", "Oru Three-Winters", { owner: player });
  const foe = await table.placeToken(gm, await importActor(gm, "second-npcs", "Jalith"));
  expect(foe.actor).toMatch(/^Scene\./);
  await say(gm, "/ask");
  const window = gm.locator("#exalted-hacks-ask");
  await expect(window.getByRole("checkbox", { name: "Jalith" })).toHaveCount(0);
  await window.getByRole("combobox", { name: "Roll" }).selectOption("Lore");
  await window.getByRole("combobox", { name: "Attribute" }).selectOption("Stamina");
  await table.screenshot(window, "integration-ask-second");
  await expect(await posted(gm, () => button(window, /^Ask$/).click())).toContainText("Attribute Stamina");

  const { attributes, abilities } = await source(gm, oru, "system");
  const changes = [{ key: "system.abilities.lore", type: "add", value: 2, phase: "initial" }];
  const axe = await gm.evaluate((uuid) => fromUuidSync(uuid).items.getName("Axe").uuid, oru);
  await create(gm, "ActiveEffect", { name: "Runes", system: { changes } }, axe);
  await settle(gm);
  await posted(player, () => button(lastCard(player), "Roll for Oru").click());
  expect(await lastFormula(gm)).toBe(`${attributes.stamina + (abilities.lore ?? 0) + 2}d10`);
  expect(await source(gm, oru, "system.abilities")).toEqual(abilities);

  await say(gm, "Try [[/pool 3 difficulty 2]]{your luck}");
  await posted(player, () => button(lastCard(player), "your luck").click());
  expect(await lastFormula(gm)).toBe("3d10");

  await gm.evaluate(() => {
    globalThis.shown = [];
    globalThis.heard = [];
    for (const hook of ["preRoll", "roll"])
      Hooks.on(`exalted-hacks.${hook}`, ({ action }) => void globalThis.heard.push(`${hook} ${action}`));
    game.dice3d = {
      showForRoll: (roll, _user, _isShared, whisper) =>
        globalThis.shown.push({ whisper, formula: roll.formula }),
    };
  });
  const demon = await importActor(gm, "demons", "Farisyya");
  await table.update(gm, demon, { "system.face": "written" });
  await table.target(player, await table.placeToken(gm, demon));
  await table.fixDice(player, Array(30).fill(10));
  await posted(player, () => say(player, "/act Axe"));
  await button(lastCard(gm), /^Defend/).click();
  await expect
    .poll(() => gm.evaluate(() => globalThis.shown))
    .toEqual([{ whisper: null, formula: expect.stringMatching(/d10$/) }]);
  expect(await gm.evaluate(() => globalThis.heard)).toEqual(["preRoll defend", "roll defend"]);
});
