/** A round of combat: every set in turn, widest first and then highest. */
import { TOP_FACE } from "../../../../dice/sets.ts";
import type { PlayedSet } from "../dice/alterations.ts";
import { canGobble, diceToRuin, gobbleDiceOf, narrowed, precedenceOf, timingOf } from "../dice/contests.ts";
import { hitWith, NO_HIT, spread, type Hit, type WeaponDamage } from "./attack.ts";
import { isStanding, takeHit, type Aftermath, type Body } from "./bodies.ts";
import { MANEUVERS, type Maneuver, type ManeuverKey } from "./maneuvers.ts";

/** A set, and the declared action that it carries. */
export interface Move {
  id: string;
  fighter: string;
  role: Maneuver["role"];
  set: PlayedSet;
  threshold: number;
  /** Who is attacked. A defence guards its own fighter. */
  targets: string[];
  /** Those whom a defence guards besides. */
  covers?: string[];
  weapon: WeaponDamage;
  maneuver: ManeuverKey;
}

export interface Blow extends Omit<Aftermath<Body>, "body"> {
  target: string;
  hit: Hit;
  drops: boolean;
}

/** What became of a move. */
export interface MoveResult {
  move: Move;
  /** The set as it was when it acted or failed. */
  set: PlayedSet;
  fate: "acts" | "gobbled" | "spoiled" | "fallen";
  gobbled: number;
  /** Dice lost because its fighter was hit first. */
  lost: number;
  blows: Blow[];
}

export interface RoundChoices {
  /** By attack, the most gobble dice that its target will spend on it. */
  gobbleLimits?: Record<string, number>;
  /** By fighter, the move that gives up a die when the fighter is hit. */
  sacrifices?: Record<string, string>;
}

const isDefence = (beat: MoveResult) => beat.move.role === "defence";

/** A defence that gobbles any height must be up before every attack of its own speed. */
const reachOf = (beat: MoveResult) =>
  isDefence(beat) && beat.set.knacks?.anyHeight ? TOP_FACE : beat.set.height;

const actsBefore = (a: MoveResult, b: MoveResult): number =>
  precedenceOf(b.set) - precedenceOf(a.set) ||
  timingOf(b.set) - timingOf(a.set) ||
  reachOf(b) - reachOf(a) ||
  Number(isDefence(b)) - Number(isDefence(a));

class Round {
  readonly #bodies: Record<string, Body>;
  readonly #choices: RoundChoices;
  readonly #done: MoveResult[] = [];
  readonly #gobbleDice = new Map<MoveResult, number>();
  #waiting: MoveResult[];

  constructor(bodies: Record<string, Body>, moves: Move[], choices: RoundChoices) {
    this.#bodies = { ...bodies };
    this.#choices = choices;
    this.#waiting = moves.map((move) => ({
      move,
      set: move.set,
      fate: "acts",
      gobbled: 0,
      lost: 0,
      blows: [],
    }));
  }

  play(): MoveResult[] {
    for (this.#dropFallen(); this.#waiting.length; this.#dropFallen()) {
      const [next] = this.#waiting.sort(actsBefore);
      // Identical sets act at once, so none of them can spoil another.
      const together = this.#waiting.filter((beat) => next && actsBefore(beat, next) === 0);
      const acting = together.filter((beat) => !this.#gobble(beat));
      for (const beat of acting) this.#finish(beat, "acts");
      for (const beat of acting) this.#act(beat);
    }
    return this.#done;
  }

  #finish(beat: MoveResult, fate: MoveResult["fate"]): void {
    this.#waiting = this.#waiting.filter((other) => other !== beat);
    this.#done.push(Object.assign(beat, { fate }));
  }

  #isStanding(fighter: string): boolean {
    const body = this.#bodies[fighter];
    return !body || isStanding(body);
  }

  #dropFallen(): void {
    for (const beat of this.#waiting) if (!this.#isStanding(beat.move.fighter)) this.#finish(beat, "fallen");
  }

  /** Whether the attack lost any dice. If it still stands, it waits for its new, slower turn. */
  #gobble(attack: MoveResult): boolean {
    const { id, role, targets, threshold, fighter } = attack.move;
    const before = attack.gobbled;
    const struck = targets.slice(0, 1 + (attack.set.knacks?.sweep ?? 0));
    for (const [defence, dice] of this.#gobbleDice) {
      const guarded = [defence.move.fighter, ...(defence.move.covers ?? [])];
      const guards = role === "attack" && struck.some((target) => guarded.includes(target));
      if (!guards || !this.#isStanding(defence.move.fighter) || !canGobble(defence.set, attack.set)) continue;
      const allowed = (this.#choices.gobbleLimits?.[id] ?? Infinity) - attack.gobbled;
      const spent = Math.max(0, Math.min(dice, allowed, diceToRuin(attack.set, threshold)));
      this.#gobbleDice.set(defence, dice - spent);
      attack.gobbled += spent;
      attack.set = narrowed(attack.set, spent);
      if (attack.set.width >= threshold) continue;
      this.#finish(attack, "gobbled");
      if (MANEUVERS[defence.move.maneuver].returns) {
        this.#strike(defence, fighter, { ...NO_HIT, width: spent, height: defence.set.height, shock: spent });
      }
      const area = defence.set.knacks?.riposte;
      if (area) this.#strike(defence, fighter, { ...NO_HIT, area });
      return true;
    }
    return attack.gobbled > before;
  }

  #act(beat: MoveResult): void {
    const { role, weapon, maneuver, targets } = beat.move;
    if (role === "defence") this.#gobbleDice.set(beat, gobbleDiceOf(beat.set));
    if (role !== "attack") return;
    for (const { target, hit } of spread(
      hitWith(weapon, maneuver, beat.set),
      targets,
      beat.set.knacks?.sweep,
    ))
      this.#strike(beat, target, hit);
  }

  #strike(beat: MoveResult, target: string, hit: Hit): void {
    const before = this.#bodies[target];
    if (!before) return;
    const { body, ...aftermath } = takeHit(before, hit);
    this.#bodies[target] = body;
    beat.blows.push({ ...aftermath, target, hit, drops: isStanding(before) && !isStanding(body) });
    const jarred = aftermath.losesDie ? 1 + (beat.set.knacks?.jar ?? 0) : 0;
    const lost = isStanding(body) ? jarred + aftermath.routed : 0;
    for (let die = 0; die < lost; die++) this.#loseDie(target);
  }

  /** Unless told otherwise, a fighter gives up a die that a set can spare, or else the last set to act. */
  #loseDie(fighter: string): void {
    const own = this.#waiting
      .filter((beat) => beat.move.fighter === fighter && !beat.set.knacks?.firm)
      .sort(actsBefore);
    const loser =
      own.find((beat) => beat.move.id === this.#choices.sacrifices?.[fighter]) ??
      own.findLast((beat) => beat.set.width > beat.move.threshold) ??
      own.at(-1);
    if (!loser) return;
    loser.lost += 1;
    loser.set = narrowed(loser.set, 1);
    if (loser.set.width < loser.move.threshold) this.#finish(loser, "spoiled");
  }
}

/** Every move's fate, in the order that it was settled. Nothing passed in is changed. */
export const resolveRound = (
  bodies: Record<string, Body>,
  moves: Move[],
  choices: RoundChoices = {},
): MoveResult[] => new Round(bodies, moves, choices).play();
