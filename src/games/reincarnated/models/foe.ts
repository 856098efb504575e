import {
  count,
  flag,
  group,
  keyedBy,
  list,
  oneOf,
  richText,
  text,
  whole,
} from "../../../documents/fields.ts";
import { actorModel } from "../../../documents/models.ts";
import type { Bars, Status } from "../../../documents/vitals.ts";
import { HIGHEST_RATING, QUALITIES } from "../rules/constants.ts";
import { groupOf } from "../rules/groups.ts";
import { DEFENCES, type StaticValues } from "../rules/statics.ts";
import { stateFields, vitalsOf } from "./state.ts";

export const FOE_FIGURES = ["health", ...DEFENCES, "initiative"] as const;
export const LARGEST_POOL = 50;

/** An NPC with fixed values and pools, and no traits or items. */
export class Foe extends actorModel(() => ({
  ...stateFields(),
  concept: text(),
  description: richText(),
  /** For its Powers that grow with Essence. */
  essence: whole(1, { min: 0, max: HIGHEST_RATING }),
  /** Maneuvers hurt a Lesser Foe. */
  isLesser: flag(true),
  /** More than one makes it a Group. `figures` and `pools` are still those of one. */
  people: whole(1, { min: 1 }),
  figures: keyedBy(FOE_FIGURES, (figure) => count(figure === "health" ? 5 : 2)),
  pools: list(
    group({
      name: text(),
      dice: whole(4, { min: 0, max: LARGEST_POOL }),
      isSocial: flag(),
      isWeapon: flag(),
      isRanged: flag(),
      damage: count(),
      quality: oneOf(["", ...QUALITIES]),
    }),
  ),
})) {
  get accent(): string {
    return this.isLesser ? "silver" : "blood";
  }

  get statics(): StaticValues {
    const { figures } = this;
    return {
      ...figures,
      health: figures.health + groupOf(this.people).health,
      dv: Math.max(figures.evasion, figures.soak),
      personalMotes: 0,
      peripheralMotes: 0,
    };
  }

  get bars(): Bars {
    return vitalsOf(this, this.statics.health).bars;
  }

  get statuses(): Status[] {
    return vitalsOf(this, this.statics.health).statuses;
  }
}
