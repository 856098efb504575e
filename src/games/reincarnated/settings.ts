import { SYSTEM_ID } from "../../documents/system-id.ts";
import { redrawOpenPages } from "../../ui/pages.ts";
import { USUAL_SIXTH } from "./rules/essence.ts";

declare global {
  interface SettingConfig {
    "exalted-hacks.reincarnatedDifferences": boolean;
    "exalted-hacks.reincarnatedSixth": string;
  }
}

export function registerSettings(): void {
  const shared = { scope: "world", config: true, onChange: redrawOpenPages } as const;
  game.settings.register(SYSTEM_ID, "reincarnatedDifferences", {
    ...shared,
    name: "EH.Reincarnated.Setting.Differences",
    hint: "EH.Reincarnated.Setting.DifferencesHint",
    type: Boolean,
    default: false,
  });
  game.settings.register(SYSTEM_ID, "reincarnatedSixth", {
    ...shared,
    name: "EH.Reincarnated.Setting.Sixth",
    hint: "EH.Reincarnated.Setting.SixthHint",
    type: String,
    choices: {
      [USUAL_SIXTH]: "EH.Reincarnated.Setting.SixthEarly",
      150: "EH.Reincarnated.Setting.SixthLate",
    },
    default: String(USUAL_SIXTH),
  });
}
