/**
 * The steps of an attack from the defence onwards: each target's choices, and the result. A "blow" is one attack on
 * one target.
 */
import { say } from "../../../documents/language.ts";
import { findActor } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import type { Card } from "../../../rolls/card.ts";
import { rollLater } from "../../../rolls/late-dice.ts";
import { traitOf } from "../../gear/models/carried.ts";
import { stored } from "../../pools/cards/costs.ts";
import { scoreOn } from "../../pools/cards/outcome.ts";
import { scoreOf } from "../../pools/rules/outcomes.ts";
import { dvIn, type AimedBlow } from "../aim.ts";
import { dvPenaltyOf } from "../battle.ts";
import { defenderOf, motesLeft, type Answer } from "../defenders.ts";
import type { AttackCard } from "../models/cards.ts";
import { blowOf, levelsOf } from "../rules/blows.ts";
import { extraLevels } from "../rules/manoeuvres.ts";
import { noDefence, takeAnswer } from "./answers.ts";

/** Stored in a counterattack's `follows`, to link it to the attack that it answers. */
export const COUNTER = "counter";

export const blowsOn = (card: Card<AttackCard>) =>
  card.data.blows.map((aimed) => {
    const given = card.data.defences.find(({ target }) => target === aimed.target);
    const { guard, defence } = given ?? { guard: aimed.guard, defence: noDefence() };
    const blow = blowOf(scoreOn(card).successes, card.data.weapon, guard, defence.perfection);
    const isOpen = aimed.isAsked && !given;
    // A counterattack is step 9, so the damage waits for it.
    const isReady = !isOpen && !defence.counters;
    return {
      ...aimed,
      ...blow,
      guard,
      defence,
      motes: given?.motes ?? 0,
      isWaiting: isOpen,
      isHit: blow.isHit && !isOpen,
      isDue: blow.dice > 0 && !aimed.faces.length && isReady && !aimed.isExtra,
      levels: aimed.isExtra && isReady ? extraLevels(blow.dice) : levelsOf(aimed.faces),
    };
  });

export type Resolved = ReturnType<typeof blowsOn>[number];

export async function answersTo(data: AttackCard, blow: AimedBlow, target: GameActor, stunt: number) {
  const { step, weapon, isUnexpected } = data;
  const isCounter = data.follows.includes(COUNTER);
  const dvPenalty = blow.dvPenalty ?? dvPenaltyOf(target, step.tick);
  const threat = {
    ...step,
    dvPenalty,
    onslaught: blow.onslaught,
    kind: weapon.kind,
    isUnexpected,
    isCounter,
    stunt,
    isRanged: weapon.isRanged,
    attacker: findActor(data.actor),
  };
  const defender = await defenderOf(target);
  const guard = defender?.guard(target, weapon.kind, dvPenalty, threat) ?? blow.guard;
  const plain: Answer = { id: "plain", label: say("EH.Pool.Defence.Plain"), guard };
  return defender?.answers?.(target, threat) ?? [plain];
}

/** The defender wins a tie. */
function contestOf(attacker: number, defender: number) {
  const contest = [attacker, defender].map((essence) => scoreOf(rollLater(essence)).successes);
  const [theirs = 0, ours = 0] = contest;
  return { contest, isWon: ours >= theirs };
}

/** Steps 2, 5 and 6: what a target's answer comes to. */
export async function defenceOf(
  card: Card<AttackCard>,
  blow: AimedBlow,
  target: GameActor,
  id: string,
  stunt: number,
): Promise<AttackCard["defences"][number]> {
  const { data } = card;
  const answers = await answersTo(data, blow, target, stunt);
  const guardAt = ({ guard, isAlert }: Answer, dv = guard.dv) => ({
    ...guard,
    dv: dvIn(data, blow, dv, isAlert),
  });
  const hits = (guard: AimedBlow["guard"]) => blowOf(scoreOn(card).successes, data.weapon, guard).isHit;
  const [plain] = answers;
  const wanted = answers.find((each) => each.id === id);
  const isNeedless = wanted?.isLastResort && plain && !hits(guardAt(plain));
  const { answer, label, faces, dv } = await takeAnswer(target, isNeedless ? plain : wanted);

  const isContested = answer.perfection && data.weapon.contests;
  const { contest = [], isWon = true } = isContested
    ? contestOf(data.weapon.essence, traitOf(target, "essence"))
    : {};
  const guard = guardAt(answer, dv);
  const defence = {
    label,
    perfection: (isWon && answer.perfection) || "",
    bonus: 0,
    faces,
    contest,
    counters: answer.counters ?? false,
    costs: stored(answer.costs),
    rewards: stored(answer.rewards),
  } as const;
  const motes = await motesLeft(target, answer.costs);
  return { target: target.uuid, guard, defence, motes, isHeldBack: Boolean(isNeedless) };
}

/** Step 10: rolls the damage that a draft of the card calls for, against the targets that `isWanted`. */
export function rollDamage(card: Card<AttackCard>, draft: AttackCard, isWanted: (blow: Resolved) => boolean) {
  for (const [index, resolved] of blowsOn({ ...card, data: draft }).entries()) {
    const blow = draft.blows[index];
    if (blow && resolved.isDue && isWanted(resolved)) blow.faces = rollLater(resolved.dice);
  }
}
