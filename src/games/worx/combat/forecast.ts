/** Exalts, demons and mobs, read for a forecast through the code that plans their rolls. */
import type { Forecaster } from "../../../common/forecast/index.ts";
import type { Attack, Contender } from "../../../common/forecast/rules/contender.ts";
import { remembering, type Outcome } from "../../../common/forecast/rules/outcome.ts";
import { dearestWithin, motesOf } from "../../../common/forecast/spending.ts";
import { listed, say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import type { Tray } from "../../../rolls/roller.ts";
import { armedTray, trayOf } from "../../../rolls/tray.ts";
import { bodyOf, guardOf } from "../models/body.ts";
import { attemptOf, deedsOf, priceOfAttempt } from "../rolling/attempt.ts";
import { fighterOf } from "../rolling/fighters/fighter-of.ts";
import type { Action, Fighter } from "../rolling/fighters/fighter.ts";
import { reaches } from "../rolling/range.ts";
import { suits } from "../rolling/sources.ts";
import { plainWeapon } from "../rules/combat/attack.ts";
import { isMob, type Body } from "../rules/combat/bodies.ts";
import { healthLeft, mobOutcome, strikeOutcome, type Strike } from "../rules/combat/forecast.ts";
import { healthOf } from "../rules/combat/health.ts";
import { mobDice } from "../rules/combat/mobs.ts";
import { isCarried } from "../rules/effect-forms.ts";
import { placeOfUse, startsArmed, type Technique } from "../rules/roll-effect.ts";

export interface WorxAttack extends Attack {
  /** With so many more dice lost. */
  strikeAt(penalty: number): Strike;
}

export interface WorxContender extends Contender<WorxAttack> {
  fighter: Fighter;
  body: Body;
}

/** A hit takes a die from a set that has yet to act, which ruins a pair. A mob has other sets. */
const FLINCH = { worthy: 0.6, mob: 0.2 };

function flinchOf({ techniques }: Fighter, body: Body): number {
  if (isMob(body)) return FLINCH.mob;
  const isFirm = techniques
    .filter(startsArmed)
    .some(({ roll }) => roll.effects.some(({ kind }) => kind === "firm"));
  return isFirm ? 0 : FLINCH.worthy;
}

/** It needs only motes: no circumstance, and no tic of the Great Curse. */
const isForSale = (technique: Technique) =>
  !startsArmed(technique) && !technique.when && !technique.curseTics && !technique.roll.once;

/** The forecast counts only dice and damage, so it spends no motes on a rank that adds neither. */
const strengthens = ({ roll }: Technique) =>
  roll.effects.some((effect) => !isCarried(effect) || effect.kind === "lethal");

function attacksWith(fighter: Fighter, action: Action, all: Action[], tray: Tray): WorxAttack[] {
  function armedWith(chips: Attack["chips"], names: string[]) {
    const trayAt = (penalty: number) => armedTray(tray.chips, { ...chips, penalty }, tray.targets);
    const attemptAt = remembering(
      (penalty: number) => penalty,
      (penalty) => attemptOf(fighter, action, all, trayAt(penalty)),
    );
    const strikeAt = remembering(
      (penalty: number) => penalty,
      (penalty): Strike => {
        const { hand, goal } = attemptAt(penalty);
        return { hand, goal, weapon: deedsOf(attemptAt(penalty))[0]?.weapon ?? plainWeapon("shock") };
      },
    );
    const motes = names.length ? priceOfAttempt(fighter, attemptAt(0), trayAt(0)).motes : 0;
    const armed = names.length ? say("EH.Forecast.Priced", { name: listed(names), motes }) : undefined;
    return { action: action.id, label: action.label, chips, strikeAt, motes, armed };
  }

  if (tray.targets.length) return [armedWith({}, [])];
  const held = motesOf(fighter.actor);
  const mostDice = Math.max(0, ...Object.values(action.excellency ?? {}));
  const techniques = fighter.techniques.filter(
    (one) => isForSale(one) && strengthens(one) && placeOfUse(one.roll) === "tray" && suits(one, action),
  );
  const bought = (techniques.length ? [[], techniques] : [[]]).flatMap((chosen: Technique[]) => {
    const chips = Object.fromEntries(chosen.map(({ id }) => [`technique-${id}`, true]));
    const names = chosen.map(({ name }) => name);
    const withDice = dearestWithin(held, mostDice, (excellency) =>
      armedWith({ ...chips, excellency }, [say("EH.Worx.Chip.excellency"), ...names]),
    );
    return withDice ?? dearestWithin(held, Math.min(1, chosen.length), () => armedWith(chips, names)) ?? [];
  });
  return [armedWith({}, []), ...bought];
}

function penaltyAfter(body: Body, lost: number): number {
  if (isMob(body)) return mobDice(body.members) - mobDice(body.members - lost);
  const { track, wounds } = body;
  return healthOf(track, { ...wounds, shock: wounds.shock + lost }).penalty - healthOf(track, wounds).penalty;
}

/** A verdict asks for the same strike on the same body for its course, and again for its chief danger. */
const outcomes = new WeakMap<Body, WeakMap<Strike, Outcome>>();

function outcomeOn(body: Body, attacker: WorxContender, strike: Strike): Outcome {
  const known = outcomes.get(body) ?? new WeakMap<Strike, Outcome>();
  const outcome = known.get(strike) ?? (isMob(attacker.body) ? mobOutcome : strikeOutcome)(strike, body);
  outcomes.set(body, known.set(strike, outcome));
  return outcome;
}

function targetOf(actor: GameActor): WorxContender {
  const [fighter, body] = [fighterOf(actor), bodyOf(actor)];
  const health = healthLeft(body);
  return {
    fighter,
    body,
    health,
    name: nameOf(actor),
    motes: motesOf(actor),
    attacks: [],
    penalties: Array.from({ length: health }, (_, lost) => penaltyAfter(body, lost)),
    flinch: flinchOf(fighter, body),
  };
}

export default {
  cuts: [0.07, 0.17, 0.355],
  targetOf,

  async contenderOf(actor, target) {
    const own = targetOf(actor);
    const tray = await trayOf(actor, {}, target ? [target] : []);
    const all = own.fighter.actions();
    const attacks = all
      .filter((action) => action.weapon && reaches(action, tray))
      .flatMap((action) => attacksWith(own.fighter, action, all, tray));
    return { ...own, attacks };
  },

  // A dodge or a parry is an action of its own, so the only free defence is armour.
  outcomeOf: (attacker, attack, { body }, later) =>
    outcomeOn(body, attacker, attack.strikeAt(later?.attackerPenalty ?? 0)),

  boughtDefences(attacker, attack, { fighter, body, motes }) {
    if (isMob(body)) return [];
    return fighter.techniques
      .filter((one) => isForSale(one) && placeOfUse(one.roll) === "guard" && one.motes <= motes)
      .map((one) => ({
        label: say("EH.Forecast.Priced", { name: one.name, motes: one.motes }),
        outcome: outcomeOn(
          { ...body, guards: [...body.guards, guardOf(one, fighter.essence)] },
          attacker,
          attack.strikeAt(0),
        ),
      }));
  },
} satisfies Forecaster<WorxContender>;
