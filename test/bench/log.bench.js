/** The same play on the first night and after a year. Every card in the log was rolled. */
import { openSheet } from "../browser/support/table.js";
import { countMessagesRead } from "./page/counts.js";
import { ask, forEachGame, placeFoe, reopenWorld, stopwatchFor, woundFoe } from "./support.js";

forEachGame("log", async (gm, uuid, play) => {
  await gm.addInitScript(countMessagesRead);
  const foe = await placeFoe(gm);
  for (const size of [200, 2000]) {
    const time = stopwatchFor(gm, { table: "log", column: play.game, size });
    await ask(gm, "playCards", uuid, play, foe.token, size);
    // WORX's cards are the ones that look at others in the log as they are drawn.
    if (play.game === "worx") {
      await gm.evaluate(() => sessionStorage.setItem("isCounting", "true"));
      await reopenWorld(gm);
      await time("Messages read to load and draw it all", "messagesRead");
      await gm.evaluate(() => sessionStorage.clear());
    }
    await reopenWorld(gm);
    await openSheet(gm, uuid);
    await time("Roll", "roll", uuid, play.check, "sheet");
    await woundFoe(gm, uuid, play);
    await time("Apply or undo", "applyOrUndo");
    await time("Cards redrawn when an unrelated actor is deleted", "redrawnByDeletion");
  }
});
