import { GAMES } from "../support/games.js";
import { importActor, openSheet, setSetting, update } from "../support/table.js";

const tab = (sheet, name) => sheet.getByRole("tab", { name }).click();
const TENS = Array(60).fill(10);
const XP = { ledger: { gift: { amount: 100 } } };

/**
 * What the tests need to know of each game: a plain roll, an attack and the `readiness` that it takes, the chips of a
 * bonus and a stunt, the best and worst faces, and how a character with `purse` reaches the button that buys an item.
 */
const PLAY = {
  world: {
    check: "stat:wrathful",
    attack: "move:smite a foe",
    bonus: "modifier",
    best: Array(60).fill(6),
    worst: Array(60).fill(1),
    purse: { unspentAdvances: 1 },
    async shop(sheet) {
      await tab(sheet, "Advances");
      await sheet
        .getByRole("button", { name: /^Take: Learn one more/ })
        .first()
        .click();
      return sheet.page().locator('.eh-ware [data-do="buy"]').first();
    },
  },
  worx: {
    check: "skill:athletics",
    attack: "attack:unarmed",
    stunt: { stunt: 2 },
    bonus: "bonus",
    best: TENS,
    worst: TENS.map((_, at) => (at % 10) + 1),
    purse: XP,
    async shop(sheet) {
      await tab(sheet, "Paths");
      await sheet.getByRole("button", { name: "Learn a new path" }).click();
      await sheet.getByRole("combobox", { name: "Category" }).selectOption({ label: "Advantage" });
      await sheet.locator(".eh-browser-filters:not(:has([aria-label=Group]))").waitFor();
      return sheet.locator('[data-offer$=":1"] [data-do="buy"]:not(.is-barred)').first();
    },
  },
  second: {
    check: "roll:athletics",
    attack: "attack:",
    stunt: { stunt: 2 },
    bonus: "dice",
    best: TENS,
    worst: Array(60).fill(1),
    purse: XP,
    async shop(sheet, gm) {
      await setSetting(gm, "secondTraining", false);
      await tab(sheet, "Experience");
      await sheet.getByRole("combobox", { name: "Category" }).selectOption("Charms");
      return sheet.locator('[data-offer^="item"] [data-do="buy"]:not(.is-barred)').first();
    },
  },
  reincarnated: {
    check: "check:athletics",
    attack: "strike:",
    stunt: { stunt: true },
    readiness: { impulse: 10 },
    bonus: "dice",
    best: TENS,
    worst: Array(60).fill(1),
    purse: XP,
    async shop(sheet) {
      await tab(sheet, "Advance");
      await sheet.locator('[data-local="shop"]').nth(1).click();
      return sheet.locator('[data-do="buy"]:not(.is-barred)').first();
    },
  },
};

export const PLAYED = GAMES.map((game) => ({ game, ...PLAY[game] }));

/** Makes it the world's game, and gives a player the first of its ready-made characters by name. */
export async function hero(gm, player, game) {
  await setSetting(gm, "game", game);
  const pack = `${game}-characters`;
  const names = await gm.evaluate(
    (id) => game.packs.get(`exalted-hacks.${id}`).index.map(({ name }) => name),
    pack,
  );
  const uuid = await importActor(gm, pack, names.sort()[0], { owner: player });
  await update(gm, uuid, { system: PLAY[game].readiness ?? {} });
  return { uuid, sheet: await openSheet(player, uuid) };
}

/**
 * Rolls as a macro does, and returns the card or the reason that the roll was refused.
 * An action that ends in a colon means the first of its kind on the sheet.
 */
export const macroRoll = (page, uuid, action, chips = {}) =>
  page.evaluate(
    async ([id, wanted, values]) => {
      const { actions, roll } = game.system.api;
      const kin = wanted.endsWith(":") ? await actions(id) : [];
      const exact = kin.find((other) => other.action.startsWith(wanted))?.action ?? wanted;
      return roll(id, exact, values).then(
        (message) => ({ id: message?.id, formula: message?.rolls[0]?.formula }),
        (error) => ({ refusal: error.message }),
      );
    },
    [uuid, action, chips],
  );

export const stored = (page, uuid) => page.evaluate((id) => fromUuidSync(id).system.toObject(), uuid);

export const cardOn = (page, { id }) => page.locator(`.chat-log [data-message-id="${id}"]`);
