/** Distances between actors' tokens. Without a map, or with a token hidden, there are none. */
import type { GameActor } from "../../documents/models.ts";
import { yardsIn } from "../../documents/units.ts";

/** A hidden token is not measured even for a GM, whose cards the players read. */
function shownTokensOf(actor: GameActor): TokenDocument[] {
  const tokens = actor.token
    ? [actor.token]
    : (game.scenes.current?.tokens.filter((token) => token.actorLink && token.actorId === actor.id) ?? []);
  return tokens.filter(({ hidden }) => !hidden);
}

function yardsApart(a: TokenDocument, b: TokenDocument): number | undefined {
  const grid = a.parent === b.parent ? a.parent?.grid : undefined;
  const yards = grid && yardsIn(grid.units);
  if (!grid || !yards) return undefined;
  // The stored position is where a moving token will stop.
  const centres = [a, b].map((token) => {
    const { x, y, elevation } = token._source;
    return token.getCenterPoint({ x, y, elevation });
  });
  // A large token is measured from its outermost space.
  const bulk = [a, b].reduce(
    (sum, { width, height }) => sum + Math.max(0, Math.min(width, height) - 1) / 2,
    0,
  );
  return Math.max(0, grid.measurePath(centres, {}).distance - bulk * grid.distance) * yards;
}

/** Between their nearest tokens, to a hundredth of a yard. */
export function yardsBetween(actor: GameActor, other: GameActor): number | undefined {
  const theirs = shownTokensOf(other);
  const all = shownTokensOf(actor).flatMap((own) => theirs.flatMap((token) => yardsApart(own, token) ?? []));
  return all.length ? Math.round(100 * Math.min(...all)) / 100 : undefined;
}

/** To each target that the map can measure, nearest first. */
export const yardsTo = (actor: GameActor, targets: GameActor[]): number[] =>
  targets
    .flatMap((target) => (target.uuid === actor.uuid ? [] : (yardsBetween(actor, target) ?? [])))
    .sort((a, b) => a - b);

/**
 * Whether two actors are within a radius. True if the map cannot measure them, or if the radius is 0, which means no
 * limit.
 */
export const isWithin = (radius: number, actor: GameActor, other: GameActor): boolean =>
  !radius || (yardsBetween(actor, other) ?? 0) <= radius;
