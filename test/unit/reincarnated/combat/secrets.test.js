import { expect, test } from "vitest";
import { openCircle } from "../support.js";

test("a player's battle window, tracker, sheet and log are the same whatever their foes keep secret", async () => {
  const shown = [];
  for (const [n, trigger] of ["The archer stands up", "Anyone runs"].entries()) {
    const { gm, player, table, dessa, foe } = await openCircle();
    const [riders, lurker] = [await foe("Salt Pan Riders"), await foe("Lady Almost")];
    const combat = gm.document(await table.startCombat([riders, lurker, await table.placeToken(dessa)]));
    await gm.update(combat.uuid, {
      turn: combat.turns.findIndex(({ actor }) => actor.uuid === riders.actor),
    });
    await gm.update(lurker.token, { hidden: true });
    await gm.update(lurker.actor, { "system.damage": 5 * n, "system.isHindered": n > 0 });
    const figures = { evasion: 2 + n, soak: 1 + n, resolve: 2 + n, guile: 2 + n };
    await gm.update(riders.actor, {
      system: { figures, impulse: 4 + n, actions: 2 + n, people: 50 + 50 * n },
    });
    await gm.roll(riders.actor, "aid", { targets: [lurker] });
    gm.answer(trigger);
    await gm.roll(riders.actor, "holdAction");

    await player.target(riders);
    await player.finish(player.module("common/battle/open.ts").openBattle());
    const views = [await player.openWindow("Battle"), await player.sidebar("Combat")];
    views.push(await player.sheet(dessa, { tab: "combat" }));
    for (const message of player.messages) views.push(await player.card(message));
    shown.push(views.flatMap(({ html }) => html.split(">")));
    await gm.update(lurker.token, { hidden: false });
    expect(views[1].text.includes("Hindered")).toBe(n > 0);
  }
  expect(shown[0].join()).toContain("holds an action");
  expect(shown[0]).toEqual(shown[1]);
});
