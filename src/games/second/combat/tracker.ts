/** Keeps Foundry's tracker in step with the wheel, on the active GM's client. Initiative shows the next tick. */
import { Demon, WRITTEN } from "../../../common/demons/models/demon.ts";
import { figureOf } from "../../../common/demons/rules/values.ts";
import { actorOf, wheelOf } from "../../../common/second-combat/battle.ts";
import { entryTo, join } from "../../../common/second-combat/changes.ts";
import { isFighter } from "../../../common/second-combat/models/stance.ts";
import { say } from "../../../documents/language.ts";
import { tokenOf } from "../../../documents/lookup.ts";
import { has, type GameActor } from "../../../documents/models.ts";
import { turns } from "../../../documents/turns.ts";
import { write } from "../../../documents/writes.ts";
import { makeChanges } from "../../../rolls/intents.ts";
import { RANK, rankOf } from "./rank.ts";

// The tracker only mirrors the wheel. Its updates go one at a time, so that nobody is enlisted twice.
const inTurn = turns();

/** Whoever rolls Join Battle is in the fight, with their token if they have one. */
export const enlist = (combat: Combat, actor: GameActor): Promise<void> =>
  inTurn("", async () => {
    if (combat.combatants.some((combatant) => actorOf(combatant)?.uuid === actor.uuid)) return;
    const token = tokenOf(actor);
    const place = token ? { tokenId: token.id, sceneId: token.parent?.id, hidden: token.hidden } : {};
    await combat.createEmbeddedDocuments("Combatant", [{ actorId: actor.id, ...place }]);
  });

/** A demon's Join Battle is never rolled, so it joins as soon as anyone else has. */
function joinDemons(combat: Combat): Promise<void> {
  const changes = [...new Set(combat.combatants.contents.map(actorOf))].flatMap((actor) =>
    has(actor, Demon) && actor.system.shownFace === WRITTEN && actor.system.stance.battle !== combat.id
      ? join.on(actor.uuid, { ...entryTo(combat), successes: figureOf(actor.system, "joinBattle").value })
      : [],
  );
  return makeChanges(say("EH.Second.Play.JoinBattle"), changes);
}

async function placeCombatants(combat: Combat): Promise<void> {
  const { places } = wheelOf(combat);
  const updates = combat.combatants.contents.flatMap((combatant) => {
    const rank = places.findIndex((place) => place.combatant === combatant) + 1;
    const initiative = places[rank - 1]?.tick ?? null;
    const isRight = rank === rankOf(combatant) && (!rank || initiative === combatant.initiative);
    return isRight ? [] : { _id: combatant.id, initiative, [RANK]: rank };
  });
  if (updates.length) await combat.updateEmbeddedDocuments("Combatant", updates);
}

export const followWheel = (combat: Combat): Promise<void> =>
  inTurn("", async () => {
    if (!game.combats.has(combat.id ?? "")) return;
    if (wheelOf(combat).places.length) await joinDemons(combat);
    await placeCombatants(combat);
    const { places, hasBegun } = wheelOf(combat);
    const turn = combat.turns.findIndex(({ id }) => id === places[0]?.combatant.id);
    if (turn < 0 || !(combat.started || hasBegun) || (combat.started && combat.turn === turn)) return;
    await write(combat, { round: Math.max(1, combat.round), turn });
  });

export const mayJoin = (actor: GameActor | undefined): actor is GameActor =>
  isFighter(actor) && (!has(actor, Demon) || actor.system.shownFace === WRITTEN);
