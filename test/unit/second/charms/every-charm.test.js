/** A player uses each Charm in the compendium in a battle, and each of its effects must show. */
import { expect, test } from "vitest";
import { ABILITY_KEYS } from "../../../../src/common/styles/rules/abilities.ts";
import { isCarriedOut } from "../../../../src/games/second/rules/charm-deeds.ts";
import * as KINDS from "../../../../src/games/second/rules/charm-effects.ts";
import { ATTRIBUTES } from "../../../../src/games/second/rules/traits.ts";
import { beginBattle, createSolar, idOf, openSecond } from "../support.js";
import { PACK_CHARMS } from "./pack.js";
import { BOON_EDIT, EDITS, ON_ANSWER, ON_ROLL } from "./signs.js";

const CHARMS = PACK_CHARMS.filter(
  ({ effects }) => effects.length && !KINDS.EXCELLENCIES.includes(effects[0].kind),
);

/** Someone on whom every deed has something to do. */
const TROUBLED = {
  essence: 5,
  attributes: Object.fromEntries(ATTRIBUTES.map((key) => [key, 5])),
  abilities: Object.fromEntries(ABILITY_KEYS.map((key) => [key, 5])),
  willpower: { rating: 8, spent: 2 },
  motes: { personal: 10 },
  adjust: { two: 30 },
  wounds: { bashing: 2, lethal: 2 },
  limit: 3,
  anima: 3,
  afflictions: { hex: { name: "Hex", penalty: 1 } },
  sustained: { old: { name: "Old Charm", personal: 1 } },
  holdings: { channels: { survive: 1 } },
  wealth: { resources: 3, strain: 1 },
  ledger: { goal: { kind: "goal", trait: "ability:lore", rating: 4, reason: "Lore", price: 6, days: 21 } },
  labours: {
    well: { name: "Well", roll: "lore", goal: 50 },
    ring: { name: "Ring", roll: "craft", goal: 10, craft: { form: "wonder", rating: 1, days: 84 } },
  },
};
const ACTED = { action: "first", size: 1, made: 1, speed: 5, dvPenalty: 1 };
const PLIGHT = { battle: "", until: 0, by: "", difficulty: 3, weapons: [] };
const VENOM = { name: "Adder", kind: "poison", damage: 3 };
const [TENS, ONE_SUCCESS, NOTHING] = [Array(60).fill(10), [8, ...Array(99).fill(3)], Array(60).fill(3)];

const isOwn = (effect) => !isCarriedOut(effect);

/** The roll that a Charm helps, if any. */
function rollFor({ effects, trait, serves }, weapons) {
  const has = (kinds, moment) =>
    effects.some((effect) => (isOwn(effect) ? kinds.includes(effect.kind) : effect.when === moment));
  if (has(KINDS.INFLUENCE_EFFECTS, "sway"))
    return `influence:${{ investigation: "investigation", expression: "performance" }[trait] ?? "presence"}`;
  if (has([...KINDS.ATTACK_EFFECTS, "speed", "poise"], "hit"))
    return `attack:${weapons[trait] ?? weapons.melee}`;
  return has(KINDS.ROLL_EFFECTS, "success") ? `roll:${serves ? "lore" : trait}` : undefined;
}

async function openArena() {
  const { table, gm, player } = await openSecond({ seats: ["gm", "player"] });
  const hero = await createSolar(table, player, [], TROUBLED);
  await table.addItem(hero, "armoury", "Long Bow");
  const principle = { name: "Gold above all", type: "principle", system: { rating: 3 } };
  const foe = await createSolar(table, undefined, [principle], TROUBLED, "Balan");
  const other = await createSolar(table, undefined, [], {}, "Corvin");
  for (const uuid of [foe, other]) await gm.update(uuid, { "prototypeToken.disposition": -1 });
  await beginBattle(gm, [player, hero, 3], [gm, foe, 2], [gm, other, 1]);
  for (const uuid of [hero, foe]) await gm.update(uuid, { "system.stance": ACTED });
  await gm.update(other, { "system.stance": { ...ACTED, speed: 1 } });
  const starts = new Map([hero, foe, other].map((uuid) => [uuid, gm.actor(uuid).toObject()]));
  const weapons = { melee: idOf(gm, hero, "Daiklave"), ranged: idOf(gm, hero, "Long Bow") };
  const { ForcedReplacement } = gm.window.foundry.data.operators;

  /** Puts everyone back as they began, but with the plights that the next Charm ends, and out of battle if it is slow. */
  async function reset({ effects, typeNote }) {
    for (const [uuid, start] of starts) {
      const actor = gm.actor(uuid);
      const system = gm.window.JSON.parse(JSON.stringify(start.system));
      if (typeNote === "Dramatic Action") system.stance.battle = "";
      for (const { kind, detail, who } of effects)
        if (
          kind === "relieve" &&
          (who === "allies" ? uuid !== foe : uuid === (who === "target" ? foe : hero))
        )
          Object.assign(
            ...(detail === "poison"
              ? [system.poisons, { adder: VENOM }]
              : [system.plights, { [detail]: PLIGHT }]),
          );
      const added = actor.items
        .filter(({ id }) => start.items.every(({ _id }) => _id !== id))
        .map(({ id }) => id);
      if (added.length) await actor.deleteEmbeddedDocuments("Item", added);
      if (JSON.stringify(actor.toObject().system) !== JSON.stringify(system))
        await actor.update({
          system: ForcedReplacement.create(gm.window.JSON.parse(JSON.stringify(system))),
          "flags.exalted-hacks": ForcedReplacement.create(gm.window.JSON.parse("{}")),
        });
    }
  }
  return { table, gm, player, hero, foe, weapons, reset: (charm) => gm.finish(reset(charm)) };
}

