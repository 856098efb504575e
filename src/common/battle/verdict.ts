/** How deadly the fight is as it stands, for the GM. */
import type { GameActor } from "../../documents/models.ts";
import type { Actions, Page } from "../../ui/view.ts";
import { answeredAfterDrawing } from "../forecast/after-drawing.ts";
import { verdictOf, type Verdict } from "../forecast/verdict.ts";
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

/** Only what the window shows, so that it is not redrawn for a change in the rest. */
const judged = answeredAfterDrawing<Pick<Verdict, "band" | "label" | "summary"> | undefined>();

export async function verdictOnFight(page: Page<undefined>, combat: Combat) {
  async function work() {
    const verdict = await verdictOf(...sidesIn(combat));
    return verdict && { band: verdict.band, label: verdict.label, summary: verdict.summary };
  }
  return (await judged(page, [{ id: combat.uuid, actors: actorsIn(combat), work }])).answers[0];
}

export const verdictActions: Actions<undefined> = {
  forecast: async () => (await import("../forecast/window.ts")).openForecast(...sidesIn(game.combat)),
};
