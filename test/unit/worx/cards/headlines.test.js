import { expect, test } from "vitest";
import { createExalt, openWorx, placeFoe, weaponOf } from "../table.js";

const headlinesOn = async (tab, message) =>
  (await tab.card(message)).all(".is-headline > b").map(({ textContent }) => textContent);

const SWORD = { skills: { fight: 3 }, gear: ["Broadsword"] };
const THREE_EIGHTS = [8, 8, 8, 1, 2, 3];

test.each([
  ["Bram falls", { kind: "mortal", wounds: { shock: 7 } }],
  ["Bram is slain", { kind: "mortal", wounds: { killing: 7 } }],
  ["Bram is dying", { paths: { exalted: 2 }, wounds: { killing: 6 } }],
])("a blow's card leads with “%s” until it is undone", async (headline, victim) => {
  const opened = await openWorx();
  const { gm, player } = opened;
  const anja = await createExalt(opened, SWORD);
  const bram = await createExalt(opened, { name: "Bram", owner: [], ...victim });
  const message = await player.roll(anja, weaponOf(player, anja), { targets: [bram], faces: THREE_EIGHTS });
  const card = await gm.card(message);
  await card.click("Apply");
  expect((await player.card(message)).all(".eh-outcome")[0].textContent).toBe(headline);
  await card.click("Undo");
  expect(await headlinesOn(player, message)).toEqual([]);
});

test("a round's card leads with all who fall in it, and a roll's line with the break that it caused", async () => {
  const opened = await openWorx();
  const { gm, player, table } = opened;
  const skills = { fight: { rating: 3, excellency: { solar: 1 } } };
  const anja = await createExalt(opened, { ...SWORD, skills, paths: { solar: 2 }, curseTics: 14 });
  const wounds = { killing: 10, dying: 2 };
  const bram = await createExalt(opened, { name: "Bram", owner: [], paths: { exalted: 2 }, wounds });
  const mob = await placeFoe(opened, "Road Bandits");
  await gm.update(mob.actor, { "system.members.value": 1 });
  await table.startCombat([await table.placeToken(anja), await table.placeToken(bram), mob]);

  const chips = { excellency: 1, "technique-curse_4": true };
  const action = `declared:${weaponOf(player, anja)}`;
  const roll = await player.roll(anja, action, { targets: [mob], chips, faces: [8, 8, 1, 2, 3] });
  expect(await headlinesOn(gm, roll)).toEqual(["Anja breaks"]);

  const { combat } = gm.game;
  gm.answer(true);
  await gm.finish(gm.module("games/worx/combat/round-actions.ts").settleRound(combat, `${combat.id}-1`));
  expect(await headlinesOn(player)).toEqual(["The last of Road Bandits (1) falls or flees", "Bram is slain"]);
});

const CURSED = { paths: { solar: 2, conviction: 3, valor: 3 }, primaryVirtue: "conviction", curseTics: 14 };

test.each([
  ["a tic marked on the sheet", {}, (sheet) => sheet.click("Mark a tic")],
  ["a guard that the Curse lends", { tab: "combat" }, (sheet) => sheet.click(/^Not Yet/)],
])("%s makes the break its card's headline", async (_name, options, act) => {
  const opened = await openWorx();
  await act(await opened.player.sheet(await createExalt(opened, CURSED), options));
  expect(await headlinesOn(opened.gm)).toEqual(["Anja breaks"]);
});

test("a lent rank, and a rank that feeds the Curse, make the break their card's headline", async () => {
  const opened = await openWorx();
  const { gm, player } = opened;
  const anja = await createExalt(opened, { ...CURSED, paths: { solar: 2, cunning: 2, gambler: 5 } });
  await gm.update(anja, { "system.primaryVirtue": "cunning" });
  await player.roll(anja, "skill:lie", { chips: { "technique-cunning-3": true } });
  expect(await headlinesOn(gm)).toEqual(["Anja breaks"]);

  await gm.update(anja, { "system.curseTics": 14 });
  await (await player.sheet(anja, { tab: "paths" })).within('[data-key="powers"]').click("Ace in the Sleeve");
  expect(await headlinesOn(gm)).toEqual(["Anja breaks"]);
});
