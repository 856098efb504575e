/** Keeps Foundry's tracker in step with the wheel, on the active GM's client. Initiative shows the next tick. */
import { isMineToPlay } from "../../../common/battle/control.ts";
import { addCombatants } from "../../../common/battle/enlist.ts";
import { Demon, WRITTEN } from "../../../common/demons/models/demon.ts";
import { figureOf } from "../../../common/demons/rules/values.ts";
import { wheelOf } from "../../../common/second-combat/battle.ts";
import { entryTo, join } from "../../../common/second-combat/changes.ts";
import { report, say } from "../../../documents/language.ts";
import { actorOf } from "../../../documents/lookup.ts";
import { has, type GameActor } from "../../../documents/models.ts";
import { oneAtATime } from "../../../documents/one-at-a-time.ts";
import { write } from "../../../documents/writes.ts";
import { fire } from "../../../rolls/fire.ts";
import { makeChanges } from "../../../rolls/intents.ts";
import { RANK, rankOf } from "./rank.ts";

// The tracker only mirrors the wheel. Its updates go one at a time, so that nobody joins twice.
const inTurn = oneAtATime();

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

/** Whoever rolls Join Battle is in the fight. */
export const followWheel = (combat: Combat, joiner?: GameActor): Promise<void> =>
  inTurn("", async () => {
    if (!game.combats.has(combat.id ?? "")) return;
    if (joiner) await addCombatants(combat, [joiner]);
    if (wheelOf(combat).places.length) await joinDemons(combat);
    await placeCombatants(combat);
    const { places, hasBegun } = wheelOf(combat);
    const turn = combat.turns.findIndex(({ id }) => id === places[0]?.combatant.id);
    if (turn < 0 || !(combat.started || hasBegun) || (combat.started && combat.turn === turn)) return;
    await write(combat, { round: Math.max(1, combat.round), turn });
  });

/** Rolls Join Battle for this user's newcomers. A player who is here rolls their own, since Charms may add to it. */
export async function joinBattle(combat: Combat, actors: GameActor[]): Promise<void> {
  for (const actor of actors.filter((each) => !has(each, Demon) && isMineToPlay(each)))
    await fire(actor, "joinBattle").catch(report);
  if (game.user.isGM) await inTurn("", () => joinDemons(combat));
}
