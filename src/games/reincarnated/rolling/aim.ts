/** What a roll has to reach: worked out alike for a sheet's odds and for the card. */
import { has, type GameActor } from "../../../documents/models.ts";
import { isBeing } from "../models/beings.ts";
import type { RollCard } from "../models/cards.ts";
import { valuesOf } from "../models/current-values.ts";
import { Foe } from "../models/foe.ts";
import {
  ACTS,
  boosted,
  defenceAgainst,
  FEATS,
  isAct,
  PURPOSES,
  type Act,
  type Defence,
} from "../rules/acts.ts";

export type Reply = RollCard["replies"][number];
/** One target of a card: its defences when the card was aimed, and its reply. */
export type CardTarget = RollCard["marks"][number] & Partial<Reply>;
export type Aim = Pick<RollCard, "act" | "feat" | "qualities" | "shift" | "opposed" | "difficulty">;

export const actOf = ({ act }: Pick<Aim, "act">): Act => (isAct(act) ? act : "check");

export const defenceFaced = (aim: Aim): Defence | undefined => FEATS[aim.feat] ?? ACTS[actOf(aim)].faces;

export const isAimed = (aim: Aim): boolean =>
  Boolean(defenceFaced(aim)) || PURPOSES.some((purpose) => purpose === aim.act);

export function cardTargetsFor(aim: Aim, targets: GameActor[]): CardTarget[] {
  const faced = defenceFaced(aim);
  if (!faced) return [];
  return targets.filter(isBeing).map((target) => {
    const values = valuesOf(target);
    return {
      target: target.uuid,
      defence: defenceAgainst(values, faced, aim.qualities),
      dv: defenceAgainst(values, "dv", aim.qualities),
      isLesser: has(target, Foe) && target.system.isLesser,
    };
  });
}

/** A card's targets, each with what it has answered. */
export const cardTargetsOn = ({ marks, replies }: RollCard): CardTarget[] =>
  marks.map((mark) => ({ ...replies.find(({ target }) => target === mark.target), ...mark }));

/** A target's defence with all that has been added to it. Without a target, the difficulty stands in. */
export const defenceOf = (aim: Aim, mark?: CardTarget, base = mark?.defence ?? aim.difficulty): number =>
  boosted(base + aim.shift, [{ amount: aim.opposed, isIntimacy: true }, ...(mark?.boosts ?? [])]);

/** The successes that reach every target. */
export const neededFor = (aim: Aim, marks: CardTarget[]): number =>
  marks.length ? Math.max(...marks.map((mark) => defenceOf(aim, mark))) : defenceOf(aim);
