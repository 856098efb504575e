import type { GameActor } from "../../documents/models.ts";
import type { Change } from "../../rolls/change.ts";
import type { Lazy } from "../../ui/view.ts";
import type { Peril } from "../gear/rules/powers.ts";
import type { Field, PoolBonus, Scope } from "../pools/rules/effects.ts";
import type { Guard, Perfection } from "./rules/blows.ts";
import type { DamageKind } from "./rules/damage.ts";
import type { HazardKind } from "./rules/hazards.ts";
import type { Plight } from "./rules/plights.ts";

type ChangeOn<Args> = (uuid: string, args: Args, options: { id: string }) => Change;

/** Where an attack comes from. */
export interface Assault {
  readonly isRanged?: boolean;
  readonly attacker?: GameActor;
}

/** An attack or an influence, as its target meets it. */
export interface Threat extends Assault {
  readonly flurry: string;
  readonly size: number;
  readonly tick: number;
  /** What the target's last action took from its DVs on that tick. */
  readonly dvPenalty: number;
  /** The earlier attacks of this flurry on this target. */
  readonly onslaught: number;
  /** Absent for an influence. */
  readonly kind?: DamageKind;
  readonly isUnexpected: boolean;
  /** A counterattack cannot be countered. */
  readonly isCounter?: boolean;
  /** The defender's own stunt. */
  readonly stunt: number;
}

/** One way to meet a threat. Against an influence, `dv` is the MDV. */
export interface Answer {
  readonly id: string;
  readonly label: string;
  readonly price?: string;
  /** Why the price is not the usual one. */
  readonly remark?: string;
  /** Answers with the same heading are offered as one list. */
  readonly heading?: string;
  readonly guard: Guard;
  /** Dice whose successes raise the DV, and the most that they may add. */
  readonly rolled?: { dice: number; most: number };
  readonly perfection?: Perfection;
  /** It is used, and paid for, only if the attack would otherwise hit. */
  readonly isLastResort?: boolean;
  readonly counters?: boolean;
  /** It meets an unexpected attack as if that were expected. */
  readonly isAlert?: boolean;
  readonly costs?: Change[];
  /** What the defender gains if it works. */
  readonly rewards?: Change[];
}

/** Something that keeps a plight or a kind of hazard from its owner. */
export interface Proof {
  /** The Charm or power that it comes from. */
  readonly name: string;
  readonly against: Plight | HazardKind;
  /** Automatic successes on the roll to resist. Without any, its owner is immune. */
  readonly successes?: number;
}

/** The ratings that clinches, knockdown, stunning and hazards are measured by. */
export interface Physique {
  readonly strength: number;
  readonly dexterity: number;
  readonly stamina: number;
  /** Stamina + Resistance. */
  readonly poise: number;
  readonly isMortal: boolean;
}

/** What a body rolls: to stay standing, to bear pain or poison, to keep a weapon, to wrestle, and to run. */
export type Effort = "footing" | "toughness" | "grip" | "clinch" | "flight";

/** Something that can be added to such a roll. Its label has any price. */
export interface Boost {
  readonly id: string;
  readonly label: string;
  readonly dice?: number;
  readonly successes?: number;
  readonly costs: Change[];
}

/** How one type of actor meets attacks, influence and Charms that are rolled as success pools. */
export interface Defender<Subject = GameActor> {
  /** Its DV, soak and Hardness. Pass `dvPenalty` to get them as they were at the time of an earlier attack. */
  guard(actor: Subject, kind: DamageKind, dvPenalty?: number, assault?: Assault): Guard;
  mdv(actor: Subject, dvPenalty?: number): number;
  /** The defences that it can choose from, if it has a choice. The first uses no Charm. */
  answers?(actor: Subject, threat: Threat): Answer[];
  /** The price of resisting an influence, for an actor who pays in Willpower. */
  resistance?(actor: Subject, influence: { willpower: number; isUnnatural: boolean }): Change;
  appearance?(actor: Subject): number;
  /** The motes that it would have after paying these costs. */
  motes?(actor: Subject, costs: Change[]): Promise<number>;
  /** The action with which it strikes back. */
  counterattack?(actor: Subject): string;
  /** What it can never be talked into going against; blank if nothing. */
  urge(actor: Subject): string;
  /** Its dice to withstand a Charm with one group of Attributes. */
  pool(actor: Subject, field: Field): number;
  isImmune(actor: Subject, charm: string): boolean;
  /** The name of a power of its own that shields it from any of these perils, when a being of that Essence brings them. */
  ward?(actor: Subject, perils: readonly Peril[], essence: number): string | undefined;
  proofs?(actor: Subject): Proof[];
  physique(actor: Subject): Physique;
  /** Its dice, before the penalties of `burdens`. */
  effort(actor: Subject, effort: Effort): number;
  burdens(actor: Subject): PoolBonus[];
  boosts?(actor: Subject, roll: Effort | Field | "virtue"): Boost[];
  /** The DV with which it defends someone else. */
  parry(actor: Subject, dvPenalty: number, assault: Assault): number;
  /** The weapon that disarming would take from it. */
  wielded(actor: Subject): { id: string; name: string } | undefined;
  /** What lifts the penalties and immunities that last a scene, if it has any. */
  endScene(actor: Subject): Change[];
  /** What else the end of a story restores. */
  endStory?(actor: Subject): Change[];
  wound: ChangeOn<{ levels: number; kind: DamageKind }>;
  afflict: ChangeOn<{
    name: string;
    penalty?: number;
    scope?: Scope;
    isImmunity?: boolean;
    willpower?: number;
  }>;
}

/** By Actor sub-type. Against an actor with no entry, a card shows the roll and the players settle the result. */
export const defenders = new Map<string, Lazy<Defender<never>>>();

export const defenderOf = async (actor: GameActor): Promise<Defender | undefined> =>
  (await defenders.get(actor.type)?.())?.default;

/** What a Charm could steal from someone, once they have paid for their defence. */
export const motesLeft = async (actor: GameActor, costs: Change[] = []): Promise<number> =>
  (await (await defenderOf(actor))?.motes?.(actor, costs)) ?? 0;
