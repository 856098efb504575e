/** Whom a fighter would attack. */
import type { GameActor } from "../../documents/models.ts";
import { barsOf } from "../../documents/vitals.ts";
import { maySeeNumbers } from "../../rolls/targets.ts";
import { forecastsBy, mayForecast } from "../forecast/attacks.ts";
import { relationOf } from "../gear/auras.ts";
import { pickTarget, worthOf } from "./rules/suggestions.ts";

/** The other side, among those who are standing. */
export function foesOf(actor: GameActor, standing: GameActor[]): GameActor[] {
  const opposed = standing.filter((other) => relationOf(actor, other) === "foes");
  // An Exalt whom the GM runs as a villain may still have a friendly token.
  return opposed.length ? opposed : standing.filter((other) => other.hasPlayerOwner !== actor.hasPlayerOwner);
}

/** What each attack would do with nothing armed. There is none against numbers that this user may not see. */
export function prospectsOf(actor: GameActor) {
  const forecastOn = forecastsBy(actor);
  return async (target: GameActor) => (mayForecast(actor, target) ? forecastOn(target) : []);
}

export type Prospects = ReturnType<typeof prospectsOf>;

/** Allies are spread over the foes, or over those of them who have most `worth`. */
export function spreadTarget(
  actor: GameActor,
  standing: GameActor[],
  worth: (foe: GameActor) => number = () => 0,
): GameActor | undefined {
  const foes = foesOf(actor, standing);
  return pickTarget(foes, worth, standing.filter((other) => !foes.includes(other)).indexOf(actor));
}

/** The foe that this fighter would hurt most. With any foe's numbers hidden from this user, none is preferred. */
export async function suggestedTarget(actor: GameActor, standing: GameActor[], prospectsOn: Prospects) {
  const foes = foesOf(actor, standing);
  const worths = new Map<GameActor, number>();
  for (const foe of foes.length > 1 && foes.every(maySeeNumbers) ? foes : []) {
    const left = barsOf(foe)?.health.value ?? 0;
    worths.set(foe, Math.max(0, ...(await prospectsOn(foe)).map((prospect) => worthOf(prospect, left))));
  }
  return spreadTarget(actor, standing, (foe) => worths.get(foe) ?? 0);
}
