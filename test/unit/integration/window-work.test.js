/** Counts the work behind the GM's windows, which a busy machine does not change. */
import { expect, test, vi } from "vitest";
import { DESSA } from "../reincarnated/support.js";
import { openTable } from "../support/table.js";

const openFor = (game) => openTable({ seats: ["gm", "player"], settings: { game } });

const readingsIn = (tab, game) =>
  vi.spyOn(tab.module(`games/${game}/combat/forecast.ts`).default, "contenderOf");

test.each([
  ["worx", { "wounds.shock": 2 }],
  ["reincarnated", { damage: 2 }],
  ["reincarnated", { isHelped: true }],
])(
  "%s: downtime rehearses nothing for a foe with nothing to regain, unlike one with %o",
  async (game, state) => {
    const { gm, table } = await openFor(game);
    const idle = await table.importActor("demons", "Farisyya");
    const spent = await table.importActor("demons", "Kordroma");
    for (const [path, value] of Object.entries(state))
      await gm.update(spent, { [`system.faces.${game}.${path}`]: value });

    const drafts = vi.spyOn(gm.actor(idle).system, "toObject");
    const changes = await gm.finish(gm.module("common/gm-screen/passage.ts").downtimeChanges(7));
    expect(changes.map(({ actor }) => actor)).toEqual([spent]);
    expect(drafts).not.toHaveBeenCalled();
  },
);

test("Reincarnated's attacker is read once for each band of range, and no target's attacks at all", async () => {
  const { gm, table } = await openFor("reincarnated");
  const dessa = await table.importActor("reincarnated-characters", DESSA);
  await table.placeToken(dessa, { x: 0, y: 0 });
  const breed = await table.importActor("reincarnated-foes", "Road Bandit");
  const foes = [];
  for (const [x, y] of [
    [100, 0],
    [0, 100],
    [1000, 0],
    [0, 1000],
  ])
    foes.push(gm.actor((await table.placeToken(breed, { x, y })).actor));
  await gm.update(foes[1].uuid, { "system.damage": 1 });

  const { forecast, forecastsBy } = gm.module("common/forecast/attacks.ts");
  const alone = await Promise.all(foes.map((foe) => forecast(gm.actor(dessa), foe)));
  expect(alone[0]).not.toEqual(alone[1]);
  expect(alone[0]).not.toEqual(alone[2]);

  const [readings, forecastOn] = [readingsIn(gm, "reincarnated"), forecastsBy(gm.actor(dessa))];
  for (const [at, foe] of foes.entries()) expect(await forecastOn(foe)).toEqual(alone[at]);
  expect(readings.mock.calls.map(([{ name }]) => name)).toEqual([DESSA, DESSA]);
});

test("the bestiary judges nothing for a search, only the foe that changed, and nothing once closed", async () => {
  const { gm, player, table } = await openFor("reincarnated");
  const dessa = await table.importActor("reincarnated-characters", DESSA, { owner: player });
  const foe = await table.createActor({ type: "reincarnated-foe", name: "Homebrew" });
  await (await gm.sidebar("Actors")).click("Bestiary");
  const bestiary = gm.openWindow("Bestiary");
  await bestiary.click("Gather Road Bandit");
  const readings = readingsIn(gm, "reincarnated");
  const namesRead = () => readings.mock.calls.splice(0).map(([{ name }]) => name);
  await bestiary.enter('[data-local="search"]', "Homebrew");
  expect(namesRead()).toEqual([]);

  const verdict = () => bestiary.within(".eh-breed", "Homebrew").within(".eh-verdict").text;
  expect(verdict()).toBe("Easy");
  const pools = [{ name: "Club", dice: 20, isWeapon: true, damage: 9 }];
  await gm.update(foe, { system: { pools, figures: { health: 40, initiative: 9 } } });
  expect([verdict(), namesRead()]).toEqual(["Deadly", ["Homebrew", DESSA]]);

  gm.window.Hooks.once("renderApplicationV2", () =>
    gm.window.foundry.applications.instances.get("exalted-hacks-bestiary").close(),
  );
  await gm.update(dessa, { "system.damage": 1 });
  expect([gm.windows, namesRead()]).toEqual([[], []]);
});

test("the players' actors are found without asking about those that no player has a share in", async () => {
  const { gm, player, table } = await openFor("world");
  const make = (name, ownership) => table.createActor({ type: "world-npc", name, ownership });
  const stranger = gm.actor(await make("Stranger", { default: 0, [gm.user.id]: 3 }));
  await make("Own", { [player.user.id]: 3 });
  await make("Everyone's", { default: 3 });
  await make("Watched", { default: 1, [player.user.id]: 2 });
  const asked = vi.spyOn(stranger, "testUserPermission");
  const found = gm.module("documents/lookup.ts").playersActors();
  expect(found.map(({ name }) => name)).toEqual(["Own", "Everyone's"]);
  expect(asked).not.toHaveBeenCalled();
});
