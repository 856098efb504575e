/** Where foes arrive on a map. Everything is counted in squares. */

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** How far from the middle of the party the foes gather. */
const STANDOFF = 5;
/** How far from that point a free square is sought. */
const REACH = 30;

const overlap = (a: Area, b: Area): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const holds = (outer: Area, { x, y, width, height }: Area): boolean =>
  x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;

/** Beside the party, on the side with more room; without a party, the middle of the map. */
export function meetingPoint(map: Area, party: readonly Area[]): { x: number; y: number } {
  const middle = { x: Math.floor(map.x + map.width / 2), y: Math.floor(map.y + map.height / 2) };
  if (!party.length) return middle;
  const mean = (axis: "x" | "y") =>
    Math.round(party.reduce((sum, area) => sum + area[axis], 0) / party.length);
  return { x: mean("x") + (mean("x") <= middle.x ? STANDOFF : -STANDOFF), y: mean("y") };
}

/** The nearest free place to a point for each size in turn. On a map that is full, they stand on the point. */
export function placesFor(
  sizes: readonly Pick<Area, "width" | "height">[],
  point: { x: number; y: number },
  map: Area,
  occupied: readonly Area[],
): Area[] {
  const steps = Array.from({ length: 2 * REACH + 1 }, (_, index) => index - REACH);
  const nearest = steps
    .flatMap((across) => steps.map((down) => ({ across, down, distance: Math.hypot(across, down) })))
    .sort((a, b) => a.distance - b.distance);
  const places: Area[] = [];
  for (const { width, height } of sizes) {
    const taken = [...occupied, ...places];
    const free = nearest
      .map(({ across, down }) => ({ x: point.x + across, y: point.y + down, width, height }))
      .find((place) => holds(map, place) && !taken.some((other) => overlap(place, other)));
    places.push(free ?? { ...point, width, height });
  }
  return places;
}
