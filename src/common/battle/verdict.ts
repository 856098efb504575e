/** How deadly the fight is as it stands, for the GM. */
import { report } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import { versionOf } from "../../documents/prepared.ts";
import type { Actions, Page } from "../../ui/view.ts";
import { verdictOf, type Verdict } from "../forecast/verdict.ts";
import { actorsIn } from "./games.ts";
import { foesOf } from "./targets.ts";

/** Long enough for the window to be painted, and for one attack's several writes to arrive. */
const PAUSE_MS = 50;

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

/** By window: the verdict that it shows, and the state of the fight that was last judged. */
const judged = new WeakMap<Page<undefined>, { state: unknown[]; verdict?: Verdict }>();

/** A verdict takes longer than a frame. The window is drawn with the last one, and again if the new one differs. */
export function verdictOnFight(page: Page<undefined>, combat: Combat): Verdict | undefined {
  const state = [JSON.stringify(combat.toObject()), ...actorsIn(combat).map(versionOf)];
  const last = judged.get(page);
  if (last?.state.length === state.length && state.every((part, at) => part === last.state[at]))
    return last.verdict;

  const next = { state, verdict: last?.verdict };
  judged.set(page, next);
  async function judge() {
    if (judged.get(page) !== next) return;
    const shown = next.verdict;
    next.verdict = await verdictOf(...sidesIn(combat));
    if (next.verdict?.band !== shown?.band || next.verdict?.summary !== shown?.summary) page.redraw();
  }
  setTimeout(() => void judge().catch(report), PAUSE_MS);
  return next.verdict;
}

export const verdictActions: Actions<undefined> = {
  forecast: async () => (await import("../forecast/window.ts")).openForecast(...sidesIn(game.combat)),
};
