/** A player uses every rank that has effects, and each effect must show in the roll, on its card or on a sheet. */
import { expect, test } from "vitest";
import { KNACKS } from "../../../../src/games/worx/rules/roll-effect.ts";
import { SKILL_KEYS, SKILLS, STATS } from "../../../../src/games/worx/rules/traits.ts";
import { createExalt, openWorx } from "../table.js";
import { PATHS, ranksOf } from "./ranks.js";

const ESSENCE = 4;
const FACES = [8, 8, 8, 1, 2, 3, 4, 5, 6, 7, 9, 10, ...Array(12).fill(1)];
const HEX = { name: "Hex", does: "penalty", amount: 1, lasting: true };

/** Someone whom every result can change. */
const TROUBLED = {
  wounds: { shock: 2, killing: 2, dying: 0, stable: false },
  plights: { prone: false, pinned: false, disarmed: false },
  motes: { value: 20, fading: 0 },
  curseTics: 2,
  castings: { fire: { name: "Fire", tens: 0 } },
  fortunes: { hex: HEX, luck: { name: "Luck", does: "regrow", amount: 1, lasting: true } },
  guards: {},
};

const marked = ({ wounds }) => wounds.shock + wounds.killing;
const rowOf = (rows, { rank, at }) => rows[`${rank.id}-${at}`];
const waiting =
  (field) =>
  (_was, now, { amount }) =>
    Object.values(now.fortunes).some((row) => row[field] === amount);
const edited =
  (path, test) =>
  (_was, _now, { edits }) =>
    edits.some((edit) => edit.path.startsWith(path) && test(edit.after, edit.before));
const [rose, fell] = [(after, before) => after > before, (after, before) => after < before];

/** What each result must have done to its bearer. */
const RESULTS = {
  ...{ curse: waiting("curse"), hinder: waiting("hinder"), aid: waiting("aid") },
  heal: edited("wounds.shock", fell),
  recover: edited("wounds.shock", fell),
  mend: edited("wounds.killing", fell),
  harm: edited("wounds.shock", rose),
  takeWounds: (was, now, { user }) =>
    marked(now) === marked(was) - 2 && marked(user.now) === marked(user.was) + 2,
  passWounds: (was, now, { user }) => marked(now) > marked(was) && marked(user.now) < marked(user.was),
  motes: edited("motes.value", rose),
  burn: (was, now, { amount }) => now.motes.value === was.motes.value - amount,
  plight: (_was, now, { option }) => now.plights[option],
  free: (was, now) => was.plights.prone && !now.plights.prone,
  condition(_was, now, effect) {
    const row = rowOf(now.fortunes, effect);
    return row?.name === effect.text && row.does === effect.option && row.amount === effect.amount;
  },
  cleanse: (_was, now) => !now.fortunes.hex && Boolean(now.fortunes.luck),
  dispel: (_was, now) => !now.fortunes.luck && Boolean(now.fortunes.hex),
  ward: (_was, now, effect) => rowOf(now.guards, effect)?.armour === effect.amount,
  shield: (_was, now, effect) => rowOf(now.guards, effect)?.invulnerable,
  channel: (_was, now, { amount }) => now.castings.fire.tens === amount,
  soothe: (was, now, { amount }) => now.curseTics === was.curseTics - amount,
  tic: (was, now, { amount }) => now.curseTics === was.curseTics + amount,
};
const ON_MOBS = { rout: fell, muster: rose };

const dice = ({ hand }) => hand.normal + hand.stunt + hand.master + hand.curse + hand.expertFaces.length;
const weapon =
  (read) =>
  (plain, armed, { amount }) =>
    read(armed.deeds[0].weapon) - read(plain.deeds[0].weapon) === amount;
const offered = (_plain, armed, { rank, kind, amount }) =>
  armed.offers.some(({ id, points }) => id === `${rank.id}-${kind}` && points === amount);
const larger = (plain, armed) => dice(armed) > dice(plain);

/** How each effect must show in a roll, against the same roll without it. */
const IN_ROLLS = {
  ...{ bonus: larger, boost: larger, stunt: larger, ease: larger, swapStat: larger, swapSkill: larger },
  ...{ squish: offered, stretch: offered, salvage: offered, gobble: offered, speed: offered },
  ...{ pierce: weapon((w) => w.pierce), area: weapon((w) => w.area), morale: weapon((w) => w.morale) },
  ...{ shock: weapon((w) => w.shock.plus), killing: weapon((w) => w.killing.plus) },
  ignore: (plain, armed, { option }) =>
    option === "range" ? armed.difficulty < plain.difficulty : larger(plain, armed),
  difficulty: (plain, armed, { amount }) => armed.difficulty === plain.difficulty + amount,
  master: (_plain, { hand }, { amount }) => hand.master === amount,
  expert: (_plain, { hand }, { face }) => hand.expertFaces.includes(face),
  merciful: (_plain, { deeds: [{ weapon }] }) => weapon.shock.byWidth && !weapon.killing.byWidth,
  lethal: (_plain, { deeds: [{ weapon }] }) => weapon.killing.byWidth && !weapon.shock.plus,
};

