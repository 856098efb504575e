/** How a card scores its dice, and shows them. */
import template from "#templates/common/pools/outcome.hbs";
import { faceSuccesses, type PoolOptions } from "../../../dice/pools.ts";
import { say } from "../../../documents/language.ts";
import type { CardData } from "../../../rolls/card-model.ts";
import type { Card } from "../../../rolls/card.ts";
import type { CheckCard } from "../models/check.ts";
import { scoreOf, type Score } from "../rules/outcomes.ts";

export type PoolData = Pick<
  CheckCard,
  "automatic" | "cannotBotch" | "singleTens" | "costs" | "rewards" | "riders" | "reroll"
>;
export type PoolCard = Card<CardData & PoolData>;
export type Mood = "good" | "mixed" | "bad" | "";

/** Of a roll and its reroll, the better. */
function keptFaces({ faces: [first = []], data: { reroll } }: PoolCard): number[] {
  const worth = (faces: number[]) => scoreOf(faces).successes - Number(scoreOf(faces).botch);
  return reroll.isUsed && worth(reroll.faces) >= worth(first) ? reroll.faces : first;
}

export function scoreOn(card: PoolCard): Score {
  const { successes, botch } = scoreOf(keptFaces(card), card.data.automatic, card.data.singleTens);
  return { successes, botch: botch && !card.data.cannotBotch };
}

export const successesText = (successes: number): string =>
  say(successes === 1 ? "EH.Pool.OneSuccess" : "EH.Pool.Successes", { successes });

/** For `common/pools/dice`: highest first, with the dice that score picked out. */
export const diceContext = (faces: readonly number[], options: PoolOptions & { botch?: boolean } = {}) =>
  faces
    .toSorted((a, b) => b - a)
    .map((face) => ({
      face,
      mood: options.botch && face === 1 ? "ill" : ["faint", "hit", "double"][faceSuccesses(face, options)],
    }));

/** The verdict, then the dice. A botch is its own verdict. */
export function renderOutcome(
  card: PoolCard,
  verdict: { text: string; mood: Mood; note?: string } | undefined,
): string {
  const { successes, botch } = scoreOn(card);
  const shown =
    botch && verdict?.mood !== "good" ? { ...verdict, text: say("EH.Pool.Botch"), mood: "bad" } : verdict;
  return template({
    ...shown,
    text: shown?.text || successesText(successes),
    successes: shown?.text && successesText(successes),
    dice: diceContext(keptFaces(card), { botch, doubleTens: !card.data.singleTens }),
    rerolled: card.data.reroll.isUsed,
  });
}
