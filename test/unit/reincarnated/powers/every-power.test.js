/** Uses every Power and caste power through its own control, and looks for each of its effects. */
import { expect, test } from "vitest";
import * as kinds from "../../../../src/games/reincarnated/rules/effect-kinds.ts";
import { amountOf } from "../../../../src/games/reincarnated/rules/effects.ts";
import { SIGHTINGS } from "./sightings.js";
import { applyAll, openLibrary } from "./support.js";

const ESSENCE = 2;
const [POWER, SPENT, MERIT, SHAPE] = ["power", "spent", "merit", "shape"].map((id) => id.padEnd(16, "0"));
const idOf = (name) => name.replace(/^./, (letter) => letter.toLowerCase()).replaceAll(" ", "");

/** Someone in the middle of a hard day, so that every effect has something to change. */
const troubled = (follower) => ({
  ...{ fixedEssence: ESSENCE, damage: 9, impulse: 10, limit: 4, anima: 2, spent: { peripheral: 5 } },
  adjustments: { personalMotes: 40, health: 60 },
  binds: { pace: follower },
  intimacies: { home: { text: "My home" }, old: { text: "An old flame" } },
  weakened: { old: true },
});

function heroWith({ item, caste, use }, follower) {
  const needed = (use.minimums ?? []).map(({ ability }) => ability);
  const swapped = use.effects.flatMap(({ kind, text }) => (kind === "swap" ? text : []));
  const usual = ["Close Combat", "Ranged Combat", "Lore", "Occult", ...use.abilities].map((name) => [
    idOf(name),
    3,
  ]);
  const special = [...needed, ...swapped].map((name) => [idOf(name), 5]);
  return {
    name: "Hero",
    type: "reincarnated-exalt",
    prototypeToken: { actorLink: true },
    system: {
      ...troubled(follower),
      caste,
      sorcerous: 15,
      attributes: { strength: 4, dexterity: 4, charisma: 4, insight: 4, intelligence: 4, wits: 4 },
      abilities: Object.fromEntries([...usual, ...special]),
      customAbilities: Object.fromEntries(
        [...swapped, ...use.abilities].map((name) => [idOf(name), { name, kind: "supernatural" }]),
      ),
      shape: use.needsShape ? SHAPE : "",
      used: { [SPENT]: true },
      merits: { [MERIT]: { isExhausted: true } },
      projects: {
        dam: { name: "Dam", scale: 5, price: 1, paid: { resources: 1, keystones: 2 } },
        road: { name: "Road", scale: 4, price: 20 },
      },
    },
    items: [
      { ...item, _id: POWER },
      { _id: SPENT, name: "Spent", type: "reincarnated-power", system: { oncePer: "day" } },
      { _id: MERIT, name: "Ally", type: "reincarnated-merit" },
      { _id: SHAPE, name: "Heron", type: "reincarnated-shape" },
      {
        name: "Bow",
        type: "reincarnated-gear",
        system: { weight: "light", isRanged: true, specialty: "Bows" },
      },
    ],
  };
}

/** A roll that the Power helps. */
function rollFor({ rolls, abilities, effects }, pools) {
  const has = (...wanted) => effects.some(({ kind }) => wanted.includes(kind));
  const ability = abilities[0] ?? effects.find(({ kind, text }) => kind === "dice" && text)?.text;
  if (rolls === "influence") return `${has("lever") ? "seriousTask" : "task"}:${idOf(ability ?? "Command")}`;
  if (rolls === "any" || rolls === "check") return `check:${idOf(ability ?? "Lore")}`;
  const weapon = pools.find((pool) => pool.weapon?.isRanged === (ability === "Ranged Combat"));
  return `${rolls === "strike" || has("damage") ? "strike" : "maneuver"}:${weapon.id}`;
}