/** The chips that give an effect something to work on. Every other hindrance is switched off. */
const TO_IGNORE = {
  wounds: { wounds: true },
  plights: { prone: true },
  range: { range: "long" },
  extraActions: { action2: "skill:awareness" },
  calledShot: { called: "10" },
  maneuver: { maneuver: "pin" },
  hindrances: { "fortune-hex": true },
  passions: { "passion-duty": "opposed" },
};

function chipsFor({ kind, option }) {
  if (kind === "ignore") return TO_IGNORE[option];
  return kind === "ease" ? { penalty: 1 } : kind === "difficulty" ? { difficulty: 5 } : {};
}

/** An action that the rank suits, and whose usual stat and skill are not those that it swaps in. */
function actionFor({ roll: { use, skills, stats, effects } }, bow) {
  if (use === "attack") return bow;
  const swapped = effects.map(({ option }) => option);
  const suited = skills.length
    ? skills
    : use === "defence"
      ? ["dodge"]
      : SKILL_KEYS.filter((skill) => !stats.length || stats.includes(SKILLS[skill]));
  return `skill:${suited.findLast((skill) => !swapped.includes(skill) && !swapped.includes(SKILLS[skill]))}`;
}

function stateFor(rank, shape) {
  const { during, effects } = rank.roll;
  const has = (...wanted) =>
    effects.some(({ kind, option }) => wanted.includes(kind) || wanted.includes(option));
  const swapped = (id) => effects.some(({ kind, option }) => kind.startsWith("swap") && option === id);
  const wounds =
    during === "unhurt"
      ? { shock: 0, killing: 0 }
      : during === "wounded" || has("wounds")
        ? { shock: 3 }
        : {};
  return {
    ...TROUBLED,
    wounds: { ...TROUBLED.wounds, ...wounds },
    plights: { ...TROUBLED.plights, prone: has("free", "plights") },
    sustained: during === "flaring" ? { anima: true } : {},
    shape: { id: during === "shaped" ? shape.id : "", isHybrid: false },
    stats: Object.fromEntries(STATS.map((stat) => [stat, swapped(stat) ? 4 : 3])),
    skills: Object.fromEntries(SKILL_KEYS.map((skill) => [skill, { skill, rating: swapped(skill) ? 4 : 3 }])),
    paths: { solar: { ranks: 1 }, [rank.path.key]: { ranks: rank.number } },
  };
}

async function setUp() {
  const opened = await openWorx({ seats: ["gm", "player"] });
  const { gm, player, table } = opened;
  const common = { essence: ESSENCE, passions: { duty: "Keep watch" }, ...TROUBLED };
  const other = await createExalt(opened, { ...common, name: "Bo", paths: { solar: 1 } });
  const mob = await table.importActor("worx-opponents", "Road Bandits", { owner: player });
  const replace = (uuid, state) => {
    const system = { ...gm.actor(uuid).system.toObject(), ...state };
    return gm.update(uuid, { system: gm.window._replace(gm.window.JSON.parse(JSON.stringify(system))) });
  };
  const userOf = ({ key }) =>
    createExalt(opened, { ...common, paths: { solar: 1, [key]: 5 }, gear: ["Shortbow"] });
  return { ...opened, other, mob, replace, userOf };
}

async function planOf({ player }, uuid, action, chips) {
  const { rollerOf, trayOf } = player.module("rolls/tray.ts");
  const actor = player.actor(uuid);
  const tray = await player.finish(trayOf(actor, chips, []));
  const roller = await player.finish(rollerOf(actor));
  return (await player.finish(Promise.resolve(roller.plan(actor, action, tray)))).system;
}

/** Uses a rank at some targets, as its button or its chip does, and applies its card. */
async function use({ player }, uuid, rank, action, chips, targets) {
  const actor = player.actor(uuid);
  if (action) await player.roll(uuid, action, { faces: FACES, targets, chips });
  else {
    player.module("rolls/targets.ts").nameTarget(actor, targets[0]);
    const { pathActions } = player.module("games/worx/advancement/paths/actions.ts");
    await player.finish(pathActions.useRank({ subject: actor }, { stepId: rank.id }));
  }
  const card = await player.card();
  for (const button of ["Apply all", /^Apply/]) if (card.has(button)) await card.click(button);
  return card;
}

