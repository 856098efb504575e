import { expect, test } from "vitest";
import { openTable } from "../support/table.js";

async function bestiaryOf(gm) {
  await (await gm.sidebar("Actors")).click("Bestiary");
  return gm.openWindow("Bestiary");
}

/** A world of one game, whose player has the first of its ready-made characters. */
async function playing(game) {
  const opened = await openTable({ seats: ["gm", "player"], settings: { game } });
  const [{ name }] = opened.gm.game.packs.get(`exalted-hacks.${game}-characters`).index;
  const hero = await opened.table.importActor(`${game}-characters`, name, { owner: opened.player });
  return { ...opened, hero, heroName: name, bestiary: await bestiaryOf(opened.gm) };
}

const names = (documents) => [...documents].map(({ name }) => name).sort();
const named = (tab, name) => tab.game.actors.find((actor) => actor.name === name);
const lost = ({ system: { bars } }) => bars.health.max - bars.health.value;

const BANDS = ["Easy", "Fair", "Hard", "Deadly"];
const OTHERS = { worx: "City Watch", second: "Jalith", reincarnated: "Road Bandit" };

test.each(Object.entries(OTHERS))(
  "%s: gathered foes fight without a map, and are cleared away",
  async (game, other) => {
    const { gm, player, bestiary, heroName } = await playing(game);
    const row = (name) => bestiary.within(".eh-breed", name).text;
    expect(row("Farisyya")).toMatch(/War, Travel\. Heavy cavalry.*Attack \d+d for .*Health \d+/s);
    expect(row(other)).toMatch(/Attack \d+d for .*Health \d+/s);
    expect(bestiary.text).not.toContain("Imperial Knight");

    await bestiary.click("Gather Kordroma");
    const verdict = () => bestiary.within(".eh-gathering .eh-verdict").text;
    const alone = verdict();
    expect(row("Kordroma")).toContain(alone);
    await bestiary.click("Gather Farisyya");
    await bestiary.enter("How many of Farisyya", 4);
    expect(BANDS.indexOf(verdict())).toBeGreaterThan(BANDS.indexOf(alone));
    await bestiary.click('[data-do="openForecast"]');
    expect((await gm.openWindow("Forecast")).text).toContain("Kordroma");
    await bestiary.enter("How many of Farisyya", 0);
    await bestiary.enter("How many of Kordroma", 3);
    await bestiary.click(`Gather ${other}`);
    await bestiary.click("Start without a map");
    const cast = [heroName, "Kordroma (1)", "Kordroma (2)", "Kordroma (3)", `${other} (1)`].sort();
    expect(names(gm.game.combat.combatants)).toEqual(cast);
    expect(names(player.game.actors.filter(({ visible }) => visible))).toEqual(cast);
    expect(named(player, "Kordroma (1)").limited).toBe(true);

    await gm.finish(named(gm, "Kordroma (1)").modifyTokenAttribute("bars.health", -1, true));
    expect([1, 2].map((number) => lost(named(gm, `Kordroma (${number})`)))).toEqual([1, 0]);

    await gm.update(named(gm, "Kordroma (2)").uuid, { name: "Old Stitches" });
    await gm.finish(gm.game.combat.delete());
    expect(names(gm.game.actors)).toEqual([heroName, "Old Stitches"].sort());
  },
);

test("an encounter is saved, survives a reload, and starts on the map or without it", async () => {
  const opened = await playing("world");
  const { table, hero, heroName } = opened;
  await table.placeToken(hero, { x: 1500, y: 1500 });
  await opened.bestiary.click("Gather Imperial Knight");
  await opened.bestiary.click("One Imperial Knight more");
  await opened.bestiary.enter("Name of the line-up", "The ford");
  await opened.bestiary.click('[data-do="saveLineUp"]');

  const gm = await opened.gm.reload();
  const start = async (label) => (await bestiaryOf(gm)).click(label);
  await start("Start The ford on the map");
  await gm.finish(named(gm, "Imperial Knight").modifyTokenAttribute("bars.health", -2, true));
  await start("Start The ford on the map");
  const tokens = gm.game.scenes.current.tokens.contents;
  expect(names(tokens.slice(1))).toEqual([1, 2, 3, 4].map((number) => `Imperial Knight (${number})`));
  expect(new Set(tokens.map(({ x, y }) => `${x},${y}`)).size).toBe(5);
  expect(tokens.map(({ actor }) => lost(actor))).toEqual([0, 0, 0, 0, 0]);
  expect(names(gm.game.actors)).toEqual(["Imperial Knight", heroName].sort());

  await start("Start The ford without a map");
  expect(gm.game.combat).toBeFalsy();
  await table.placeToken(named(gm, "Imperial Knight (6)").uuid);
  const screen = await gm.openWindow("GM's screen");
  expect(screen.text).toContain("Imperial Knight (5)");
  gm.answer(true);
  await screen.click("Clear away copies");
  expect(names(gm.game.actors)).toEqual(["Imperial Knight", "Imperial Knight (6)", heroName].sort());
});

test("verdicts follow the party, an individual comes in person, and a foe that is gone stops the start by name", async () => {
  const { gm, player, table, bestiary, hero } = await playing("world");
  const verdict = () => bestiary.within(".eh-breed", "Imperial Knight").within(".eh-verdict").text;
  const before = BANDS.indexOf(verdict());
  await gm.update(hero, { "system.harm": 5 });
  expect(BANDS.indexOf(verdict())).toBeGreaterThan(before);

  const villain = await table.createActor({
    name: "Mask",
    type: "world-npc",
    prototypeToken: { actorLink: true },
  });
  const thug = await table.createActor({ name: "Thug", type: "world-npc" });
  await bestiary.drop(hero);
  expect(gm.notifications.at(-1)).toContain("cannot be gathered");
  await bestiary.drop(villain);
  expect(bestiary.has("One Mask more")).toBe(false);
  await bestiary.click("Gather Thug");
  await gm.finish(gm.actor(thug).delete());

  await bestiary.click("Start without a map");
  expect(gm.notifications.at(-1)).toContain("Thug no longer exists");
  expect(player.actor(villain).visible).toBe(false);
  await bestiary.click("One Thug fewer");
  await bestiary.click("Start without a map");
  expect(player.actor(villain).limited).toBe(true);
  expect(gm.game.actors.size).toBe(2);
});

test("the bestiary is drawn before most verdicts are known, and a foe's own is renewed when it changes", async () => {
  const { gm, table, bestiary } = await playing("second");
  const app = () => gm.window.foundry.applications.instances.get("exalted-hacks-bestiary");
  const count = (selector) => app().element.querySelectorAll(selector).length;
  expect(count(".eh-breed .eh-verdict")).toBe(count(".eh-breed"));
  await bestiary.close();

  const drawn = [];
  gm.window.Hooks.on("renderApplicationV2", ({ id }) => {
    if (id === "exalted-hacks-bestiary") drawn.push(count(".eh-breed .eh-verdict"));
  });
  const again = await bestiaryOf(gm);
  expect(drawn).toEqual([8, count(".eh-breed")]);

  const foe = await table.createActor({ type: "demon", name: "Homebrew" });
  const figures = () => again.within(".eh-breed", "Homebrew").within(".eh-breed-figures").text;
  const before = figures();
  await gm.update(foe, { "system.physical": 6 });
  expect(figures()).not.toBe(before);
});
