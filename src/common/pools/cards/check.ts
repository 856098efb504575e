import template from "#templates/common/pools/rows.hbs";
import { say } from "../../../documents/language.ts";
import type { CardKind } from "../../../rolls/card.ts";
import type { CheckCard } from "../models/check.ts";
import { ownChanges, revived } from "./costs.ts";
import { renderOutcome, scoreOn } from "./outcome.ts";
import { rerollAmendments, rerollButtons } from "./reroll.ts";
import { isRider } from "./riders.ts";

export default {
  outcome(card) {
    const { difficulty, isCounted } = card.data;
    if (isCounted) return renderOutcome(card, undefined);
    const spare = scoreOn(card).successes - difficulty;
    return renderOutcome(card, {
      text: say(spare < 0 ? "EH.Pool.Failure" : "EH.Pool.Success"),
      mood: spare < 0 ? "bad" : "good",
      note: say(spare > 0 ? "EH.Pool.WithSpare" : "EH.Pool.AtDifficulty", { difficulty, spare }),
    });
  },

  isSetback: (card) => !card.data.isCounted && scoreOn(card).successes < card.data.difficulty,

  details: (card) => template({ own: { buttons: rerollButtons(card) } }),

  async changes(card) {
    const { actor, difficulty, tallies } = card.data;
    const { successes, botch: isBotched } = scoreOn(card);
    const hasSucceeded = successes >= difficulty;
    const result = { successes: hasSucceeded ? successes : 0, isBotched };
    const told = tallies.map(({ kind, args }) => ({ kind, args: { ...args, ...result } }));
    const own = await ownChanges(card, hasSucceeded);
    // A rider builds on what the roll itself does, as when it follows joining a battle.
    return [
      ...own.filter((change) => !isRider(change)),
      ...(await revived(told, actor, "tally", "outcome")),
      ...own.filter(isRider),
    ];
  },

  amendments: rerollAmendments,
} satisfies CardKind<CheckCard>;