async function faultsOf(table, uuid, rank) {
  const { player, gm, other, mob, replace } = table;
  const { roll } = rank;
  const effects = roll.effects.map((effect, at) => {
    const amount = (effect.amount ?? 1) + ({ essence: ESSENCE, commitment: rank.number }[effect.plus] ?? 0);
    return { ...effect, amount, at, rank };
  });
  if (roll.during === "shaped") await table.table.addItem(uuid, "worx-shapes", "A Borrowed Face");
  const state = stateFor(
    rank,
    gm.actor(uuid).items.find(({ type }) => type === "worx-shape"),
  );
  await replace(uuid, state);
  const isRolled = roll.use !== "none";
  if (isRolled && rank.duration === "scene") await use(table, uuid, rank, "", {}, [other]);

  const bow = `attack:${player.actor(uuid).items.find(({ type }) => type === "worx-weapon").id}`;
  const action = isRolled && actionFor(rank, bow);
  const { chips: all } = await player.finish(
    player.module("rolls/tray.ts").trayOf(player.actor(uuid), {}, []),
  );
  const quiet = Object.fromEntries(all.filter(({ value }) => value === true).map(({ id }) => [id, false]));
  const chip = all.find(({ id }) => id === `technique-${rank.id}`);
  const armed = chip ? { ...quiet, [chip.id]: true } : quiet;
  const faults = chip && !/^(Free|\d+ motes?)/.test(chip.explain().cost) ? ["price"] : [];

  for (const effect of effects.filter(({ kind }) => kind in IN_ROLLS)) {
    const plans = [quiet, armed].map((chips) =>
      planOf(table, uuid, action, { ...chips, ...chipsFor(effect) }),
    );
    if (!IN_ROLLS[effect.kind](...(await Promise.all(plans)), effect)) faults.push(effect.kind);
  }
  const rest = effects.filter(({ kind }) => !(kind in IN_ROLLS));
  if (!rest.length) return faults;
  if (rest.every(({ kind }) => kind === "armour" || kind === "invulnerable")) {
    await (await player.sheet(uuid, { tab: "combat" })).click(`[data-technique="${rank.id}"]`);
    return player.read(uuid, "system.guards")[rank.id] ? faults : ["guard"];
  }

  if (rest.some(({ kind }) => kind in ON_MOBS)) {
    await gm.update(mob, { "system.members": { value: 10, max: 20 } });
    await use(table, uuid, rank, action, armed, [mob]);
    for (const { kind } of rest.filter(({ kind }) => kind in ON_MOBS))
      if (
        !ON_MOBS[kind](
          gm.read(mob, "system.members.value"),
          kind === "rout" && roll.use === "attack" ? 9 : 10,
        )
      )
        faults.push(kind);
    if (roll.once) await replace(uuid, state);
  }

  if (rest.some(({ kind, on }) => kind in RESULTS && on !== "self"))
    await replace(other, { ...TROUBLED, plights: state.plights });
  const stored = () => [uuid, other].map((one) => gm.read(one, "_source.system"));
  const was = stored();
  const card = await use(table, uuid, rank, action, armed, [other]);
  const now = stored();
  const message = player.lastMessage;
  const { receiptsFrom } = gm.module("rolls/receipts.ts");
  const { readRoll, findRollCard } = player.module("games/worx/cards/reading.ts");
  const shows = (effect) => {
    const { kind, text, on } = effect;
    if (kind in ON_MOBS) return true;
    if (KNACKS.includes(kind)) return readRoll(findRollCard(message.id)).turns[0].set.knacks[kind] > 0;
    if (kind === "shorten") return card.text.includes("a month’s work takes");
    if (kind === "ask" || kind === "establish")
      return text.split("\n").every((line) => card.text.includes(line));
    const at = on === "self" ? 0 : 1;
    const edits = receiptsFrom(gm.actor([uuid, other][at]), message.id).flatMap((receipt) => receipt.edits);
    return RESULTS[kind](was[at], now[at], { ...effect, edits, user: { was: was[0], now: now[0] } });
  };
  if (Boolean(roll.once) !== Boolean(now[0].sustained[`spent-${rank.id}`])) faults.push("once");
  return [...faults, ...rest.filter((effect) => !shows(effect)).map(({ kind }) => kind)];
}

test("every effect of every rank does what its data says", async () => {
  const table = await setUp();
  const faults = [];
  for (const path of PATHS) {
    const uuid = await table.userOf(path);
    for (const rank of ranksOf(path).filter(({ roll }) => roll.effects.length)) {
      const found = await faultsOf(table, uuid, rank).catch((error) => [error.message]);
      if (found.length) faults.push(`${rank.id}: ${found.join(", ")}`);
    }
    await table.gm.finish(table.gm.actor(uuid).delete());
  }
  expect(faults).toEqual([]);
  expect(table.player.notifications).toEqual([]);
}, 120_000);
