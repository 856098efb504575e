/** The square of a white city that a marsh has just given up, at dawn, with the water coming back. */
import * as scenery from "../scenery.ts";
import * as svg from "../svg.ts";
import {
  at,
  Chance,
  circle,
  line,
  outline,
  oval,
  polar,
  polygon,
  rect,
  ring,
  rounded,
  shape,
  times,
} from "../svg.ts";
import type { Drawing, Point } from "../svg.ts";

const SURROUND = "#150c28";
const TOMB: Point = [1500, 900];
const JOINT = "#5b4c80";
const MARBLE = ["#e4dcee", "#d6cce6", "#cbc0de", "#ece6f2"];
const COLUMNS = times(16, (index) => polar(TOMB, 700, 11.25 + index * 22.5));
const FALLEN = [1, 6, 10, 13];
/** Roofless halls, each by its middle and its size. */
const HALLS: [place: Point, width: number, depth: number][] = [
  [[300, 260], 760, 620],
  [[2720, 240], 720, 580],
  [[240, 1640], 680, 660],
  [[2760, 1660], 680, 700],
];

function square(chance: Chance): Drawing {
  const petals = times(12, (index) =>
    at(
      TOMB,
      index * 30,
      shape("M330 0Q440 -92 560 0Q440 92 330 0Z", index % 2 ? "#8f68cf" : "#6b4aab", outline("#e8c672", 6)),
    ),
  );
  const cracks = times(34, () => {
    let [place, heading] = [scenery.anywhere(chance), chance.between(0, 360)];
    return svg.through(times(7, () => (place = polar(place, 36, (heading += chance.between(-50, 50))))));
  });
  return [
    scenery.paving("slabs", chance, [150, 100], ["#b7abd0", "#aa9ec6", "#c2b7d8", "#a095bd"], 4),
    scenery.cover(JOINT),
    scenery.cover("url(#slabs)"),
    times(9, (index) =>
      scenery.flagstones(
        chance,
        TOMB,
        [140 + index * 70, 210 + index * 70],
        index === 7 || index === 8 ? ["#9d8cc6", "#a999cf"] : MARBLE,
        "#8878ab",
      ),
    ),
    svg.group(
      { opacity: 0.8 },
      petals,
      ring(TOMB, 590, "#6b4aab", 30),
      ring(TOMB, 590, "#e8c672", 12, { strokeDasharray: "12 22" }),
    ),
    line(cracks.join(""), "#3d3160", 3, { opacity: 0.6 }),
    scenery.mottle(0.8),
  ];
}

function hall(chance: Chance, [x, y]: Point, width: number, depth: number): Drawing {
  const [left, top] = [x - width / 2, y - depth / 2];
  const walls = `M${left} ${top}h${width}v${depth}h${-width}Z`;
  const broken = {
    strokeDasharray: times(6, () => `${Math.round(chance.between(240, 480))} 110`).join(" "),
    strokeLinecap: "butt",
  };
  return [
    shape(walls, "url(#water)", { opacity: 0.85 }),
    scenery.shadows("none", 0.5, at([34, 28], 0, line(walls, "#1d1238", 84, broken))),
    line(walls, JOINT, 74, broken),
    line(walls, "#ddd4ea", 62, broken),
    line(walls, JOINT, 62, { strokeDasharray: "3 82", strokeLinecap: "butt", opacity: 0.7 }),
    times(14, () =>
      scenery.rock(
        chance,
        chance.near([x, y], width * 0.6, depth * 0.6),
        chance.between(14, 38),
        "#8f82b2",
        "#e4dcee",
      ),
    ),
  ];
}

/** The flood returns along the south, and puddles and weed show where it has been. */
function marsh(chance: Chance): Drawing {
  const shore = times(22, (index): Point => {
    const x = index * 160 - 180;
    return chance.near([x, 1900 - ((x - 1500) / 1500) ** 2 * 480], 30, 60);
  });
  const flood = rounded([[-500, 2400], ...shore, [3500, 2400]]);
  const outside = () => polar(TOMB, chance.between(640, 1500), chance.between(0, 360));
  const puddles = times(30, () =>
    rounded(chance.blob(outside(), chance.between(60, 170), chance.between(36, 80), 11, 0.34)),
  );
  const weed = times(60, () => {
    const root = outside();
    return times(5, () =>
      at(
        chance.near(root, 26),
        chance.between(60, 110),
        line("M0 0q20 -16 40 0t40 0", chance.pick(["#3f6a58", "#56805e", "#35504e"]), 5, { opacity: 0.75 }),
      ),
    );
  });
  return [
    scenery.shadows(
      "#4a3f5c",
      0.4,
      times(26, () => shape(rounded(chance.blob(outside(), 190, 90, 12, 0.4)), "inherit")),
    ),
    svg.group({ opacity: 0.55 }, line(puddles.join(""), "#fbf3ff", 8), shape(puddles.join(""), "#6547ad")),
    weed,
    [-64, -30].map((shift) =>
      at([0, shift], 0, shape(flood, "#7a5cc0", { ...outline("#f1dfff", 4), opacity: 0.34 })),
    ),
    shape(flood, "url(#water)", { ...outline("#fbf3ff", 9, 0.8), opacity: 0.9 }),
    times(60, () =>
      at(
        chance.near([1500, 1950], 1500, 60),
        0,
        line("M0 0q24 -12 48 0t48 0", "#d9bcff", 3, { opacity: 0.4 }),
      ),
    ),
  ];
}

