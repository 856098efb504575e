/** Records what each target defends with, when a roll is made or its card is aimed at someone else. */
import type { GameActor } from "../../documents/models.ts";
import { dvPenaltyOf } from "./battle.ts";
import { defenderOf, motesLeft, type Defender } from "./defenders.ts";
import { knockdownRule } from "./house-rules.ts";
import { mishapOf } from "./inflicting.ts";
import type { AttackCard, InfluenceCard } from "./models/cards.ts";
import { isExtra, isFighter } from "./models/stance.ts";
import { appearanceShift } from "./rules/influence.ts";
import { shelterOf } from "./shelter.ts";
import { wardAgainst } from "./wards.ts";

export type AimedBlow = AttackCard["blows"][number];

async function eachDefender<Row>(
  targets: GameActor[],
  row: (target: GameActor, defender: Defender) => Row | Promise<Row>,
) {
  const found = await Promise.all(targets.map(defenderOf));
  return Promise.all(
    targets.flatMap((target, index) => (found[index] ? [Promise.resolve(row(target, found[index]))] : [])),
  );
}

/** How many earlier attacks of this flurry were aimed at a target. */
function onslaughtOn(target: GameActor, attacker: GameActor | undefined, step: AttackCard["step"]): number {
  if (!isFighter(attacker) || attacker.system.onslaught.flurry !== step.flurry) return 0;
  return Object.entries(attacker.system.onslaught.targets).filter(
    ([place, targets]) => Number(place) < step.place && targets.includes(target.uuid),
  ).length;
}

type Aim = Pick<AttackCard, "weapon" | "dvShift" | "isUnexpected" | "step" | "asksAll" | "shot">;

export const dvAgainst = (
  { dvShift, isUnexpected }: Aim,
  dv: number,
  onslaught: number,
  isAlert = false,
): number => (isUnexpected && !isAlert ? 0 : Math.max(0, dv + dvShift - onslaught));

/** A DV as one blow meets it, behind any cover and guards. */
export const dvIn = (
  aim: Aim,
  blow: Pick<AimedBlow, "onslaught" | "cover" | "coverInDv" | "screen">,
  dv: number,
  isAlert = false,
): number =>
  dvAgainst(aim, dv, blow.onslaught, isAlert) + blow.cover - (isAlert ? blow.coverInDv : 0) + blow.screen;

export const aimBlows = (
  aim: Aim,
  attacker: GameActor | undefined,
  targets: GameActor[],
): Promise<AimedBlow[]> =>
  eachDefender(targets, async (target, defender) => {
    const { kind, isRanged, ignoresCover, inflicts } = aim.weapon;
    const dvPenalty = dvPenaltyOf(target, aim.step.tick);
    const guard = defender.guard(target, kind, dvPenalty, { isRanged, attacker });
    const onslaught = onslaughtOn(target, attacker, aim.step);
    const terms = { tick: aim.step.tick, isUnexpected: aim.isUnexpected, ignoresCover };
    const shelter = await shelterOf(target, { isRanged, attacker }, terms);
    const { poise = null, stamina = null } = knockdownRule() === "off" ? {} : defender.physique(target);
    return {
      target: target.uuid,
      guard: { ...guard, dv: dvIn(aim, { ...shelter, onslaught }, guard.dv) },
      ...shelter,
      poise,
      stamina,
      isExtra: isExtra(target),
      mishap: await mishapOf(target, aim.shot === "disarm" ? [...inflicts, "disarmed"] : inflicts),
      onslaught,
      dvPenalty,
      isAsked: defender.answers !== undefined || aim.asksAll,
      isSealed: targets.length > 1,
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
  eachDefender(targets, async (target, defender) => {
    const own = defender.appearance?.(target);
    const looks = appearance === null || own === undefined ? 0 : appearanceShift(appearance, own);
    return {
      target: target.uuid,
      mdv: Math.max(0, defender.mdv(target, dvPenaltyOf(target, step.tick)) + mdvShift + looks),
      hasWill: defender.resistance !== undefined,
      ward: wardAgainst(target, defender, isUnnatural ? ["mind"] : [], speaker),
      motes: await motesLeft(target),
    };
  });
