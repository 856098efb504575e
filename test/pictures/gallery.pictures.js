/**
 * Photographs every tab, builder step, window and card, for judging the look. Each is taken in both themes
 * on a 1366×768 screen, and a window also at its full length and at the smallest size.
 */
import { fileURLToPath } from "node:url";
import { Tour } from "../browser/access/tour.js";
import { GAMES } from "../browser/support/games.js";
import {
  closeWindows,
  openTab,
  placeToken,
  setSetting,
  setTheme,
  target,
  test,
  update,
} from "../browser/support/table.js";

const FOLDER = fileURLToPath(new URL("../../gallery/", import.meta.url));
const SCREEN = { width: 1366, height: 768 };
const LONGEST = 2400;
const LONG_NAME = "Who-Walks-Behind-The-Seventh-Shuttered-Lantern of the Violet Bier";
/** Only the stops whose names match. */
const WANTED = new RegExp(process.env.STOPS ?? "");

function place([selector, position]) {
  const app = foundry.applications.instances.get(document.querySelector(selector).id);
  const before = { ...app.position };
  app.setPosition(position);
  return before;
}

/** How tall a window would have to be for nothing in it to scroll. */
const fullHeight = (frame) =>
  frame.offsetHeight +
  Math.max(...[...frame.querySelectorAll(".eh, .eh-body")].map((box) => box.scrollHeight - box.clientHeight));

class Gallery extends Tour {
  /** It opens windows and posts cards, but leaves each sheet looking as it would in play. */
  kinds = { acting: "playing" };

  /** Rows are left folded, as a player first meets them, except on an overfull sheet. */
  ask(name, ...args) {
    if (name !== "unfold" || test.info().title.endsWith("overfull")) return super.ask(name, ...args);
  }

  /** The tour meets the battle window before it has fighters, so it is taken again with them. */
  async fight() {
    // The tracker would go on showing a combat that the tour began earlier.
    await this.page.evaluate(async () => {
      for (const combat of [...game.combats]) await combat.delete();
    });
    await super.fight();
    const opener = (await openTab(this.page, "Combat")).getByRole("button", { name: "Battle window" });
    if (await opener.count()) {
      await opener.click();
      await this.ask("quiet");
      await this.look(".application:has(.eh-battle)", "battle under way");
      await closeWindows(this.page);
    }
    await openTab(this.page, "Chat");
  }

  async look(selector, stop) {
    const { page } = this;
    const subject = page.locator(selector);
    // A WORX declaration is hidden once its roll is made.
    if (!WANTED.test(stop) || !(await subject.isVisible())) return;
    const name = `${FOLDER}${test.info().title.replace(" ", "/")}/${stop.replaceAll(/\W+/g, "-")}`;
    const style = `.application:not(${selector}), #notifications, #tooltip { visibility: hidden }
      ${selector}, ${selector} * { outline: none }`;
    const take = (suffix) => subject.screenshot({ path: `${name}.${suffix}.png`, style });
    await setTheme(page, "light");
    await take("light");
    await setTheme(page, "dark");
    await take("dark");
    if (/^(last )?card|^dialog/.test(stop)) return;

    const height = Math.min(LONGEST, await subject.evaluate(fullHeight));
    const usual = await page.evaluate(place, [selector, { width: 480, height: 320 }]);
    await take("small");
    if (height > SCREEN.height) await page.setViewportSize({ ...SCREEN, height });
    await page.evaluate(place, [selector, { ...usual, top: 0, height }]);
    if (height > usual.height) await take("long");
    await page.setViewportSize(SCREEN);
    await page.evaluate(place, [selector, usual]);
  }
}

const typesOf = (page, documentName) =>
  page.evaluate((name) => Object.keys(CONFIG[name].dataModels), documentName);

const create = (page, documentName, source) =>
  page.evaluate(
    async ([name, data]) => (await CONFIG[name].documentClass.create(data)).uuid,
    [documentName, source],
  );

const overfull = ({ items, ...source }) => ({
  ...source,
  name: `${source.name} ${LONG_NAME}`,
  items: items.flatMap((item) =>
    ["", ` ${LONG_NAME}`, " Again"].map((more) => ({ ...item, _id: undefined, name: item.name + more })),
  ),
});

const FILLS = {
  empty: ({ type }) => ({ name: "New", type }),
  typical: (source) => source,
  overfull,
};

for (const game of [...GAMES, "common"]) {
  for (const [fill, filled] of Object.entries(FILLS)) {
    test(`${game} ${fill}`, async ({ gm, system }) => {
      test.setTimeout(0);
      const tour = await Gallery.begin(gm, system);
      const isCommon = game === "common";
      if (!isCommon) await setSetting(gm, "game", game);
      const demon = await tour.ask("fullest", "Actor", "demon");
      demon.system.face = isCommon ? "written" : "";
      demon.prototypeToken.actorLink = true;
      await target(gm, await placeToken(gm, await create(gm, "Actor", demon)));

      for (const type of (await typesOf(gm, "Actor")).filter((other) => other.startsWith(`${game}-`))) {
        const { isCharacter, isOffstage, hasLedger } = await gm.evaluate((key) => {
          const model = CONFIG.Actor.dataModels[key];
          return {
            isCharacter: model.isCharacter,
            isOffstage: model.isOffstage,
            hasLedger: "ledger" in model.schema.fields,
          };
        }, type);
        if (isOffstage) continue;
        const source = await tour.ask("fullest", "Actor", type, isCharacter ? "-characters" : "");
        const uuid = await create(gm, "Actor", filled(source));
        if (hasLedger && fill !== "empty")
          await update(gm, uuid, { "system.ledger.gift": { amount: 30, reason: "A gift" } });
        await placeToken(gm, uuid);
        await tour.sheet(uuid, type);
      }
      await tour.sheet(await create(gm, "Actor", filled(demon)), "demon");
      for (const type of isCommon && fill !== "overfull" ? await typesOf(gm, "Item") : [])
        await tour.sheet(await create(gm, "Item", filled(await tour.ask("fullest", "Item", type))), type);
      if (fill !== "empty") await tour.fight();
      await tour.sidebar();
      await tour.cards();
    });
  }
}
