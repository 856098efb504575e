import { weaponsOf } from "../../../common/gear/models/carried.ts";
import type { DamageKind } from "../../../common/second-combat/rules/damage.ts";
import { say } from "../../../documents/language.ts";
import type { Exalt } from "../models/exalt.ts";
import { PUNCH } from "../rules/rolls.ts";
import { keysFor } from "../rules/traits.ts";
import { conjuredWeapons } from "./conjured.ts";

export interface HeldWeapon {
  readonly id: string;
  readonly name: string;
  readonly line: typeof PUNCH & { range?: number };
  readonly harm: DamageKind;
  readonly ranged: boolean;
  readonly charging: number;
  readonly tags: Partial<Record<"natural" | "martial" | "piercing" | "thrown", boolean>>;
}

/** The key, on the character's own list, of an Ability named on either. */
export const abilityKey = ({ system }: Exalt, name: string): string =>
  keysFor(name, system.isClassic)[0] ?? name;

function abilityName({ system }: Exalt, { ranged, tags }: HeldWeapon): string {
  if (ranged) return tags.thrown ? "thrown" : "archery";
  const isMartial =
    tags.natural || (tags.martial && system.ability("martialArts") >= system.ability("melee"));
  return isMartial ? "martialArts" : "melee";
}

const isPunch = ({ tags, line }: HeldWeapon) =>
  tags.natural &&
  (["speed", "accuracy", "damage", "defence", "rate"] as const).every((key) => line[key] === PUNCH[key]);

/** The weapons that a character has ready, and then their fists unless a held weapon is the same as those. */
export function readyWeapons(actor: Exalt) {
  const held: HeldWeapon[] = [...weaponsOf(actor), ...conjuredWeapons(actor)];
  const fists = { id: "punch", name: say("EH.Second.Play.Punch"), line: PUNCH, ranged: false, charging: 0 };
  if (!held.some(isPunch)) held.push({ ...fists, harm: "bashing", tags: { natural: true } });
  return held.map((arm) => {
    const name = abilityName(actor, arm);
    return { ...arm, ability: abilityKey(actor, name), isMartial: name === "martialArts" };
  });
}

export type ReadyWeapon = ReturnType<typeof readyWeapons>[number];
