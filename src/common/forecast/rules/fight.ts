/**
 * The likely course of a whole fight, worked out without dice.
 *
 * Each fighter has a chance of having lost each amount of health. Turns come in order, and each moves those chances by
 * the exact outcome of an attack, weighed by the chance that its maker still stands. Fighters' fates are treated as
 * independent, which is what makes this an estimate. The party gangs up on the frailest foe, foes strike at random,
 * and motes go to attacks for as long as they last.
 */
import { bestAttack, plainAttacks, type Attack, type Contender, type FightRules } from "./contender.ts";
import type { Chances, Outcome } from "./outcome.ts";

export interface Course {
  /** What it costs the party, from 0 to 1: half for the share of health lost, and half for the share who fall. */
  toll: number;
  rounds: number;
  /** The turns that the party takes. */
  turns: number;
  /** It was still undecided after `LONGEST_FIGHT`. */
  isEndless: boolean;
}

export const LONGEST_FIGHT = 30;
const NEGLIGIBLE = 0.002;
const UNDECIDED = 0.5;

/** One member of the party's part in the toll. */
export const tollOf = (shareLost: number, fallen: number): number => (shareLost + fallen) / 2;

class Fighter {
  /** The chance of having lost each amount of health. The last is of having fallen. */
  readonly lost: Float64Array;
  motes: number;
  turn = 0;
  /** The hits that it can expect to have taken in the round `jarredIn`. */
  jars = 0;
  jarredIn = 0;

  constructor(
    readonly contender: Contender,
    /** When it next acts, in rounds. */
    public due: number,
  ) {
    this.lost = new Float64Array(contender.health + 1).fill(1, 0, 1);
    this.motes = contender.motes;
  }

  get standing(): number {
    return Math.max(0, 1 - (this.lost[this.contender.health] ?? 1));
  }

  /** Its mean wound penalty, given that it stands. */
  get penalty(): number {
    const { penalties, health } = this.contender;
    let sum = 0;
    for (let lost = 0; lost < health; lost++) sum += (this.lost[lost] ?? 0) * (penalties[lost] ?? 0);
    return Math.round(sum / this.standing);
  }

  get toll(): number {
    const mean = this.lost.reduce((sum, chance, lost) => sum + chance * lost, 0);
    return tollOf(mean / this.contender.health, 1 - this.standing);
  }

  /** With the chance `share`, it suffers the losses that go with how hurt it already is. */
  suffer(share: number, lossesAt: (lost: number) => Chances): void {
    const { health } = this.contender;
    // Downwards, so that what has just moved is not moved again.
    for (let lost = health - 1; lost >= 0; lost--) {
      const struck = (this.lost[lost] ?? 0) * share;
      if (struck < NEGLIGIBLE ** 2) continue;
      const losses = lossesAt(lost);
      for (let loss = 1; loss < losses.length; loss++) {
        const [moved, to] = [struck * (losses[loss] ?? 0), Math.min(health, lost + loss)];
        this.lost[lost] = (this.lost[lost] ?? 0) - moved;
        this.lost[to] = (this.lost[to] ?? 0) + moved;
      }
    }
  }
}

/** How one contender attacks another. Copies of a foe share it. */
class Pairing {
  readonly plain: Attack | undefined;
  readonly bought: Attack | undefined;
  readonly #known = new Map<number, Outcome>();

  constructor(
    readonly rules: FightRules,
    readonly attacker: Contender,
    readonly defender: Contender,
  ) {
    const opening = (attack: Attack) => this.outcome(attack, 0, 0, Infinity);
    this.plain = bestAttack(plainAttacks(attacker), opening);
    this.bought = bestAttack(attacker.attacks, opening);
  }

  outcome(attack: Attack, attackerPenalty: number, lost: number, turns: number): Outcome {
    const { rules, attacker, defender } = this;
    const defenderPenalty = rules.woundsExpose ? (defender.penalties[lost] ?? 0) : 0;
    const turn = Math.min(turns, rules.openingTurns ?? 0);
    const key =
      ((attacker.attacks.indexOf(attack) * 256 + attackerPenalty) * 256 + defenderPenalty) * 16 + turn;
    const outcome =
      this.#known.get(key) ??
      rules.outcomeOf(attacker, attack, defender, { attackerPenalty, defenderPenalty, turn });
    this.#known.set(key, outcome);
    return outcome;
  }
}

