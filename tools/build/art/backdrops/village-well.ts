/** Tax day in a village square, late in a hot afternoon. */
import * as scenery from "../scenery.ts";
import * as svg from "../svg.ts";
import { at, Chance, circle, line, outline, oval, polar, rect, ring, rounded, shape, times } from "../svg.ts";
import type { Drawing, Point } from "../svg.ts";

const SURROUND = "#241505";
const WELL: Point = [1500, 1000];
const GRANARY: Point = [2560, 1590];
const AWNING: Point = [2330, 900];
const TILES = ["#d98a45", "#bb6c35", "#7f4226", "#f0c878"] as const;
const LEAVES = ["#3b3d14", "#5f6219", "#8f8a22", "#c9ac35", "#f2d668"];
const HOUSES: [place: Point, width: number, depth: number, turn: number][] = [
  [[1230, 130], 600, 350, -4],
  [[2130, 150], 700, 390, 5],
  [[2860, 400], 520, 340, 68],
  [[1000, 1900], 560, 340, 7],
  [[1830, 1930], 600, 330, -5],
];
const TREES: [Point, number][] = [
  [[640, 330], 310],
  [[2960, 1230], 170],
  [[1420, 1990], 120],
  [[2660, 20], 150],
  [[2950, 1960], 200],
];

function ground(chance: Chance): Drawing {
  const tufts = times(900, () => scenery.tuft(chance, scenery.anywhere(chance), 30));
  const roads = "M1500 1000Q1720 500 1660 -80M1500 1000Q2500 1300 3100 800M1500 1000Q900 1350 560 2100";
  return [
    scenery.cover("#8f8034"),
    line(tufts.join(""), "#c4b04e", 3, { opacity: 0.7 }),
    scenery.shadows("#d8ae66", 1, [
      shape(rounded(chance.blob([1640, 1030], 1080, 720, 70, 0.07)), "inherit"),
      line(roads, "#d8ae66", 250),
    ]),
    [-50, 50].map((shift) => at([shift, shift * 0.7], 0, line(roads, "#a87b3e", 13, { opacity: 0.3 }))),
    scenery.mottle(0.7),
    times(260, () =>
      oval(
        chance.near(WELL, 1150, 720),
        chance.between(3, 9),
        chance.between(3, 6),
        chance.pick(["#a67e46", "#ecd096", "#96703f"]),
      ),
    ),
  ];
}

/** Flooded terraces, each a step below the last. */
function paddies(chance: Chance): Drawing {
  const rice = times(4, (index) =>
    scenery.tuft(chance, [18 + (index % 2) * 44, 32 + Math.floor(index / 2) * 44], 24, 7),
  );
  const terraces = [640, 470, 300, 130].map((reach) => {
    const bank = times(8, (index): Point => {
      const bulge = Math.sin((index / 7) * Math.PI) ** 0.6;
      return chance.near([-160 + (reach + 130) * (bulge || 0), 560 + index * 215 + (640 - reach) * 0.25], 26);
    });
    const edge = rounded([[-400, 700], ...bank, [-400, 2200]]);
    return [
      shape(edge, "url(#sky)"),
      shape(edge, "url(#rice)", outline("#3f3a14", 46, 0.45)),
      line(edge, "#7f7a2c", 28),
      line(edge, "#c7b456", 9),
    ];
  });
  return [
    svg.linear("sky", [1, 0.4], [0.3, "#5d8a72"], [0.75, "#b4bd84"], [1, "#f5dd96"]),
    scenery.tile("rice", 88, 88, line(rice.join(""), "#46691f", 3)),
    terraces,
  ];
}

function court(chance: Chance): Drawing {
  const stones = ["#e6cc98", "#d9bb84", "#cfae78", "#ead5a6", "#c6a672"];
  const rays = times(36, (index) => polar(WELL, index % 2 ? 150 : index % 4 ? 235 : 300, index * 10 - 90));
  return [
    circle(WELL, 412, "#8a6435", { opacity: 0.5 }),
    times(4, (index) =>
      scenery.flagstones(chance, WELL, [100 + index * 75, 175 + index * 75], stones, "#9a7542"),
    ),
    shape(svg.polygon(rays), "#e9a92c", { ...outline("#9a6018", 4), opacity: 0.62 }),
    ring(WELL, 325, "#b9791f", 9, { opacity: 0.7 }),
  ];
}

function well(chance: Chance): Drawing {
  const ladle = [line("M112 0H168", "#5a3a1a", 7), circle([104, 0], 15, "#f3cd62", outline("#6b4512", 4))];
  return [
    svg.radial("depth", [0, "#7fd0c0"], [0.3, "#1d5a5a"], [0.75, "#07161a"]),
    scenery.flagstones(chance, WELL, [72, 122], ["#b9a88a", "#a39276", "#cbbb9c"], "#4c3c26"),
    circle(WELL, 74, "url(#depth)"),
    [22, 38].map((radius) => ring(WELL, radius, "#c9fff0", 2, { opacity: 0.5 })),
    times(9, (index) => at(WELL, index * 40 + 10, ladle)),
    at(WELL, -70, [
      rect(-140, -8, 280, 16, "#6e4521", outline("#2e1a0a", 3)),
      rect(-26, -13, 52, 26, "#d8bc7c", { ...outline("#6b5226", 3), rx: 5 }),
      [-150, 122].map((x) => rect(x, -15, 30, 30, "#a3341f", outline("#2e1a0a", 3))),
    ]),
  ];
}

