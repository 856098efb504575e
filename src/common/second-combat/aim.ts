/** Records what each target defends with, when a roll is made or its card is aimed at someone else. */
import type { GameActor } from "../../documents/models.ts";
import { dvPenaltyOf } from "./battle.ts";
import { defenderOf, type Defender } from "./defenders.ts";
import type { AttackCard, InfluenceCard } from "./models/cards.ts";
import { isFighter } from "./models/stance.ts";
import { appearanceShift } from "./rules/influence.ts";
import { wardAgainst } from "./wards.ts";

export type AimedBlow = AttackCard["blows"][number];

async function eachDefender<Row>(targets: GameActor[], row: (target: GameActor, defender: Defender) => Row) {
  const found = await Promise.all(targets.map(defenderOf));
  return targets.flatMap((target, index) => (found[index] ? [row(target, found[index])] : []));
}

/** How many earlier attacks of this flurry were aimed at a target. */
function onslaughtOn(target: GameActor, attacker: GameActor | undefined, step: AttackCard["step"]): number {
  if (!isFighter(attacker) || attacker.system.onslaught.flurry !== step.flurry) return 0;
  return Object.entries(attacker.system.onslaught.targets).filter(
    ([place, targets]) => Number(place) < step.place && targets.includes(target.uuid),
  ).length;
}

type Aim = Pick<AttackCard, "weapon" | "dvShift" | "isUnexpected" | "step" | "asksAll">;

export const dvAgainst = ({ dvShift, isUnexpected }: Aim, dv: number, onslaught: number, isAlert = false): number =>
  isUnexpected && !isAlert ? 0 : Math.max(0, dv + dvShift - onslaught);

export const aimBlows = (
  aim: Aim,
  attacker: GameActor | undefined,
  targets: GameActor[],
): Promise<AimedBlow[]> =>
  eachDefender(targets, (target, defender) => {
    const dvPenalty = dvPenaltyOf(target, aim.step.tick);
    const guard = defender.guard(target, aim.weapon.kind, dvPenalty, {
      isRanged: aim.weapon.isRanged,
      attacker,
    });
    const onslaught = onslaughtOn(target, attacker, aim.step);
    return {
      target: target.uuid,
      guard: { ...guard, dv: dvAgainst(aim, guard.dv, onslaught) },
      onslaught,
      dvPenalty,
      isAsked: defender.answers !== undefined || aim.asksAll,
      faces: [],
    };
  });

export const aimAppeals = (
  {
    mdvShift,
    appearance,
    step,
    isUnnatural,
  }: Pick<InfluenceCard, "mdvShift" | "appearance" | "step" | "isUnnatural">,
  targets: GameActor[],
  speaker: GameActor | undefined,
): Promise<InfluenceCard["appeals"]> =>
  eachDefender(targets, (target, defender) => {
    const own = defender.appearance?.(target);
    const looks = appearance === null || own === undefined ? 0 : appearanceShift(appearance, own);
    return {
      target: target.uuid,
      mdv: Math.max(0, defender.mdv(target, dvPenaltyOf(target, step.tick)) + mdvShift + looks),
      hasWill: defender.resistance !== undefined,
      ward: wardAgainst(target, defender, isUnnatural ? ["mind"] : [], speaker),
    };
  });
