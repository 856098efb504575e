import { weaponsOf } from "../../../common/gear/models/carried.ts";
import type { WeaponTag } from "../../../common/gear/rules/lines.ts";
import { droppedBy } from "../../../common/second-combat/plights.ts";
import type { DamageKind } from "../../../common/second-combat/rules/damage.ts";
import { MAKESHIFT } from "../../../common/second-combat/rules/manoeuvres.ts";
import { say } from "../../../documents/language.ts";
import type { Exalt } from "../models/exalt.ts";
import { PUNCH } from "../rules/rolls.ts";
import { keysFor } from "../rules/traits.ts";
import { conjuredWeapons } from "./conjured.ts";
import { weaponsInShape } from "./shaped-gear.ts";

export interface HeldWeapon {
  readonly id: string;
  readonly name: string;
  readonly line: typeof PUNCH & { range?: number };
  readonly harm: DamageKind;
  readonly ranged: boolean;
  readonly charging: number;
  readonly bulk?: number;
  readonly venom?: { damage: number; difficulty: number; penalty: number };
  readonly tags: Partial<Record<WeaponTag, boolean>>;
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

function readied(actor: Exalt, arm: HeldWeapon) {
  const name = abilityName(actor, arm);
  return { ...arm, ability: abilityKey(actor, name), isMartial: name === "martialArts" };
}

/** The weapons that a character has ready, and then their fists unless a held weapon is the same as those. */
export function readyWeapons(actor: Exalt) {
  const dropped = droppedBy(actor);
  const held: HeldWeapon[] = weaponsInShape<HeldWeapon>(actor, [
    ...weaponsOf(actor),
    ...conjuredWeapons(actor),
  ]).filter(({ id }) => !dropped.includes(id));
  const fists = { id: "punch", name: say("EH.Second.Play.Punch"), line: PUNCH, ranged: false, charging: 0 };
  if (!held.some(isPunch)) held.push({ ...fists, harm: "bashing", tags: { natural: true } });
  return held.map((arm) => readied(actor, arm));
}

/** A grab, or whatever lies to hand. */
export function makeshiftWeapon(actor: Exalt, id: string) {
  if (id !== "clinch" && id !== "improvised") return undefined;
  const tags = id === "clinch" ? { natural: true } : { improvised: true };
  const name = say(`EH.Fight.Deed.${id}`);
  return readied(actor, { id, name, line: MAKESHIFT[id], harm: "bashing", ranged: false, charging: 0, tags });
}

export const grapplingAttribute = ({ system }: Exalt) =>
  system.attribute("strength") > system.attribute("dexterity") ? "strength" : "dexterity";

/** Raw damage before successes. A crossbow's or a firewand's owes nothing to its wielder. */
export const damageOf = ({ system }: Exalt, { line, tags }: HeldWeapon): number =>
  line.damage + (tags.fixed ? 0 : system.attribute("strength"));

export type ReadyWeapon = ReturnType<typeof readyWeapons>[number];
