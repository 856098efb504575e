/** Places the Circle's members on a ring, as percentages of the diagram's width and height. */
export interface Place {
  x: number;
  y: number;
}

/** Distances are in pixels, for a diagram of this width. */
const WIDTH = 640;
const MARGIN = { x: 70, y: 62 };
const HEIGHT = { least: 310, most: 480, each: 40, ofPair: 150 };

export function ringOf(count: number): { height: number; places: Place[] } {
  const height =
    count < 3 ? HEIGHT.ofPair : Math.min(HEIGHT.most, Math.max(HEIGHT.least, 130 + count * HEIGHT.each));
  if (count === 1) return { height, places: [{ x: 50, y: 50 }] };
  // A pair stands side by side, and four in a square.
  const start = -Math.PI / 2 - (count === 2 || count === 4 ? Math.PI / count : 0);
  const angles = Array.from({ length: count }, (_, index) => start + (2 * Math.PI * index) / count);
  const [highest, lowest] = [Math.min(...angles.map(Math.sin)), Math.max(...angles.map(Math.sin))];
  const top = (100 * MARGIN.y) / height;
  const places = angles.map((angle) => ({
    x: 50 + (50 - (100 * MARGIN.x) / WIDTH) * Math.cos(angle),
    y: count === 2 ? 50 : top + ((100 - 2 * top) * (Math.sin(angle) - highest)) / (lowest - highest),
  }));
  return { height, places };
}

/** The place that lies `distance` pixels from one place toward another. */
export function toward(from: Place, to: Place, distance: number, height: number): Place {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const share = distance / Math.hypot((dx * WIDTH) / 100, (dy * height) / 100);
  return { x: from.x + dx * share, y: from.y + dy * share };
}