const sack = (chance: Chance, place: Point) =>
  at(place, chance.between(0, 180), [
    rect(-30, -16, 72, 48, "#000", { rx: 20, opacity: 0.2 }),
    rect(-36, -24, 72, 48, chance.pick(["#efe0b4", "#dfcb98"]), { ...outline("#7a5c30", 3), rx: 20 }),
    line("M-16 -23V23M16 -23V23", "#96743c", 3),
  ]);

function granary(chance: Chance): Drawing {
  const straw = (radius: number) =>
    times(170, () => {
      const angle = chance.between(0, 360);
      return svg.through([polar(GRANARY, radius - 70, angle), polar(GRANARY, radius + 7, angle)]);
    }).join("");
  return [
    svg.linear("thatch", [1, 1], [0.15, "#f7dc86"], [0.55, "#c9993f"], [0.9, "#7a5220"]),
    [250, 190, 130, 72].map((radius) => [
      circle(GRANARY, radius, "url(#thatch)", outline("#4a2e0e", 10, 0.4)),
      line(straw(radius), "#6e4a18", 2, { opacity: 0.45 }),
    ]),
    circle(GRANARY, 20, "#8a4a22", outline("#3c220c", 4)),
  ];
}

/** The magistrate's carpet, desk and awning, and the lancers' pennants. */
function taxTable(): Drawing {
  const pennant = [
    line("M0 8L150 84", "#3a1c10", 6, { opacity: 0.35 }),
    shape("M0 0Q50 -26 120 6Q60 8 6 34Z", "#c8321f", outline("#5a140a", 3)),
    circle([0, 8], 10, "#f3cd62", outline("#5a140a", 3)),
  ];
  return [
    at(AWNING, 0, [
      rect(-330, -190, 380, 380, "#7c1c18", outline("#e5b64e", 8)),
      rect(-304, -164, 330, 328, "none", { ...outline("#e5b64e", 5), strokeDasharray: "16 10" }),
      rect(-290, -84, 84, 200, "#000", { opacity: 0.3 }),
      rect(-304, -100, 80, 200, "#33190f", { ...outline("#b98a36", 4), rx: 6 }),
      rect(-288, -74, 46, 78, "#f6ecd0"),
      line("M-278 -64V-8M-266 -64V-20M-254 -64V-12", "#33190f", 2.5),
      circle([-264, 48], 16, "#a9d6b4"),
      circle([-284, 78], 8, "#f6ecd0"),
      rect(-30, -220, 290, 440, "#b52c1c", outline("#4a100a", 5)),
      times(5, (index) => rect(-30, -198 + index * 88, 290, 44, "#efc566")),
      times(10, (index) => shape(`M-30 ${-220 + index * 44}a22 22 0 0 0 0 44Z`, "#8f2015")),
      rect(115, -220, 145, 440, "#2a0a04", { opacity: 0.3 }),
      line("M115 -232V232", "#f6d988", 10),
    ]),
    times(5, (index) => at([1930 + index * 140, 520 + index * 14], 12, pennant)),
  ];
}

/** The queue winds from the south-west road to the desk. */
function queue(chance: Chance): Drawing {
  return times(26, (index) => {
    const along = index / 25;
    const place = chance.near(
      [760 + along * 1300, 1640 - Math.sin(along * 2.2) * 110 - along ** 5 * 330],
      16,
      46,
    );
    const coat = chance.pick(["#4a5f78", "#7a4a32", "#5c6a3a", "#e2d4b0"]);
    return [
      index % 3 ? "" : sack(chance, [place[0] + 10, place[1] + 66]),
      scenery.figure(place, chance.between(-120, -60), coat, chance.pick(["#ecd084", "#d9b868"]), 23),
    ];
  });
}

function draw(): string {
  const chance = new Chance(9);
  return scenery.backdrop(SURROUND, [
    ground(chance),
    paddies(chance),
    court(chance),
    queue(chance),
    scenery.shadows("#3a1c10", 0.42, [
      HOUSES.map(([place, width, depth, turn]) => scenery.boxShadow(place, width, depth, turn, [130, 90])),
      scenery.boxShadow([AWNING[0] + 115, AWNING[1]], 290, 440, 0, [100, 70]),
      TREES.map(([[x, y], radius]) =>
        shape(
          rounded(chance.blob([x + radius * 0.45, y + radius * 0.35], radius * 1.1, radius, 28, 0.16)),
          "inherit",
        ),
      ),
      oval([GRANARY[0] + 90, GRANARY[1] + 60], 290, 260, "inherit"),
      oval([WELL[0] + 36, WELL[1] + 26], 140, 128, "inherit"),
    ]),
    well(chance),
    taxTable(),
    times(13, () => sack(chance, chance.near([2230, 1480], 80, 130))),
    scenery.cart(
      [1010, 560],
      -24,
      times(5, (index) => sack(chance, [-70 + index * 35, index % 2 ? 24 : -24])),
    ),
    granary(chance),
    HOUSES.map((house) => scenery.roof(...house, TILES)),
    times(140, () =>
      oval(chance.near([760, 480], 420, 300), 8, 4, chance.pick(LEAVES.slice(2)), { opacity: 0.8 }),
    ),
    TREES.map(([place, radius]) => scenery.crown(chance, place, radius, LEAVES)),
    svg.haze("sun", "#ffc24a"),
    scenery.glow([500, 200], 2100, "sun", 0.34),
  ]);
}

export const villageWell: scenery.Backdrop = { surround: SURROUND, draw };
