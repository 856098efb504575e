/** A fighter's choices on the round board. They are kept on that fighter's roll card. */
import type { Amendment } from "../../../rolls/card.ts";
import type { WorxRollData } from "../models/cards.ts";
import { controls } from "./reading.ts";

export const boardAmendments: Record<string, Amendment<WorxRollData>> = {
  /** `value` is "<the attack>:<most dice>", with no number to spend as many as it takes. */
  limitGobble: {
    allows: (card, user, value) => controls(user, card) && /^[a-z\d]+-\d+:\d*$/i.test(value),
    revise(draft, value) {
      const [attack = "", dice] = value.split(":");
      if (dice) draft.gobbleLimits[attack] = Number(dice);
      else delete draft.gobbleLimits[attack];
    },
  },

  sacrifice: {
    allows: (card, user) => controls(user, card),
    revise: (draft, move) => void (draft.sacrifice = move),
  },
};
