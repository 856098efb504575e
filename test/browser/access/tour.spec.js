/**
 * Each tour is taken in a lengthened language, with markup typed into every plain field. At each stop, axe
 * finds nothing in either theme, no text is clipped or has become HTML, and no state shows by colour alone.
 */
import { GAMES } from "../support/games.js";
import {
  addItem,
  expect,
  importActor,
  placeToken,
  setSetting,
  target,
  test as base,
  update,
} from "../support/table.js";
import { MARKUP } from "./markup.js";
import { lengthen } from "./pseudo-language.js";
import { Tour } from "./tour.js";

const test = base.extend({
  system: [({ system }, use) => use({ ...system, language: lengthen(system.language) }), { scope: "worker" }],
  tour: async ({ gm, system }, use) => use(await Tour.begin(gm, system)),
});
test.use({ viewport: { width: 1500, height: 1000 } });
// These are long and run last, so on one worker they would leave the other idle.
test.describe.configure({ mode: "parallel", timeout: 600_000 });

const typesOf = (page, documentName, prefix = "") =>
  page.evaluate(
    ([name, start]) => Object.keys(CONFIG[name].dataModels).filter((type) => type.startsWith(start)),
    [documentName, prefix],
  );

const create = (page, documentName, source) =>
  page.evaluate(
    async ([name, data]) => (await CONFIG[name].documentClass.create(data)).uuid,
    [documentName, source],
  );

/** Places and targets a demon that shows a face, and returns the source of another. */
async function demons(tour, gm, face) {
  const source = await tour.ask("fullestWithMarkup", "Actor", "demon");
  source.system.face = face;
  await target(gm, await placeToken(gm, await create(gm, "Actor", source)));
  // Handing over an unlinked demon would close its sheet.
  return { ...source, prototypeToken: { ...source.prototypeToken, actorLink: true } };
}

const LEDGER = { gift: { amount: 60, reason: `Gift${MARKUP}` } };

/** What ready-made actors lack, and some of their controls wait for. */
const EXTRAS = {
  "world-exalt": { unspentAdvances: 20 },
  "world-npc": { edges: { lame: { cause: `Lame${MARKUP}`, isKnown: true } } },
  "worx-exalt": { ledger: LEDGER },
  "second-exalt": { ledger: LEDGER },
  "reincarnated-exalt": {
    ledger: LEDGER,
    projects: { road: { name: `Road${MARKUP}`, scale: 3, price: 10, paid: { resources: 10 }, filled: 2 } },
  },
};

/** The types of actor that have no token, and no ready-made in an Actor pack. */
const OFFSTAGE = {
  threat: {
    want: `Want${MARKUP}`,
    days: 90,
    steps: [1, 2, 3, 4, 5, 6].map((step) => `Step ${step}${MARKUP}`),
  },
  "reincarnated-encounter": { goal: `Goal${MARKUP}`, issues: { gate: { name: `Gate${MARKUP}` } } },
};

const roll = (gm, uuid, action) =>
  gm.evaluate(
    async ([actor, name]) => void (await game.system.api.roll(fromUuidSync(actor), name)),
    [uuid, action],
  );

/** The actions whose cards the fullest ready-made actors never post: who takes each, and with what item or state. */
const RARE = {
  worx: [{ who: "Ysane of the Ninth Ford", action: "spell", item: ["worx-spells", "Hail of Green Glass"] }],
  reincarnated: [
    { who: "Pell the Unremembered", action: "countermagic:1", system: { resources: 2 } },
    {
      who: "Pell the Unremembered",
      action: "power",
      item: ["reincarnated-powers", "The Kindness of Cutting"],
    },
  ],
  second: [
    { who: "Sefa Nine-Ledgers", action: "spell", item: ["second-charms", "Showing the Door"] },
    { who: "Sefa Nine-Ledgers", action: "spell", item: ["second-charms", "Writ of the First Gate"] },
    { who: "Ishara Vey", action: "charm", item: ["second-charms", "What Is Crooked Casts a Shadow"] },
    { who: "Ishara Vey", action: "limitBreak", system: { limit: 10 } },
  ],
};

