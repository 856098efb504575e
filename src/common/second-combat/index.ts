import type { Feature } from "../feature.ts";
import { enders } from "../holder/enders.ts";
import { defenderOf } from "./defenders.ts";
import { holdBackFaceDownDice } from "./face-down.ts";
import { DAMAGE_RULES, registerHouseRules, registerKnockdown } from "./house-rules.ts";
import {
  AttackCard,
  HazardCard,
  InfluenceCard,
  PoisonCard,
  StruggleCard,
  TrialCard,
} from "./models/cards.ts";

/** Second Edition's attacks, influence and tick wheel, which demons as written use too. */
export const secondCombat: Feature = {
  // The stored ids of its kinds of change begin with this.
  id: "pools",
  cards: {
    "pool-attack": { model: AttackCard, card: () => import("./cards/attack.ts") },
    "pool-influence": { model: InfluenceCard, card: () => import("./cards/influence.ts") },
    "pool-trial": { model: TrialCard, card: () => import("./cards/trial.ts") },
    "pool-struggle": { model: StruggleCard, card: () => import("./cards/struggle.ts") },
    "pool-hazard": { model: HazardCard, card: () => import("./cards/hazard.ts") },
    "pool-poison": { model: PoisonCard, card: () => import("./cards/poison.ts") },
  },
  changes: () => import("./changes.ts"),
  init() {
    registerHouseRules(DAMAGE_RULES);
    registerKnockdown();
    holdBackFaceDownDice();
    enders.push(async (actor, span) => {
      const defender = await defenderOf(actor);
      const { regrouping } = await import("./plight-changes.ts");
      return [
        ...(defender?.endScene(actor) ?? []),
        ...regrouping(actor),
        ...((span === "story" && defender?.endStory?.(actor)) || []),
      ];
    });
  },
};
