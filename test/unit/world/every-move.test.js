import { expect, test } from "vitest";
import { openTable } from "../support/table.js";
import { MOVES, VARIANTS } from "./expected-moves.js";

const TIERS = {
  strong: { faces: [6, 4], label: "Strong hit" },
  weak: { faces: [3, 4], label: "Weak hit" },
  miss: { faces: [3, 3], label: "Miss" },
};
const SLOW = { timeout: 120_000 };

const textOf = (element) => element.textContent.replace(/\s+/g, " ").trim();

async function prepare(moves) {
  const { gm, table } = await openTable({ seats: ["gm"] });
  const hero = await table.createActor({ name: "Hero", type: "world-exalt" });
  const foe = await table.createActor({ name: "Foe", type: "world-npc" });
  for (const move of moves) await table.addItem(hero, "world-moves", move);
  return { gm, table, hero, foe };
}

async function choose(card, index, { who, how = "", of, picks }) {
  const question = () => card.all(".eh-question")[index];
  const options = () => [...question().querySelectorAll(".eh-option")];
  const name = who === "player" ? "Hero" : "The Storyteller";
  expect(textOf(question().querySelector("p"))).toBe(`${name} chooses ${picks.length} ${how}`.trim());
  const values = options().map(({ dataset }) => dataset.value);
  expect(values).toHaveLength(of);
  for (const pick of picks) await card.click(`.eh-option[data-value="${values[pick - 1]}"]`);
  expect(options().map((option) => option.getAttribute("aria-pressed"))).toEqual(picks.map(() => "true"));
}

async function play({ gm, hero, foe }, move, tier) {
  const { choices, changes } = move[tier];
  const where = `${move.name}: ${tier}`;
  const { slug } = gm.module("games/world/rules/traits.ts");
  const chips = move.chip ? { [`when-${slug(move.chip)}`]: true } : {};
  const { faces, label } = TIERS[tier];
  const card = await gm.card(await gm.roll(hero, `move:${move.name}`, { faces, chips, targets: [foe] }));
  expect(card.within(".eh-outcome > b").text, where).toBe(label);
  if (move.stat) expect(card.within(".eh-modifiers li").text, where).toBe(`${move.stat} +0`);
  expect(card.text.includes("You may make a hard move"), where).toBe(tier === "miss");

  for (const [index, choice] of choices.entries()) await choose(card, index, choice);
  expect(card.all(".eh-question"), where).toHaveLength(choices.length);
  expect(card.all(".eh-question.is-open"), where).toHaveLength(0);
  const rows = card.all(".eh-change-text").map(textOf);
  expect(rows, where).toEqual(changes.map((pattern) => expect.stringMatching(pattern)));
  if (move.says) expect(card.text, where).toMatch(move.says);

  // Each roll starts from the same sheet, so that no bonus shifts the next result.
  while (card.has('[data-do="undo"]')) {
    await card.click('[data-do="undo"]', { nth: 0 });
    expect(gm.notifications, where).toEqual([]);
  }
  expect(gm.read(hero, "system.modifiers"), where).toEqual({});
}

async function playAll(opened, move) {
  for (const tier of Object.keys(TIERS).filter((key) => move[key])) await play(opened, move, tier);
}

test("the table of expectations covers every rolled move in the pack", async () => {
  const { gm } = await openTable({ seats: ["gm"] });
  const moves = [...(await gm.finish(gm.game.packs.get("exalted-hacks.world-moves").getDocuments()))];
  expect(moves.filter(({ system }) => system.isStandard)).toHaveLength(10);
  expect(moves.filter(({ system }) => !system.isStandard)).toHaveLength(36);
  const names = (some) => some.map(({ name }) => name).sort();
  expect(names(moves.filter(({ system }) => system.stat))).toEqual(names(MOVES));
});

for (const [title, moves] of Object.entries({ standard: MOVES.slice(0, 10), playbook: MOVES.slice(10) })) {
  test(`each ${title} move gives its choices and changes on 10+, 7-9 and a miss`, SLOW, async () => {
    const opened = await prepare(moves.map(({ name }) => name));
    for (const move of moves) await playAll(opened, move);
  });
}

test("other picks, and moves that alter other moves", SLOW, async () => {
  const opened = await prepare(
    new Set([...VARIANTS.map(({ name }) => name), "Tiger Warrior Training Technique"]),
  );
  for (const variant of VARIANTS) {
    if (variant.with) await opened.table.addItem(opened.hero, "world-moves", variant.with);
    await playAll(opened, variant);
  }
});
