import { count, flag, group, largeCount, richText, text } from "../../documents/fields.ts";
import type { GameActor } from "../../documents/models.ts";
import { SYSTEM_ID } from "../../documents/system-id.ts";
import { cardModel, noticeFields } from "../../rolls/card-model.ts";
import type { Change } from "../../rolls/change.ts";
import type { Lazy } from "../../ui/view.ts";
import type { Feature } from "../feature.ts";
import type { Merit } from "./rules/scale.ts";

/** What a game does at the end of a night's play. Its hint is under `EH.Night.Hint.<game>`. */
export interface NightRules {
  /** Empty in a game without XP. */
  scale: readonly Merit[];
  takesPart(actor: GameActor): boolean;
  /** What happens to each who played, besides the XP. */
  changes?(actor: GameActor): Change[];
  /** Those changes in a few words. */
  note?(actor: GameActor): string;
}

/** By game. */
export const nightRules = new Map<string, Lazy<NightRules>>();

declare global {
  interface SettingConfig {
    "exalted-hacks.nightBegan": number;
  }
}

/** A notice that also moved the count of nights on. */
export class NightCard extends cardModel(() => ({
  ...noticeFields(),
  number: count(),
  began: largeCount(),
  isReopened: flag(),
  /** For the journal. It has no name if the GM wanted none. */
  recap: group({ name: text(), content: richText() }),
})) {}

export const night: Feature = {
  id: "night",
  cards: { "night-end": { model: NightCard, card: () => import("./card.ts") } },
  init() {
    const hidden = { scope: "world", config: false } as const;
    game.settings.register(SYSTEM_ID, "nightBegan", { ...hidden, type: Number, default: 0 });
  },
};
