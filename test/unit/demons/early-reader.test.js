import { expect, test } from "vitest";
import { openTable } from "../support/table.js";

test("parseDemons answers a GM at once, and a player as soon as a macro names it", async () => {
  const { gm, player, player2 } = await openTable();
  expect(gm.api.parseDemons("").demons).toEqual([]);
  expect(() => player2.api.parseDemons("")).toThrow("still loading");

  const macro = { name: "Read", type: "script", command: "game.system.api.parseDemons(scope.text);" };
  await gm.finish(gm.window.Macro.create(macro));
  expect(player.api.parseDemons("").demons).toEqual([]);
  expect((await player.reload()).api.parseDemons("").demons).toEqual([]);
});