async function openStage() {
  const opened = await openLibrary();
  const { gm, table } = opened;
  const of = (path) => gm.module(`games/reincarnated/${path}.ts`);
  const [{ trayOf }, { poolsOf }] = [gm.module("rolls/tray.ts"), of("rolling/pools")];
  const follower = await table.createActor({ name: "Follower", type: "reincarnated-foe" });
  const issues = { gate: { name: "The gate", size: 20, rivals: 15 } };
  const encounter = await table.createActor({
    name: "Siege",
    type: "reincarnated-encounter",
    system: { issues },
  });

  function look(uuid) {
    const actor = gm.actor(uuid);
    const system = actor.system.toObject();
    const { sourceOfEffect } = of("models/held-powers");
    return {
      ...system,
      ...system.binds,
      ...of("models/current-values").valuesOf(actor),
      spentPeripheral: system.spent?.peripheral,
      order: system.order.next,
      isHolding: system.held.isHeld,
      isSpent: system.used[SPENT],
      isExhausted: system.merits?.[MERIT]?.isExhausted,
      isFollowed: Boolean(of("models/conditions").binderOf(actor, "pace")),
      flare: actor.system.flare,
      intimacies: Object.values(system.intimacies),
      weakened: Object.keys(system.weakened),
      pools: poolsOf(actor),
      chips: of("rolling/roll-powers")
        .powerChips(actor)
        .map(({ label }) => label),
      effects: ["grip", "swift", "sureFooted", "peace", "sealed"].filter((kind) =>
        sourceOfEffect(actor, kind),
      ),
      issue: { ...gm.read(encounter, "system.issues.gate") },
    };
  }

  /** The figures of a roll that is not made. */
  async function figures(uuid, action, chips) {
    const [actor, [act, id]] = [gm.actor(uuid), action.split(":")];
    const pool = poolsOf(actor).find((each) => each.id === id);
    const { dice, fields } = of("rolling/armed").armedRoll(actor, act, pool, await trayOf(actor, chips, []));
    return { ...fields, dice };
  }

  return { ...opened, follower, look, figures, of };
}

/** Answers all that a card asks, and applies all that it does. */
async function finish({ gm }, message, seen) {
  const card = await gm.card(message);
  while (card.all('[data-do="writeAnswer"]').length) {
    gm.answer("The true answer");
    await card.click('[data-do="writeAnswer"]', { nth: 0 });
  }
  if (card.has(/^(Reveal|Weaken): My home/)) await card.click(/^(Reveal|Weaken): My home/);
  if (card.has("Roll damage")) await card.click("Roll damage");
  await applyAll(card);
  seen.cardText += card.text;
}

async function useFromSheet(stage, { hero, rival, id, use }, when, seen) {
  for (const effect of use.effects.filter((each) => each.when === when && kinds.hasWords(each) && !each.text))
    stage.gm.answer(...Array(effect.kind === "ask" ? effect.amount : 1).fill("Some words"));
  await finish(stage, await stage.gm.roll(hero, `power:${id}`, { targets: [rival] }), seen);
}

async function useOnRoll(stage, { hero, rival, id, use, name }, seen) {
  const { gm, figures, look } = stage;
  const action = rollFor(use, look(hero).pools);
  const chip = kinds.helpsRolls(use) && `power-${id}`;
  const chips = { outside: true, pointBlank: true, ...(chip && { [chip]: true }) };
  seen.plain = await figures(hero, action, { ...chips, ...(chip && { [chip]: false }) });
  seen.roll = await figures(hero, action, chips);
  const fails = kinds.rerolls(use) || use.effects.some(({ when }) => when === "failure");
  const before = look(hero).impulse;
  const faces = Array(seen.roll.dice).fill(fails ? 1 : 10);
  const message = await gm.roll(hero, action, { targets: [rival], chips, faces });
  if (kinds.rerolls(use)) {
    await (await gm.card(message)).click(new RegExp(`^Reroll.*${name}`));
    seen.rerolled = gm.message(message).system.reroll.faces.length;
  }
  await finish(stage, message, seen);
  if (action.startsWith("strike")) seen.impulseOf[hero] = -before;
  if (action.startsWith("maneuver")) seen.impulseOf[hero] += 2 * faces.length + seen.roll.automatic;
}

async function useOnCard(stage, { hero, rival, use, name }, seen) {
  const { gm } = stage;
  const has = (kind) => kinds.isInstant(use) && use.effects.some((effect) => effect.kind === kind);
  const action = has("guile") ? "read:command" : has("resolve") ? "task:command" : "strike:weapon-bare";
  const message = await gm.roll(rival, action, { targets: [hero], chips: { successes: 20 } });
  const card = await gm.card(message);
  await card.click(name);
  [seen.boost] = gm.message(message).system.replies[0].boosts;
  if (action.startsWith("strike")) seen.impulseOf[rival] -= 2;
  seen.cardText += card.text;
}

