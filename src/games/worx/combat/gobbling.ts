/** The defence that a target has rolled, has declared or could still make, as far as this user may know it. */
import { relationOf } from "../../../common/gear/auras.ts";
import { listed } from "../../../documents/language.ts";
import { findActor } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { isConcealedFromMe } from "../../../documents/secrecy.ts";
import type { ChipValues, Tray } from "../../../rolls/roller.ts";
import { maySeeNumbers } from "../../../rolls/targets.ts";
import { armedTray } from "../../../rolls/tray.ts";
import {
  findRollCard,
  gobblesBy,
  isTakenBack,
  knacksOf,
  readRoll,
  rollCardsUnder,
  type RollCard,
} from "../cards/reading.ts";
import "../cards/redraws.ts";
import { isFighter, isMobActor, stateOf } from "../models/actors.ts";
import { bodyOf } from "../models/body.ts";
import { LOOSE_ROLLS, roundClaim } from "../models/cards.ts";
import { hasDeclared, rollIdIn, roundOf } from "../models/rounds.ts";
import { attemptOf, deedsOf, type Attempt } from "../rolling/attempt.ts";
import { chipsOf } from "../rolling/chips.ts";
import { barTo } from "../rolling/effects.ts";
import { fighterOf } from "../rolling/fighters/fighter-of.ts";
import type { KnownDefence } from "../rolling/rows.ts";
import { isStanding } from "../rules/combat/bodies.ts";
import { chancePastPool, chancePastSets, type Dice } from "../rules/combat/gobble-odds.ts";
import { mobPastPool, mobPastSets } from "../rules/combat/mob-odds.ts";
import { sizeOf } from "../rules/dice/pool.ts";

const ROLLS_SEARCHED = 12;

function diceFor(attempt: Attempt, role: "attack" | "defence"): Dice {
  const deed = deedsOf(attempt).find((one) => one.role === role);
  return { hand: attempt.hand, goal: attempt.goal, knacks: deed && knacksOf(deed) };
}

const defencesOn = (card: RollCard | undefined) =>
  (card?.message.isContentVisible && !isTakenBack(card) ? readRoll(card).turns : []).flatMap(
    ({ deed, set }) => (set && deed.role === "defence" ? { label: deed.label, set } : []),
  );

function rolledDefence(rolled: ReturnType<typeof defencesOn>): KnownDefence | undefined {
  if (!rolled.length) return undefined;
  const sets = rolled.map(({ set }) => set);
  return {
    label: listed([...new Set(rolled.map(({ label }) => label))]),
    chancePast: (attack) =>
      (isMobActor(attack.roller) ? mobPastSets : chancePastSets)(diceFor(attack, "attack"), sets),
  };
}

/** An owner can write anything in their actor's declaration. */
function chipsIn(json: string): ChipValues {
  try {
    return { ...(JSON.parse(json) as ChipValues) };
  } catch {
    return {};
  }
}

function poolDefence(attempt: Attempt | undefined): KnownDefence | undefined {
  const defence = attempt?.actions.find(({ role }) => role === "defence");
  return (
    attempt &&
    defence && {
      label: defence.label,
      chancePast: (attack) =>
        (isMobActor(attack.roller) ? mobPastPool : chancePastPool)(
          diceFor(attack, "attack"),
          diceFor(attempt, "defence"),
        ),
    }
  );
}

function declaredDefence(defender: GameActor): KnownDefence | undefined {
  const { action: id, chips, targets: uuids } = stateOf(defender).declared;
  const [fighter, targets] = [fighterOf(defender), uuids.flatMap((uuid) => findActor(uuid) ?? [])];
  const tray = armedTray(chipsOf(fighter, targets), chipsIn(chips), targets);
  const all = fighter.actions(tray.choice("stat"));
  const action = all.find((candidate) => candidate.id === id);
  return poolDefence(action && attemptOf(fighter, action, all, tray));
}

/** The largest dodge or parry that the defender could roll, with nothing armed but what applies by itself. */
function openDefence(defender: GameActor): KnownDefence | undefined {
  const fighter = fighterOf(defender);
  const all = fighter.actions();
  const defences = all.filter(({ role, maneuver }) => role === "defence" && !maneuver);
  const tray = armedTray(chipsOf(fighter, []), {}, []);
  const [best] = defences
    .filter((action) => !barTo(defender, [action], tray))
    .map((action) => attemptOf(fighter, action, all, tray))
    .sort((a, b) => sizeOf(b.assembly.pool) - sizeOf(a.assembly.pool));
  const defence = poolDefence(best);
  return defence && { ...defence, isOpen: true };
}

/** Outside a round, a defence waits for a blow if it is the newest roll, and the roll before it was no attack to answer. */
function readyDefence(defender: GameActor): KnownDefence | undefined {
  const [newest, before] = rollCardsUnder(LOOSE_ROLLS, ROLLS_SEARCHED).filter(
    ({ message }) => message.isContentVisible,
  );
  const isAnswer =
    before?.data.targets.includes(defender.uuid) && before.data.deeds.some(({ role }) => role === "attack");
  const isReady = newest?.data.actor === defender.uuid && !isAnswer && !gobblesBy(newest).length;
  return isReady ? rolledDefence(defencesOn(newest)) : undefined;
}

/** The rolled defences of this round that also guard the defender. */
const coverFor = (defender: GameActor, round: string) =>
  rollCardsUnder(roundClaim(round))
    .filter(({ id, roller }) => roller && roller !== defender && rollIdIn(roller, round) === id)
    .filter(({ roller }) => roller && !isConcealedFromMe(roller) && relationOf(roller, defender) === "allies")
    .flatMap(defencesOn)
    .filter(({ set }) => set.knacks?.cover);

/** A roll counts if this user may see its card, and a pool if they may see the defender's sheet. */
export function defenceAgainst(attacker: GameActor, { targets: [target] }: Tray): KnownDefence | undefined {
  if (!isFighter(target) || target === attacker || isConcealedFromMe(target)) return undefined;
  const round = roundOf(attacker);
  const knowsPool = maySeeNumbers(target) && isStanding(bodyOf(target));
  if (!round) return readyDefence(target) ?? (knowsPool ? openDefence(target) : undefined);

  const card = findRollCard(rollIdIn(target, round) ?? "");
  const rolled = rolledDefence([...defencesOn(card), ...coverFor(target, round)]);
  if (card?.message.isContentVisible || !knowsPool) return rolled;
  if (!hasDeclared(target, round)) return rolled ?? openDefence(target);
  const declared = declaredDefence(target);
  // Dice that have fallen and dice that have not make no one figure, so the one that stops more counts.
  if (!rolled || !declared) return rolled ?? declared;
  return {
    label: listed([declared.label, rolled.label], "disjunction"),
    chancePast: (attack) => Math.min(declared.chancePast(attack), rolled.chancePast(attack)),
  };
}
