import { refusal, report, say } from "../../documents/language.ts";
import { mending } from "../../documents/mend.ts";
import { SYSTEM_ID } from "../../documents/system-id.ts";
import type { Feature } from "../feature.ts";
import { currentFormat, FIRST_FORMAT, isWorldNewer } from "./format.ts";
import { refuseEdits } from "./guard.ts";

declare global {
  interface SettingConfig {
    "exalted-hacks.format": number;
    "exalted-hacks.tokensUpgraded": boolean;
  }
}

/** One click can try several writes, and one message serves them all. */
const PAUSE_MS = 200;

function guardNewerWorld(): void {
  if (!isWorldNewer()) return;
  refuseEdits(foundry.utils.debounce(() => report(refusal("EH.Stored.ReadOnly")), PAUSE_MS));
}

async function keepWorldCurrent(): Promise<void> {
  const recorded = game.settings.get(SYSTEM_ID, "format");
  const [saved, current] = [Math.max(FIRST_FORMAT, recorded), currentFormat()];
  if (saved > current) {
    ui.notifications.error(say("EH.Stored.Newer", { saved, current }), { permanent: true });
    return;
  }
  if (!game.users.activeGM?.isSelf) return;
  const isWhole =
    (saved === current && !mending.isDue) || (await (await import("./runner.ts")).rewriteWorld(saved));
  // The format is recorded last, so an interrupted run starts again at the next launch.
  if (isWhole && recorded !== current) await game.settings.set(SYSTEM_ID, "format", current);
  if (!game.settings.get(SYSTEM_ID, "tokensUpgraded"))
    await (await import("./token-upgrade.ts")).upgradeTokens();
}

export const migrations: Feature = {
  id: "stored",
  changes: () => import("../self-check/changes.ts"),
  init() {
    game.settings.register(SYSTEM_ID, "format", { scope: "world", config: false, type: Number, default: 0 });
    game.settings.register(SYSTEM_ID, "tokensUpgraded", {
      scope: "world",
      config: false,
      type: Boolean,
      default: false,
    });
    Hooks.once("setup", guardNewerWorld);
    Hooks.once("ready", () => void keepWorldCurrent().catch(report));
  },
};
