/** What a weapon's quirks and a called shot do to an attack, and what can stand in the way of one. */
import { refusal, say } from "../../documents/language.ts";
import { nameOf } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import type { Change } from "../../rolls/change.ts";
import type { Tray } from "../../rolls/roller.ts";
import type { WeaponTag } from "../gear/rules/lines.ts";
import type { PoolBonus } from "../pools/rules/effects.ts";
import { battleOf } from "./battle.ts";
import { isFighter } from "./models/stance.ts";
import { inflict, load, shatter } from "./plight-changes.ts";
import { captiveOf, droppedBy, isIn } from "./plights.ts";
import { NO_HAZARD, type Hazard } from "./rules/hazards.ts";
import { IMPROVISED_DICE, shotEffect, SHOTS, type Shot } from "./rules/manoeuvres.ts";

export const SHOT_CHIP = "calledShot";

/** The weapon of an attack. The two that are nobody's item have the ids "clinch" and "improvised". */
export interface Handling {
  readonly id: string;
  readonly name: string;
  readonly tags?: Partial<Record<WeaponTag, boolean>>;
}

export const isGrab = (weapon: Handling | undefined): boolean => weapon?.id === "clinch";

/** A spell or a grab cannot be aimed at a part of someone. */
export const shotOf = (weapon: Handling | undefined, tray: Tray): Shot =>
  (weapon && !isGrab(weapon) && SHOTS.find((shot) => shot === tray.choice(SHOT_CHIP))) || "";

export const handlingBonuses = (weapon: Handling | undefined, shot: Shot, isRanged: boolean): PoolBonus[] => [
  ...(shot ? [{ label: say(`EH.Fight.Shot.${shot}`), effect: shotEffect(shot, isRanged) }] : []),
  ...(weapon?.tags?.improvised
    ? [{ label: say("EH.Gear.Tag.improvised"), effect: { dice: -IMPROVISED_DICE } }]
    : []),
];

export const unloading = ({ uuid }: GameActor, weapon: Handling | undefined): Change[] =>
  weapon?.tags?.reloads ? [load.on(uuid, { weapon: weapon.id, name: weapon.name, isLoaded: false })] : [];

/** What a botch does to an improvised weapon. One that was only snatched up takes an action to replace. */
export function breaking(actor: GameActor, weapon: Handling | undefined): Change[] {
  if (!weapon?.tags?.improvised) return [];
  const { id, name } = weapon;
  return [
    actor.items.has(id)
      ? shatter.on(actor.uuid, { weapon: id, name })
      : inflict.on(actor.uuid, { plight: "disarmed", weapon: id, weaponName: name }),
  ];
}

/** The poison on a weapon, as a hazard. */
export const venomOf = (
  name: string,
  venom?: Pick<Hazard, "damage" | "difficulty" | "penalty">,
): Hazard | undefined =>
  venom?.damage ? { ...NO_HAZARD, ...venom, name: say("EH.Fight.Poison.On", { name }) } : undefined;

/** An attack carries one hazard at most: the one with the most dice. */
export const strongest = (...hazards: (Hazard | undefined)[]): Hazard | undefined =>
  hazards.filter((hazard) => hazard !== undefined).sort((a, b) => b.damage - a.damage)[0];

/** Why someone in a clinch can do nothing but wrestle. */
export function clinchFault(actor: GameActor): Error | undefined {
  const name = nameOf(actor);
  if (isIn(actor, "clinched")) return refusal("EH.Fight.Error.Held", { name });
  return captiveOf(actor) && refusal("EH.Fight.Error.Holding", { name });
}

export const movingFault = (actor: GameActor): Error | undefined =>
  clinchFault(actor) ??
  (isIn(actor, "prone") ? refusal("EH.Fight.Error.Prone", { name: nameOf(actor) }) : undefined);

/** The UUIDs of the foes that a fighter has disengaged from. */
export function leftBehindBy(actor: GameActor): string[] {
  if (!isFighter(actor) || !actor.system.escape.foes.length) return [];
  const { escape, stance } = actor.system;
  return escape.action === stance.action && battleOf(actor) ? escape.foes : [];
}

export function attackFault(actor: GameActor, weapon: Handling | undefined, isRanged: boolean, tray: Tray) {
  if (!weapon || !isFighter(actor)) return clinchFault(actor);
  const { id, name } = weapon;
  if (actor.system.unloaded.includes(id)) return refusal("EH.Fight.Error.Unloaded", { name });
  if (droppedBy(actor).includes(id)) return refusal("EH.Fight.Error.NothingToHand");
  if (isGrab(weapon) && (tray.targets.length > 1 || tray.targets.some(({ uuid }) => uuid === actor.uuid)))
    return refusal("EH.Fight.Error.OneCaptive");
  const canReach = isRanged || actor.system.stance.move === "dash";
  const fled = canReach
    ? undefined
    : tray.targets.find((target) => leftBehindBy(target).includes(actor.uuid));
  return clinchFault(actor) ?? (fled && refusal("EH.Fight.Error.OutOfReach", { name: nameOf(fled) }));
}
