/** The Exalted Past house rules. Each is a world setting of its own, on by default. */
import { SYSTEM_ID } from "../../documents/system-id.ts";
import { redrawOpenPages } from "../../ui/pages.ts";

/** These also govern demons as written, which any game may use. */
export const DAMAGE_RULES = ["potentialHardness", "touchHardness"] as const;

type HouseRule = (typeof DAMAGE_RULES)[number] | "patterning" | "lateDefence" | "halvedStunts";

declare global {
  interface SettingConfig {
    "exalted-hacks.patterning": boolean;
    "exalted-hacks.lateDefence": boolean;
    "exalted-hacks.potentialHardness": boolean;
    "exalted-hacks.touchHardness": boolean;
    "exalted-hacks.halvedStunts": boolean;
    "exalted-hacks.knockdown": string;
  }
}

export const houseRule = (rule: HouseRule): boolean => game.settings.get(SYSTEM_ID, rule);

export function registerHouseRules(rules: readonly HouseRule[]): void {
  for (const rule of rules) {
    game.settings.register(SYSTEM_ID, rule, {
      name: `EH.Pool.HouseRule.${rule}`,
      hint: `EH.Pool.HouseRuleHint.${rule}`,
      scope: "world",
      config: true,
      type: Boolean,
      default: true,
      onChange: redrawOpenPages,
    });
  }
}

const KNOCKDOWN_RULES = ["offered", "automatic", "off"] as const;

/** How knockdown and stunning are played. */
export const knockdownRule = (): string => game.settings.get(SYSTEM_ID, "knockdown");

export function registerKnockdown(): void {
  game.settings.register(SYSTEM_ID, "knockdown", {
    name: "EH.Fight.Setting.Name",
    hint: "EH.Fight.Setting.Hint",
    scope: "world",
    config: true,
    type: String,
    choices: Object.fromEntries(KNOCKDOWN_RULES.map((id) => [id, `EH.Fight.Setting.${id}`])),
    default: "offered",
  });
}
