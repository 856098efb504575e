/** A concert by lantern light, under a flood wall, on a night of rain. */
import * as scenery from "../scenery.ts";
import * as svg from "../svg.ts";
import { at, Chance, circle, line, outline, oval, polar, rect, ring, rounded, shape, times } from "../svg.ts";
import type { Drawing, Point } from "../svg.ts";

const SURROUND = "#03100e";
const STAGE: Point = [1500, 700];
/** The wall is an arc about a point far below the picture. */
const BEND: Point = [1500, 9000];
const [FOOT, LIP] = [8430, 8660];
const SLATES = ["#3f6b66", "#2f5653", "#1b3737", "#6fa596"] as const;
const HOUSES: [place: Point, width: number, depth: number, turn: number][] = [
  [[90, 1230], 620, 380, 86],
  [[300, 1860], 700, 400, 6],
  [[990, 1990], 520, 330, -3],
  [[2040, 1990], 560, 340, 4],
  [[2740, 1830], 680, 420, -8],
];
const LANTERNS: Point[] = [
  ...[8, 172].map((angle) => polar(STAGE, 330, angle)),
  ...[14, 52, 128, 166].map((angle) => polar(STAGE, 850, angle)),
  [1330, 1790],
  [1700, 1790],
];

function street(chance: Chance): Drawing {
  const places = times(20, (index) =>
    chance.near([300 + (index % 5) * 600, 830 + Math.floor(index / 5) * 290], 200, 60),
  );
  const water = places.map((place) =>
    rounded(chance.blob(place, chance.between(90, 190), chance.between(50, 80), 14, 0.3)),
  );
  const puddles = [
    shape(water.join(""), "#17534c", { ...outline("#7fd9b8", 2.5, 0.5), opacity: 0.78 }),
    places.map((place) =>
      [12, 25, 40].map((radius) => ring(place, radius, "#b5f5d8", 2, { opacity: 0.7 - radius / 80 })),
    ),
  ];
  return [
    scenery.paving("cobbles", chance, [54, 38], ["#2f4d47", "#38594f", "#294440", "#41615a", "#33504e"], 13),
    scenery.cover("#132623"),
    scenery.cover("url(#cobbles)"),
    scenery.mottle(0.7),
    puddles,
  ];
}

function river(chance: Chance): Drawing {
  const currents = times(150, () => {
    const [[x, y], length] = [chance.near([1400, 220], 1600, 260), chance.between(40, 110)];
    const d = `M${Math.round(x)} ${Math.round(y)}q${Math.round(length / 2)} -14 ${Math.round(length)} 0t${Math.round(length)} 0t${Math.round(length)} 0`;
    return line(d, chance.pick(["#6fd0a8", "#0a2c2a", "#3fa585"]), chance.between(2, 7), {
      opacity: chance.between(0.2, 0.6),
    });
  });
  return [
    svg.linear("river", [0, 1], [0, "#0b3a38"], [0.7, "#1f7560"], [1, "#39997a"]),
    shape(svg.polygon([[-100, 0], [3100, 0], ...arc(LIP - 20).reverse()]), "url(#river)"),
    currents,
    times(70, () =>
      ring(chance.near([1500, 200], 1500, 200), chance.between(6, 22), "#c5ffe4", 1.5, { opacity: 0.4 }),
    ),
    line(svg.through(arc(LIP + 14).map((point) => chance.near(point, 9))), "#d5ffe9", 22, { opacity: 0.5 }),
  ];
}

const arc = (radius: number): Point[] => times(61, (index) => polar(BEND, radius, -102 + index * 0.4));

function wall(chance: Chance): Drawing {
  const stones = ["#6f8a7c", "#627d72", "#7c9686", "#587368"];
  const block = (inner: number, outer: number, from: number, to: number, fill: string) =>
    shape(
      svg.polygon([
        polar(BEND, inner, from),
        polar(BEND, inner, to),
        polar(BEND, outer, to),
        polar(BEND, outer, from),
      ]),
      fill,
      outline("#162a26", 5),
    );
  const course = (row: number) =>
    times(25, (index) => {
      const from = -102.5 + index + (row % 2) / 2;
      return block(FOOT + row * 62, FOOT + row * 62 + 62, from, from + 1, chance.pick(stones));
    });
  const buttresses = [-98.6, -94.6, -85.4, -81.4];
  return [
    scenery.shadows("#010807", 0.62, [
      line(svg.through(arc(FOOT - 20)), "#010807", 150),
      buttresses.map((angle) => block(FOOT - 230, FOOT, angle - 0.4, angle + 0.9, "inherit")),
    ]),
    buttresses.map((angle) =>
      ["#38504a", "#486259", "#5a756a"].map((fill, step) =>
        block(FOOT - 180 + step * 60, FOOT, angle - 0.5, angle + 0.5, fill),
      ),
    ),
    times(3, course),
    times(50, (index) =>
      block(LIP - 46, LIP, -102.5 + index / 2, -102 + index / 2, index % 2 ? "#9db5a2" : "#4d675e"),
    ),
    times(90, () => {
      const place = polar(BEND, FOOT + chance.between(0, 170), chance.between(-101, -79));
      return shape(rounded(chance.blob(place, chance.between(10, 40), 11)), "#3f8a4c", { opacity: 0.4 });
    }),
    line(
      "M1500 574l-14 -38l26 -30l-20 -42l14 -44M1486 536l-52 -18l-26 -34M1512 506l54 -12l30 -40",
      "#07130f",
      7,
    ),
    line("M1500 574l-14 -38l26 -30l-20 -42", "#9dffcf", 2.5),
  ];
}