function lily(chance: Chance, place: Point): Drawing {
  const flower = [
    times(8, (index) => at([0, 0], index * 45, oval([11, 0], 12, 5, "#ffd9f2"))),
    circle([0, 0], 5, "#f5c94e"),
  ];
  const pad = shape(
    "M0 0L30 -8A31 31 0 1 0 30 8Z",
    chance.pick(["#4d8068", "#3d6a5c"]),
    outline("#1f3a3a", 2),
  );
  return at(place, chance.between(0, 360), pad, chance.between(0, 1) < 0.35 ? flower : "");
}

function column(chance: Chance, place: Point, index: number): Drawing {
  const drum = (step: number) =>
    at([100 + step * 100, chance.between(-12, 12)], chance.between(-14, 14), [
      rect(-36, -26, 90, 80, "#1d1238", { opacity: 0.3 }),
      rect(-44, -38, 88, 76, "url(#drum)", outline(JOINT, 3)),
      line("M-44 -22H44M-44 -7H44M-44 8H44M-44 23H44", JOINT, 2, { opacity: 0.5 }),
    ]);
  const outward = index * 22.5 + chance.between(-30, 30);
  return [
    at(place, 11.25 + index * 22.5, rect(-54, -54, 108, 108, "#cfc4e0", outline(JOINT, 4))),
    circle(place, 43, "url(#drum)", outline(JOINT, 3)),
    FALLEN.includes(index)
      ? [shape(polygon(chance.blob(place, 28)), "#9d90bd"), at(place, outward, times(3, drum))]
      : [
          ring(place, 37, JOINT, 9, { strokeDasharray: "3 8.6", opacity: 0.6 }),
          circle(place, 25, "#f7f2fb", outline("#c9a85a", 4)),
        ],
  ];
}

/** Three steps, and a lid with five statues that has been levered ajar. */
function tomb(): Drawing {
  const step = (inset: number, fill: string) => [
    rect(-288 + inset, -188 + inset, 600 - inset * 2, 400 - inset * 2, "#1d1238", { opacity: 0.3 }),
    rect(-300 + inset, -200 + inset, 600 - inset * 2, 400 - inset * 2, fill, outline(JOINT, 4)),
  ];
  return at(TOMB, 0, [
    ["#cfc4e0", "#ded6ea", "#ece6f2"].map((fill, index) => step(index * 38, fill)),
    rect(-190, -88, 380, 176, "#2a0f5a", outline("#b9acd4", 12)),
    rect(-182, -80, 364, 160, "#c78bff", { filter: "url(#soft)" }),
    at([16, -26], -7, [
      rect(-188, -74, 400, 176, "#1d1238", { opacity: 0.4 }),
      rect(-200, -90, 400, 176, "#e9e1f3", outline(JOINT, 4)),
      rect(-186, -76, 372, 148, "none", outline("#c9a24a", 6)),
      times(5, (index) => scenery.figure([-140 + index * 70, -2], 90, "#9d8cc6", "#e8c672", 16)),
    ]),
    line("M-130 66l-34 110M60 48l16 120M-190 0l-96 30", "#2b2436", 8),
  ]);
}

function draw(): string {
  const chance = new Chance(15);
  const eel = [
    line("M0 0q22 -30 44 0t44 0t36 4", "#241f38", 11),
    line("M0 -2q22 -30 44 0t44 0", "#8a86b0", 2.5),
    oval([-4, 4], 11, 8, "#241f38"),
  ];
  const reeds = [
    [60, 1000],
    [2950, 900],
    [760, 1900],
    [2280, 1930],
    [900, 40],
    [2150, 50],
  ].flatMap(([x = 0, y = 0]) =>
    times(14, () =>
      line(
        scenery.tuft(chance, chance.near([x, y + 40], 110, 70), 100, 7),
        chance.pick(["#2f4f48", "#56805e", "#8aa070"]),
        4,
      ),
    ),
  );
  return scenery.backdrop(SURROUND, [
    svg.linear("water", [0.5, 1], [0, "#8f6cd2"], [0.45, "#4b3590"], [1, "#231a54"]),
    svg.linear("drum", [0.4, 1], [0, "#fbf8ff"], [1, "#9d90bd"]),
    svg.haze("ghost", "#b06bff"),
    svg.haze("dawn", "#ffb9c8"),
    square(chance),
    marsh(chance),
    [-8, 10, 62, 118, 172, 190, 300].map((angle) =>
      at(polar(TOMB, chance.between(860, 1050), angle), chance.between(0, 360), eel),
    ),
    HALLS.map((place) => hall(chance, ...place)),
    HALLS.map(([place]) => times(9, () => lily(chance, chance.near(place, 230)))),
    scenery.shadows(
      "#24144a",
      0.42,
      COLUMNS.map((place, index) =>
        at(place, 38, rect(0, -44, FALLEN.includes(index) ? 80 : 270, 88, "inherit", { rx: 36 })),
      ),
    ),
    COLUMNS.map((place, index) => column(chance, place, index)),
    tomb(),
    reeds,
    scenery.glow([1440, 970], 330, "ghost", 0.3),
    scenery.glow([400, 100], 1700, "dawn", 0.3),
  ]);
}

export const drownedSquare: scenery.Backdrop = { surround: SURROUND, draw };