/** What a roll's card would hold, with only the Charms that the hero now has. */
async function planned({ player, hero, foe }, action, chips) {
  const { rollerOf, trayOf } = player.module("rolls/tray.ts");
  const actor = player.actor(hero);
  const plan = await (
    await rollerOf(actor)
  ).plan(actor, action, await trayOf(actor, chips, [player.actor(foe)]));
  return { ...plan.system, dice: Number.parseInt(plan.rolls[0].formula) };
}

function answersOf({ player, hero }, kinds) {
  const isSocial = kinds.some((kind) => KINDS.RESOLVE_EFFECTS.includes(kind));
  const threat = {
    flurry: "",
    size: 2,
    tick: 1,
    dvPenalty: 0,
    onslaught: 1,
    isUnexpected: kinds.includes("alert"),
    stunt: 0,
  };
  const { answers } = player.module("games/second/combat/defender.ts").default;
  return answers(player.actor(hero), { ...threat, kind: isSocial ? undefined : "lethal" });
}

/** The GM answers for the foes, giving way wherever there is a choice, and applies whatever waits. */
async function giveWay({ gm }, message) {
  const card = await gm.card(message);
  const yielding = {
    "pool-attack": '[data-amendment="defend"]',
    "pool-influence": '[data-amendment="decide"][data-value$=" nothing"]',
    "pool-trial": '[data-amendment="respond"][data-value$=" succumbed"]',
    "second-reading": '[data-amendment="show"]',
  }[message.type];
  // An attack has no result until all of its targets have answered.
  const answers = message.type === "pool-attack" ? message.system.targets.length : 1;
  for (let given = 0; given < answers; given++)
    if (yielding && card.all(yielding).length) await card.click(yielding, { nth: 0, faces: ONE_SUCCESS });
  const waiting = card.all('[data-do="apply"]').length;
  if (waiting) await card.click('[data-do="apply"]', { nth: waiting - 1 });
  expect.soft(card.text, message.system.title).not.toMatch(/EH\.|[{}]|@user/);
  return card;
}

/** Uses a Charm as its player would, and returns the cards that came of it. */
async function use(arena, charm, action, chips) {
  const { gm, player, hero, foe } = arena;
  const aimed = { targets: [foe] };
  const id = idOf(player, hero, charm.name);
  const isLasting = charm.duration !== "Instant";
  const defends = charm.effects.some(
    (effect) => effect.when === "defence" || (!isLasting && isOwn(effect) && effect.kind in ON_ANSWER),
  );
  const messages = [];
  const note = async (message) => message && messages.push({ message, card: await giveWay(arena, message) });
  if (charm.type !== "permanent" && (isLasting || !defends)) {
    if (charm.cost.per) player.answer({ answer: "2" });
    await note(await player.roll(hero, `charm:${id}`, aimed));
  }
  if (action) await note(await player.roll(hero, action, { ...aimed, chips, faces: TENS }));
  const offer = messages.length && action && (await player.card(messages.at(-1).message));
  if (offer && offer.has("Find out")) {
    player.module("rolls/targets.ts").nameTarget(player.actor(hero), foe);
    await offer.click("Find out");
    await note(player.lastMessage);
  }
  if (defends) {
    const isSocial = charm.keywords.includes("Social");
    const threat = isSocial
      ? "influence:presence"
      : `attack:${gm.actor(foe).items.find(({ name }) => name === "Daiklave").id}`;
    const isOnly = (kind) => charm.effects.every((effect) => effect.kind === kind);
    const mustMiss = charm.effects.some(({ when }) => when === "defence");
    const blow = { targets: [hero], faces: mustMiss ? NOTHING : TENS };
    if (isOnly("noOnslaught")) await gm.roll(foe, threat, { ...blow, chips: { flurry: 2 } });
    const message = await gm.roll(foe, threat, {
      ...blow,
      chips: isOnly("alert") ? { unexpected: true } : {},
    });
    const card = await player.card(message);
    await card.click(isLasting ? '[data-amendment="defend"]' : charm.name, { nth: 0, faces: ONE_SUCCESS });
    messages.push({ message, card });
  }
  return messages;
}

