/** Brings actors into a fight, with or without a map. It waits in the writer's queue, so a second press adds nobody twice. */
import { refusal } from "../../documents/language.ts";
import { tokenOf } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import { enqueue } from "../../rolls/queue.ts";
import { actorsIn, battleGames } from "./games.ts";

/** The tracker may turn to a new Combat only some time after it is made. */
let lastOpened = "";

async function currentOrNewFight(): Promise<Combat> {
  const current = game.combat ?? game.combats.get(lastOpened);
  if (current) return current;
  if (!game.user.isGM) throw refusal("EH.Battle.Error.NoFight");
  const opened = await Combat.implementation.create({ active: true });
  if (!opened) throw refusal("EH.Battle.Error.NotOpened");
  lastOpened = opened.id;
  return opened;
}

function combatantFor(actor: GameActor) {
  const token = tokenOf(actor);
  const place = token && { tokenId: token.id, sceneId: token.parent?.id, hidden: token.hidden };
  return { actorId: actor.id, ...place };
}

/** Gives a Combatant to each actor that has none, with its token if it has one. Returns those actors. */
export const addCombatants = (combat: Combat, actors: GameActor[]): Promise<GameActor[]> =>
  enqueue(async () => {
    const present = new Set(actorsIn(combat).map(({ uuid }) => uuid));
    const newcomers = [...new Set(actors)].filter(({ uuid }) => !present.has(uuid));
    if (newcomers.length) await combat.createEmbeddedDocuments("Combatant", newcomers.map(combatantFor));
    return newcomers;
  });

/** Puts actors into the current fight, which it opens if there is none, and does each game's joining. */
export async function enlist(actors: GameActor[]): Promise<Combat> {
  const combat = await enqueue(currentOrNewFight);
  const newcomers = await addCombatants(combat, actors);
  for (const { fights, order } of battleGames.values()) {
    const joiners = newcomers.filter(fights);
    if (joiners.length) await (await order()).default.join?.(combat, joiners);
  }
  return combat;
}
