import template from "#templates/common/gm-screen/passage.hbs";
import { findActor } from "../../documents/lookup.ts";
import { isOffstage } from "../../documents/models.ts";
import type { CardKind } from "../../rolls/card.ts";
import notice from "../../rolls/notice.ts";
import { isAmongGMs } from "../../rolls/rights.ts";
import type { Step } from "../../rolls/writer/step.ts";
import { HOURS_PER_DAY, SECONDS_PER_HOUR } from "../calendar/rules/days.ts";
import { durationText } from "../calendar/words.ts";
import type { PassageCard } from "./index.ts";

function turnClock(draft: PassageCard, isRewound: boolean, step: Step): void {
  if (draft.isRewound === isRewound || !draft.hours) return;
  draft.isRewound = isRewound;
  step.advanceTime((isRewound ? -1 : 1) * draft.hours * SECONDS_PER_HOUR);
}

export default {
  outcome: ({ data: { hours, isRewound, changes } }) =>
    template({
      hours,
      time: hours >= HOURS_PER_DAY && durationText(hours / HOURS_PER_DAY),
      isRewound,
      isGM: game.user.isGM,
      isIdle: !changes.length && game.user.isGM,
    }),

  changes: (card) => notice.changes(card),

  isSetback: ({ data }) => data.hours >= HOURS_PER_DAY && !data.isRewound,

  /** Players see their own side's rows, and the clocks. No card shows them a hidden one. */
  isShown(change) {
    const actor = findActor(change.actor);
    return game.user.isGM || Boolean(actor && (actor.hasPlayerOwner || isOffstage(actor)));
  },

  /** The clock follows the changes: it turns back with the last undo, and forward again with the next apply. */
  async alongside(card, step, occasion) {
    if (!isAmongGMs(card, step.user)) return;
    const stands = await step.hasApplied(card);
    await step.reviseCard(card, (draft) => turnClock(draft, occasion === "undo" && !stands, step));
  },

  amendments: {
    clock: {
      allows: isAmongGMs,
      revise: (draft, direction, _card, step) => turnClock(draft, direction === "back", step),
    },
  },
} satisfies CardKind<PassageCard>;
