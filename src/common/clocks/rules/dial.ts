/** A clock's face as SVG paths around the origin: a sun with a wedge and a ray for each step. */
import { shareOfNextStep, type Clock } from "./clock.ts";

/** With more steps than this the ring is unbroken, and each ray stands for a share of it. */
const MOST_WEDGES = 12;
const RADIUS = { inner: 21, outer: 35, rayFoot: 39.5, rayTip: 50 };
/** Half the width of the gap between wedges, and of a ray's foot. */
const HALF = { gap: 1.2, ray: 3.6 };

/** `turn` runs clockwise from the top, from 0 to 1. `aside` moves the point further round by that distance. */
function point(radius: number, turn: number, aside = 0): string {
  const angle = turn * 2 * Math.PI + aside / radius;
  return `${(radius * Math.sin(angle)).toFixed(2)} ${(-radius * Math.cos(angle)).toFixed(2)}`;
}

/** Each edge is two arcs, since one cannot be a whole circle. */
function band(from: number, to: number): string {
  const { inner, outer } = RADIUS;
  const middle = (from + to) / 2;
  const gap = Math.min(HALF.gap, (to - from) * inner);
  const arc = (radius: number, sweep: number, end: string) => `A${radius} ${radius} 0 0 ${sweep} ${end}`;
  return [
    `M${point(outer, from, gap)}`,
    arc(outer, 1, point(outer, middle)),
    arc(outer, 1, point(outer, to, -gap)),
    `L${point(inner, to, -gap)}`,
    arc(inner, 0, point(inner, middle)),
    arc(inner, 0, point(inner, from, gap)),
    "Z",
  ].join("");
}

function ray(turn: number, isLong: boolean): string {
  const { rayFoot, rayTip } = RADIUS;
  const [tip, half] = isLong ? [rayTip, HALF.ray] : [(rayFoot + rayTip) / 2, HALF.ray / 2];
  return `M${point(rayFoot, turn, -half)}L${point(tip, turn)}L${point(rayFoot, turn, half)}Z`;
}

export function dialOf(clock: Clock) {
  const size = Math.max(1, clock.size);
  const filled = Math.min(size, clock.filled);
  const share = filled / size;
  const isBroken = size <= MOST_WEDGES;
  const wedges = (from: number, to: number) =>
    Array.from({ length: to - from }, (_, index) => band((from + index) / size, (from + index + 1) / size));
  // Long and short rays alternate, and every wedge has the same number of each.
  const rayCount = 2 * (isBroken ? size * Math.ceil(8 / size) : 10);
  const rays = Array.from({ length: rayCount }, (_, index) => ({
    path: ray((index + 1) / rayCount, index % 2 === 1),
    isLit: (index + 1) * size <= filled * rayCount,
  }));
  const raysThat = (isLit: boolean) => rays.flatMap((one) => (one.isLit === isLit ? one.path : [])).join("");
  const coming = shareOfNextStep(clock);
  return {
    empty: isBroken ? wedges(filled, size).join("") : band(0, 1),
    lit: isBroken ? wedges(0, filled).join("") : filled ? band(0, share) : "",
    coming: coming ? band(share, share + coming / size) : "",
    litRays: raysThat(true),
    darkRays: raysThat(false),
  };
}
