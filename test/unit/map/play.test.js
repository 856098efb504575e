import { expect, test } from "vitest";
import { openTable } from "../support/table.js";

test("a migration that renames rows carries a token's marks, so a removed row stays removed", async () => {
  const { gm } = await openTable({ settings: { game: "reincarnated" }, seats: ["gm"] });
  const { Actor, CONFIG } = gm.window;
  const migrate = (system) => {
    if ("bygone" in system) system.weakened ??= system.bygone;
    delete system.bygone;
  };
  CONFIG.Actor.dataModels["reincarnated-foe"].migrations = [{ format: 900, migrate }];
  const stored = {
    name: "Soldier",
    type: "reincarnated-foe",
    system: { bygone: { first: true, second: true } },
    flags: { "exalted-hacks": { removedRows: { "bygone>first": true } } },
    _stats: {},
  };
  const { system } = new Actor.implementation(gm.window.eval(`(${JSON.stringify(stored)})`));
  expect([system.weakened, system.toObject().weakened]).toEqual([{ second: true }, { second: true }]);
});

test("a bearer whose token is hidden in mid-battle gives no aura away", async () => {
  const { gm, table } = await openTable({ settings: { game: "second" }, seats: ["gm"] });
  const bearer = await table.importActor("second-characters", "Ishara Vey");
  const blade = gm.document(await table.addItem(bearer, "artifacts", "Daiklave of Conquest"));
  await blade.update({ "system.bond": "attuned", "system.powers.banner.on": true });
  const tokens = [
    await table.placeToken(bearer),
    await table.placeToken(await table.importActor("demons", "Farisyya")),
  ];
  await table.startCombat(tokens);
  const auras = () => gm.module("common/gear/auras.ts").auraChips(gm.actor(tokens[1].actor));
  expect(auras()).toHaveLength(1);
  await gm.document(tokens[0].token).update({ hidden: true });
  expect(auras()).toHaveLength(0);
});
