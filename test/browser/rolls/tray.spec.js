/** The tray's shape on a small laptop's screen, for a ready-made character and for one who holds far too much. */
import { hero, PLAYED } from "../faults/games.js";
import {
  expect,
  expectAccessible,
  importActor,
  openSheet,
  read,
  setSetting,
  settle,
  test,
} from "../support/table.js";

test.use({ viewport: { width: 1366, height: 768 } });

/** The tabs that have a tray while nothing is armed, and a pack of things that become chips. */
const GAMES = {
  world: { tabs: ["moves"], pack: "world-moves" },
  worx: { tabs: ["skills", "combat", "magic"], pack: "worx-disciplines" },
  second: { tabs: ["rolls", "combat", "charms", "soul"], pack: "second-charms" },
  reincarnated: {
    tabs: ["abilities", "combat", "social", "powers", "merits", "projects"],
    pack: "reincarnated-powers",
  },
};

const trayIn = (sheet) => sheet.getByRole("group", { name: "Roll tray" });

/** Where each chip stands on the screen, by its key. */
const placesIn = (part) =>
  part.evaluate((root) =>
    Object.fromEntries(
      [...root.querySelectorAll(".eh-chip, .eh-tray-target, .eh-tray-fold")].map((chip) => {
        const box = chip.getBoundingClientRect();
        const [left, top, right, bottom] = [box.left, box.top, box.right, box.bottom].map(Math.round);
        return [chip.dataset.key, { left, top, right, bottom }];
      }),
    ),
  );

/** The names and words that their chips cut short. A font's own ascenders overhang a line by a few pixels. */
const cutShortIn = (part) =>
  part
    .locator(".eh-chip-name, .eh-chip small")
    .evaluateAll((lines) =>
      lines
        .filter(
          (line) => line.scrollWidth > line.clientWidth + 1 || line.scrollHeight > line.clientHeight + 5,
        )
        .map(({ textContent }) => textContent),
    );

async function expectTwoWholeRows(sheet, where) {
  expect(await cutShortIn(sheet.locator(".eh-tray-chips")), where).toEqual([]);
  const chips = Object.values(await placesIn(sheet.locator(".eh-tray-chips")));
  const frame = await sheet.boundingBox();
  expect(new Set(chips.map(({ top }) => top)).size, where).toBeLessThanOrEqual(2);
  for (const { left, right, bottom } of chips) {
    expect(left, where).toBeGreaterThan(frame.x);
    expect(right, where).toBeLessThan(frame.x + frame.width);
    expect(bottom, where).toBeLessThan(Math.min(768, frame.y + frame.height));
  }
}

async function expectOnlyOn(sheet, tabs) {
  const found = [];
  for (const tab of await sheet.getByRole("tab").all()) {
    await tab.click();
    await expect(tab).toHaveAttribute("aria-selected", "true");
    if (!(await trayIn(sheet).count())) continue;
    found.push(await tab.getAttribute("data-value"));
    await expectTwoWholeRows(sheet, found.at(-1));
  }
  expect(found).toEqual(tabs);
  await sheet.getByRole("tab").first().click();
  await expect(sheet.getByRole("tab").first()).toHaveAttribute("aria-selected", "true");
}

async function arm(chip) {
  const [isChoice, isStepper] = await chip.evaluate((plate) => [
    plate.matches("label"),
    plate.matches("span"),
  ]);
  const before = await chip.getAttribute("class");
  if (isChoice) await chip.locator("select").selectOption({ index: 1 });
  else await (isStepper ? chip.locator('[data-by="1"]') : chip).click();
  await expect(chip).not.toHaveAttribute("class", before);
}

