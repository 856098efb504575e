/** A fighter's choices on the round board. They are kept on that fighter's roll card. */
import { amendmentWith, packedArgs } from "../../../rolls/amendment-args.ts";
import type { Amendment } from "../../../rolls/card.ts";
import type { WorxRollData } from "../models/cards.ts";
import { controls } from "./reading.ts";

/** The most dice to spend against an attack. Blank spends as many as it takes. */
export const gobbleLimitArgs = packedArgs({ attack: "", dice: "" }, ":");

export const boardAmendments: Record<string, Amendment<WorxRollData>> = {
  limitGobble: amendmentWith(gobbleLimitArgs, {
    allows: (card, user, { attack, dice }) =>
      controls(user, card) && /^[a-z\d]+-\d+$/i.test(attack) && /^\d*$/.test(dice),
    revise(draft, { attack, dice }) {
      if (dice) draft.gobbleLimits[attack] = Number(dice);
      else delete draft.gobbleLimits[attack];
    },
  }),

  sacrifice: {
    allows: (card, user) => controls(user, card),
    revise: (draft, move) => void (draft.sacrifice = move),
  },
};
