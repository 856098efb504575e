import type { Tier } from "../../../dice/moves.ts";
import { lacksAmount, outcomeOf, recipientOf, type MoveEffect, type MoveRules, type Pick } from "./moves.ts";

/** `offered` and `picked` hold indexes into the move's options. */
export interface ChoiceStep extends Pick {
  id: string;
  offered: number[];
  picked: number[];
}

export interface Resolution {
  /** The steps so far. The last may still be waiting for an answer. */
  steps: ChoiceStep[];
  isDone: boolean;
  taken: number[];
  /** Empty until every choice is made. Each id says where in the move the effect comes from. */
  effects: (MoveEffect & { id: string })[];
}

const placed = (place: string, effects: MoveEffect[]) =>
  effects
    .map((effect, index) => ({ ...effect, who: recipientOf(effect), id: `${place}-${index}` }))
    .filter((effect) => !lacksAmount(effect));

/** Walks a result's choices. Answers that no longer fit, as after an earlier pick changed, count as not given. */
export function resolve(
  rules: MoveRules,
  tier: Tier,
  answers: Record<string, string[] | undefined>,
): Resolution {
  const outcome = outcomeOf(rules, tier);
  const steps: ChoiceStep[] = [];
  const taken: number[] = [];
  let offered = rules.options.map((_, index) => index);

  for (const [index, pick] of outcome.picks.entries()) {
    const id = `${tier}-${index}`;
    const count = Math.min(pick.count, offered.length);
    if (!count) continue;
    const picked = offered.filter((option) => answers[id]?.includes(String(option))).slice(0, count);
    steps.push({ ...pick, id, count, offered, picked });
    if (picked.length < count) return { steps, isDone: false, taken, effects: [] };
    if (pick.mode === "take") taken.push(...picked);
    offered = pick.mode === "offer" ? picked : offered.filter((option) => !picked.includes(option));
  }

  const ofOptions = (steps.length ? rules.options : []).flatMap((option, index) =>
    placed(`option-${index}`, option.effects).filter(({ ifSpurned }) => ifSpurned !== taken.includes(index)),
  );
  return { steps, isDone: true, taken, effects: [...placed(tier, outcome.effects), ...ofOptions] };
}
