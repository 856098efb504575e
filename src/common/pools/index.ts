import type { Feature } from "../feature.ts";
import { CheckCard } from "./models/check.ts";

/** Ten-sided dice that count successes, for any game: scoring, odds, and the parts of a card. */
export const pools: Feature = {
  id: "successPools",
  cards: { "pool-check": { model: CheckCard, card: () => import("./cards/check.ts") } },
};
