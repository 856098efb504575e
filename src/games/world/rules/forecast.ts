/** The exact odds of the Harm that a move does to its target and to the Exalt who makes it. */
import { addLoss, blankLosses, type Outcome } from "../../../common/forecast/rules/outcome.ts";
import { moveOdds, TIERS, type Tier } from "../../../dice/moves.ts";
import { resolve, type Resolution } from "./choices.ts";
import { grievousHarm, type Being } from "./harm.ts";
import type { MoveEffect, MoveRules } from "./moves.ts";

export interface Body extends Being {
  /** How much more Harm would be lethal. */
  health: number;
}

type Effects = readonly MoveEffect[];

export const harmFrom = (effects: Effects, who: MoveEffect["who"], being: Being): number =>
  effects
    .filter((effect) => effect.who === who)
    .reduce(
      (sum, { kind, amount }) =>
        sum + (kind === "grievous" ? grievousHarm(being) : kind === "harm" ? amount : 0),
      0,
    );

function subsets(options: number[], size: number): number[][] {
  if (!size) return [[]];
  return options.flatMap((option, at) =>
    subsets(options.slice(at + 1), size - 1).map((rest) => [option, ...rest]),
  );
}

/** The most combinations of choices that are tried. */
const MOST_ENDINGS = 200;

/** The effects of each way in which a result's choices can be made. */
export function endingsOf(rules: MoveRules, tier: Tier): Effects[] {
  const endings: Resolution["effects"][] = [];
  const choose = (answers: Record<string, string[]>) => {
    const { steps, isDone, effects } = resolve(rules, tier, answers);
    const open = steps.at(-1);
    if (isDone || !open) return void endings.push(effects);
    for (const picked of subsets(open.offered.slice(0, 12), open.count))
      if (endings.length < MOST_ENDINGS) choose({ ...answers, [open.id]: picked.map(String) });
  };
  choose({});
  return endings;
}

export interface HarmfulMove {
  bonus: number;
  endings: Record<Tier, Effects[]>;
}

/**
 * Where a result offers a choice, this assumes the one that deals the most Harm, and then the one that costs the Exalt
 * Harm rather than a setback in the story. On a miss, the Exalt also takes the foe's `threat` in Harm.
 */
export function moveOutcome(
  { bonus, endings }: HarmfulMove,
  exalt: Body,
  foe: Body,
  threat: number,
): Outcome {
  const odds = moveOdds(bonus);
  const [losses, backlash] = [blankLosses(foe.health), blankLosses(exalt.health)];
  let hit = 0;
  for (const tier of TIERS) {
    const [{ dealt, taken } = { dealt: 0, taken: 0 }] = endings[tier]
      .map((effects) => ({
        dealt: harmFrom(effects, "target", foe),
        taken: harmFrom(effects, "self", exalt),
      }))
      .sort((a, b) => b.dealt - a.dealt || b.taken - a.taken);
    if (dealt > 0) hit += odds[tier];
    addLoss(losses, dealt, odds[tier]);
    addLoss(backlash, taken + (tier === "miss" ? threat : 0), odds[tier]);
  }
  return { hit, losses, backlash };
}