/** Arms a chip, opens the tray, arms one in there, and closes it. */
async function expectStillness(sheet) {
  const tray = trayIn(sheet);
  const bar = sheet.locator(".eh-tray-bar");
  const fold = bar.locator(".eh-tray-fold");
  const closed = await placesIn(bar);
  await arm(bar.locator(".eh-chip").first());
  expect(await placesIn(bar)).toEqual(closed);
  if (!(await fold.count())) return;

  await fold.click();
  await expect(tray.getByRole("heading").first()).toBeVisible();
  expect(await placesIn(bar)).toEqual(closed);
  await expect(tray.locator(".eh-chip small", { hasText: /^\s*$/ }), "chips that say nothing").toHaveCount(0);
  expect(await cutShortIn(tray)).toEqual([]);
  const key = await tray.locator(".eh-tray-drawer .eh-chip:not(.is-armed)").first().getAttribute("data-key");
  const inner = tray.locator(`[data-key="${key}"]`);
  await inner.scrollIntoViewIfNeeded();
  const open = await placesIn(tray);
  await arm(inner);
  expect(await placesIn(tray)).toEqual(open);

  await fold.click();
  await expect(bar.locator(`[data-key="${key}"]`)).toHaveClass(/is-armed/);
  await expectTwoWholeRows(sheet, "with a chip from the open tray");
  for (const [other, place] of Object.entries(await placesIn(bar)))
    if (other !== key) expect(place, other).toEqual(closed[other]);
}

const overfill = (gm, uuid, pack) =>
  gm.evaluate(
    async ([id, name]) => {
      const entries = await game.packs.get(`exalted-hacks.${name}`).getDocuments();
      const some = entries.filter((_, at) => at % Math.ceil(entries.length / 80) === 0);
      const actor = fromUuidSync(id);
      await actor.createEmbeddedDocuments(
        "Item",
        some.map((item) => game.items.fromCompendium(item)),
      );
      const ranks = some.map(({ system }) => [system.key, { ranks: 5 }]);
      if (actor.system.paths) await actor.update({ "system.paths": Object.fromEntries(ranks) });
    },
    [uuid, pack],
  );

for (const { game } of PLAYED) {
  test(`${game}: the tray is two whole rows, only where something rolls, and no chip moves`, async ({
    gm,
    player,
  }) => {
    const { tabs, pack } = GAMES[game];
    const { uuid, sheet } = await hero(gm, player, game);
    await expectOnlyOn(sheet, tabs);
    await overfill(gm, uuid, pack);
    await settle(player);
    expect(await read(player, uuid, "items.size")).toBeGreaterThan(40);
    await expectOnlyOn(sheet, tabs);
    await expectStillness(sheet);
    await expectAccessible(trayIn(sheet));
  });
}

test("a demon's tray is the same in each of its faces", async ({ gm }) => {
  const uuid = await importActor(gm, "demons", "Farisyya");
  for (const game of ["second", "worx", "reincarnated"]) {
    await setSetting(gm, "game", game);
    const sheet = await openSheet(gm, uuid);
    await expect(
      sheet.locator(`[data-chip="${PLAYED.find((each) => each.game === game).bonus}"]`),
    ).toBeVisible();
    await expectTwoWholeRows(sheet, game);
    await expectStillness(sheet);
    await sheet.getByRole("button", { name: "Reset the tray" }).click();
    await expect(sheet.getByRole("button", { name: "Reset the tray" })).toHaveCount(0);
  }
});

test("a wider sheet seats more chips, and a narrow one still has two rows", async ({ gm, player }) => {
  const { sheet } = await hero(gm, player, "second");
  await sheet.getByRole("tab", { name: "Combat" }).click();
  const resize = (width) =>
    sheet.evaluate((frame, to) => void foundry.applications.instances.get(frame.id).setPosition(to), {
      width,
    });
  const chips = sheet.locator(".eh-tray-chips .eh-chip");
  await resize(480);
  await expect.poll(() => chips.count()).toBeLessThan(7);
  await expectTwoWholeRows(sheet, "narrow");
  await resize(1000);
  await expect.poll(() => chips.count()).toBeGreaterThan(8);
});
