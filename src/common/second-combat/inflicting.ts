/** Putting someone in a plight, and the dice with which they resist one. */
import type { GameActor } from "../../documents/models.ts";
import type { Status } from "../../documents/vitals.ts";
import type { Change } from "../../rolls/change.ts";
import { diceAgainstFire } from "../gear/wards.ts";
import { bearingOn, totalOf } from "../pools/rules/effects.ts";
import { diceOf } from "../pools/rules/outcomes.ts";
import { defenderOf, type Effort, type Proof } from "./defenders.ts";
import { isExtra } from "./models/stance.ts";
import { clinching, forTicks, inflict, relieve } from "./plight-changes.ts";
import type { Plight } from "./rules/plights.ts";

const proofsAgainst = async (target: GameActor, peril: Proof["against"] | undefined) =>
  ((await defenderOf(target))?.proofs?.(target) ?? []).filter(({ against }) => against === peril);

/** The name of whatever makes someone immune, if anything does. */
export const immunityTo = async (target: GameActor, peril: Proof["against"]): Promise<string | undefined> =>
  (await proofsAgainst(target, peril)).find(({ successes }) => !successes)?.name;

/** The automatic successes that someone has against any of these. */
export async function helpAgainst(target: GameActor, perils: readonly Proof["against"][]): Promise<number> {
  const proofs = await Promise.all(perils.map((peril) => proofsAgainst(target, peril)));
  return Math.max(0, ...proofs.map((held) => held.reduce((sum, { successes = 0 }) => sum + successes, 0)));
}

/** The pool that someone resists with, under their wounds and other penalties. */
export async function resistingPool(target: GameActor, effort: Effort, peril?: Proof["against"]) {
  const defender = await defenderOf(target);
  const totals = totalOf(bearingOn(defender?.burdens(target) ?? [], "check", "physical"));
  const helped = await helpAgainst(target, peril ? [peril] : []);
  const geared = peril === "fire" ? diceAgainstFire(target) : 0;
  return {
    dice: diceOf((defender?.effort(target, effort) ?? 0) + geared, totals),
    automatic: totals.success + helped,
    singleTens: isExtra(target),
  };
}

/** Some plights as they would take one victim. A card stores this, since applying them changes the victim. */
export interface Mishap {
  plights: Plight[];
  /** What they would drop. */
  weapon: string;
  weaponName: string;
}

export async function mishapOf(target: GameActor, wanted: readonly Plight[]): Promise<Mishap> {
  const held = wanted.includes("disarmed") ? (await defenderOf(target))?.wielded(target) : undefined;
  const plights: Plight[] = [];
  for (const plight of new Set(wanted))
    if ((plight !== "disarmed" || held) && !(await immunityTo(target, plight))) plights.push(plight);
  return { plights, weapon: held?.id ?? "", weaponName: held?.name ?? "" };
}

interface Terms {
  /** Makes the changes' ids unique on their card. */
  id: string;
  /** The UUID of whoever would hold a clinch. */
  by?: string;
  /** For breaking out of a clinch that nobody holds. */
  difficulty?: number;
  /** When a stun ends. */
  battle?: string;
  until?: number;
}

export const mishapChanges = (
  uuid: string,
  mishap: Mishap,
  { id, by, difficulty, battle, until }: Terms,
): Change[] =>
  mishap.plights.flatMap((plight) => {
    if (plight === "clinched" && by) return clinching(by, uuid, id);
    const { weapon, weaponName } = mishap;
    const details = {
      prone: {},
      stunned: { battle, until },
      clinched: { difficulty },
      disarmed: { weapon, weaponName },
    };
    return inflict.on(uuid, { plight, ...details[plight] }, { id: `${id}-${plight}` });
  });

/** The changes that put someone in some plights now, less any that they are immune to. `ticks` limits a stun. */
export async function inflicting(
  target: GameActor,
  plights: readonly Plight[],
  { id = "plight", by, ticks }: { id?: string; by?: GameActor; ticks?: number } = {},
): Promise<Change[]> {
  const terms = { id, by: by?.uuid, ...(ticks ? forTicks(target, ticks) : {}) };
  return mishapChanges(target.uuid, await mishapOf(target, plights), terms);
}

const BY_STATUS: Partial<Record<Status, Plight>> = {
  prone: "prone",
  pinned: "clinched",
  disarmed: "disarmed",
};

/** What a click on a token's status icon does. */
export async function statusChange(
  actor: GameActor,
  status: Status,
  isOn: boolean,
): Promise<Change | undefined> {
  const plight = BY_STATUS[status];
  if (!plight) return undefined;
  return isOn ? (await inflicting(actor, [plight]))[0] : relieve.on(actor.uuid, { plight });
}
