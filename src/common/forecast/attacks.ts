/** The exact odds of one actor's attacks on another. */
import { gamesOf } from "../../documents/games.ts";
import { refusal } from "../../documents/language.ts";
import { nameOf } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import { maySeeNumbers } from "../../rolls/targets.ts";
import { forecasters, type Forecaster } from "./index.ts";
import { plainAttacks, type Contender } from "./rules/contender.ts";
import { oddsOf, type Odds } from "./rules/outcome.ts";

export interface AttackOdds extends Odds {
  /** What `fire` takes to make the attack. */
  action: string;
  label: string;
}

/** A game that has forecasts, and that all of these play. */
export const gameAmong = (...actors: GameActor[]): string | undefined =>
  [...forecasters.keys()].find((id) => actors.every((actor) => gamesOf(actor).includes(id)));

export const forecasterOf = async (id: string | undefined): Promise<Forecaster | undefined> =>
  (await forecasters.get(id ?? "")?.())?.default;

/** Whether `forecast` would answer this user. */
export const mayForecast = (attacker: GameActor, defender: GameActor): boolean =>
  maySeeNumbers(attacker) && maySeeNumbers(defender) && Boolean(gameAmong(attacker, defender));

/** For one attacker's forecasts on several defenders, at one moment. */
export function forecastsBy(attacker: GameActor) {
  const readings = new Map<string, Contender>();

  return async (defender: GameActor): Promise<AttackOdds[]> => {
    const veiled = [attacker, defender].find((actor) => !maySeeNumbers(actor));
    if (veiled) throw refusal("EH.Forecast.Error.Veiled", { name: nameOf(veiled) });
    const id = gameAmong(attacker, defender);
    const rules = await forecasterOf(id);
    if (!rules)
      throw refusal("EH.Forecast.Error.NoGame", { name: nameOf(attacker), other: nameOf(defender) });
    const key = `${id} ${rules.aimKeyOf?.(attacker, defender) ?? defender.uuid}`;
    const ours = readings.get(key) ?? (await rules.contenderOf(attacker, defender));
    readings.set(key, ours);
    const theirs = await rules.targetOf(defender);
    return plainAttacks(ours).map((attack) => ({
      action: attack.action,
      label: attack.label,
      ...oddsOf(rules.outcomeOf(ours, attack, theirs)),
    }));
  };
}

/** Each attack with nothing armed, against the best free defence. It refuses figures that this user may not see. */
export const forecast = (attacker: GameActor, defender: GameActor) => forecastsBy(attacker)(defender);
