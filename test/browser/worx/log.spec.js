import {
  expect,
  expectAccessible,
  fixDice,
  importActor,
  openSheet,
  openTab,
  screenshot,
  setTheme,
  settle,
  test,
} from "../support/table.js";
import { click } from "./paths-support.js";
import { createExalt, placeFoe, posting, showTab, WORX_WORLD } from "./play-support.js";

test.use(WORX_WORLD);

/** From the top of the first message to the foot of the last, whatever their kinds. */
const heightOf = (log) =>
  log.locator(".chat-message:visible").evaluateAll((messages) => {
    const boxes = messages.map((message) => message.getBoundingClientRect());
    return boxes.at(-1).bottom - boxes[0].top;
  });

/** Already hurt, so that the round's card has falls to announce. */
const FENCER = {
  stats: { body: 3, coordination: 3, sense: 3 },
  skills: { fight: 3 },
  gear: ["Dagger"],
  wounds: { shock: 7 },
};

test("a round against four foes takes under 1,200 pixels of the log, and each line unfolds", async ({
  gm,
  table,
}) => {
  await gm.setViewportSize({ width: 1366, height: 1300 });
  await createExalt(gm, "player", FENCER);
  await createExalt(gm, "player2", { ...FENCER, name: "Bram" });
  const foes = ["Road Bandits", "City Watch", "Legion Fang"];
  for (const name of foes) await placeFoe(gm, "worx-opponents", name);
  await placeFoe(gm, "demons", "Farisyya");

  await click(await openTab(gm, "Combat"), "Battle window");
  const log = await openTab(gm, "Chat");
  const board = gm.locator(".application:has(.eh-battle)");
  await click(board, "Add the party");
  for (const [index, name] of [...foes, "Farisyya"].entries()) {
    await board.getByLabel("Add a fighter").selectOption({ label: `${name} (1)` });
    await expect(board.locator(".eh-battle-row")).toHaveCount(index + 3);
  }
  await click(board, "Start round 1");
  await click(board, "Declare all of mine");
  const shown = log.locator(".chat-message:visible");
  await expect(shown).toHaveCount(6);
  await screenshot(log, "worx-log-declared");

  // Each fighter, in the order of declaring, rolls a set.
  await fixDice(gm, [
    ...[4, 4, 1, 2, 3, 5, 6, 7],
    ...[5, 5, 1, 2, 3, 4],
    ...[6, 6, 1, 2, 3],
    ...[9, 9, 1, 2, 3, 4, 5, 6, 7, 8],
    ...[7, 7, 7, 1, 2],
    ...[8, 8, 8, 1, 2],
  ]);
  await click(board, "Roll together");
  await expect(board.locator(".eh-ore-rolled")).toHaveCount(6);
  await click(board, "Resolve the round");
  await expect(board.getByRole("heading", { name: "Round 2" })).toBeVisible();
  await settle(gm);

  await expect(log.locator(".chat-message")).toHaveCount(13);
  await expect(shown).toHaveCount(7);
  await expect(shown.last().locator(".is-headline").first()).toHaveText(/^(Anja|Bram) falls/);
  for (const seen of [log, await openTab(await table.join("player"), "Chat")]) {
    await expect(seen.locator(".eh-card:visible")).toHaveCount(7);
    const height = await heightOf(seen);
    test.info().annotations.push({ type: "pixels", description: String(height) });
    expect(height).toBeLessThan(1200);
  }
  await screenshot(log, "worx-log-resolved");

  const roll = shown.filter({ hasText: "Dagger" }).first();
  await expect(roll.locator(".eh-ore-sets")).toBeHidden();
  await roll.locator(".eh-ore-line").press("Enter");
  await expect(roll.locator(".eh-ore-sets")).toBeVisible();
  await expectAccessible(roll.locator(".eh-card"));
  await expectAccessible(shown.first().locator(".eh-card"));
  await screenshot(log, "worx-log-unfolded");
});

test("a Lunar takes a shape, and reads what the traits are for", async ({ gm, player }) => {
  const sheet = await openSheet(
    player,
    await importActor(gm, "worx-characters", "Rook-in-the-Reeds", { owner: player }),
  );
  await showTab(sheet, "Shapes");
  await posting(player, sheet.getByRole("group", { name: "Boar" }).getByRole("button", { name: "Take" }));
  await expect(sheet.locator(".eh-worx-worn")).toContainText("Boar");
  await expectAccessible(sheet);
  await screenshot(sheet, "worx-shapes");

  await showTab(sheet, "Character");
  await posting(player, sheet.getByRole("button", { name: "Flare the anima" }));
  await sheet.getByText("Which of Me Did You Mean.").scrollIntoViewIfNeeded();
  await screenshot(sheet, "worx-anima");

  await setTheme(player, "light");
  await showTab(sheet, "Skills");
  await click(sheet, /what each trait is for/);
  await sheet.getByRole("heading", { name: "Stunts" }).evaluate((heading) => heading.scrollIntoView());
  await expect(sheet.getByRole("row", { name: /5 Hard/ })).toContainText(/30%.*59%.*79%/s);
  await expectAccessible(sheet);
  await screenshot(sheet, "worx-guide");
});
