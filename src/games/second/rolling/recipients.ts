/** Whom a Charm's deeds reach, whom they pass over, and what they come to on a demon. */
import * as demons from "../../../common/demons/changes.ts";
import { actorsAround, relationOf } from "../../../common/gear/auras.ts";
import { isWithin, yardsBetween } from "../../../common/map/distance.ts";
import { principlesOf } from "../../../common/principles/models/held.ts";
import { isDown } from "../../../common/second-combat/battle.ts";
import { defenderOf } from "../../../common/second-combat/defenders.ts";
import { isGrab, leftBehindBy, shotOf } from "../../../common/second-combat/handling.ts";
import { isFighter } from "../../../common/second-combat/models/stance.ts";
import type { PoolAction } from "../../../common/second-combat/plans.ts";
import { isIn } from "../../../common/second-combat/plights.ts";
import { SHIFTED } from "../../../common/second-combat/rules/lists.ts";
import { perilsOf } from "../../../common/second-combat/rules/perils.ts";
import { COVERS } from "../../../common/second-combat/rules/plights.ts";
import { wardAgainst } from "../../../common/second-combat/wards.ts";
import { refusal } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import type { Change } from "../../../rolls/change.ts";
import type { Tray } from "../../../rolls/roller.ts";
import { shiftFigure } from "../changes/boons.ts";
import type { Exalt } from "../models/exalt.ts";
import type { UsableCharm } from "./charms.ts";
import { changesFor, hindrance, instilledName, plightOf, woundKind, type Deed } from "./deeds.ts";

/** How far "allies" and "foes" reach on a map, and how far a sweeping blow does. */
const YARDS_PER_ESSENCE = 10;
const SWEEP_YARDS = 5;

const reachOf = (actor: Exalt) => YARDS_PER_ESSENCE * actor.system.essence;

/** At 0 yards there is no limit. */
const sideOf = (actor: Exalt, side: "allies" | "foes", yards = reachOf(actor)) =>
  actorsAround(actor).filter(
    (other) =>
      other.uuid !== actor.uuid && relationOf(actor, other) === side && isWithin(yards, actor, other),
  );

export function recipientsOf(
  actor: Exalt,
  { who, name }: Pick<Deed, "who" | "name">,
  targets: GameActor[],
): GameActor[] {
  if (who === "allies") return [actor, ...sideOf(actor, who)];
  if (who === "foes") {
    // Players' characters all count as allies, so targeting is the only way to name a rival.
    const rivals = targets.filter(
      (other) => other.uuid !== actor.uuid && isWithin(reachOf(actor), actor, other),
    );
    return [...new Set([...sideOf(actor, who), ...rivals])].filter((foe) => !isDown(foe));
  }
  if (who === "target" && !targets.length) throw refusal("EH.Second.Effects.Error.NoTarget", { name });
  return who ? targets : [actor];
}

/** Without this, one price would buy a Charm's effects for everyone who is targeted. */
export function requireFewTargets(
  { system }: Exalt,
  { name, item }: UsableCharm,
  targets: GameActor[],
): void {
  const limit = item?.system.mostTargets;
  const most = limit === "one" ? 1 : Math.max(1, system.essence);
  if (!limit || targets.length <= most) return;
  throw refusal(`EH.Second.Effects.Error.${most === 1 ? "OneTarget" : "ManyTargets"}`, { name, most });
}

/** The nearest foes, for the places that chosen targets leave. A grab and a disarming stay with their one victim. */
export function furtherFoes(actor: Exalt, action: PoolAction, tray: Tray): GameActor[] {
  const { targets } = tray;
  const strike = action.kind === "attack" ? action : undefined;
  if (!targets.length || isGrab(strike?.handling) || shotOf(strike?.handling, tray) === "disarm") return [];
  const isClose = strike && !strike.isRanged;
  const yardsTo = (foe: GameActor) => yardsBetween(actor, foe) ?? 0;
  return sideOf(actor, "foes", isClose ? SWEEP_YARDS : strike?.range)
    .filter((foe) => !isDown(foe) && !targets.some(({ uuid }) => uuid === foe.uuid))
    .filter((foe) => !isClose || !leftBehindBy(foe).includes(actor.uuid))
    .sort((a, b) => yardsTo(a) - yardsTo(b))
    .slice(0, Math.max(0, 1 + (action.further ?? 0) - targets.length));
}

/** Whether something shields another from a Charm with this deed's keywords, such as Emotion or Shaping. */
export const isWarded = async ({ user, keywords }: Deed, other: GameActor): Promise<boolean> =>
  other.uuid !== user.uuid &&
  wardAgainst(other, await defenderOf(other), perilsOf(keywords, ""), user) !== "";

/**
 * A deed passes over the warded, over whoever already has the Principle or the cover that it would give, and over an
 * ally who is not in the plight that it ends.
 */
export async function isSpared(deed: Deed, other: GameActor): Promise<boolean> {
  if (
    deed.kind === "relieve" &&
    deed.who === "allies" &&
    deed.detail !== "poison" &&
    !isIn(other, plightOf(deed))
  )
    return true;
  const depth = (cover: string) => COVERS.findIndex((known) => known === cover);
  if (deed.kind === "cover" && isFighter(other) && depth(other.system.cover) > depth(deed.detail))
    return true;
  if (deed.kind === "instil" && principlesOf(other).some(({ name }) => name === instilledName(deed)))
    return true;
  return isWarded(deed, other);
}

const isDv = ({ kind }: Deed) => kind === "dodge" || kind === "parry";

/** A demon has one DV, which takes half of what a Charm does to the two, rounded away from 0. */
function shiftOf(deed: Deed, all: readonly Deed[]) {
  if (isDv(deed)) {
    const both = all.filter((other) => isDv(other) && other.name === deed.name && other.who === deed.who);
    const total = both.reduce((sum, { amount }) => sum + amount, 0);
    const amount = Math.sign(total) * Math.ceil(Math.abs(total) / 2);
    return both[0] === deed && amount ? { figure: "dv" as const, amount } : undefined;
  }
  const figure = SHIFTED.find((known) => known === deed.kind);
  // It has no Abilities, so what helps only one of those passes it by.
  const fits = figure === "mdv" || figure === "soak" || !deed.trait;
  return figure && fits ? { figure, amount: deed.amount } : undefined;
}

/** For every type of actor that the deed can touch. Each takes only those that fit it. `all` are those done with it. */
export function changesForAnyone(uuid: string, deed: Deed, all: readonly Deed[]): Change[] {
  const { kind, name, amount } = deed;
  const shift = shiftOf(deed, all);
  return [
    ...changesFor(uuid, deed),
    ...(kind === "harm" && amount > 0
      ? [demons.wound.on(uuid, { levels: amount, kind: woundKind(deed) })]
      : []),
    ...(kind === "hinder" && amount > 0 ? [demons.afflict.on(uuid, hindrance(deed))] : []),
    ...(shift ? [shiftFigure.on(uuid, { name, ...shift })] : []),
  ];
}

/** Whether a target's sheet has no place for a deed, as a demon's has none for a cure. Those without motes lose none. */
export function isByHand(deed: Deed, target: GameActor): boolean {
  if (deed.who !== "target" || deed.kind === "drainMotes") return false;
  const changes = changesForAnyone(target.uuid, deed, [deed]);
  return changes.length > 0 && !changes.some(({ kind }) => kind.accepts(target));
}
