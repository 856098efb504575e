/** How deadly the fight is as it stands, for the GM. */
import type { GameActor } from "../../documents/models.ts";
import type { Actions } from "../../ui/view.ts";
import { verdictOf } from "../forecast/verdict.ts";
import { actorsIn } from "./games.ts";
import { foesOf } from "./targets.ts";

/** The party is the players' fighters, with whoever is on their side. Bystanders are on neither. */
function sidesIn(combat: Combat | null | undefined): [foes: GameActor[], party: GameActor[]] {
  const actors = actorsIn(combat).filter((actor) =>
    combat?.combatants.some((combatant) => combatant.actor === actor && !combatant.isDefeated),
  );
  const leader = actors.find(({ hasPlayerOwner }) => hasPlayerOwner) ?? actors[0];
  const foes = leader ? foesOf(leader, actors) : [];
  const party = foes[0] ? foesOf(foes[0], actors) : [];
  return leader?.hasPlayerOwner || leader?.prototypeToken.actorLink ? [foes, party] : [party, foes];
}

export const verdictOnFight = (combat: Combat) => verdictOf(...sidesIn(combat));

export const verdictActions: Actions<undefined> = {
  forecast: async () => (await import("../forecast/window.ts")).openForecast(...sidesIn(game.combat)),
};