/** Three rows on each side of an aisle, and fifty listeners on them. */
function benches(chance: Chance): Drawing {
  const rows = [
    [470, 6],
    [600, 8],
    [730, 11],
  ] as const;
  return rows.flatMap(([radius, seats]) =>
    [22, 102].map((start) => {
      const plank = svg.through(times(9, (index) => polar(STAGE, radius, start + index * 7)));
      const square = { strokeLinecap: "butt", strokeLinejoin: "round" };
      return [
        at([8, 14], 0, line(plank, "#000", 56, { ...square, opacity: 0.35 })),
        line(plank, "#2a1a0e", 54, square),
        line(plank, "#7d5a32", 45, square),
        line(plank, "#2a1a0e", 2.5, square),
        times(seats, (seat) => {
          const angle = start + (56 * (seat + 0.5)) / seats;
          const coat = chance.pick(["#2c3438", "#3a3030", "#26404c", "#39402e", "#422c3a"]);
          return scenery.figure(
            polar(STAGE, radius - 4, angle),
            angle + 180,
            coat,
            chance.pick(["#8d866c", "#2c2620", "#77705e"]),
          );
        }),
      ];
    }),
  );
}

const tub = (place: Point, radius: number, liquid: string): Drawing => [
  circle([place[0] + 10, place[1] + 14], radius + 6, "#000", { opacity: 0.35 }),
  circle(place, radius, liquid, outline("#1c130b", radius / 4)),
  ring(place, radius, "#80613a", radius / 7, { strokeDasharray: "20 3" }),
  oval([place[0] - radius * 0.25, place[1] - radius * 0.3], radius * 0.36, radius * 0.2, "#fff", {
    opacity: 0.16,
  }),
];

function draw(): string {
  const chance = new Chance(4);
  const rain = times(26, () => {
    const [x, y] = chance.near([200, 200], 180, 160);
    return svg.through([
      [x, y],
      [x - 12, y + 38],
    ]);
  });
  const dyes = ["#7a3524", "#a07a26", "#2b5a6a", "#5a2c44", "#56702a", "#8a5426"];
  return scenery.backdrop(SURROUND, [
    svg.haze("lamp", "#ffb648"),
    svg.haze("note", "#4dffa6"),
    street(chance),
    times(7, (index) =>
      ring(STAGE, 130 + index * 44 + index ** 2 * 9, "#8dffc4", 7 - index * 0.7, {
        opacity: 0.5 - index * 0.06,
      }),
    ),
    river(chance),
    wall(chance),
    dyes.map((dye, index) =>
      tub([2640 + (index % 2) * 190 + index * 8, 1010 + Math.floor(index / 2) * 185], 74, dye),
    ),
    scenery.cart(
      [640, 1470],
      -58,
      times(6, (index) => tub([-70 + (index % 3) * 70, index < 3 ? -31 : 31], 26, "#c79a3a")),
    ),
    times(5, (index) => tub(polar([440, 930], 62, index * 72), 32, "#5a4026")),
    benches(chance),
    scenery.shadows(
      "#010807",
      0.6,
      HOUSES.map(([place, width, depth, turn]) =>
        scenery.boxShadow(place, width + 30, depth + 30, turn, [40, 30]),
      ),
    ),
    HOUSES.map((house) => scenery.roof(...house, SLATES)),
    scenery.glow(STAGE, 560, "note", 0.5),
    LANTERNS.map((place) => [
      circle(place, 440, "url(#lamp)", scenery.blend("color-dodge", 0.55)),
      scenery.glow(place, 190, "lamp", 0.6),
      at(
        place,
        45,
        rect(-19, -19, 38, 38, "#fff0b8", { ...outline("#4a2a0c", 5), rx: 7 }),
        line("M-19 0H19M0 -19V19", "#4a2a0c", 3),
      ),
    ]),
    scenery.tile("rain", 400, 400, line(rain.join(""), "#cffff0", 1.8, { opacity: 0.26 })),
    scenery.cover("url(#rain)"),
  ]);
}

export const floodWall: scenery.Backdrop = { surround: SURROUND, draw };
