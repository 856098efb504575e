/** Small pieces of SVG. Pictures use seeded chance, so every build draws the same ones. */
export type Point = readonly [x: number, y: number];
type Attributes = Record<string, string | number | undefined>;
export type Drawing = string | Drawing[];

const round = (value: number) => Math.round(value * 100) / 100;
const flat = (drawing: Drawing): string =>
  typeof drawing === "string" ? drawing : drawing.map(flat).join("");

/** An element. `strokeWidth` is written as `stroke-width`; the few names that SVG keeps in camel case stay so. */
export function el(name: string, attributes: Attributes, ...children: Drawing[]): string {
  const written = Object.entries(attributes).flatMap(([key, value]) => {
    const dashed = /^(stroke|stop|fill|clip)/.test(key)
      ? key.replace(/[A-Z]/, (c) => `-${c.toLowerCase()}`)
      : key;
    return value === undefined ? [] : ` ${dashed}="${typeof value === "number" ? round(value) : value}"`;
  });
  return `<${name}${written.join("")}${children.length ? `>${flat(children)}</${name}>` : "/>"}`;
}

/** Foundry's canvas needs the explicit size. */
export const picture = (width: number, height: number, ...parts: Drawing[]): string =>
  `${el("svg", { xmlns: "http://www.w3.org/2000/svg", width, height, viewBox: `0 0 ${width} ${height}` }, parts)}\n`;

export const group = (attributes: Attributes, ...parts: Drawing[]) => el("g", attributes, parts);

export const at = ([x, y]: Point, turn: number, ...parts: Drawing[]) =>
  group({ transform: `translate(${round(x)} ${round(y)})${turn ? ` rotate(${round(turn)})` : ""}` }, parts);

export const rect = (
  x: number,
  y: number,
  width: number,
  height: number,
  fill: string,
  more: Attributes = {},
) => el("rect", { x, y, width, height, fill, ...more });

export const circle = ([cx, cy]: Point, r: number, fill: string, more: Attributes = {}) =>
  el("circle", { cx, cy, r, fill, ...more });

export const oval = ([cx, cy]: Point, rx: number, ry: number, fill: string, more: Attributes = {}) =>
  el("ellipse", { cx, cy, rx, ry, fill, ...more });

export const outline = (stroke: string, strokeWidth: number, strokeOpacity?: number): Attributes => ({
  stroke,
  strokeWidth,
  strokeOpacity,
});

export const ring = (centre: Point, r: number, stroke: string, width: number, more: Attributes = {}) =>
  circle(centre, r, "none", { ...outline(stroke, width), ...more });

export const shape = (d: string, fill: string, more: Attributes = {}) => el("path", { d, fill, ...more });

export const line = (d: string, stroke: string, width: number, more: Attributes = {}) =>
  shape(d, "none", { ...outline(stroke, width), strokeLinecap: "round", ...more });

const pair = ([x, y]: Point) => `${Math.round(x)} ${Math.round(y)}`;

export const through = (points: Point[]): string => `M${points.map(pair).join("L")}`;
export const polygon = (points: Point[]): string => `${through(points)}Z`;

/** A closed curve that rounds off a polygon's corners. */
export function rounded(points: Point[]): string {
  const halfway = ([x, y]: Point, index: number): Point => {
    const [nextX, nextY] = points[(index + 1) % points.length] ?? [x, y];
    return [(x + nextX) / 2, (y + nextY) / 2];
  };
  const start = halfway(points.at(-1) ?? [0, 0], -1);
  return `M${pair(start)}${points.map((point, i) => `Q${pair(point)} ${pair(halfway(point, i))}`).join("")}Z`;
}

export function polar([x, y]: Point, distance: number, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [x + distance * Math.cos(angle), y + distance * Math.sin(angle)];
}

export const times = <Result>(count: number, make: (index: number) => Result): Result[] =>
  Array.from({ length: count }, (_, index) => make(index));

type Stop = [offset: number, colour: string, opacity?: number];
const stops = (list: Stop[]) =>
  list.map(([offset, stopColor, stopOpacity]) => el("stop", { offset, stopColor, stopOpacity }));

/** Runs from the top left of its shape, `x2` across and `y2` down. */
export const linear = (id: string, [x2, y2]: Point, ...list: Stop[]) =>
  el("linearGradient", { id, x2, y2 }, stops(list));
export const radial = (id: string, ...list: Stop[]) => el("radialGradient", { id }, stops(list));

/** A colour that fades to nothing at the edge of its shape. */
export const haze = (id: string, colour: string) =>
  radial(id, [0, colour], [0.3, colour, 0.55], [0.65, colour, 0.14], [1, colour, 0]);

export class Chance {
  constructor(private state: number) {}

  between(low: number, high: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return low + (this.state / 2 ** 32) * (high - low);
  }

  pick(colours: readonly string[]): string {
    return colours[Math.floor(this.between(0, colours.length))] ?? "none";
  }

  near([x, y]: Point, across: number, down = across): Point {
    return [x + this.between(-across, across), y + this.between(-down, down)];
  }

  /** The corners of an uneven oval. */
  blob([x, y]: Point, rx: number, ry = rx, corners = 9, roughness = 0.22): Point[] {
    return times(corners, (index) => {
      const [dx, dy] = polar([0, 0], this.between(1 - roughness, 1 + roughness), (360 * index) / corners);
      return [x + dx * rx, y + dy * ry];
    });
  }
}
