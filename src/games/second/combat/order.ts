/** Second Edition in the battle window, for its characters and for demons as written. */
import stepsTemplate from "#templates/games/second/combat/steps.hbs";
import turnTemplate from "#templates/games/second/combat/turn.hbs";
import { ownFighter } from "../../../common/battle/control.ts";
import type { Attack, Order } from "../../../common/battle/order.ts";
import { manoeuvrePreview } from "../../../common/demons/manoeuvres.ts";
import { Demon, writtenOf, type DemonActor } from "../../../common/demons/models/demon.ts";
import { actionsOf } from "../../../common/demons/written-roller.ts";
import { battleOf, dvPenaltyOf, openFlurry } from "../../../common/second-combat/battle.ts";
import { awaitsVictim } from "../../../common/second-combat/cards/aftermath.ts";
import { blowsOn } from "../../../common/second-combat/cards/blows.ts";
import { mustResist } from "../../../common/second-combat/cards/exposures.ts";
import { mustRespond } from "../../../common/second-combat/cards/trial.ts";
import { defenderOf } from "../../../common/second-combat/defenders.ts";
import {
  AttackCard,
  HazardCard,
  StruggleCard,
  TrialCard,
} from "../../../common/second-combat/models/cards.ts";
import { manoeuvreActions, renderManoeuvres } from "../../../common/second-combat/panel.ts";
import { poolPreview, type PoolAction } from "../../../common/second-combat/plans.ts";
import { plightLines } from "../../../common/second-combat/plight-words.ts";
import { shortDamage } from "../../../common/second-combat/words.ts";
import { factLine, say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import { has, type GameActor } from "../../../documents/models.ts";
import type { Card } from "../../../rolls/card.ts";
import { fire } from "../../../rolls/fire.ts";
import type { Tray } from "../../../rolls/roller.ts";
import { maySeeNumbers } from "../../../rolls/targets.ts";
import type { Actions } from "../../../ui/view.ts";
import { SecondExalt } from "../models/exalt.ts";
import { previewOf } from "../rolling/arming.ts";
import { readyWeapons } from "../rolling/weapons.ts";
import { charmMoveActions, renderCharmMoves } from "./charm-moves.ts";
import { makeMove, movesOf, nudgeFighter, stopFlurry } from "./moves.ts";
import { joinBattle } from "./tracker.ts";
import { wheelField } from "./wheel.ts";

interface Preview {
  roll: string;
  action: PoolAction;
  dice: number;
  chance?: number;
  typical?: Attack["typical"];
  price?: string;
  obstacle?: string;
}

function previewsOf(actor: GameActor, tray: Tray): Promise<Preview>[] {
  if (has(actor, SecondExalt))
    return readyWeapons(actor).map(({ id }) => previewOf(actor, `attack:${id}`, tray));
  return [...(has(actor, Demon) ? actionsOf(actor, tray) : [])]
    .filter(([, { kind }]) => kind === "attack")
    .map(async ([roll, action]) => ({ roll, action, ...(await poolPreview(actor, action, tray)) }));
}

const attackOf = ({ roll, action, dice, chance, typical, price, obstacle }: Preview): Attack => ({
  action: roll,
  label: action.title,
  chance,
  typical,
  obstacle: action.step?.fault?.message ?? obstacle,
  note: factLine(
    say("EH.Second.Play.Wheel.Dice", { dice }),
    action.kind === "attack" && shortDamage(action.weapon.damage, action.weapon.kind),
    price,
  ),
});

async function awaited({ data, ...card }: Card): Promise<GameActor[]> {
  const whoEver = async (test: (target: GameActor) => Promise<boolean>) =>
    (await Promise.all(card.targets.map(async (target) => ((await test(target)) ? [target] : [])))).flat();
  if (data instanceof StruggleCard)
    return card.targets.filter(({ uuid }) => !data.replies.some(({ target }) => target === uuid));
  if (data instanceof HazardCard) return whoEver((target) => mustResist(data.hazard, data, target));
  if (data instanceof TrialCard) return whoEver((target) => mustRespond({ ...card, data }, target));
  if (!(data instanceof AttackCard)) return [];
  const blows = blowsOn({ ...card, data });
  const victims = await whoEver(async (target) => {
    const blow = blows.find((each) => each.target === target.uuid);
    return blow !== undefined && (blow.isWaiting || blow.mayCounter || awaitsVictim(data, blow, target));
  });
  return card.roller && blows.some(({ isDue }) => isDue) ? [...victims, card.roller] : victims;
}

async function defences(actor: GameActor) {
  const guard = (await defenderOf(actor))?.guard(actor, "lethal");
  if (!guard) return [];
  return [
    { label: say("EH.Demon.Value.dv"), termKey: "EH.Term.pools.dv", value: guard.dv },
    {
      label: say("EH.Demon.Value.soak"),
      termKey: "EH.Term.pools.soak",
      value: guard.naturalSoak + guard.armourSoak,
    },
    ...(guard.hardness
      ? [
          {
            label: say("EH.Second.Play.Figure.hardness"),
            termKey: "EH.Term.pools.hardness",
            value: guard.hardness,
          },
        ]
      : []),
  ];
}

function burdensOf(actor: GameActor) {
  if (has(actor, SecondExalt))
    return { wounds: actor.system.condition.penalty, afflictions: actor.system.afflictions };
  if (!has(actor, Demon)) return { wounds: 0, afflictions: {} };
  return { wounds: actor.system.writtenHealth.penalty, afflictions: writtenOf(actor.system).conditions };
}

function conditions(actor: GameActor): string[] {
  const flurry = openFlurry(actor);
  const seen = plightLines(actor).map(({ text }) => text);
  if (flurry) seen.push(say("EH.Pool.Flurry.Place", { place: flurry.made + 1, size: flurry.size }));
  if (!maySeeNumbers(actor)) return seen;
  const { wounds, afflictions } = burdensOf(actor);
  const penalty = dvPenaltyOf(actor);
  return [
    ...seen,
    ...(penalty ? [say("EH.Second.Play.Wheel.Penalty", { penalty })] : []),
    ...(wounds ? [say("EH.Second.Play.Wheel.Wounds", { penalty: wounds })] : []),
    ...Object.values(afflictions).flatMap(({ name, isImmunity }) => (isImmunity ? [] : name)),
  ];
}

async function moves(actor: GameActor, _combat: Combat, tray: Tray): Promise<string> {
  const manoeuvres = await renderManoeuvres(actor, tray, (roll) =>
    has(actor, SecondExalt)
      ? previewOf(actor, roll, tray)
      : manoeuvrePreview(actor as DemonActor, roll, tray),
  );
  return turnTemplate({
    name: nameOf(actor),
    tick: battleOf(actor)?.next,
    controls: movesOf(actor),
    charms: has(actor, SecondExalt) ? renderCharmMoves(actor, tray) : "",
    manoeuvres,
  });
}

const actions: Actions<undefined> = {
  ...manoeuvreActions,
  ...charmMoveActions,
  join: (_page, data) => fire(ownFighter(data), "joinBattle"),
  move: (_page, data) => makeMove(ownFighter(data), data.move),
  stopFlurry: (_page, data) => stopFlurry(ownFighter(data)),
  nudge: (_page, data) => nudgeFighter(ownFighter(data), Number(data.ticks)),
};

export default {
  join: joinBattle,
  field: (combat) => ({ ...wheelField(combat), ...(game.user.isGM && { steps: stepsTemplate({}) }) }),
  defences,
  conditions,
  turns: {
    attacks: async (actor, tray) => (await Promise.all(previewsOf(actor, tray))).map(attackOf),
    moves,
    awaited,
  },
  actions,
} satisfies Order;
