import { count, group, richText, text, whole } from "../../../documents/fields.ts";
import { actorModel } from "../../../documents/models.ts";
import type { Bars, Status } from "../../../documents/vitals.ts";
import { storedBar } from "./bars.ts";
import { damageField } from "./gear.ts";
import { fighterFields } from "./play-fields.ts";

/** A group of unworthy opponents, who roll and fall together. */
export class WorxMob extends actorModel(() => ({
  description: richText(),
  threat: whole(1, { min: 1, max: 4 }),
  members: group({ value: count(5), max: count(5) }),
  sense: count(2),
  arms: text(),
  damage: damageField(),
  ...fighterFields(),
})) {
  get bars(): Bars {
    return { health: storedBar(this, "members") };
  }

  get statuses(): Status[] {
    return this.members.value ? [] : ["dead"];
  }

  get deathHeadline(): string {
    return "EH.Worx.Mob.Ended";
  }

  get accent(): string {
    return "red";
  }
}