/** The effects of one Power that could not be seen. */
async function unseenIn(stage, entry) {
  const { gm, table, follower, look } = stage;
  const { use, name } = entry;
  const data = heroWith(entry, follower);
  const hero = await table.createActor({ ...data, items: data.items.slice(1) }, { owner: "player" });
  const foe = { type: "reincarnated-foe", system: { impulse: 10, figures: { health: 30 } } };
  const exalt = {
    type: "reincarnated-exalt",
    system: { ...troubled(follower), abilities: { athletics: 3, endurance: 3, integrity: 3, socialize: 3 } },
  };
  const rival = await table.createActor({ name: "Rival", ...(use.resistedBy === "lesser" ? foe : exalt) });
  const was = { [hero]: look(hero), [rival]: look(rival) };
  await gm.finish(gm.actor(hero).createEmbeddedDocuments("Item", [data.items[0]], { keepId: true }));

  const cast = { ...entry, hero, rival, id: entry.id ?? POWER };
  const seen = { name, cardText: "", impulseOf: { [hero]: -(use.cost?.impulse ?? 0), [rival]: 0 } };
  const unseen = new Set(use.effects);
  // Each effect is looked for after every step, since a later step may use it up.
  const lookForEffects = () => {
    const is = { [hero]: look(hero), [rival]: look(rival) };
    for (const effect of unseen) {
      const on = { self: [hero], targets: [rival], either: [rival], both: [hero, rival] }[
        kinds.recipientOf(effect)
      ];
      const isSeen = (uuid) => {
        const isOwn = uuid === hero && kinds.isOwn(effect);
        if (isOwn && kinds.changesRolls(effect) && !seen.roll) return false;
        if (effect.kind === "soften" && !seen.boost) return false;
        const states = { was: was[uuid], is: is[uuid], impulseBesides: seen.impulseOf[uuid] };
        return SIGHTINGS[effect.kind]({
          ...seen,
          ...states,
          effect,
          isOwn,
          amount: amountOf(effect, ESSENCE),
        });
      };
      if (on.every(isSeen)) unseen.delete(effect);
    }
  };
  const steps = [
    [kinds.controlOf(use) === "sheet", () => useFromSheet(stage, cast, "use", seen)],
    [kinds.isUsedAtWill(use), () => useFromSheet(stage, cast, use.effects.find(kinds.isByChoice).when, seen)],
    [
      use.effects.some(({ when }) => when === "turn"),
      () => gm.finish(stage.of("combat/turn-powers").renewPowers(gm.actor(hero))),
    ],
    [kinds.helpsRolls(use) || kinds.rerolls(use), () => useOnRoll(stage, cast, seen)],
    [kinds.answersRolls(use), () => useOnCard(stage, cast, seen)],
  ];
  for (const [isDue, step] of steps) {
    if (!isDue) continue;
    await step();
    lookForEffects();
  }
  await gm.finish(gm.window.ChatMessage.deleteDocuments(gm.messages.map(({ id }) => id)));
  await gm.finish(gm.window.Actor.deleteDocuments([hero, rival].map((uuid) => gm.actor(uuid).id)));
  return [...unseen].map(({ kind }) => kind);
}

test("every effect of every Power and caste power can be seen in play", async () => {
  const stage = await openStage();
  const entries = [
    // Summoning and banishing are played in summoning/.
    ...stage.powers
      .filter(({ system }) => system.effects.length)
      .map((item) => ({ item, name: item.name, use: item.system })),
    ...stage.exaltations.flatMap((item) =>
      item.system.castes.flatMap(({ name: caste, powers }) =>
        powers.map((use, index) => ({ item, caste, use, name: use.name, id: `caste${index}` })),
      ),
    ),
  ];
  const failures = [];
  for (const entry of entries) {
    const unseen = await unseenIn(stage, entry).catch((error) => [error.message]);
    const problems = [...unseen, ...stage.gm.notifications.splice(0)];
    if (problems.length) failures.push(`${entry.name}: ${problems.join(", ")}`);
  }
  expect(entries.length).toBeGreaterThan(190);
  expect(failures).toEqual([]);
}, 180_000);
