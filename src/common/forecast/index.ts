/** What a game supplies for its fights to be forecast. The work loads on first use, from the other files here. */
import type { GameActor } from "../../documents/models.ts";
import type { Lazy } from "../../ui/view.ts";
import type { Cuts } from "./rules/bands.ts";
import type { Contender, FightRules } from "./rules/contender.ts";
import type { Course } from "./rules/fight.ts";
import type { Outcome } from "./rules/outcome.ts";

/** A defence that costs something, and what it makes of one attack. */
export interface BoughtDefence {
  label: string;
  outcome: Outcome;
}

export interface Forecaster<Own extends Contender = Contender> extends FightRules<Own> {
  /**
   * With a `target`, its attacks are only those that one click would make now: with nothing spent, at that range, and at
   * that place in a flurry.
   */
  contenderOf(actor: GameActor, target?: GameActor): Promise<Own>;
  /** As the target of one attack. Its own attacks are left out, unless `outcomeOf` reads them. */
  targetOf(actor: GameActor): Own | Promise<Own>;
  /** Targets with the same key are attacked alike, so one reading of the attacker serves them all. */
  aimKeyOf?(actor: GameActor, target: GameActor): string;
  /** The defences that the defender can afford against an attack, or at least the best of them. */
  boughtDefences?(
    attacker: Own,
    attack: Own["attacks"][number],
    defender: Own,
  ): BoughtDefence[] | Promise<BoughtDefence[]>;
  /** Where this game's estimates of the toll pass from one band to the next. `npm run playtest` fits them. */
  readonly cuts: Cuts;
  /** A fight's length in words, if this game does not count it in rounds. */
  lengthOf?(course: Course): string;
}

/** By game. */
export const forecasters = new Map<string, Lazy<Forecaster>>();

/** For `game.system.api`. */
export const forecast = async (attacker: unknown, defender: unknown) =>
  (await import("./macro.ts")).forecastForMacro(attacker, defender);
