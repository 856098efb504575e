import type { GameActor } from "../../documents/models.ts";
import { SYSTEM_ID } from "../../documents/system-id.ts";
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
    "exalted-hacks.lastNight": typeof Object;
  }
}

export const night: Feature = {
  id: "night",
  init: () =>
    game.settings.register(SYSTEM_ID, "lastNight", {
      scope: "world",
      config: false,
      type: Object,
      default: {},
    }),
};
