/** What a fight can tell of the conditions on Styles' bonuses. */
import { actorOf } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import { relationOf } from "../gear/auras.ts";
import { bonusesOf, stylesOf } from "../styles/models/held.ts";
import type { Occasion, Occasions } from "../styles/rules/occasions.ts";
import { battleOf } from "./battle.ts";
import { holderOf, isFighter } from "./models/stance.ts";
import type { ActionSlot } from "./slots.ts";

/** The occasions that depend on how someone's latest attack went. */
const FROM_LAST_BLOW: Occasion[] = [
  "sameFoe",
  "foeMissed",
  "foeYetToAttack",
  "disengagingAfterHit",
  "fleeing",
];

const occasionsOf = (actor: GameActor) =>
  stylesOf(actor).flatMap(({ system }) => bonusesOf(system).map(({ occasion }) => occasion));

/** The facts cost a look at the tick wheel, which most fighters have no use for. */
const hasOccasions = (actor: GameActor) => occasionsOf(actor).some(Boolean);

/** A fighter's part in the battle that they are in. */
function partOf(actor: GameActor | undefined) {
  const battle = actor && battleOf(actor);
  if (!battle || !isFighter(actor)) return undefined;
  const { stance, lastBlow } = actor.system;
  const blow = lastBlow.battle === battle.id ? lastBlow : undefined;
  return { ...stance, blow, latest: blow?.action === stance.action ? blow : undefined };
}

/** Whether anyone in an attacker's battle has a Style that asks how an attack went. */
export function isWatched(attacker: GameActor): boolean {
  const fighters = game.combats.get(battleOf(attacker)?.id ?? "")?.combatants.contents.map(actorOf) ?? [];
  return fighters.some((actor) => actor && occasionsOf(actor).some((each) => FROM_LAST_BLOW.includes(each)));
}

const NEVER: Occasions = {
  firstAttack: false,
  calledShot: false,
  weakPoint: false,
  improvised: false,
  disengaging: false,
  disengagingAfterHit: false,
  dashYards: false,
  defendOther: false,
};

/** For a roll that is no attack. Whether a Join Battle is rolled only to run away is the player's to say. */
export function checkFacts(actor: GameActor, isDisengaging: boolean): Occasions {
  if (!isDisengaging) return NEVER;
  const own = partOf(actor);
  return {
    ...NEVER,
    disengaging: true,
    disengagingAfterHit: own && Boolean(own.latest?.hasHit),
    fleeing: own && !own.blow,
  };
}

export function attackFacts(
  actor: GameActor,
  targets: GameActor[],
  step: ActionSlot,
  { shot, isImprovised }: { shot: string; isImprovised: boolean },
): Occasions {
  if (!hasOccasions(actor)) return {};
  const own = partOf(actor);
  const ofAll = (test: (target: GameActor) => boolean | undefined) => {
    const answers = targets.map(test);
    return answers.includes(false) ? false : (answers.length > 0 && answers.every(Boolean)) || undefined;
  };
  const inBattle = (test: (foe: NonNullable<ReturnType<typeof partOf>>) => boolean) =>
    ofAll((target) => {
      const foe = partOf(target);
      return own && foe && test(foe);
    });
  const hasAttacked = isFighter(actor) && step.place > 1 && actor.system.onslaught.flurry === step.flurry;
  return {
    ...NEVER,
    firstAttack: !hasAttacked,
    calledShot: shot !== "",
    weakPoint: shot === "weakPoint",
    improvised: isImprovised,
    fleeing: false,
    sameFoe: ofAll(({ uuid }) => own && Boolean(own.blow?.targets.includes(uuid))),
    foeHeldByAlly: ofAll((target) => {
      const holder = holderOf(target);
      return holder !== undefined && holder.uuid !== actor.uuid && relationOf(actor, holder) === "allies";
    }),
    foeDisengaging: inBattle(({ move }) => move === "disengage"),
    foeMissed: inBattle(({ latest }) => latest?.hasHit === false),
    foeYetToAttack: inBattle(({ blow }) => !blow),
    foeSlower: inBattle(({ successes }) => successes < (own?.successes ?? 0)),
    // A wall has no sheet to record its cover on, so no cover proves nothing.
    foeInCover: ofAll((target) => (isFighter(target) && target.system.cover !== "") || undefined),
  };
}

/** For a defence. With no attacker, it is the figure on a sheet, which no bonus against certain foes is part of. */
export function guardFacts(actor: GameActor, attacker?: GameActor): Occasions {
  const own = hasOccasions(actor) ? partOf(actor) : undefined;
  if (!own) return {};
  const foe = partOf(attacker);
  return {
    disengaging: own.move === "disengage",
    dashing: own.move === "dash",
    foeSlower: foe !== undefined && foe.successes < own.successes,
    foeMissed: foe?.latest?.hasHit === false,
    foeYetToAttack: foe !== undefined && !foe.blow,
  };
}

/** What Styles give a deed that has no roll to arm them on. Only one counts. */
export const styleBonusFor = (actor: GameActor, wanted: Occasion): number =>
  Math.max(
    0,
    ...stylesOf(actor).flatMap(({ system }) =>
      bonusesOf(system).flatMap(({ occasion, value }) => (occasion === wanted ? Math.max(1, value) : [])),
    ),
  );
