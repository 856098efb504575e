/** The defence that a target has declared or rolled this round, as far as this user may know it. */
import { listed } from "../../../documents/language.ts";
import { findActor } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { isConcealedFromMe } from "../../../documents/secrecy.ts";
import type { ChipValues, Tray } from "../../../rolls/roller.ts";
import { maySeeNumbers } from "../../../rolls/targets.ts";
import { armedTray } from "../../../rolls/tray.ts";
import { findRollCard, isTakenBack, knacksOf, readRoll, type RollCard } from "../cards/reading.ts";
import "../cards/redraws.ts";
import { isFighter, stateOf } from "../models/actors.ts";
import { bodyOf } from "../models/body.ts";
import { hasDeclared, rollIdIn, roundOf } from "../models/rounds.ts";
import { attemptOf, deedsOf, type Attempt } from "../rolling/attempt.ts";
import { chipsOf } from "../rolling/chips.ts";
import { fighterOf } from "../rolling/fighters/fighter-of.ts";
import type { KnownDefence } from "../rolling/rows.ts";
import { isStanding } from "../rules/combat/bodies.ts";
import { chancePastPool, chancePastSets, type Dice } from "../rules/combat/gobble-odds.ts";

function diceFor(attempt: Attempt, role: "attack" | "defence"): Dice {
  const deed = deedsOf(attempt).find((one) => one.role === role);
  return { hand: attempt.hand, goal: attempt.goal, knacks: deed && knacksOf(deed) };
}

function rolledDefence(card: RollCard): KnownDefence | undefined {
  const turns = (isTakenBack(card) ? [] : readRoll(card).turns).filter(
    ({ deed, set }) => set && deed.role === "defence",
  );
  const sets = turns.flatMap(({ set }) => set ?? []);
  if (!sets.length) return undefined;
  return {
    label: listed(turns.map(({ deed }) => deed.label)),
    chancePast: (attack) => chancePastSets(diceFor(attack, "attack"), sets),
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

function declaredDefence(defender: GameActor): KnownDefence | undefined {
  const { action: id, chips, targets: uuids } = stateOf(defender).declared;
  const [fighter, targets] = [fighterOf(defender), uuids.flatMap((uuid) => findActor(uuid) ?? [])];
  const tray = armedTray(chipsOf(fighter, targets), chipsIn(chips), targets);
  const all = fighter.actions(tray.choice("stat"));
  const action = all.find((candidate) => candidate.id === id);
  const attempt = action && attemptOf(fighter, action, all, tray);
  const defence = attempt?.actions.find(({ role }) => role === "defence");
  return (
    attempt &&
    defence && {
      label: defence.label,
      chancePast: (attack) => chancePastPool(diceFor(attack, "attack"), diceFor(attempt, "defence")),
    }
  );
}

/** A roll counts if this user may see its card, and a pool if they may see the defender's sheet. */
export function defenceAgainst(attacker: GameActor, { targets: [target] }: Tray): KnownDefence | undefined {
  const round = roundOf(attacker);
  if (!round || !isFighter(target) || target === attacker || isConcealedFromMe(target)) return undefined;

  const card = findRollCard(rollIdIn(target, round) ?? "");
  if (card?.message.isContentVisible) return rolledDefence(card);
  const isKnown = maySeeNumbers(target) && hasDeclared(target, round) && isStanding(bodyOf(target));
  return isKnown ? declaredDefence(target) : undefined;
}
