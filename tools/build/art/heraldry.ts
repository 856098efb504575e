/** The pictures that Foundry shows for the system and its packs: a sun behind ranges of mountains. */
import { INK, TINTS, type Tint } from "../icon-art.ts";
import * as svg from "./svg.ts";
import { at, Chance, circle, group, line, polar, polygon, rect, ring, shape, times } from "./svg.ts";
import type { Drawing, Point } from "./svg.ts";

const rays = (sun: Point, count: number, reach: number): string =>
  times(count, (index) => {
    const [angle, half] = [(360 * index) / count - 90, (index % 2 ? 40 : 95) / count];
    return polygon([sun, polar(sun, reach, angle - half), polar(sun, reach, angle + half)]);
  }).join("");

/** A range of peaks, from `base` up to `rise` above it, filled down to the picture's foot. */
function range(chance: Chance, [width, height]: Point, base: number, rise: number, peaks: number): string {
  const summits = times(peaks + 1, (index) =>
    chance.near([(width * index) / peaks, rise * 0.65], width / peaks / 3, rise * 0.35),
  );
  const skyline = times(121, (index): Point => {
    const x = (width * index) / 120;
    const tallest = Math.max(
      0,
      ...summits.map(([across, top]) => top - (Math.abs(x - across) * rise * peaks * 1.1) / width),
    );
    return [x, base - tallest + chance.between(-1, 1) * rise * 0.035];
  });
  return polygon([[0, height], ...skyline, [width, height]]);
}

/** Foundry prints the pack's name across the middle, so that stays dark and quiet. */
export function drawBanner(tint: Tint, glyph: string): string {
  const [highlight, body, shade, glow] = TINTS[tint];
  const [size, sun]: [Point, Point] = [
    [580, 140],
    [505, 68],
  ];
  const chance = new Chance(glyph.length);
  return svg.picture(...size, [
    svg.linear("sky", [1, 0], [0, INK], [1, glow]),
    svg.linear("metal", [0.3, 1], [0, highlight], [0.5, body], [1, shade]),
    svg.haze("light", body),
    rect(0, 0, ...size, "url(#sky)"),
    shape(rays(sun, 32, 600), body, { opacity: 0.08 }),
    circle(sun, 170, "url(#light)", { opacity: 0.5 }),
    shape(range(chance, size, 122, 52, 6), glow),
    shape(range(chance, size, 140, 36, 9), INK),
    circle(sun, 52, INK, { ...svg.outline("url(#metal)", 4), fillOpacity: 0.85 }),
    at(
      sun,
      0,
      group({ transform: "scale(.135) translate(-256 -256)" }, glyph.replaceAll("currentColor", body)),
    ),
  ]);
}

/** The mountain at the centre of Creation, lit on one face. */
function imperialMountain(chance: Chance, summit: Point): Drawing {
  const slope = (reach: number, jag: number) =>
    times(26, (index): Point => {
      const down = (index + 1) / 26;
      return [
        summit[0] + reach * (0.3 * down + 0.7 * down ** 2.4) + chance.between(-jag, jag) * Math.sqrt(down),
        summit[1] + down * 600,
      ];
    });
  const [west, spur, east] = [slope(-620, 20), slope(-90, 44), slope(620, 20)];
  const gullies = [-430, -270, 130, 300, 450].map((reach) => svg.through(slope(reach, 20).slice(3)));
  return [
    svg.linear("lit", [0, 1], [0, "#b8603f"], [0.8, "#8a3f4a"]),
    svg.linear("shaded", [0, 1], [0, "#3b1c3c"], [0.8, "#6a2f48"]),
    shape(polygon([...west.toReversed(), summit, ...east]), "url(#shaded)"),
    shape(polygon([...west.toReversed(), summit, ...spur]), "url(#lit)"),
    line(gullies.join(""), "#24122e", 3, { opacity: 0.22 }),
    line(svg.through([...west.toReversed(), summit, ...east]), "#ffe2a0", 2.5, { opacity: 0.8 }),
  ];
}

/** Its subject is in the middle, because Foundry crops it to several shapes. */
export function drawSetupArt(): string {
  const [size, sun]: [Point, Point] = [
    [1920, 1080],
    [960, 430],
  ];
  const chance = new Chance(5);
  const cloud = (place: Point, length: number) =>
    at(
      place,
      0,
      times(3, (row) =>
        rect(chance.between(-60, 60) - length / 2, row * 13, length * chance.between(0.5, 1), 14, "#ffcf94", {
          rx: 7,
        }),
      ),
    );
  const ranges = [
    [850, 190, 7, "#7c3a52"],
    [930, 190, 6, "#4f2748"],
    [1020, 190, 5, "#2b1836"],
    [1110, 170, 4, INK],
  ] as const;
  // One star for each game.
  const stars = (["gold", "green", "red", "violet"] as const).map((tint, index) => {
    const place = polar(sun, 345, -153 + index * 42);
    const points = times(8, (corner) => polar(place, corner % 2 ? 7 : 27, corner * 45));
    return [circle(place, 36, INK, svg.outline(TINTS[tint][1], 4)), shape(polygon(points), TINTS[tint][1])];
  });
  return svg.picture(...size, [
    svg.linear("sky", [0, 1], [0, "#140f2c"], [0.35, "#45204c"], [0.62, "#b04c44"], [0.8, "#f2a552"]),
    svg.radial("disc", [0, "#fffbe2"], [0.7, "#ffe69a"], [1, "#f4bb4c"]),
    svg.linear("mist", [0, 1], [0, "#f2a56e", 0], [0.6, "#f2a56e", 0.26], [1, "#f2a56e", 0]),
    svg.haze("light", "#ffb84e"),
    rect(0, 0, ...size, "url(#sky)"),
    times(220, () =>
      circle(chance.near([960, 200], 960, 220), chance.between(0.5, 1.8), "#fff", {
        opacity: chance.between(0.2, 0.8),
      }),
    ),
    shape(rays(sun, 48, 1300), "#ffd98a", { opacity: 0.09 }),
    circle(sun, 760, "url(#light)", { opacity: 0.85 }),
    shape(
      polygon(times(64, (index) => polar(sun, index % 2 ? 205 : index % 4 ? 255 : 300, (index * 360) / 64))),
      "#ffd775",
      { opacity: 0.85 },
    ),
    circle(sun, 200, "url(#disc)"),
    ring(sun, 182, "#e2a23c", 3),
    ring(sun, 345, "#ffe2a0", 2.5, { opacity: 0.8 }),
    ring(sun, 362, "#ffe2a0", 9, { strokeDasharray: "2 13.8", opacity: 0.6 }),
    stars,
    group(
      { opacity: 0.3 },
      times(8, (index) => cloud(chance.near([130 + index * 240, 590], 50, 90), chance.between(200, 340))),
    ),
    imperialMountain(chance, [960, 350]),
    ranges.map(([base, rise, peaks, fill], index) => [
      shape(range(chance, size, base, rise, peaks), fill),
      index < ranges.length - 1 ? rect(0, base - 110, 1920, 200, "url(#mist)") : "",
    ]),
  ]);
}