/** A figure that a lasting effect must raise, outside any roll. */
async function lastingFigure({ player, hero }, { kind, detail }) {
  const actor = player.actor(hero);
  const { restChanges } = player.module("games/second/changes/character.ts");
  const defender = player.module("games/second/combat/defender.ts").default;
  const rested = (id) => restChanges(actor, 1, "resting").find((change) => change.kind.id === id).args;
  const proofs = () => defender.proofs(actor).filter(({ against }) => against === detail);
  const offers = () => player.module("games/second/advancement/shop.ts").default.offers(actor);
  return {
    immunity: () => proofs().filter(({ successes }) => !successes).length,
    resistance: () => proofs().filter(({ successes }) => successes).length,
    steadfast: () => -defender.resistance(actor, { willpower: 3, isUnnatural: true }).args.willpower,
    veil: () => player.module("games/second/models/lasting.ts").lastingAmount(actor, "veil"),
    healing: () => rested("second.recover").hours,
    respiration: () => rested("second.respire").amount,
    study: async () => -(await offers()).find(({ id }) => id === "attribute:wits").days,
    crafting: () => player.module("games/second/changes/crafting.ts").craftingDays(actor, 1)[0].args.days,
  }[kind]();
}

function expectCarriedOut({ gm, hero, foe }, effect, messages, label) {
  const { kind, who, detail } = effect;
  const last = messages.at(-1);
  if (kind === "trial") return expect.soft(last.card.text, label).toContain(`ifficulty ${effect.amount}`);
  if (kind === "question") return expect.soft(last.card.text, label).toContain(detail);
  if (kind === "readPrinciples") return expect.soft(last.card.text, label).toContain("Gold above all (3)");
  if (kind === "readFigures") return expect.soft(last.card.text, label).toMatch(/Health \d+ of 37/);
  const recipient = gm.actor(who === "target" || who === "foes" ? foe : hero);
  if (kind === "instil")
    return expect
      .soft(
        recipient.items.map(({ name }) => name),
        label,
      )
      .toContain(detail.replace("@user", "Aata"));
  const [path, way] = EDITS[kind] ?? BOON_EDIT;
  const edits = gm
    .module("rolls/receipts.ts")
    .ownReceipts(recipient)
    .filter((receipt) => messages.some(({ message }) => message.id === receipt.source))
    .filter(
      (receipt) => !["second.useCharm", "pools.act"].includes(receipt.kind) && !/^wound-/.test(receipt.id),
    )
    .flatMap((receipt) => receipt.edits);
  const fits = (edit) => path.test(edit.path) && (!way || Math.sign(edit.after - edit.before) === way);
  return expect.soft(edits.some(fits), label).toBe(true);
}

async function tryOut(arena, charm) {
  const { table, gm, player, hero, weapons } = arena;
  const own = charm.effects.filter(isOwn);
  const action = rollFor(charm, weapons);
  const chips = { difficulty: 3, ...(own.some(({ kind }) => kind === "farShot") && { range: "double" }) };
  await arena.reset(charm);
  if (charm.needsActive)
    await gm.update(hero, { "system.sustained.form": { name: charm.needsActive, personal: 1 } });

  /** What an effect of the hero's own must raise. `roll` is the card of the roll that the Charm helps. */
  async function figureOf(effect, roll) {
    const { kind } = effect;
    if (kind in ON_ROLL) return ON_ROLL[kind](roll);
    if (!(kind in ON_ANSWER)) return lastingFigure(arena, effect);
    const answers = answersOf(arena, kind === "alert" || kind in { mdv: 1, perfectResolve: 1 } ? [kind] : []);
    const answer =
      answers.find(({ label }) => label === charm.name) ??
      answers.find(({ id }) => id === kind) ??
      answers[0];
    return ON_ANSWER[kind](answer);
  }
  const plain = action && (await planned(arena, action, chips));
  const before = await Promise.all(own.map((effect) => figureOf(effect, plain)));

  await table.addItem(hero, "second-charms", charm.name);
  const isInstant = charm.duration === "Instant";
  // A defence is weighed while it is on offer, and anything that lasts once it is paid for.
  const offered = await Promise.all(
    own.map((effect) => (isInstant && effect.kind in ON_ANSWER ? figureOf(effect) : undefined)),
  );
  const messages = await use(arena, charm, action, chips);
  const rolled = action && messages.find(({ message }) => message.rolls.length).message;
  const roll = rolled && { ...rolled.system, dice: Number.parseInt(rolled.rolls[0].formula) };

  for (const [index, effect] of own.entries())
    expect
      .soft(offered[index] ?? (await figureOf(effect, roll)), `${charm.name}: ${effect.kind}`)
      .toBeGreaterThan(before[index]);
  for (const effect of charm.effects.filter(isCarriedOut))
    expectCarriedOut(arena, effect, messages, `${charm.name}: ${effect.kind}`);
  const paid = player
    .module("rolls/receipts.ts")
    .ownReceipts(player.actor(hero))
    .filter(({ kind }) => kind === "second.useCharm");
  expect.soft(paid.length, `${charm.name} is paid for`).toBe(Number(charm.type !== "permanent"));
}

test("every Charm in the compendium does all that its effects say", async () => {
  const arena = await openArena();
  for (const charm of CHARMS.filter(({ name }) => new RegExp(process.env.CHARM ?? "").test(name)))
    await tryOut(arena, charm).catch((error) => expect.soft(error.stack, charm.name).toBeUndefined());
}, 300_000);
