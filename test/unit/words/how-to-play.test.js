import { expect, test } from "vitest";
import { openTable } from "../support/table.js";
import { GAMES, namesIn, onEveryTab } from "./support.js";

const PANEL = ".eh-how-to-play";

/** Runs of capitalised words, but for the word that opens a sentence. */
const namesUsed = (advice) => advice.replace(/(^|\. )\w+/g, "$1").match(/[A-Z][\w-]+( [A-Z][\w-]+)*/g);

/** Names that are on no tab. */
const ELSEWHERE = ["GM", "Exalts", "Solar", "Dessa", "Exploit", "Excellency", "Tally", "Ashes"];

test.each(GAMES)(
  "%s: each ready-made character opens with advice that names only what it has",
  async (game) => {
    const { gm, player, table } = await openTable({ settings: { game }, seats: ["gm", "player"] });
    const pack = `${game}-characters`;
    for (const name of namesIn(gm, pack)) {
      const actor = await table.importActor(pack, name, { owner: player, keepsAdvice: true });
      const advice = player.read(actor, "system.howToPlay");
      expect(advice.length, name).toBeGreaterThan(150);
      expect(advice.length, name).toBeLessThan(400);
      const sheet = await player.sheet(actor);
      expect(sheet.element.querySelector(PANEL).textContent).toContain(advice);
      await sheet.click("Got it");
      let shown = "";
      await onEveryTab(sheet, ({ text }) => (shown += text));
      const unknown = namesUsed(advice).filter((used) => !shown.includes(used) && !ELSEWHERE.includes(used));
      expect.soft(unknown, name).toEqual([]);
      await sheet.close();
    }
  },
  60_000,
);

test("advice is put away for one user, comes back on request, and can be rewritten", async () => {
  const { gm, player, table } = await openTable({ settings: { game: "world" }, seats: ["gm", "player"] });
  const actor = await table.importActor("world-characters", "Seven Reeds", {
    owner: player,
    keepsAdvice: true,
  });
  const isOpen = (sheet) => Boolean(sheet.element.querySelector(PANEL));
  await (await gm.sheet(actor)).click("Got it");
  const first = await player.sheet(actor);
  expect(isOpen(first)).toBe(true);
  await first.click("Got it");

  const later = await player.reload();
  const sheet = await later.sheet(actor);
  expect(isOpen(sheet)).toBe(false);
  await sheet.click("How to play me");
  expect(sheet.text).toContain("leave by barge");
  await sheet.click('[data-local="editing"]');
  await sheet.enter(`${PANEL} textarea`, "Bring <b>snacks</b>.");
  await sheet.click('[data-local="editing"]');
  expect(sheet.text).toContain("Bring <b>snacks</b>.");
});
