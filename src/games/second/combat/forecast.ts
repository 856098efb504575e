/** Characters and demons as written, read for a forecast through the code that plans their attack cards. */
import { Demon } from "../../../common/demons/models/demon.ts";
import { levelsTaken } from "../../../common/demons/rules/wounds.ts";
import { actionsOf } from "../../../common/demons/written-roller.ts";
import type { Forecaster } from "../../../common/forecast/index.ts";
import type { Attack, Contender } from "../../../common/forecast/rules/contender.ts";
import { meanOf, remembering } from "../../../common/forecast/rules/outcome.ts";
import { dearestWithin, motesOf } from "../../../common/forecast/spending.ts";
import { counted } from "../../../common/forecast/words.ts";
import { traitOf } from "../../../common/gear/models/carried.ts";
import { dvIn } from "../../../common/second-combat/aim.ts";
import { dvPenaltyOf } from "../../../common/second-combat/battle.ts";
import { defenderOf, type Answer, type Defender } from "../../../common/second-combat/defenders.ts";
import { isExtra } from "../../../common/second-combat/models/stance.ts";
import { armedPool, type PoolAction } from "../../../common/second-combat/plans.ts";
import type { Guard } from "../../../common/second-combat/rules/blows.ts";
import type { DamageKind } from "../../../common/second-combat/rules/damage.ts";
import { ATTACK_DV_PENALTY, MANOEUVRES } from "../../../common/second-combat/rules/ticks.ts";
import { say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import { has, type GameActor } from "../../../documents/models.ts";
import { barsOf } from "../../../documents/vitals.ts";
import { isPossible } from "../../../rolls/rehearse.ts";
import type { Tray } from "../../../rolls/roller.ts";
import { armedTray, trayOf } from "../../../rolls/tray.ts";
import { SecondExalt, type Exalt } from "../models/exalt.ts";
import { armTask } from "../rolling/arming.ts";
import { hasAny, serves, usablesOf } from "../rolling/charms.ts";
import { chipIdOf } from "../rolling/chips.ts";
import { readyWeapons } from "../rolling/weapons.ts";
import { ATTACK_EFFECTS, ROLL_EFFECTS } from "../rules/charm-effects.ts";
import { parriedOutcome, swingOutcome, type Victim } from "../rules/forecast.ts";
import { conditionOf } from "../rules/health.ts";

/** The Speed of most attacks, which stands in for a round. */
export const TICKS_A_ROUND = 5;

async function attackOf(
  actor: GameActor,
  action: string,
  pool: PoolAction,
  tray: Tray,
  more: Partial<Attack> = {},
) {
  const { dice, fields, isTooFar, singleTens } = await armedPool(actor, pool, tray);
  if (isTooFar || !("weapon" in fields)) return [];
  const reloading = pool.kind === "attack" && pool.handling?.tags?.reloads ? MANOEUVRES.ready.speed : 0;
  const rounds = (Math.max(1, pool.step?.speed ?? 0) + reloading) / TICKS_A_ROUND;
  return [{ ...fields, ...more, action, label: pool.title, dice, rounds, singleTens }];
}

export type SecondAttack = Awaited<ReturnType<typeof attackOf>>[number];

export interface SecondContender extends Contender<SecondAttack>, Victim {
  readonly actor: GameActor;
  readonly defender: Defender;
  guard(kind: DamageKind, dvPenalty: number, isRanged: boolean): Guard;
  /** It has a perfect defence that may cost nothing. */
  readonly isWarded: boolean;
}

/** Each weapon plain, and with each Charm that serves it. The Charm limit allows only one at a time. */
async function exaltAttacks(actor: Exalt, tray: Tray): Promise<SecondAttack[]> {
  const motes = motesOf(actor);
  const charms = (tray.targets.length ? [] : usablesOf(actor)).filter(
    (charm) =>
      (charm.excellency || hasAny(charm, [...ROLL_EFFECTS, ...ATTACK_EFFECTS])) &&
      !charm.amounts.attacks &&
      !charm.item?.system.isOncePerScene,
  );
  const attacks = readyWeapons(actor).flatMap((weapon) => {
    const action = `attack:${weapon.id}`;
    const means = { attribute: "dexterity", ability: weapon.ability, weapon };
    const ids = charms.filter((charm) => serves(actor, charm, means)).map(chipIdOf);
    const bought = tray.chips
      .filter(({ id }) => ids.includes(id))
      .flatMap((chip) => {
        const armed = dearestWithin(motes, "max" in chip ? chip.max : 1, (steps) => {
          const chips = { [chip.id]: "max" in chip ? steps : true };
          const own = armedTray(tray.chips, chips, tray.targets);
          const task = armTask(actor, action, own);
          return { ...task, ...task.price, own, chips };
        });
        if (!armed || armed.fault || armed.willpower > actor.system.willpowerLeft) return [];
        const words = say("EH.Forecast.Priced", { name: chip.label, motes: armed.motes });
        return attackOf(actor, action, armed.action, armed.own, {
          armed: words,
          motes: armed.motes,
          chips: armed.chips,
        });
      });
    return [attackOf(actor, action, armTask(actor, action, tray).action, tray), ...bought];
  });
  return (await Promise.all(attacks)).flat();
}

async function attacksOf(actor: GameActor, target?: GameActor): Promise<SecondAttack[]> {
  const tray = await trayOf(actor, target ? {} : { continues: false }, target ? [target] : []);
  if (has(actor, SecondExalt)) return exaltAttacks(actor, tray);
  const pools = has(actor, Demon) ? [...actionsOf(actor, tray)] : [];
  const attacks = pools.filter(([, { kind }]) => kind === "attack");
  return (await Promise.all(attacks.map(([action, pool]) => attackOf(actor, action, pool, tray)))).flat();
}

function penaltiesOf(actor: GameActor, health: number): number[] {
  const losses = Array.from({ length: health }, (_, lost) => lost);
  if (!has(actor, SecondExalt)) return losses;
  const { body, wounds, condition } = actor.system;
  return losses.map(
    (lost) => conditionOf(body, { ...wounds, bashing: wounds.bashing + lost }).penalty - condition.penalty,
  );
}

const hasFreePerfection = (actor: Exalt): boolean =>
  Boolean(actor.system.ward.battle) ||
  usablesOf(actor).some(({ isStanding, isPerfect }) => isStanding && isPerfect);

/** Where the attack falls on the wheel and in a flurry, which its card would record as it was aimed. */
const timingOf = ({ blows: [aimed] }: SecondAttack, { actor }: SecondContender) => ({
  onslaught: aimed?.onslaught ?? 0,
  cover: aimed?.cover ?? 0,
  coverInDv: aimed?.coverInDv ?? 0,
  screen: aimed?.screen ?? 0,
  dvPenalty: aimed?.dvPenalty ?? dvPenaltyOf(actor),
});

function answersTo(attack: SecondAttack, target: SecondContender): Answer[] {
  const { step, weapon, isUnexpected } = attack;
  const threat = {
    ...step,
    ...timingOf(attack, target),
    kind: weapon.kind,
    isRanged: weapon.isRanged,
    isUnexpected,
    stunt: 0,
  };
  return target.defender.answers?.(target.actor, threat) ?? [];
}

function answered(attack: SecondAttack, target: SecondContender, answer: Answer) {
  const { guard, rolled, perfection, isAlert } = answer;
  const guardAt = (raised: number) => ({
    ...guard,
    dv: dvIn(attack, timingOf(attack, target), guard.dv + raised, isAlert),
  });
  return parriedOutcome(
    attack,
    { guardAt, rolled, perfection, essence: traitOf(target.actor, "essence") },
    target,
  );
}

async function targetOf(actor: GameActor): Promise<SecondContender> {
  const defender = await defenderOf(actor);
  if (!defender) throw new TypeError(`${actor.type} has no defences`);
  const health = barsOf(actor)?.health.value ?? 0;
  return {
    actor,
    defender,
    health,
    name: nameOf(actor),
    motes: motesOf(actor),
    attacks: [],
    penalties: penaltiesOf(actor, health),
    levelsTaken: has(actor, Demon) ? levelsTaken : (levels) => levels,
    guard: remembering(
      (kind: DamageKind, dvPenalty: number, isRanged: boolean) => `${kind} ${dvPenalty} ${isRanged}`,
      (kind, dvPenalty, isRanged) => defender.guard(actor, kind, dvPenalty, { isRanged }),
    ),
    isExtra: isExtra(actor),
    isWarded: has(actor, SecondExalt) && hasFreePerfection(actor),
  };
}

export default {
  cuts: [0.035, 0.135, 0.36],
  woundsExpose: true,
  lengthOf: ({ rounds }) => counted("EH.Forecast.Length.ticks", rounds * TICKS_A_ROUND),
  targetOf,
  contenderOf: async (actor, target) => ({
    ...(await targetOf(actor)),
    attacks: await attacksOf(actor, target),
  }),

  outcomeOf(_attacker, attack, target, later) {
    const ward =
      target.isWarded && answersTo(attack, target).find(({ price, perfection }) => perfection && !price);
    if (ward) return answered(attack, target, ward);
    // In the thick of a fight, everyone has an attack of their own behind them.
    const timing = later
      ? { dvPenalty: ATTACK_DV_PENALTY, onslaught: 0, cover: 0, coverInDv: 0, screen: 0 }
      : timingOf(attack, target);
    const guard = target.guard(attack.weapon.kind, timing.dvPenalty, attack.weapon.isRanged);
    const dv = dvIn(attack, timing, guard.dv - (later?.defenderPenalty ?? 0));
    const { dice, automatic, weapon, singleTens } = attack;
    return swingOutcome(
      { dice: dice - (later?.attackerPenalty ?? 0), automatic, weapon, singleTens },
      { ...guard, dv },
      target,
    );
  },

  async boughtDefences(_attacker, attack, target) {
    const priced = answersTo(attack, target)
      .filter(({ price }) => price)
      .map((answer) => ({ ...answer, outcome: answered(attack, target, answer) }))
      .sort((a, b) => meanOf(a.outcome.losses) - meanOf(b.outcome.losses));
    // Rehearsing a payment is slow, so it stops at the best one that can be paid for.
    for (const { heading, label, price, costs = [], outcome } of priced)
      if (await isPossible(target.actor, costs))
        return [{ label: `${heading ?? label} (${price})`, outcome }];
    return [];
  },
} satisfies Forecaster<SecondContender>;
