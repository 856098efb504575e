import { expect, test } from "vitest";
import { termsOf } from "../../../tools/build/packs/glossary.ts";
import { openTable } from "../support/table.js";
import { GAMES, namesIn, onEveryTab, TEXTS } from "./support.js";

/** What a newcomer asked about, and the like. Each must be explained somewhere on that game's sheets. */
const WANTED = {
  world: ["Excellency", "Hold", "Harm", "Intimacy", "Advance", "Eldritch", "Weak hit", "Hard move", "Urge"],
  worx: ["Excellency dice", "Width", "Gobble", "Realm", "Anima", "Motes", "Channel", "Passion", "Pool cap"],
  second: [
    "Personal",
    "Peripheral",
    "Channel",
    "Excellency",
    "Limit",
    "Anima",
    "Dodge DV",
    "Melee",
    "Principle",
    "Hoard",
    "Incapacitated",
    "MDV",
  ],
  reincarnated: [
    "Excellency",
    "Impulse",
    "Banked Stunt",
    "Limit",
    "Anima",
    "Personal",
    "Guile",
    "Strike",
    "Favored",
  ],
};

const FOES = {
  world: "world-npcs",
  worx: "worx-opponents",
  second: "second-npcs",
  reincarnated: "reincarnated-foes",
};

const MOST_STOPS = 3;

test.each(GAMES)(
  "%s: every term on a sheet has its meaning, and few take a Tab stop",
  async (game) => {
    const { gm, table } = await openTable({ settings: { game }, seats: ["gm"] });
    const cast = [
      ...namesIn(gm, `${game}-characters`).map((name) => [`${game}-characters`, name]),
      [FOES[game], namesIn(gm, FOES[game])[0]],
      ["demons", "Farisyya"],
    ];
    const actors = [];
    for (const [pack, name] of cast)
      actors.push(await table.importActor(pack, name, { ownership: { default: 3 } }));
    const explained = new Set();
    for (const [index, actor] of actors.entries()) {
      for (const editing of index && index < 4 ? [false] : [false, true]) {
        const sheet = await gm.sheet(actor, { editing });
        await onEveryTab(sheet, ({ element }) => {
          for (const { dataset } of element.querySelectorAll("[data-term]")) {
            const meaning = `${TEXTS.get(`${dataset.term}.Name`)}\n${TEXTS.get(`${dataset.term}.Text`)}`;
            expect.soft(dataset.tooltipText ?? "", dataset.term).toContain(meaning);
            explained.add(meaning);
          }
          expect(
            element.querySelectorAll('[data-term][data-loose][tabindex="0"]').length,
          ).toBeLessThanOrEqual(MOST_STOPS);
        });
        await sheet.close();
      }
    }
    expect(
      WANTED[game].filter((name) => ![...explained].some((meaning) => meaning.startsWith(name))),
    ).toEqual([]);
  },
  60_000,
);

test("a rank that squishes says what that is", async () => {
  const { gm, table } = await openTable({ seats: ["gm"] });
  const paths = await gm.finish(gm.game.packs.get("exalted-hacks.worx-disciplines").getDocuments());
  const { name } = paths.find(({ system }) =>
    system.ranks.some(({ roll }) => roll.effects.some(({ kind }) => kind === "squish")),
  );
  const sheet = await gm.sheet(table.packUuid("worx-disciplines", name));
  expect(sheet.element.querySelector('[data-term$="squish"]').dataset.tooltipText).toMatch(
    /^Squish\n.*wider/,
  );
});

test("every rulebook ends in a glossary, and a game's has all its terms and no other game's", async () => {
  const { gm } = await openTable({ seats: ["gm"] });
  const lastPages = async (pack) =>
    (await gm.finish(gm.game.packs.get(`exalted-hacks.${pack}`).getDocuments())).map(({ pages }) =>
      pages.contents.toSorted((a, b) => a.sort - b.sort).at(-1),
    );
  for (const page of await lastPages("rules")) expect(page.name).toBe("Glossary");
  for (const game of GAMES) {
    const [page] = await lastPages(`${game}-rules`);
    expect(page.name).toBe("Glossary");
    const { textContent } = Object.assign(gm.window.document.createElement("div"), {
      innerHTML: page.text.content,
    });
    for (const [key, text] of TEXTS)
      if (key.startsWith(`EH.Term.${game}.`)) expect(textContent).toContain(text);
    expect(textContent).toContain(TEXTS.get("EH.Term.shared.urge.Text"));
    expect(textContent.includes(TEXTS.get("EH.Term.worx.gobble.Text"))).toBe(game === "worx");
  }
});

test("a game's own meaning replaces the shared one, and a half-written term is reported", () => {
  const texts = new Map([
    ["EH.Term.own.a.Name", "Channel"],
    ["EH.Term.own.a.Text", "Cast slowly."],
    ["EH.Term.all.a.Name", "Channel"],
    ["EH.Term.all.a.Text", "Add dice."],
    ["EH.Term.all.b.Name", "Breed"],
  ]);
  const language = {
    under: (parent) => new Map([...texts].filter(([key]) => key.startsWith(parent))),
    require: (key, report) => texts.has(key) || report(key),
  };
  const problems = [];
  expect(termsOf(language, ["own", "all", "none"], (problem) => problems.push(problem))).toEqual([
    { name: "Breed", text: "" },
    { name: "Channel", text: "Cast slowly." },
  ]);
  expect(problems).toEqual(["EH.Term.all.b.Text", expect.stringContaining('"none"')]);
});

test("a meaning is short enough for a tooltip", () => {
  const long = [...TEXTS].filter(([key, text]) => key.startsWith("EH.Term.") && text.length > 220);
  expect(long).toEqual([]);
});
