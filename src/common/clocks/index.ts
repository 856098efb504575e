import { refusal, report } from "../../documents/language.ts";
import { isOffstage } from "../../documents/models.ts";
import { iconPath } from "../../documents/system-id.ts";
import { setbackViews } from "../../rolls/registries.ts";
import type { Feature } from "../feature.ts";
import { Threat } from "./models/threat.ts";

function keepOffstage({ actorId }: { actorId: string | null }): boolean {
  const actor = game.actors.get(actorId ?? "");
  if (!actor || !isOffstage(actor)) return true;
  report(refusal("EH.Clock.Offstage", { name: actor.name }));
  return false;
}

export const clocks: Feature = {
  id: "clocks",
  actors: {
    threat: {
      model: Threat,
      icon: iconPath("hourglass", "blood"),
      sheet: () => import("./sheets/threat.ts"),
      overview: () => import("./overview.ts"),
      size: { width: 600, height: 640 },
    },
  },
  changes: () => import("./changes.ts"),
  init() {
    setbackViews.push(() => import("./sheets/offer.ts"));
    Hooks.on("preCreateToken", keepOffstage);
    Hooks.on("preCreateCombatant", keepOffstage);
  },
};
