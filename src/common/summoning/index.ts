import type { Feature } from "../feature.ts";
import { SummoningCard } from "./models/card.ts";

export const summoning: Feature = {
  id: "summoning",
  cards: { summoning: { model: SummoningCard, card: () => import("./card.ts") } },
  changes: () => import("./changes.ts"),
};
