/** What running Powers do as their user's turn begins. */
import type { GameActor } from "../../../documents/models.ts";
import { announce } from "../../../rolls/notice.ts";
import { ifEffective } from "../../../rolls/rehearse.ts";
import { renewTurn } from "../changes/turns.ts";
import { fallenRefusal } from "../models/conditions.ts";
import { isRunning, powersOf } from "../models/held-powers.ts";
import { stateIn } from "../models/state.ts";

export async function renewPowers(fighter: GameActor, round: number): Promise<void> {
  const recurring = powersOf(fighter).filter(
    (power) => isRunning(fighter, power) && power.system.effects.some(({ when }) => when === "turn"),
  );
  if (!recurring.length || fallenRefusal(fighter) || stateIn(fighter.system).renewedIn >= round) return;
  const { changesOn, deedsOf } = await import("../rolling/deeds.ts");
  for (const power of recurring) {
    const changes = await ifEffective(fighter, changesOn(fighter, power, deedsOf(power, "turn"), []));
    if (!changes.length) continue;
    const mark = await ifEffective(fighter, [renewTurn.on(fighter.uuid, { round })]);
    await announce(fighter, { title: power.name, img: power.img, changes: [...mark, ...changes] });
  }
}
