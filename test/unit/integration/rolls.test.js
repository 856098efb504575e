/** Rollers list what sheets offer, and every released action and chip still works on a real actor. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openTable } from "../support/table.js";

/** These buttons hold their odds as text, so the list has a plainer name for them. */
const WORDY = /^(cast|channel):/;

const comparable = (rolls) =>
  Object.fromEntries(rolls.map(({ action, ...shown }) => [action, WORDY.test(action) ? {} : shown]));

/** Every roll on every tab of a sheet, named as a drag to the hotbar would name it. */
async function offeredBy(tab, actor) {
  const { rollableAt } = tab.module("ui/drags.ts");
  tab.module("ui/helpers.ts");
  const { default: view } = await tab.module("ui/sheet-content.ts").sheetTypes.get(actor.type).sheet();
  async function draw(state) {
    const html = await view.render({ subject: actor, editable: true, editing: false, state });
    return Object.assign(tab.window.document.createElement("div"), { innerHTML: html });
  }
  const pages = [await draw({})];
  for (const { dataset } of pages[0].querySelectorAll('[data-local="tab"][aria-selected="false"]'))
    pages.push(await draw({ tab: dataset.value }));
  const controls = pages.flatMap((page) => [...page.querySelectorAll("[data-roll]:not([disabled])")]);
  return controls.map((control) => rollableAt(control, actor));
}

const linesOf = (kind) =>
  readFileSync(new URL(`../../../released/${kind}.txt`, import.meta.url), "utf8")
    .trim()
    .split(/\r?\n/);

const released = (kind, who) =>
  linesOf(kind).flatMap((line) => (line.startsWith(`${who}: `) ? line.slice(who.length + 2) : []));

const patternOf = (name) => new RegExp(`^${name.replace(/\bN\b/g, "\\d+").replace(/ID|CONDITION/g, ".+")}$`);

/** The docs list some verbs and their pool apart. Taking crafted work is no roll, so no list supplies its id. */
const SPELT_OUT = {
  "Second Edition": (name) => ({ "crafted:ID": "crafted:one" })[name] ?? name,
  "Reincarnated Exalt": (name) =>
    ({ ":command": "sway:command" })[name] ??
    name.replace(/^(task|seriousTask|lifeTask|sway|read|probe)$/, "$1:command"),
  "Reincarnated foe": (name) =>
    ({ ":N": "sway:N" })[name] ?? name.replace(/^(check|maneuver|strike)$/, "$1:N"),
};

/** The docs name these chips only to say that this actor lacks them. */
const LACKED = { "WORX demon": ["stat"], "Reincarnated foe": ["attribute", "excellency", "outside"] };

async function everyone({ gm, table }, pack) {
  const imported = [];
  for (const { name } of gm.game.packs.get(`exalted-hacks.${pack}`).index)
    imported.push(await table.importActor(pack, name));
  return imported;
}

const demon = async ({ table }) => [await table.importActor("demons", "Farisyya")];

async function worldExalts(opened) {
  const { gm } = opened;
  const exalts = await everyone(opened, "world-characters");
  const [hero, dying] = exalts;
  const system = { records: "Oaths", alters: [{ move: "hold-fast", condition: "at sea" }] };
  await gm.finish(gm.actor(hero).createEmbeddedDocuments("Item", [{ type: "move", name: "Keeper", system }]));
  await gm.update(hero, {
    "system.records.one": { move: "keeper", name: "An oath" },
    "system.modifiers.luck": { amount: 1, condition: "luck" },
  });
  await gm.update(dying, { "system.harm": 20, "system.modifiers.gap": { amount: 1, isForOpponents: true } });
  await gm.update(dying, { [`system.holds.${gm.actor(hero).id}`]: 2 });
  return exalts;
}

async function worxExalts(opened) {
  const { gm, table } = opened;
  const exalts = await everyone(opened, "worx-characters");
  const [hero] = exalts;
  await table.addItem(
    hero,
    "principles",
    gm.game.packs.get("exalted-hacks.principles").index.contents[0].name,
  );
  await table.addItem(hero, "worx-disciplines", "Corrupted Solar Path");
  await gm.update(hero, {
    "system.paths.corruptedSolar": { ranks: 2 },
    "system.wounds.killing": 6,
    "system.castings.one": { name: "Fog", skill: "lore" },
  });
  const token = await table.placeToken(hero);
  await table.startCombat([token]);
  await gm.finish(gm.game.combat.startCombat());
  return exalts;
}

