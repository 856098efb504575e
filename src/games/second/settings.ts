import { registerHouseRules } from "../../common/second-combat/house-rules.ts";
import { SYSTEM_ID } from "../../documents/system-id.ts";
import { redrawOpenPages } from "../../ui/pages.ts";
import type { Budget } from "./rules/creation.ts";

declare global {
  interface SettingConfig {
    /** What the GM has changed, by kind of character. */
    "exalted-hacks.secondBudgets": Record<string, Partial<Budget> | undefined>;
    "exalted-hacks.secondTraining": boolean;
  }
}

/** The house rules that mean nothing to a demon. */
export const CHARM_RULES = ["patterning", "lateDefence", "halvedStunts"] as const;

export function registerSettings(): void {
  registerHouseRules(CHARM_RULES);
  const common = { scope: "world", onChange: redrawOpenPages } as const;
  game.settings.register(SYSTEM_ID, "secondBudgets", { ...common, config: false, type: Object, default: {} });
  game.settings.register(SYSTEM_ID, "secondTraining", {
    ...common,
    name: "EH.Second.Xp.Setting.Name",
    hint: "EH.Second.Xp.Setting.Hint",
    config: true,
    type: Boolean,
    default: true,
  });
}
