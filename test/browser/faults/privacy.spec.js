/**
 * Twins make the same private rolls, one with the best dice and one with the worst. Whatever tells the twins apart,
 * on the screen of someone who may not see the rolls, is a leak.
 */
import {
  closeWindows,
  expect,
  fixDice,
  importActor,
  openSheet,
  placeToken,
  setMessageMode,
  setSetting,
  settle,
  target,
  test,
  update,
} from "../support/table.js";
import { cardOn, hero, macroRoll, PLAYED, stored } from "./games.js";

/** Ids, clock times and the numbers of tokens differ by themselves. */
const comparable = (value) =>
  JSON.stringify(value, null, 1)
    .replaceAll(/\b[A-Za-z0-9]{16}\b|\d{13}|\(\d\)/g, "…")
    .split(/\n|\\n/);

/** The HTML of each tab but for its list of targets, and one action of each kind that it offers. */
async function readSheet(page, uuid) {
  await closeWindows(page);
  const sheet = await openSheet(page, uuid);
  const [pages, actions] = [[], new Map()];
  for (const tab of await sheet.getByRole("tab").all()) {
    await tab.dispatchEvent("click");
    await expect(tab).toHaveAttribute("aria-selected", "true");
    pages.push(
      (await sheet.locator(".eh").innerHTML()).replace(/<select data-change="target".*?<\/select>/s, ""),
    );
    const rolls = sheet.locator("[data-roll]:enabled");
    for (const action of await rolls.evaluateAll((all) => all.map(({ dataset }) => dataset.roll)))
      actions.set(action.split(":")[0], action);
  }
  return { pages, actions: [...actions.values()] };
}

const textOf = (card) =>
  card.evaluate((message) => {
    const copy = message.cloneNode(true);
    copy.querySelector("time")?.remove();
    return copy.innerHTML;
  });

for (const { game, attack, readiness = {}, stunt, best, worst } of PLAYED) {
  test(`${game}: a private roll shows nothing of its dice until it is revealed`, async ({
    gm,
    player,
    player2,
  }) => {
    test.slow();
    await setSetting(gm, "automaticApply", true);
    const breed = await importActor(gm, "demons", "Farisyya");
    const twins = [];
    for (const faces of [best, worst]) {
      const { uuid } = await hero(gm, player, game);
      await update(gm, uuid, { "ownership.default": 2 });
      twins.push({ uuid, faces, foe: await placeToken(gm, breed) });
    }
    const { actions } = await readSheet(player, twins[0].uuid);

    for (const [mode, watcher] of Object.entries({ blind: player, gm: player2 })) {
      await setMessageMode(player, mode);
      const seen = [];
      for (const twin of twins) {
        await update(gm, twin.uuid, { system: readiness });
        await target(player, twin.foe);
        twin.cards = [];
        for (const action of mode === "blind" ? [attack, ...actions] : [attack]) {
          await fixDice(player, twin.faces);
          const card = await macroRoll(player, twin.uuid, action, stunt);
          if (card.formula) twin.cards.push(card);
        }
        await settle(player);
        seen.push({
          cards: await Promise.all(twin.cards.map((card) => textOf(cardOn(watcher, card)))),
          sheet: (await readSheet(watcher, twin.uuid)).pages,
          data: [await stored(watcher, twin.uuid), await stored(watcher, twin.foe.actor)],
        });
      }
      expect(twins[0].cards.length).toBeGreaterThan(mode === "blind" ? 1 : 0);
      expect(comparable(seen[0]), mode).toEqual(comparable(seen[1]));
      for (const card of twins[0].cards)
        await expect(cardOn(watcher, card).locator(".eh-card")).toHaveCount(0);
    }
    const heard = player2.locator("#exalted-hacks-results p");
    await expect(heard).toHaveCount(0);

    const outcomes = [];
    for (const {
      cards: [card],
    } of twins) {
      await cardOn(gm, card).locator('[data-do="reveal"]').dispatchEvent("click");
      const outcome = cardOn(player2, card).locator(".eh-outcome:not(.is-headline)");
      // An attack's dice turn over once the GM's client has defended for the demon.
      await expect(outcome).not.toContainText("face down");
      outcomes.push(await outcome.textContent());
      await expect(heard.last()).toContainText(outcomes.at(-1));
    }
    expect(outcomes[0]).not.toBe(outcomes[1]);
  });
}
