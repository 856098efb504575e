/** The cards that an anima power posts. */
import { Demon } from "../../../common/demons/models/demon.ts";
import { actorsAround, relationOf } from "../../../common/gear/auras.ts";
import { isWithin } from "../../../common/map/distance.ts";
import { defenderOf } from "../../../common/second-combat/defenders.ts";
import { hazardPlan } from "../../../common/second-combat/hazard-plan.ts";
import { refusal, say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import { has, type GameActor } from "../../../documents/models.ts";
import { iconPath } from "../../../documents/system-id.ts";
import type { Change } from "../../../rolls/change.ts";
import { noticePlan } from "../../../rolls/notice.ts";
import type { Plan, Tray } from "../../../rolls/roller.ts";
import { maySeeNumbers } from "../../../rolls/targets.ts";
import { lightAnima, powerName, sealOath } from "../changes/anima.ts";
import { useCharm } from "../changes/play.ts";
import { SecondExalt, type Exalt } from "../models/exalt.ts";
import { isKindled, motesFor, OWN, powerOf, SHARED_YARDS_PER_ESSENCE, type Power } from "../rules/anima.ts";
import { ANIMA_MOTES_CHIP, touchHazard } from "./innate.ts";

export const animaText = ({ system: { essence } }: Exalt, { id }: Power): string =>
  say(`EH.Second.Anima.Power.${id}.Text`, {
    essence,
    half: Math.ceil(essence / 2),
    twice: 2 * essence,
    yards: SHARED_YARDS_PER_ESSENCE * essence,
  });

/** Another's character takes a change when their owner, or the GM, applies it. */
const upon = (actor: Exalt, other: GameActor) => ({ timing: other === actor ? "cost" : "click" }) as const;

/** The allies who are targeted, or else every ally present. Either way, a map limits them to those in reach. */
function alliesOf(actor: Exalt, { targets }: Tray): Exalt[] {
  const reach = SHARED_YARDS_PER_ESSENCE * actor.system.essence;
  const isAlly = (other: GameActor) => other.uuid !== actor.uuid && relationOf(actor, other) === "allies";
  // In a fight the target is usually a foe, which says nothing of whom to shelter.
  const named = targets.some(isAlly) ? targets : actorsAround(actor);
  return named
    .filter((other) => isAlly(other) && isWithin(reach, actor, other))
    .filter((other) => has(other, SecondExalt));
}

/** A character's sheet does not tell a ghost from a god, so whoever applies the wound judges a spirit. */
function isBeyondGrave(target: GameActor | undefined): boolean {
  if (has(target, Demon)) return target.system.nature !== "mortal" && target.system.nature !== "ghost";
  return has(target, SecondExalt) && target.system.isExalt;
}

async function workOf(actor: Exalt, power: Power, motes: number, tray: Tray): Promise<Change[]> {
  const { essence } = actor.system;
  if (power.deed === "oath") {
    if (!tray.targets.length) throw refusal("EH.Second.Oath.NoTarget");
    const oath = { id: foundry.utils.randomID(), name: nameOf(actor), botches: essence };
    return tray.targets.flatMap((other) =>
      has(other, SecondExalt) ? sealOath.on(other.uuid, oath, upon(actor, other)) : [],
    );
  }
  if (power.deed === "smite") {
    const [target, other] = tray.targets;
    const isImmune = target && isBeyondGrave(target);
    // A refusal costs nothing, so it must not tell a player what a stranger is.
    if (other || (isImmune && maySeeNumbers(target))) throw refusal("EH.Second.Anima.OneMortal");
    if (isImmune) return [];
    const defender = target && (await defenderOf(target));
    const blow = defender?.wound(
      target?.uuid ?? "",
      { levels: essence, kind: "aggravated" },
      { id: "smite" },
    );
    return blow ? [{ ...blow, timing: "click" }] : [];
  }
  const lit = { power: power.id, essence, motes };
  const key = (actor.token ?? actor).id ?? "";
  const allies = power.isShared ? alliesOf(actor, tray) : [];
  return [
    lightAnima.on(actor.uuid, lit),
    ...allies.map((ally) => lightAnima.on(ally.uuid, { ...lit, key }, upon(actor, ally))),
  ];
}

/** It is no Charm, so it takes no time and does not count against the one Charm of an action. */
export async function animaPlan(actor: Exalt, tray: Tray): Promise<Plan> {
  const { system } = actor;
  const power = powerOf(system);
  if (!power) throw refusal("EH.Second.Anima.HasNone", { name: nameOf(actor) });
  const name = powerName(power.id);
  if (OWN in system.animas || isKindled(system)) throw refusal("EH.Second.Anima.IsLit", { name });
  const motes = motesFor(power, system, tray.amount(ANIMA_MOTES_CHIP));
  const price = useCharm.on(actor.uuid, {
    name: say("EH.Second.Anima.Label"),
    motes,
    willpower: power.willpower,
  });
  return noticePlan(actor, {
    title: name,
    img: iconPath("aura"),
    lines: [animaText(actor, power)],
    changes: [price, ...(await workOf(actor, power, motes, tray))],
  });
}

/** For someone who lays hands on the character. */
export function animaTouchPlan(actor: Exalt, { targets }: Tray): Plan {
  const hazard = touchHazard(actor);
  if (!hazard) throw refusal("EH.Second.Anima.IsDark", { name: nameOf(actor) });
  if (!targets.length) throw refusal("EH.Second.Anima.NoToucher");
  return hazardPlan(actor, hazard, targets);
}
