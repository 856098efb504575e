/** On the GM's copy of a character's miss, or of a new day: the threats that it could advance. */
import template from "#templates/common/clocks/offer.hbs";
import type { Card } from "../../../rolls/card.ts";
import { ownReceipts } from "../../../rolls/receipts.ts";
import type { View } from "../../../ui/view.ts";
import { countdownOf, turnThreat } from "../changes.ts";
import { renderDial } from "../drawing.ts";
import type { ThreatActor } from "../models/threat.ts";
import { advanceThreat, isRunning, worldThreats } from "../threats.ts";

const wasAdvancedBy = (threat: ThreatActor, card: Card): boolean =>
  ownReceipts(threat).some(
    ({ kind, state, args }) => kind === turnThreat.id && state === "applied" && args.includes(card.id),
  );

export default {
  render({ subject: card, state }) {
    const advanced = worldThreats().find((threat) => wasAdvancedBy(threat, card));
    const running = worldThreats().filter(isRunning);
    if (!advanced && !running.length) return "";
    return template({
      advanced: advanced?.name,
      isOpen: Boolean(state.threats),
      threats: (state.threats ? running : []).map((threat) => {
        const clock = countdownOf(threat.system, threat);
        return {
          uuid: threat.uuid,
          name: threat.name,
          dial: renderDial(clock),
          next: clock.steps[clock.filled],
        };
      }),
    });
  },

  actions: {
    async advanceThreat(page, { uuid }) {
      // The list folds at once, so that a double click advances one step.
      if (!page.state.threats) return;
      page.state.threats = "";
      await advanceThreat(uuid, 1, page.subject.id).finally(() => page.redraw());
    },
  },
} satisfies View<Card>;
