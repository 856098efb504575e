/** Exalts, foes and demons, read for a forecast through the code that plans their rolls. */
import type { Forecaster } from "../../../common/forecast/index.ts";
import type { Attack, Contender } from "../../../common/forecast/rules/contender.ts";
import { remembering } from "../../../common/forecast/rules/outcome.ts";
import { motesOf } from "../../../common/forecast/spending.ts";
import { listed, say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import { has, type GameActor } from "../../../documents/models.ts";
import { barsOf } from "../../../documents/vitals.ts";
import type { Tray } from "../../../rolls/roller.ts";
import { armedTray, trayOf } from "../../../rolls/tray.ts";
import { boostsOpenTo } from "../cards/boosts.ts";
import { isExalt } from "../models/beings.ts";
import { valuesOf } from "../models/current-values.ts";
import { Foe } from "../models/foe.ts";
import { stateIn } from "../models/state.ts";
import type { Aim } from "../rolling/aim.ts";
import { armedRoll } from "../rolling/armed.ts";
import { poolsOf, type Pool } from "../rolling/pools.ts";
import {
  chipOf,
  helpsRolls,
  isInstant,
  motesFor,
  powersOf,
  priceOf,
  type HeldPower,
} from "../rolling/powers.ts";
import { rangeKeyOf } from "../rolling/range.ts";
import { helpsRoll } from "../rolling/roll-powers.ts";
import { oncePerTray } from "../rolling/tray-cache.ts";
import { boosted, defenceAgainst, STRIKE_IMPULSE, type Boost } from "../rules/acts.ts";
import {
  maneuverOutcome,
  strikeOutcome,
  turnOutcome,
  type Mark,
  type Rhythm,
  type Swing,
} from "../rules/forecast.ts";
import type { StaticValues } from "../rules/statics.ts";
import { combatantOf } from "./tracker.ts";

export interface ReincarnatedAttack extends Attack, Swing {
  aim: Aim & { tricks: string[] };
  /** The Impulse that its Powers give or take. */
  impulseGained: number;
  /** On a Strike: the plain Maneuver with the same weapon, which builds up to it. */
  maneuver?: Swing;
}

export interface ReincarnatedContender extends Contender<ReincarnatedAttack> {
  actor: GameActor;
  values: StaticValues;
  isLesser: boolean;
  /** What it holds, or outside a fight what it would join one with. */
  impulse: number;
  /** A turn spent on it. Many weapons and Powers come to the same figures, which are worked out once. */
  turnAgainst: typeof turnOutcome;
}

/** Turns from this one on are all taken to be the mean of the next few. */
const OPENING_TURNS = 3;
const LATER_TURNS = 4;

/** All the Powers together, if they can be paid for, and each that can be paid for alone. */
function affordable(being: GameActor, powers: HeldPower[]) {
  return [...(powers.length > 1 ? [powers] : []), ...powers.map((power) => [power])]
    .filter((chosen) => !priceOf(being, chosen).shortfall)
    .map((chosen) => {
      const motes = chosen.reduce((sum, power) => sum + motesFor(being, power), 0);
      const name = listed(chosen.map((power) => power.name));
      const label = motes ? say("EH.Forecast.Priced", { name, motes }) : name;
      return { chosen, motes, label, impulseGained: priceOf(being, chosen).impulseGained };
    });
}

/** Each way to arm some Powers, with its tray. Most weapons are served by the same ones. */
const armingsOf = (being: GameActor, powers: HeldPower[], tray: Tray) =>
  oncePerTray(tray, `armings ${powers.map(chipOf).join()}`, () =>
    affordable(being, powers).map(({ chosen, motes, label: armed, impulseGained }) => {
      const chips = Object.fromEntries(chosen.map((power) => [chipOf(power), true]));
      return { own: armedTray(tray.chips, chips, tray.targets), chips, motes, armed, impulseGained };
    }),
  );

function attacksWith(
  being: GameActor,
  act: "strike" | "maneuver",
  pool: Pool,
  tray: Tray,
): ReincarnatedAttack[] {
  const [action, label] = [`${act}:${pool.id}`, say(`EH.Reincarnated.Title.${act}`, { name: pool.name })];
  const rolled = (own: Tray) => {
    const { dice, fields } = armedRoll(being, act, pool, own);
    const { automatic, baseDamage } = fields;
    return { action, label, dice, automatic, baseDamage, aim: fields, impulseGained: 0 };
  };
  if (tray.targets.length) return [rolled(tray)];
  // A forecast repeats an attack while motes last, and a foe's one-use Power costs none.
  const isRepeatable = ({ system }: HeldPower) => isExalt(being) || !system.oncePer;
  const powers = powersOf(being).filter(
    (power) =>
      isInstant(power) && helpsRolls(power) && helpsRoll(power, being, act, pool) && isRepeatable(power),
  );
  const bought = armingsOf(being, powers, tray).map(({ own, ...arming }) => ({ ...rolled(own), ...arming }));
  return [rolled(tray), ...bought];
}

const markOf = (
  { health, values, isLesser }: ReincarnatedContender,
  aim: ReincarnatedAttack["aim"],
  boosts: Boost[] = [],
) => ({
  health,
  isLesser: isLesser || aim.tricks.includes("wounding"),
  defence: boosted(defenceAgainst(values, "dv", aim.qualities) + aim.shift, boosts),
});

/** A Strike that cannot be paid for yet is shown with the least Impulse that would do. */
function outcomeNow(
  { impulse }: ReincarnatedContender,
  attack: ReincarnatedAttack,
  defender: ReincarnatedContender,
  boosts?: Boost[],
) {
  const mark = markOf(defender, attack.aim, boosts);
  return attack.maneuver
    ? strikeOutcome(attack, Math.max(STRIKE_IMPULSE, impulse + attack.impulseGained), mark)
    : maneuverOutcome(attack, mark);
}

const swingKey = ({ dice, automatic, baseDamage }: Swing) => `${dice} ${automatic} ${baseDamage}`;

const turnKey = (
  { strike, maneuver, impulse }: Rhythm,
  { defence, isLesser }: Mark,
  first: number,
  last: number,
) => `${swingKey(strike)} ${swingKey(maneuver)} ${impulse} ${defence} ${isLesser} ${first} ${last}`;

function targetOf(actor: GameActor): ReincarnatedContender {
  const values = valuesOf(actor);
  const { impulse } = stateIn(actor.system);
  return {
    actor,
    values,
    attacks: [],
    name: nameOf(actor),
    health: barsOf(actor)?.health.value ?? 0,
    motes: motesOf(actor),
    penalties: [],
    isLesser: has(actor, Foe) && actor.system.isLesser,
    impulse: impulse || combatantOf(actor) ? impulse : values.initiative,
    turnAgainst: remembering(turnKey, turnOutcome),
  };
}

export default {
  cuts: [0.075, 0.2, 0.46],
  openingTurns: OPENING_TURNS,
  targetOf,
  aimKeyOf: rangeKeyOf,

  async contenderOf(actor, target) {
    const tray = await trayOf(actor, {}, target ? [target] : []);
    const rounds = 1 / stateIn(actor.system).actions;
    const attacks = poolsOf(actor)
      .filter(({ weapon }) => weapon && !(weapon.isRanged && tray.on("tooFar")))
      .flatMap((pool) => {
        const maneuvers = attacksWith(actor, "maneuver", pool, tray);
        const strikes = attacksWith(actor, "strike", pool, tray);
        return [...strikes.map((strike) => ({ ...strike, maneuver: maneuvers[0] })), ...maneuvers];
      });
    return { ...targetOf(actor), attacks: attacks.map((attack) => ({ ...attack, rounds })) };
  },

  outcomeOf(attacker, attack, defender, later) {
    if (!later || !attack.maneuver) return outcomeNow(attacker, attack, defender);
    const rhythm = { strike: attack, maneuver: attack.maneuver, impulse: attacker.impulse };
    const last = later.turn < OPENING_TURNS ? later.turn : OPENING_TURNS + LATER_TURNS - 1;
    return defender.turnAgainst(rhythm, markOf(defender, attack.aim), later.turn, last);
  },

  boughtDefences(attacker, attack, defender) {
    const open = boostsOpenTo(attack.aim, defender.actor);
    const powers = open.flatMap(({ power, amount }) => (power && amount ? power : []));
    return affordable(defender.actor, powers).map(({ chosen, label }) => {
      const together = boostsOpenTo(attack.aim, defender.actor, chosen.map(chipOf));
      const boosts = together.filter(({ power }) => power && chosen.includes(power));
      return { label, outcome: outcomeNow(attacker, attack, defender, boosts) };
    });
  },
} satisfies Forecaster<ReincarnatedContender>;
