/** Reads the two sides of a fight from their actors. */
import { gamesOf } from "../../documents/games.ts";
import type { GameActor } from "../../documents/models.ts";
import { maySeeNumbers } from "../../rolls/targets.ts";
import { forecasterOf, gameAmong } from "./attacks.ts";
import type { Forecaster } from "./index.ts";
import type { Contender } from "./rules/contender.ts";

/** An actor of the world or of a compendium, alone or with a count of copies. */
export type Foe = GameActor | { actor: GameActor; count: number };

export interface Sides {
  rules: Forecaster;
  /** One entry for each copy. */
  foes: Contender[];
  party: Contender[];
}

/** More copies than this would change no verdict, and only slow it. */
const MOST_COPIES = 50;

const copiesOf = (foe: Foe): GameActor[] =>
  "count" in foe ? Array.from({ length: Math.min(MOST_COPIES, foe.count) }, () => foe.actor) : [foe];

/**
 * Returns a reader of line-ups against one party, which reads each actor only once. Whoever has fallen, or does not
 * play the game of the first foe who shares one with the party, is left out. It gives nothing if that leaves a side
 * empty, or if this user may not see someone's figures.
 */
export function sidesAgainst(party: readonly GameActor[]) {
  const known = new Map<Forecaster, Map<GameActor, Promise<Contender>>>();

  async function standing(rules: Forecaster, actors: GameActor[]): Promise<Contender[]> {
    const read = known.get(rules) ?? new Map<GameActor, Promise<Contender>>();
    known.set(rules, read);
    for (const actor of actors) if (!read.has(actor)) read.set(actor, rules.contenderOf(actor));
    const contenders = await Promise.all(actors.flatMap((actor) => read.get(actor) ?? []));
    return contenders.filter(({ health }) => health > 0);
  }

  return async (lineUp: readonly Foe[]): Promise<Sides | undefined> => {
    const copies = lineUp.flatMap(copiesOf);
    const id = [...new Set(copies)].flatMap((foe) =>
      party.flatMap((member) => gameAmong(foe, member) ?? []),
    )[0];
    const rules = await forecasterOf(id);
    const playing = (actors: readonly GameActor[]) =>
      actors.filter((actor) => gamesOf(actor).includes(id ?? ""));
    if (!rules || !playing([...copies, ...party]).every(maySeeNumbers)) return undefined;
    const sides = {
      rules,
      foes: await standing(rules, playing(copies)),
      party: await standing(rules, playing(party)),
    };
    return sides.foes.length && sides.party.length ? sides : undefined;
  };
}
