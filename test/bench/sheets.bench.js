/** A character's sheet, its cards and a new character's builder, in an ordinary world and a large one. */
import { closeWindows, createActor, openSheet, read } from "../browser/support/table.js";
import { forEachGame, growWorld, WORLDS, stopwatchFor, woundFoe } from "./support.js";

const COMMANDS = { worx: "/ore 7", second: "/pool 9" };

async function timeSheet(page, time, uuid, play) {
  const { game, check, bonus } = play;
  const id = await (await openSheet(page, uuid)).getAttribute("id");
  await time("Sheet: an armed chip", "armedChip", id, bonus);
  await time("Sheet: a change", "afterChange", id, uuid);
  await time("Sheet: its slowest tab", "slowestPage", id);
  await time("A card from the sheet", "roll", uuid, check, "sheet");
  await time("A card from a macro", "roll", uuid, check, "macro");
  if (COMMANDS[game]) await time("A card from `/ore` or `/pool`", "roll", uuid, check, COMMANDS[game]);
  await woundFoe(page, uuid, play);
  await time("Card: apply or undo", "applyOrUndo");
  await closeWindows(page);
}

async function timeBuilder(page, time, type) {
  const newcomer = await createActor(page, { name: "New", type });
  await (await openSheet(page, newcomer)).locator('[data-do="openBuilder"]').click();
  const id = await page.locator(".application", { has: page.locator(".eh-builder") }).getAttribute("id");
  await time("Builder: a change", "afterChange", id, newcomer);
  await time("Builder: its slowest step", "slowestPage", id);
  await closeWindows(page);
  await page.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), newcomer);
}

forEachGame("sheets", async (gm, uuid, play) => {
  for (const [size, counts] of WORLDS) {
    const time = stopwatchFor(gm, { table: "sheets", column: play.game, size });
    await growWorld(gm, uuid, play, counts);
    await timeSheet(gm, time, uuid, play);
    await timeBuilder(gm, time, await read(gm, uuid, "type"));
  }
});
