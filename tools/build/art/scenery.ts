/** What the backdrops share, all seen from above. Light comes from the top left. */
import * as svg from "./svg.ts";
import { at, circle, el, group, line, oval, polar, polygon, rect, shape, times } from "./svg.ts";
import type { Chance, Drawing, Point } from "./svg.ts";

/** A square of the grid, which is one yard. */
export const SQUARE = 100;
export const [WIDTH, HEIGHT] = [30 * SQUARE, 20 * SQUARE];
export const CENTRE: Point = [WIDTH / 2, HEIGHT / 2];

export interface Backdrop {
  /** The colour around the picture. */
  readonly surround: string;
  draw(): string;
}

export const cover = (fill: string, more = {}) => rect(0, 0, WIDTH, HEIGHT, fill, more);
export const anywhere = (chance: Chance): Point => chance.near(CENTRE, WIDTH / 2, HEIGHT / 2);

const PLAIN_COLOUR = { "color-interpolation-filters": "sRGB" };

/** Noise is slow to draw, so one small tile of it is repeated. */
function noise(id: string, size: number, baseFrequency: number, numOctaves: number): Drawing {
  const turbulence = el("feTurbulence", {
    type: "fractalNoise",
    baseFrequency,
    numOctaves,
    stitchTiles: "stitch",
  });
  const grey = el("feColorMatrix", { values: "1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 0 0 0 0 1" });
  return [
    el("filter", { id: `${id}-noise`, x: 0, y: 0, width: 1, height: 1, ...PLAIN_COLOUR }, turbulence, grey),
    tile(id, size, size, rect(0, 0, size, size, "#888", { filter: `url(#${id}-noise)` })),
  ];
}

export const tile = (id: string, width: number, height: number, ...parts: Drawing[]) =>
  el("pattern", { id, width, height, patternUnits: "userSpaceOnUse" }, parts);

export const blend = (mode: string, opacity = 1) => ({ style: `mix-blend-mode:${mode}`, opacity });

/** Broad stains, for bare ground. */
export const mottle = (opacity: number) => cover("url(#mottle)", blend("overlay", opacity));

/** A whole backdrop, with grain and darkened edges. */
export const backdrop = (surround: string, ...parts: Drawing[]): string =>
  svg.picture(
    WIDTH,
    HEIGHT,
    noise("grain", 250, 0.24, 2),
    noise("mottle", 1000, 0.01, 4),
    el(
      "filter",
      { id: "soft", x: "-10%", y: "-70%", width: "120%", height: "240%", ...PLAIN_COLOUR },
      el("feGaussianBlur", { stdDeviation: 7 }),
    ),
    el("radialGradient", { id: "edges", r: 0.74 }, [
      el("stop", { offset: 0.5, stopColor: surround, stopOpacity: 0 }),
      el("stop", { offset: 1, stopColor: surround, stopOpacity: 0.82 }),
    ]),
    parts,
    cover("url(#grain)", blend("overlay", 0.36)),
    cover("url(#edges)"),
  );

/** Draws its parts as one soft shadow. */
export const shadows = (colour: string, opacity: number, ...parts: Drawing[]) =>
  group({ fill: colour, opacity, filter: "url(#soft)" }, parts);

/** The ground that a box shades, reaching `dx` and `dy` past it. */
export function boxShadow(
  [x, y]: Point,
  width: number,
  depth: number,
  turn: number,
  [dx, dy]: Point,
): Drawing {
  return times(7, (step) =>
    at(
      [x + (dx * step) / 6, y + (dy * step) / 6],
      turn,
      rect(-width / 2, -depth / 2, width, depth, "inherit"),
    ),
  );
}

export const glow = (centre: Point, radius: number, haze: string, opacity: number) =>
  circle(centre, radius, `url(#${haze})`, blend("screen", opacity));

/** Courses of uneven stones that repeat without a seam. */
export function paving(id: string, chance: Chance, [wide, deep]: Point, colours: string[], corner: number) {
  const [across, down] = [8, 8];
  const stones = times(down, (row) => {
    const shift = chance.between(0.2, 0.8) * wide;
    const joints = times(across, (index) => (index + (index ? chance.between(-0.22, 0.22) : 0)) * wide);
    return joints.map((left, index) => {
      const [length, fill] = [(joints[index + 1] ?? across * wide) - left, chance.pick(colours)];
      const stone = (x: number) => rect(x + 2, row * deep + 2, length - 4, deep - 4, fill, { rx: corner });
      return [stone(left + shift), index >= across - 2 ? stone(left + shift - across * wide) : ""];
    });
  });
  return tile(id, across * wide, down * deep, stones);
}

/** One ring of flagstones. */
export function flagstones(
  chance: Chance,
  centre: Point,
  [inner, outer]: Point,
  colours: string[],
  joint: string,
) {
  const count = Math.round((inner + outer) / 34);
  const start = chance.between(0, 30);
  return times(count, (index) => {
    const angles = times(4, (step) => start + (360 * (index + step / 3)) / count);
    const corners = [
      ...angles.map((a) => polar(centre, outer, a)),
      ...angles.reverse().map((a) => polar(centre, inner, a)),
    ];
    return shape(polygon(corners), chance.pick(colours), svg.outline(joint, 4));
  });
}

