import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { withTable } from "../support/table.js";
import { actionOf, healthOf, PLAYED, seat } from "./support.js";

/** The markup of everything in a user's log, and of their own sheet. */
async function shownTo(tab, actor) {
  const cards = [];
  for (const message of tab.messages) cards.push((await tab.card(message)).html);
  return [...cards, (await tab.sheet(actor)).html].join("\n");
}

/** Presses whatever the GM is offered on the last card, short of revealing or undoing it. */
async function pressOn(gm) {
  const card = await gm.card();
  const offered = '.is-primary[data-do="amend"], [data-do="apply"]';
  for (let count = 0; count < 4 && card.has(offered); count++) await card.click(offered, { nth: 0 });
  return card;
}

describe.each(PLAYED)("$game", (played) => {
  test("a private attack wounds nobody until it is revealed", async () => {
    const { gm, player, hero, foe } = await seat(played);
    const whole = healthOf(gm, foe);
    await player.setMessageMode("gm");
    gm.fixDice(played.best);
    await player.roll(hero, await actionOf(player, hero, played.attack), {
      faces: played.best,
      targets: [foe],
    });
    const card = await pressOn(gm);
    expect(healthOf(gm, foe)).toBe(whole);
    await card.click('[data-do="reveal"]');
    await pressOn(gm);
    expect(healthOf(gm, foe)).toBeLessThan(whole);
  });

  test("what players are shown does not depend on a blind roll's dice", async () => {
    const { table, hero, heroes, foe, player: first } = await seat(played);
    const attack = await actionOf(first, hero, played.attack);
    const world = table.snapshot();
    const shownAfter = (seed, target) =>
      withTable({ world }, async ({ gm, player, player2 }) => {
        for (const tab of [gm, player]) tab.seedDice(seed);
        await player.setMessageMode("blind");
        await player.roll(hero, attack, { targets: [target] });
        await pressOn(gm);
        return [await shownTo(player, hero), await shownTo(player2, heroes[1]), healthOf(player2, target)];
      });
    const seeds = fc.integer({ min: 1, max: 1e6 });
    await fc.assert(
      fc.asyncProperty(seeds, seeds, fc.constantFrom(foe, heroes[1]), async (one, other, target) => {
        expect(await shownAfter(one, target)).toEqual(await shownAfter(other, target));
      }),
      { numRuns: 3, seed: 13, endOnFailure: true },
    );
  });

  test("players hear nothing of a hidden token, whether it acts or is acted on", async () => {
    const { gm, player, player2, table, hero, heroes } = await seat(played);
    const lurker = await table.importActor(`${played.game}-characters`, played.names[1]);
    await gm.update(lurker, { name: "Lurker", ...played.readiness });
    await table.placeToken(lurker, { hidden: true });
    const before = await shownTo(player2, heroes[1]);
    await gm.roll(lurker, await actionOf(gm, lurker, played.attack), { faces: played.best, targets: [hero] });
    await pressOn(gm);
    await gm.roll(hero, await actionOf(gm, hero, played.attack), { faces: played.best, targets: [lurker] });
    await pressOn(gm);
    expect((await shownTo(player2, heroes[1])).trim()).toBe(before.trim());
    expect(await shownTo(player, hero)).not.toContain("Lurker");
  });

  test("a renamed linked token keeps its actor's name and portrait from players", async () => {
    const { gm, player, table, hero } = await seat(played);
    const spy = await table.importActor(`${played.game}-characters`, played.names[1]);
    await gm.update(spy, { name: "The Empress", img: "icons/svg/sun.svg", ...played.readiness });
    await table.placeToken(spy, { name: "Hooded stranger", texture: { src: "icons/svg/mystery-man.svg" } });
    await gm.roll(spy, await actionOf(gm, spy, played.attack), { faces: played.best, targets: [hero] });
    await player.roll(hero, await actionOf(player, hero, played.attack), {
      faces: played.best,
      targets: [spy],
    });
    await pressOn(gm);
    const html = [(await player.sheet(hero)).html];
    for (const message of player.messages) html.push((await player.card(message)).html);
    for (const shown of html) expect(shown).toContain("Hooded stranger");
    expect(html.join()).not.toMatch(/Empress|svg\/sun\.svg/);
    expect((await gm.sheet(spy)).text).toContain("The Empress");
  });
});

test("renaming a character renames its linked tokens, but not one in disguise", async () => {
  const { gm, player, table, hero, tokens } = await seat(PLAYED[0]);
  const masked = await table.placeToken(hero, { name: "A beggar" });
  await player.update(hero, { name: "Ash" });
  expect([tokens[0], masked].map(({ token }) => gm.document(token).name)).toEqual(["Ash", "A beggar"]);
});
