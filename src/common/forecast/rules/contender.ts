/** A fighter as a forecast sees it. Each game adds the figures that its own rules need. */
import { meanOf, type Outcome } from "./outcome.ts";

export interface Attack {
  /** As the actor's roller names it. */
  readonly action: string;
  readonly label: string;
  /** What is armed for it, in words. Absent when nothing is spent. */
  readonly armed?: string;
  /** The chips that arm it, and their price. */
  readonly chips?: Record<string, number | boolean>;
  readonly motes?: number;
  /** The rounds until its maker acts again; 1 unless given. */
  readonly rounds?: number;
}

export interface Contender<Own extends Attack = Attack> {
  readonly name: string;
  /** What is left, counting the loss that takes it out. */
  readonly health: number;
  readonly motes: number;
  /** Each attack with nothing spent, and with each way of spending on it that it can afford. */
  readonly attacks: readonly Own[];
  /** By the health that it goes on to lose, how much its wound penalty grows. */
  readonly penalties: readonly number[];
  /** The chance that being hit first spoils its own attack that round. */
  readonly flinch?: number;
}

/** A moment later in the fight, when wounds have slowed both sides by so much more than now. */
export interface Later {
  readonly attackerPenalty: number;
  readonly defenderPenalty: number;
  /** The attacker's turns so far, up to the game's `openingTurns`. */
  readonly turn: number;
}

export interface FightRules<Own extends Contender = Contender> {
  /** One attack against the best free defence: exactly as it would go now, or as a turn would go `later`. */
  outcomeOf(attacker: Own, attack: Own["attacks"][number], defender: Own, later?: Later): Outcome;
  /** A wound penalty also lowers defences. */
  readonly woundsExpose?: boolean;
  /** How many of a fighter's first turns differ from the rest. */
  readonly openingTurns?: number;
  /** Foes take no turns, and do their harm as an outcome's `backlash`. */
  readonly foesNeverRoll?: boolean;
}

export const mostBy = <Item>(items: readonly Item[], worth: (item: Item) => number): Item | undefined =>
  items
    .map((item) => ({ item, worth: worth(item) }))
    .reduce<{ item: Item; worth: number } | undefined>(
      (best, next) => (best && best.worth >= next.worth ? best : next),
      undefined,
    )?.item;

/** The attack that wounds fastest. A tie goes to the one that is likelier to hit. */
export const bestAttack = (attacks: readonly Attack[], outcomeOf: (attack: Attack) => Outcome) =>
  mostBy(attacks, (attack) => {
    const { losses, hit } = outcomeOf(attack);
    return meanOf(losses) / (attack.rounds ?? 1) + hit * 1e-9;
  });

export const plainAttacks = ({ attacks }: Contender): Attack[] => attacks.filter(({ armed }) => !armed);