export type Slopes = readonly [lit: string, side: string, shaded: string, ridge: string];

/** A hipped roof of tiles, with upturned corners. */
export function roof(
  centre: Point,
  width: number,
  depth: number,
  turn: number,
  [lit, side, shaded, ridge]: Slopes,
) {
  const [x, y] = [width / 2, depth / 2];
  const end = x - y * 0.8;
  const ribs = times(Math.floor(width / 24), (index) => {
    const along = -x + 14 + index * 24;
    const from = Math.max(0, (Math.abs(along) - end) / 0.8);
    return `M${along} ${-y}V${-from}M${along} ${from}V${y}`;
  });
  const endRibs = times(Math.floor(depth / 24), (index) => {
    const along = -y + 14 + index * 24;
    const from = end + Math.abs(along) * 0.8;
    return `M${-x} ${along}H${-from}M${from} ${along}H${x}`;
  });
  const courses = [0.25, 0.5, 0.75].map((part) => {
    const [across, down] = [end + y * part * 0.8, y * part];
    return `M${-across} ${-down}H${across}V${down}H${-across}Z`;
  });
  const hips = `M${-x - 12} ${-y - 14}L${-end} 0L${-x - 12} ${y + 14}M${x + 12} ${-y - 14}L${end} 0L${x + 12} ${y + 14}M${-end - 24} 0H${end + 24}`;
  return at(centre, turn, [
    rect(-x, -y, width, depth, shaded, svg.outline("#000", 6, 0.45)),
    shape(`M${-x} ${-y}H${x}L${end} 0H${-end}Z`, lit),
    shape(`M${-x} ${-y}V${y}L${-end} 0Z`, side),
    line([...ribs, ...endRibs].join(""), "#000", 7, { opacity: 0.24, strokeLinecap: "butt" }),
    line(courses.join(""), "#000", 3, { opacity: 0.18 }),
    line(hips, "#000", 24, { opacity: 0.35 }),
    line(hips, ridge, 13),
  ]);
}

/** A leafy crown. Its colours run from shade to light. */
export function crown(chance: Chance, [x, y]: Point, radius: number, colours: string[]): Drawing {
  const boughs = times(Math.round(radius / 16), (index) => {
    const outward = 1 - index / Math.round(radius / 16);
    return polar([x, y], Math.sqrt(outward) * radius * 0.76, index * 137.5);
  });
  const size = 34 + radius * 0.22;
  return [
    circle([x, y], radius * 0.85, colours[0] ?? "none"),
    boughs.map(([across, down]) =>
      colours.map((fill, layer) => {
        const [shift, reach] = [layer * size * 0.1, size * (1 - layer * 0.19)];
        return shape(
          svg.rounded(
            chance.blob([across - shift, down - shift], reach, reach, 26 - layer * 3, 0.16 + layer * 0.07),
          ),
          fill,
        );
      }),
    ),
  ];
}

/** Blades of grass or reed, as path data. */
export const tuft = (chance: Chance, root: Point, length: number, blades = 5): string =>
  times(blades, () =>
    svg.through([root, polar(root, length * chance.between(0.5, 1), chance.between(-160, -20))]),
  ).join("");

/** Someone in a crowd: shoulders, and a head or a hat. */
export const figure = (place: Point, turn: number, coat: string, head: string, headSize = 14): Drawing => [
  oval([place[0] + 12, place[1] + 12], 32, 27, "#000", { opacity: 0.2 }),
  at(place, turn, [
    oval([0, 0], 18, 31, coat, svg.outline("#000", 2.5, 0.5)),
    circle([3, 0], headSize, head, svg.outline("#000", 2.5, 0.45)),
  ]),
  circle([place[0] - 2, place[1] - 4], headSize * 0.42, "#fff", { opacity: 0.2 }),
];

export const rock = (chance: Chance, [x, y]: Point, size: number, shade: string, light: string): Drawing => [
  shape(polygon(chance.blob([x + size * 0.3, y + size * 0.3], size, size, 7)), "#000", { opacity: 0.22 }),
  shape(polygon(chance.blob([x, y], size, size * 0.85, 7)), shade),
  shape(polygon(chance.blob([x - size * 0.18, y - size * 0.2], size * 0.68, size * 0.55, 6)), light),
];

/** A two-wheeled cart that points along its turn. */
export const cart = (place: Point, turn: number, ...load: Drawing[]) =>
  at(place, turn, [
    rect(-100, -54, 230, 150, "#000", { opacity: 0.25, rx: 16 }),
    line("M100 -42H230M100 42H230", "#4a301c", 11),
    [-86, 68].map((y) => rect(-55, y, 110, 18, "#2c1d12", { rx: 6 })),
    rect(-115, -66, 230, 132, "#7d5834", { ...svg.outline("#3a2514", 9), rx: 5 }),
    line("M-110 -33H110M-110 0H110M-110 33H110", "#3a2514", 2.5),
    load,
  ]);
