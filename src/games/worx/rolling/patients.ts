/** Whom Treat wounds is for. The tray's target is usually a foe, who is not meant. */
import { relationOf } from "../../../common/gear/auras.ts";
import { say } from "../../../documents/language.ts";
import { findActor, nameOf, playersActors } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { isConcealedFromMe } from "../../../documents/secrecy.ts";
import type { Tray } from "../../../rolls/roller.ts";
import type { Option } from "../../../ui/view.ts";
import { isWorthy } from "../models/actors.ts";
import { fightersIn } from "../models/rounds.ts";

export const mayBePatient = (healer: GameActor, other: GameActor): boolean =>
  isWorthy(other) && relationOf(healer, other) !== "foes";

/** The healer, the party and everyone in the fight. */
export function patientOptions(healer: GameActor): Option[] {
  const others = [...new Set([...playersActors(), ...(game.combat ? fightersIn(game.combat) : [])])]
    .filter((other) => other !== healer && isWorthy(other) && !isConcealedFromMe(other))
    .map((other) => ({ id: other.uuid, label: nameOf(other) }));
  return [{ id: healer.uuid, label: say("EH.Worx.Chip.Self") }, ...others];
}

/** Beside an attack the targets are its victims, so the healer treats whoever was chosen or else themselves. */
export function patientOf(healer: GameActor, tray: Tray, alsoAttacks: boolean): GameActor {
  const aimedAt = alsoAttacks ? undefined : tray.targets.find((target) => mayBePatient(healer, target));
  return findActor(tray.choice("patient")) ?? aimedAt ?? healer;
}