async function secondExalts(opened) {
  const { gm, table } = opened;
  const exalts = await everyone(opened, "second-characters");
  await table.addItem(exalts[0], "second-charms", "A Season in an Hour");
  await gm.update(exalts[0], { "system.labours.one": { name: "A bridge", roll: "lore", goal: 10 } });
  return [...exalts, await table.createActor({ type: "second-exalt", name: "Bare hands" })];
}

async function reincarnatedExalts(opened) {
  const exalts = await everyone(opened, "reincarnated-characters");
  await opened.gm.update(exalts[0], {
    "system.isHelped": true,
    "system.projects.one": { name: "A dam", scale: 2, filled: 1, paid: { resources: 99, keystones: 9 } },
  });
  return exalts;
}

const npcs = (pack, name) => async (opened) => [
  await opened.table.importActor(pack, name),
  ...(await demon(opened)),
];

/** The docs' name for an actor, its game, and real actors who between them are in every state that matters. */
const CASTS = [
  ["Exalted World Exalt", "world", worldExalts],
  ["Exalted World NPC or demon", "world", npcs("world-npcs", "Imperial Knight")],
  ["WORX Exalt", "worx", worxExalts],
  ["WORX demon", "worx", demon],
  ["WORX mob", "worx", async ({ table }) => [await table.createActor({ type: "worx-mob", name: "Mob" })]],
  ["Demon as written", "second", demon],
  ["Second Edition", "second", secondExalts],
  ["Reincarnated Exalt", "reincarnated", reincarnatedExalts],
  [
    "Reincarnated foe",
    "reincarnated",
    async (opened) => [...(await everyone(opened, "reincarnated-foes")), ...(await demon(opened))],
  ],
];

/** Whether a roller takes an action. It may still refuse it for another reason, such as having no target. */
async function knows(tab, actor, action) {
  const { rollerOf, trayOf } = tab.module("rolls/tray.ts");
  if (action === "die") tab.answer(false);
  try {
    await (await rollerOf(actor)).plan(actor, action, await trayOf(actor));
    return true;
  } catch (error) {
    if (!error.key) throw error;
    return !["EH.Error.NoSuchAction", "EH.Error.RollGone"].includes(error.key);
  }
}

test.each(CASTS)(
  "%s: the list is the sheet's, and the released names work",
  async (who, game, gather) => {
    const opened = await openTable({ settings: { game }, seats: ["gm"] });
    const { gm } = opened;
    const actors = (await gather(opened)).map((uuid) => gm.actor(uuid));
    const missing = new Set(released("actions", who).map(SPELT_OUT[who] ?? ((name) => name)));
    const chips = new Set();
    expect(missing.size).toBeGreaterThan(0);

    for (const [index, actor] of actors.entries()) {
      const listed = await gm.finish(gm.api.actions(actor));
      const offered = await gm.finish(offeredBy(gm, actor));
      expect.soft(comparable(listed), actor.name).toEqual(comparable(offered));
      expect(await gm.finish(knows(gm, actor, "no:such"))).toBe(false);
      for (const name of missing) {
        const action = listed.find((roll) => patternOf(name).test(roll.action))?.action ?? name;
        if (!/ID|\bN\b/.test(action.replace(/\w{16}/, "")) && (await gm.finish(knows(gm, actor, action))))
          missing.delete(name);
      }
      for (const targets of [[], actors.slice(index + 1, index + 2)]) {
        const tray = await gm.module("rolls/tray.ts").trayOf(actor, {}, targets);
        for (const { id } of tray.chips) chips.add(id);
      }
    }

    expect.soft([...missing], "actions that no actor took").toEqual([]);
    const absent = released("chips", who).filter(
      (name) => ![...chips].some((id) => patternOf(name).test(id)),
    );
    expect(absent, "chips that no actor had").toEqual(LACKED[who] ?? []);
  },
  60_000,
);

test("every actor in the record is tested", () => {
  const tested = (kind) => CASTS.flatMap(([who]) => released(kind, who)).length;
  expect(["actions", "chips"].map(tested)).toEqual(["actions", "chips"].map((kind) => linesOf(kind).length));
});
