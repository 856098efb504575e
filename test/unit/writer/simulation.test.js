/** A busy, unreliable table. `SIMULATION_ACTIONS` and `SIMULATION_SEED` lengthen and vary the run. */
import { describe, expect, test } from "vitest";
import { withTable } from "../support/table.js";
import { appliedOn, chooseControl, dismissDialogs, seeded, undoEverything } from "./careless.js";
import { PLAYED, playState, seat, violationsOn } from "./support.js";

const ACTIONS = Number(process.env.SIMULATION_ACTIONS ?? 100);
const SEED = Number(process.env.SIMULATION_SEED ?? 1);

/** Few enough actions that no actor forgets a card. */
const NIGHT = 100;
const KINDS = ["roll", "roll", "roll", "card", "card", "card", "card", "card", "chip", "tab", "track"];
const TAKEOVER_MS = 4000;

async function playNight({ table, heroes, foes, ...seats }, random) {
  const { draw, among } = random;
  const players = [seats.player, seats.player2];
  const gms = [seats.gm];
  const actorOf = (tab) => heroes[players.indexOf(tab)] ?? foes[0];
  const mishaps = [
    () => among([...gms, ...players]).window.Hooks.once("preUpdateActor", () => false),
    () => among(players).setMessageMode(among(["gm", "blind"])),
    async () => gms.push(await table.join("gm")),
    () => gms[0].finish(gms[0].document(foes[1]).delete()),
    () => Promise.all(players.map((tab) => tab.setMessageMode("public"))),
    () => Promise.all(gms.splice(0).map((tab) => tab.close())),
    async () => gms.push(await table.join("gm")),
    () => undefined,
  ];
  const legal = await violationsOn(players[0]);
  let done = 0;
  for (const [index, mishap] of mishaps.entries()) {
    while (done < (NIGHT * (index + 1)) / mishaps.length) {
      const controls = [];
      for (const tab of [...gms, ...players]) {
        await dismissDialogs(tab);
        const actor = tab.actor(actorOf(tab));
        tab
          .module("rolls/targets.ts")
          .nameTarget(
            actor,
            among([...heroes, ...foes.map((foe) => foe.actor)].filter((uuid) => uuid !== actor.uuid)),
          );
        controls.push(await chooseControl(tab, await tab.sheet(actor), among(KINDS), random));
      }
      for (const control of controls.filter(Boolean)) {
        control.click();
        if (draw() < 0.2) control.click();
        done++;
      }
      await table.settle();
      await table.advance(TAKEOVER_MS);
      expect(legal, `legal after ${done} actions`).toEqual(
        expect.arrayContaining(await violationsOn(players[0])),
      );
    }
    await mishap();
  }
  return gms[0];
}

describe.each(PLAYED)("$game", (played) => {
  test(
    "every step is legal, everyone agrees, and undoing everything restores the start",
    { timeout: 60_000 + ACTIONS * 1500 },
    async () => {
      const { table, heroes, foes } = await seat(played);
      const world = table.snapshot();
      for (let night = 0; night * NIGHT < ACTIONS; night++) {
        const seed = SEED * 1000 + night;
        await withTable({ world, shuffle: seed }, async (seats) => {
          for (const tab of [seats.gm, seats.player, seats.player2]) tab.seedDice(seed);
          const { [foes[1].actor]: _deleted, ...start } = playState(seats.gm);
          const gm = await playNight({ ...seats, heroes, foes }, seeded(seed));
          expect(appliedOn(gm).length, "changes were applied").toBeGreaterThan(0);
          for (const tab of [seats.player, seats.player2]) expect(playState(tab)).toEqual(playState(gm));

          expect(await undoEverything(gm), `night ${night}`).toEqual([]);
          expect(appliedOn(gm)).toEqual([]);
          expect(playState(gm), `night ${night}`).toEqual(start);
        });
      }
    },
  );
});
