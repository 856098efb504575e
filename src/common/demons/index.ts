import { initiativeFormulas } from "../../documents/combatant.ts";
import { has } from "../../documents/models.ts";
import { iconPath, SYSTEM_ID } from "../../documents/system-id.ts";
import { redrawOpenPages } from "../../ui/pages.ts";
import type { Feature } from "../feature.ts";
import { AS_WRITTEN } from "../holder/rules/bearer.ts";
import { defenders } from "../second-combat/defenders.ts";
import { plightStatuses } from "../second-combat/models/stance.ts";
import { Demon, WRITTEN, writtenFields, writtenOf, type DemonData } from "./models/demon.ts";
import { figureOf } from "./rules/values.ts";
import { withLost } from "./rules/wounds.ts";

declare global {
  interface SettingConfig {
    "exalted-hacks.demonsAsWritten": boolean;
  }
}

/** As written, Join Battle is never rolled, so a demon enters the tracker with it. */
function joinBattleOf({ actor }: Combatant): number | undefined {
  const isWritten = has(actor, Demon) && actor.system.shownFace === WRITTEN;
  return isWritten ? figureOf(actor.system, "joinBattle").value : undefined;
}

function joinBattle(combatant: Combatant): void {
  const initiative = combatant.initiative ?? joinBattleOf(combatant);
  if (initiative !== undefined) combatant.updateSource({ initiative });
}

export const demons: Feature = {
  id: "demons",
  actors: {
    demon: {
      model: Demon,
      icon: iconPath("daemon-skull", "brass"),
      sheet: () => import("./sheets/demon.ts"),
      roller: () => import("./roller.ts"),
      overview: () => import("./overview.ts"),
      exporter: () => import("../export/demon.ts"),
      size: { width: 820, height: 744 },
    },
  },
  changes: () => import("./changes.ts"),
  init() {
    defenders.set("demon", () => import("./defender.ts"));
    game.settings.register(SYSTEM_ID, "demonsAsWritten", {
      name: "EH.Demon.AsWritten.Name",
      hint: "EH.Demon.AsWritten.Hint",
      scope: "world",
      config: true,
      type: Boolean,
      default: false,
      onChange: redrawOpenPages,
    });
    Hooks.on("preCreateCombatant", joinBattle);
    initiativeFormulas.push((combatant) => joinBattleOf(combatant)?.toString());
  },
};

export const demonsAsWritten: Feature = {
  id: WRITTEN,
  demonFace: {
    label: "EH.Demon.WrittenFace",
    treatment: AS_WRITTEN,
    fields: writtenFields,
    vitals({ writtenHealth: { value, max, isDown }, parent }) {
      const set = (draft: DemonData, left: number) =>
        void (writtenOf(draft).wounds = withLost(writtenOf(draft).wounds, max - left));
      return {
        bars: { health: { value, max, set } },
        statuses: isDown ? ["incapacitated"] : plightStatuses(parent),
      };
    },
    view: () => import("./sheets/written.ts"),
  },
};
