/**
 * Where each entry of a list stands in a new version of it, as `[old, new]` for those that move. Entries are matched
 * by their text. One that was reworded keeps its place, and one that is gone has no new place.
 */
export function movedPlaces(
  before: readonly string[],
  after: readonly string[],
): [number, number | undefined][] {
  const free = new Set(after.keys());
  const claim = (place: number | undefined) =>
    place !== undefined && free.delete(place) ? place : undefined;
  const unmoved = before.map((text, place) => (after[place] === text ? claim(place) : undefined));
  const matched = before.map(
    (text, place) => unmoved[place] ?? claim([...free].find((other) => after[other] === text)),
  );
  return matched
    .map((next, place): [number, number | undefined] => [place, next ?? claim(place)])
    .filter(([place, next]) => place !== next);
}
