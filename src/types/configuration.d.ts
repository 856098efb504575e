import type { Feature } from "../common/feature.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  namespace Hooks {
    interface HookConfig {
      "exalted-hacks.features": (features: Feature[]) => void;
      "exalted-hacks.renderCard": (drawn: { message: object; element: HTMLElement }) => void;
      diceSoNiceMessagePreProcess: (messageId: string, decision: { willTrigger3DRoll: boolean }) => void;
    }
  }
}

declare global {
  interface SettingConfig {
    "exalted-hacks.game": string;
    "exalted-hacks.moreGames": string[];
    "exalted-hacks.automaticApply": boolean;
  }
}