const anyStanding = (side: Fighter[]) => 1 - side.reduce((none, { standing }) => none * (1 - standing), 1);

/** For each target, the chance of being the one attacked if it stands: it is, once all before it have fallen. */
function inOrder(targets: Fighter[]): number[] {
  let reached = 1;
  return targets.map(({ standing }) => {
    const share = reached;
    reached *= 1 - standing;
    return share;
  });
}

/** The same, where any who stands is as likely as another. */
function atRandom(targets: Fighter[]): number[] {
  const count = targets.reduce((sum, { standing }) => sum + standing, 0);
  const shares = targets.map(({ standing }) => 1 / (1 + count - standing));
  const total = targets.reduce((sum, { standing }, at) => sum + standing * (shares[at] ?? 0), 0);
  return shares.map((share) => Math.min(1, (share * anyStanding(targets)) / total));
}

/** Nobody knows yet who will be quickest, so each side's first turns are spread over the first round. */
const lineUp = (side: readonly Contender[]) =>
  side.map((contender, at) => new Fighter(contender, (at + 0.5) / side.length));

/** Everyone given must have health left. */
export function courseOf(rules: FightRules, foes: readonly Contender[], party: readonly Contender[]): Course {
  const [ours, theirs] = [lineUp(party), lineUp(foes.toSorted((a, b) => a.health - b.health))];
  const pairings = new Map<Contender, Map<Contender, Pairing>>();
  function pairingOf(attacker: Contender, defender: Contender): Pairing {
    const own = pairings.get(attacker) ?? new Map<Contender, Pairing>();
    const pairing = own.get(defender) ?? new Pairing(rules, attacker, defender);
    pairings.set(attacker, own.set(defender, pairing));
    return pairing;
  }

  function takeTurn(fighter: Fighter, targets: Fighter[], shares: number[]): void {
    const { contender, standing, penalty, turn } = fighter;
    const round = Math.floor(fighter.due);
    const steady = fighter.jarredIn === round ? Math.exp(-fighter.jars * (contender.flinch ?? 0)) : 1;
    let [rounds, motes, aimed] = [0, 0, 0];
    for (const [at, target] of targets.entries()) {
      const share = shares[at] ?? 0;
      const isTarget = share * target.standing;
      if (isTarget < NEGLIGIBLE) continue;
      const { plain, bought } = pairingOf(contender, target.contender);
      const attack = (bought?.motes ?? 0) <= fighter.motes ? bought : plain;
      if (!attack) continue;
      const outcomeAt = (lost: number) =>
        pairingOf(contender, target.contender).outcome(attack, penalty, lost, turn);
      const { hit, backlash } = outcomeAt(0);
      target.suffer(share * standing * steady, (lost) => outcomeAt(lost).losses);
      target.jars = (target.jarredIn === round ? target.jars : 0) + share * standing * steady * hit;
      target.jarredIn = round;
      if (backlash) fighter.suffer(isTarget, () => backlash);
      aimed += isTarget;
      rounds += isTarget * (attack.rounds ?? 1);
      motes += isTarget * (attack.motes ?? 0);
    }
    fighter.due += aimed ? rounds / aimed : 1;
    fighter.motes -= aimed ? motes / aimed : 0;
    fighter.turn += 1;
  }

  const acting = rules.foesNeverRoll ? ours : [...ours, ...theirs];
  const goesOn = () => anyStanding(ours) * anyStanding(theirs);
  let [now, rounds, turns] = [0, 0, 0];
  while (now < LONGEST_FIGHT && goesOn() > 5 * NEGLIGIBLE) {
    const next = acting.reduce((first, fighter) => (fighter.due < first.due ? fighter : first));
    rounds += goesOn() * (next.due - now);
    now = next.due;
    if (next.standing < NEGLIGIBLE) next.due += 1;
    else if (ours.includes(next)) {
      turns += next.standing * anyStanding(theirs);
      takeTurn(next, theirs, inOrder(theirs));
    } else takeTurn(next, ours, atRandom(ours));
  }
  const toll = ours.reduce((sum, fighter) => sum + fighter.toll, 0) / ours.length;
  return { toll, rounds, turns, isEndless: goesOn() > UNDECIDED };
}
