import {
  cards,
  expect,
  fixDice,
  lastCard,
  notifications,
  say,
  setMessageMode,
  test,
  untilReady,
} from "./tiny.js";

test("each message mode shows a roll to the right people", async ({ gm, player, player2 }) => {
  const totals = { public: "777", gm: "77?", blind: "7??", self: "?7?" };
  for (const [index, [mode, seen]] of Object.entries(totals).entries()) {
    await setMessageMode(player, mode);
    await fixDice(player, [3, 5]);
    await say(player, "/r 2d6 - 1");
    for (const [seat, page] of [gm, player, player2].entries()) {
      await expect(cards(page).nth(index).locator(".dice-total")).toHaveText(seen[seat]);
    }
  }
  await cards(gm).nth(2).getByRole("button", { name: "Reveal to everyone" }).click();
  await expect(cards(player2).nth(2).locator(".dice-total")).toHaveText("7");

  await gm.getByRole("button", { name: "Clear the chat log" }).click();
  await gm.getByRole("button", { name: "Yes" }).click();
  await expect(cards(player)).toHaveCount(0);
});

test("the log keeps its order, follows the newest message and shows typed text as text", async ({ gm }) => {
  await gm.evaluate(async () => {
    const { promise, resolve } = Promise.withResolvers();
    globalThis.tinyRenderGates = { 0: promise };
    for (let index = 0; index < 20; index++) await ChatMessage.create({ content: String(index) });
    resolve();
  });
  await expect(cards(gm).locator(".message-content")).toHaveText(
    Array.from({ length: 20 }, (_, index) => `${index}`),
  );
  await say(gm, "<b>hi</b>");
  await expect(lastCard(gm)).toContainText("<b>hi</b>");
  await expect(lastCard(gm)).toBeInViewport();

  await say(gm, "/nonsense");
  await expect(notifications(gm)).toHaveText("/nonsense is not a chat command.");
  await expect(gm.getByRole("textbox", { name: "Chat message" })).toHaveValue("/nonsense");
});

test("seats that share a browser keep their own message modes", async ({ table, gm }) => {
  await setMessageMode(gm, "blind");
  const player = await gm.context().newPage();
  await player.goto(`${table.url}/game?user=player`);
  await expect(player.getByRole("button", { name: "Public" })).toHaveAttribute("aria-pressed", "true");
});

test("a long log opens with its newest batch, and draws more as it is scrolled up", async ({ gm }) => {
  const lines = Array.from({ length: 150 }, (_, at) => ({ content: `Line ${at + 1}.` }));
  await gm.evaluate(async (data) => void (await ChatMessage.createDocuments(data)), lines);
  await gm.reload();
  await untilReady(gm);
  await expect(cards(gm)).toHaveCount(100);
  await expect(cards(gm).first()).toContainText("Line 51.");
  await expect(lastCard(gm)).toBeInViewport();

  await gm.getByRole("log").press("Home");
  await expect(cards(gm)).toHaveCount(150);
  await expect(cards(gm).first()).toContainText("Line 1.");
});
