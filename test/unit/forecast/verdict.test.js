import { describe, expect, test } from "vitest";
import { drawMatchUps } from "../../../tools/playtest/match-ups.js";
import { Stage } from "../../../tools/playtest/stage.js";
import { fought, nameOf, trialsOf } from "../../../tools/playtest/trial.js";
import { GAMES, openTable } from "../support/table.js";

describe.each(GAMES)("%s", (game) => {
  test("the starter's fight is Fair or Hard, every foe has a verdict, and the bots repeat themselves", async () => {
    const { gm } = await openTable({ settings: { game }, seats: ["gm"] });
    const stage = new Stage(game, gm);
    const [starter, options] = [await stage.starter(), { fights: 40, seed: "test" }];
    const [{ verdict, result }] = await trialsOf(stage, [starter], options);
    expect(["fair", "hard"]).toContain(verdict.band);
    expect(["fair", "hard"]).toContain(result.band);
    expect(await fought(stage, starter, options)).toEqual(result);

    const foes = await stage.foes();
    const judge = gm.module("common/forecast/verdict.ts").judgeAgainst(starter.party);
    const verdicts = await Promise.all(foes.map((foe) => judge([foe])));
    expect(
      verdicts.filter(({ toll, summary }) => !(toll >= 0 && toll < 1.001) || /NaN|undefined/.test(summary)),
    ).toEqual([]);

    const cast = { characters: starter.party, foes };
    const tuning = drawMatchUps(cast, 50, "same");
    expect(new Set([...tuning, ...drawMatchUps(cast, 50, "same", tuning)].map(nameOf)).size).toBe(100);
  });
});

test("a verdict follows counts and wounds, and its window shows both ways", async () => {
  const { gm, table } = await openTable({ settings: { game: "second" }, seats: ["gm"] });
  const { verdictOf } = gm.module("common/forecast/verdict.ts");
  const actor = await gm.finish(gm.window.fromUuid(table.packUuid("demons", "Farisyya")));
  const sefa = await table.importActor("second-characters", "Sefa Nine-Ledgers");
  const party = [sefa, await table.importActor("second-characters", "Ishara Vey")].map((uuid) =>
    gm.actor(uuid),
  );
  const stranger = gm.actor(await table.importActor("worx-characters", "Odo Marrowgate"));

  const verdict = await verdictOf([actor], party);
  expect(verdict).toMatchObject({ band: "deadly", label: "Deadly" });
  expect(verdict.danger).toBe(
    "With Thorn-lance (charging), Farisyya fells Sefa Nine-Ledgers in one blow 33% of the time.",
  );
  expect(await verdictOf([{ actor, count: 1 }], [...party, stranger])).toEqual(verdict);
  expect((await verdictOf([{ actor, count: 2 }], party)).toll).toBeGreaterThan(verdict.toll);
  expect(await verdictOf([{ actor, count: 0 }], party)).toBeUndefined();
  expect(await verdictOf([actor], [stranger])).toBeUndefined();
  await expect(gm.api.forecast(actor.uuid, stranger)).rejects.toThrow("do not play the same game");
  await expect(gm.api.forecast("Nobody", sefa)).rejects.toThrow("Nobody");

  await gm.finish(gm.module("common/forecast/window.ts").openForecast([actor], party));
  const view = await gm.openWindow("Forecast");
  expect(view.text).toMatch(
    /Sefa Nine-Ledgers Thorn-lance \(charging\) With motes: Elsewhere When It Falls \(3m\) 57% 3.5 33% 0% 0/,
  );
  expect(view.text).toMatch(/Ishara Vey Daiklave With motes: First Excellency \(10m\)/);
  expect(view.text).not.toContain("otherwise");
  await view.click("Every attack");
  expect(view.text).toContain("Thorn-lance (otherwise)");

  await gm.update(sefa, { "system.wounds.lethal": 7 });
  expect(view.text).not.toContain("Sefa");
});

test.each([
  ["second", "Ishara Vey", /Daiklave.*?DV 3 (\S+) DV 5 (\S+) DV 7 (\S+)/],
  ["reincarnated", "Dessa of the Broken Gate", /Strike.*?DV 2 (\S+) DV 4 (\S+) DV 6 (\S+)/],
])("in %s, a player sees typical odds against a hidden foe, and no others", async (game, name, pattern) => {
  const { gm, player, table } = await openTable({ settings: { game }, seats: ["gm", "player"] });
  const hero = await table.importActor(`${game}-characters`, name, { owner: player });
  if (game === "reincarnated") await gm.update(hero, { "system.impulse": 3 });
  const foe = await table.importActor("demons", "Dravvock");
  player.module("rolls/targets.ts").nameTarget(player.actor(hero), foe);
  const sheet = await player.sheet(hero, { tab: "combat" });
  const [, ...typical] = pattern.exec(sheet.text);

  await expect(player.api.forecast(hero, foe)).rejects.toThrow("You may not see the figures of Dravvock.");
  await expect(player.api.forecast(foe, hero)).rejects.toThrow("You may not see");
  const sides = [[player.actor(foe)], [player.actor(hero)]];
  expect(await player.module("common/forecast/verdict.ts").verdictOf(...sides)).toBeUndefined();
  await player.finish(player.module("common/forecast/window.ts").openForecast(...sides));
  expect((await player.openWindow("Forecast")).text).toMatch(/^Forecast There is no fight to forecast/);

  // The typical odds owe nothing to the foe, and are the true ones against a foe that is typical.
  await gm.update(foe, { "system.overrides.dv": game === "second" ? 5 : 4 });
  expect(pattern.exec(sheet.text).slice(1)).toEqual(typical);
  const [{ hit }] = await gm.api.forecast(hero, foe);
  expect(`${Math.round(100 * hit)}%`).toBe(typical[1]);
});

test("the chief danger names what the foe spends on it", async () => {
  const { gm, table } = await openTable({ settings: { game: "second" }, seats: ["gm"] });
  const actor = gm.actor(await table.importActor("second-npcs", "Huntmaster of the Wyld Hunt"));
  const sefa = gm.actor(await table.importActor("second-characters", "Sefa Nine-Ledgers"));
  const { danger } = await gm.module("common/forecast/verdict.ts").verdictOf([{ actor, count: 1 }], [sefa]);
  expect(danger).toMatch(/^With Sixth Sunset and .+ \(\d+m\), Huntmaster/);
});