async function postRareCards(gm, game) {
  for (const { who, action, item, system = {} } of RARE[game] ?? []) {
    const uuid = await importActor(gm, `${game}-characters`, who);
    await update(gm, uuid, { system });
    const added = item && (await addItem(gm, uuid, ...item));
    await roll(gm, uuid, added ? `${action}:${added.split(".").at(-1)}` : action);
  }
}

for (const game of GAMES) {
  test(`${game}: every sheet, builder, window and card`, async ({ gm, tour }) => {
    await setSetting(gm, "game", game);
    const demon = await demons(tour, gm, "");
    for (const [type, system] of Object.entries(OFFSTAGE))
      if (type === "threat" || type.startsWith(game))
        await tour.sheet(await create(gm, "Actor", { name: `Clock${MARKUP}`, type, system }), type);
    await postRareCards(gm, game);
    for (const type of await typesOf(gm, "Actor", game)) {
      if (type in OFFSTAGE) continue;
      const isCharacter = await gm.evaluate((key) => CONFIG.Actor.dataModels[key].isCharacter, type);
      const source = await tour.ask("fullestWithMarkup", "Actor", type, isCharacter ? "-characters" : "");
      const uuid = await create(gm, "Actor", source);
      await update(gm, uuid, { system: EXTRAS[type] ?? {} });
      await placeToken(gm, uuid);
      await tour.sheet(uuid, type);
      if (isCharacter)
        await tour.sheet(await create(gm, "Actor", { name: "New", type }), type, { isBrief: true });
    }
    await tour.sheet(await create(gm, "Actor", demon), "demon");
    await tour.fight();
    await tour.sidebar();
    const cards = await tour.cards();
    expect.soft(await tour.ask("findings")).toEqual([]);
    expect(cards).toEqual(expect.arrayContaining(await typesOf(gm, "ChatMessage", game)));
    expect([...tour.stops].filter((stop) => stop.includes("builder")).length).toBeGreaterThan(2);
  });
}

test("common: every item sheet, and a demon as written with all that it can hold", async ({ gm, tour }) => {
  const demon = await demons(tour, gm, "written");
  for (const type of await typesOf(gm, "Item")) {
    const source = await tour.ask("fullestWithMarkup", "Item", type);
    await tour.sheet(await create(gm, "Item", source), type);
    if (["principle", "style", "weapon", "armour", "artifact", "hearthstone"].includes(type))
      demon.items.push(source);
  }
  const uuid = await create(gm, "Actor", demon);
  const name = `Venom${MARKUP}`;
  // As `afflictionKey` makes it.
  const key = `c${[...name].map((letter) => letter.codePointAt(0).toString(36)).join("")}`;
  await update(gm, uuid, { [`system.poisons.${key}`]: { name, kind: "poison", damage: 2 } });
  await roll(gm, uuid, `poison:${key}`);
  await tour.sheet(uuid, "demon");
  const cards = await tour.cards();
  expect.soft(await tour.ask("findings")).toEqual([]);
  expect(cards).toEqual(
    expect.arrayContaining(["notice", "degeneration", ...(await typesOf(gm, "ChatMessage", "pool"))]),
  );
});

test("each inspection finds a fault that is planted for it", async ({ gm, tour }) => {
  const html = `<div class="eh" style="position: fixed; top: 0; width: 300px; background: #888">
    <button></button> <span data-do="roll">Roll</span> <b>${MARKUP}</b> <i>&amp;lt;x-x</i>
    <p style="width: 20px; white-space: nowrap">Much too long</p>
    <button aria-pressed="true">On</button>
  </div>`;
  await gm.evaluate(
    (inner) => document.body.insertAdjacentHTML("beforeend", `<div id="bad">${inner}</div>`),
    html,
  );
  await tour.ask("inspect", "#bad", "planted");
  const found = (await tour.ask("findings")).join("\n");
  const faults = [
    "button-name",
    "color-contrast (dark)",
    "with Tab",
    "as HTML",
    "twice",
    "is wider",
    "colour alone",
  ];
  for (const fault of faults) expect(found).toContain(fault);
});
