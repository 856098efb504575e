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
import { isFaceDown } from "../face-down.ts";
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
    // No result shows while it could tell another target what the dice are.
    const isHidden = aimed.isSealed && isFaceDown(card.data);
    const isLastChance = !isHidden && blow.isHit && given?.isHeldBack === true;
    const isWaiting = (aimed.isAsked && !given) || isLastChance;
    const isKnown = !isWaiting && !isHidden;
    // A counterattack is step 9, so the damage waits for it.
    const isReady = isKnown && !defence.counters;
    return {
      ...aimed,
      ...blow,
      guard,
      defence,
      motes: given?.motes ?? 0,
      isWaiting,
      /** It would hit someone who has held a Charm back, and who may now use it. */
      isLastChance,
      /** Its result can be told. Until then it is neither a hit nor a miss. */
      isKnown,
      isHit: blow.isHit && isKnown,
      mayCounter: defence.counters && isKnown,
      isDue: blow.dice > 0 && !aimed.faces.length && isReady && !aimed.isExtra,
      levels: aimed.isExtra && isReady ? extraLevels(blow.dice) : levelsOf(aimed.faces),
    };
  });

export type Resolved = ReturnType<typeof blowsOn>[number];

type Asked = AimedBlow & Partial<Pick<Resolved, "isLastChance">>;

/** Someone who knows that they are hit can no longer stunt, or choose a different way to avoid it. */
export async function answersTo(data: AttackCard, blow: Asked, target: GameActor, stunt: number) {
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
    stunt: blow.isLastChance ? 0 : stunt,
    isRanged: weapon.isRanged,
    attacker: findActor(data.actor),
  };
  const defender = await defenderOf(target);
  const guard = defender?.guard(target, weapon.kind, dvPenalty, threat) ?? blow.guard;
  const plain: Answer = { id: "plain", label: say("EH.Pool.Defence.Plain"), guard };
  const answers = defender?.answers?.(target, threat) ?? [plain];
  return blow.isLastChance ? answers.filter(({ isLastResort }, index) => !index || isLastResort) : answers;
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
  blow: Asked,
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
  // Paying for it before the others have chosen would tell them of the hit.
  const others = data.blows.filter((each) => each.target !== blow.target);
  const isEarly = blow.isSealed && isFaceDown({ blows: others, defences: data.defences });
  const isHeldBack = Boolean(
    wanted?.isLastResort && plain && (isEarly ? wanted.price : !hits(guardAt(plain))),
  );
  const { answer, label, faces, dv } = await takeAnswer(target, isHeldBack ? plain : wanted);

  const isContested = answer.perfection && data.weapon.contests;
  const { contest = [], isWon = true } = isContested
    ? contestOf(data.weapon.essence, traitOf(target, "essence"))
    : {};
  const answered = guardAt(answer, dv);
  // The DV that was beaten stands, with whatever stunt it had.
  const guard = blow.isLastChance ? { ...answered, dv: blow.guard.dv } : answered;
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
  return { target: target.uuid, guard, defence, motes, isHeldBack };
}

/** Step 10: rolls the damage that a draft of the card calls for, against the targets that `isWanted`. */
export function rollDamage(card: Card<AttackCard>, draft: AttackCard, isWanted: (blow: Resolved) => boolean) {
  for (const [index, resolved] of blowsOn({ ...card, data: draft }).entries()) {
    const blow = draft.blows[index];
    if (blow && resolved.isDue && isWanted(resolved)) blow.faces = rollLater(resolved.dice);
  }
}
