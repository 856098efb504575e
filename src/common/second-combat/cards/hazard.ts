/** Poison, fire, weather or a fall, which each victim resists. */
import outcomeTemplate from "#templates/common/pools/outcome.hbs";
import template from "#templates/common/pools/rows.hbs";
import { refusal, say } from "../../../documents/language.ts";
import type { Card, CardKind } from "../../../rolls/card.ts";
import { revived } from "../../pools/cards/costs.ts";
import type { Button } from "../../pools/cards/rows.ts";
import { postHazard } from "../hazard-plan.ts";
import { hazardLine } from "../hazard-words.ts";
import type { HazardCard } from "../models/cards.ts";
import { isFighter } from "../models/stance.ts";
import { exposureAmendments, exposureChanges, exposureRow } from "./exposures.ts";

export default {
  outcome: ({ data: { hazard } }) =>
    outcomeTemplate({ text: say(`EH.Fight.HazardKind.${hazard.kind}`), note: hazardLine(hazard) }),

  async details({ data, targets }) {
    const isLasting = data.hazard.kind === "fire" || data.hazard.kind === "environment";
    const again: Button = {
      label: say(`EH.Fight.Hazard.Again.${data.hazard.interval}`),
      action: "again",
      amendment: "",
      value: "",
    };
    return template({
      rows: await Promise.all(targets.map((target) => exposureRow(data.hazard, data, target))),
      own: { buttons: game.user.isGM && isLasting && data.exposures.length ? [again] : [] },
    });
  },

  async changes({ data }) {
    const suffered = data.targets.map((uuid, index) => exposureChanges(data.hazard, data, uuid, index));
    return (await Promise.all([revived(data.costs, data.actor, "cost", "cost"), ...suffered])).flat();
  },

  automatic: ({ targets }) =>
    targets
      .filter((target) => isFighter(target) && !target.hasPlayerOwner)
      .map(({ uuid }) => ({ amendment: "endure", value: uuid })),

  othersFields: ["exposures"],

  amendments: exposureAmendments(({ data }: Card<HazardCard>, uuid) =>
    data.targets.includes(uuid) ? data.hazard : undefined,
  ),

  actions: {
    again({ subject: { data, targets } }) {
      if (!game.user.isGM) throw refusal("EH.Error.NotYours");
      return postHazard({ ...data.hazard }, targets);
    },
  },
} satisfies CardKind<HazardCard>;
