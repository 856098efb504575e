import template from "#templates/games/second/combat/wheel.hbs";
import {
  actorOf,
  dvPenaltyOf,
  openFlurry,
  wheelOf,
  type Place,
} from "../../../common/second-combat/battle.ts";
import { refusal, say } from "../../../documents/language.ts";
import { findActor, nameOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { imageOf } from "../../../documents/secrecy.ts";
import { fire } from "../../../rolls/fire.ts";
import { targetOptions } from "../../../rolls/targets.ts";
import { accentOf } from "../../../ui/context.ts";
import type { ActionData, View } from "../../../ui/view.ts";
import { openWindow } from "../../../ui/window.ts";
import { makeMove, movesOf, nudgeFighter, stopFlurry } from "./moves.ts";
import { mayJoin } from "../models/fighters.ts";
import { addCombatants, enlist } from "../../../common/battle/enlist.ts";

const SPOKES = 8;

const fighterOf = ({ actor, combatant, tick, isOut }: Place, now: number) => {
  const flurry = openFlurry(actor);
  const isUp = tick === now && !isOut;
  return {
    uuid: actor.uuid,
    name: nameOf(actor),
    img: combatant.img,
    accent: accentOf(actor),
    tick,
    isOut,
    isUp,
    penalty: actor.isOwner && dvPenaltyOf(actor),
    place: flurry && say("EH.Pool.Flurry.Place", { place: flurry.made + 1, size: flurry.size }),
    isOwner: actor.isOwner,
    controls: actor.isOwner && isUp && movesOf(actor),
  };
};

function contextOf(combat: Combat) {
  const { places, now } = wheelOf(combat);
  const fighters = places.filter(({ combatant }) => combatant.visible).map((place) => fighterOf(place, now));
  const spokes = Array.from({ length: SPOKES }, (_, ahead) => {
    const tick = now + ahead;
    const isHere = (fighter: (typeof fighters)[number]) =>
      !fighter.isOut && Math.min(fighter.tick, now + SPOKES - 1) === tick;
    return { tick, turn: (tick % SPOKES) / SPOKES, isNow: !ahead, fighters: fighters.filter(isHere) };
  });
  const absent = combat.combatants.filter(
    (combatant) => combatant.visible && !places.some((place) => place.combatant === combatant),
  );
  const waiting = absent
    .map(actorOf)
    .filter(mayJoin)
    .map((actor) => ({ uuid: actor.uuid, name: nameOf(actor), img: imageOf(actor), isOwner: actor.isOwner }));
  const enlisted = new Set(combat.combatants.contents.map(actorOf));
  const isRecruit = (actor: GameActor | undefined) => mayJoin(actor) && !enlisted.has(actor);
  const recruits = game.user.isGM ? targetOptions().filter(({ id }) => isRecruit(findActor(id))) : [];
  return { now, recruits, fighters, waiting, spokes: spokes.sort((a, b) => a.turn - b.turn) };
}

function owned({ uuid }: ActionData): GameActor {
  const actor = findActor(uuid);
  if (!actor?.isOwner) throw refusal("EH.Error.NotYours");
  return actor;
}

const view: View<undefined> = {
  render: () => template({ isGM: game.user.isGM, battle: game.combat && contextOf(game.combat) }),
  actions: {
    begin: () => enlist([]),
    enlist: (_page, { value }) =>
      game.combat && value && addCombatants(game.combat, [owned({ uuid: value })]),
    finish: () => game.combat?.endCombat(),
    join: (_page, data) => fire(owned(data), "joinBattle"),
    move: (_page, data) => makeMove(owned(data), data.move),
    stopFlurry: (_page, data) => stopFlurry(owned(data)),
    nudge: (_page, data) => nudgeFighter(owned(data), Number(data.ticks)),
  },
};

export const openWheel = (): Promise<void> =>
  openWindow({
    id: "tick-wheel",
    title: say("EH.Second.Play.Wheel.Title"),
    size: { width: 480, height: 720 },
    subject: undefined,
    view,
  });
