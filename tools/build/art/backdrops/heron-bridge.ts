/** A toll bridge over a frozen gorge, in a red winter sunset. */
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
  rounded,
  shape,
  times,
} from "../svg.ts";
import type { Drawing, Point } from "../svg.ts";

const SURROUND = "#260c14";
const [WEST, EAST, NORTH, SOUTH] = [1120, 2380, 790, 1210];
const LACQUER = ["#e0553a", "#bd3a2a", "#7d2020", "#f5c06a"] as const;
const TOLL_HOUSE: Point = [2660, 560];
const ROAD = "M-100 1260C400 1240 600 1000 1120 1000H2380C2700 1000 2850 1080 3100 1160";
const LAMPS = [WEST, 1750, EAST].flatMap((x): Point[] => [
  [x, NORTH],
  [x, SOUTH],
]);
const PINES: [Point, number][] = [
  [[130, 150], 190],
  [[430, 90], 150],
  [[330, 400], 165],
  [[70, 560], 130],
  [[720, 260], 135],
  [[960, 70], 120],
  [[150, 1830], 185],
  [[470, 1930], 140],
  [[760, 1760], 150],
  [[1000, 1950], 115],
  [[2620, 1620], 150],
  [[2900, 1500], 135],
  [[2820, 1880], 190],
  [[2500, 1950], 110],
  [[2930, 130], 165],
  [[2570, 70], 120],
];

function snow(chance: Chance): Drawing {
  const drifts = times(70, () => {
    const [[x, y], size] = [scenery.anywhere(chance), chance.between(120, 300)];
    return at(
      [x, y],
      -14,
      oval([14, 26], size, size * 0.26, "url(#hollow)"),
      oval([0, 0], size, size * 0.22, "url(#crest)"),
    );
  });
  const prints = times(420, () => {
    const x = chance.between(0, WEST);
    return oval(chance.near([x, 1000 + 260 * (1 - x / WEST) ** 1.3], 0, 170), 9, 4.5, "#8d6f82", {
      opacity: 0.4,
    });
  });
  return [
    svg.linear("snow", [1, 1], [0, "#ffe9dc"], [0.5, "#efd5d6"], [1, "#c9b6cc"]),
    svg.haze("hollow", "#ad93b6"),
    svg.haze("crest", "#fffaf2"),
    scenery.cover("url(#snow)"),
    drifts,
    scenery.shadows("none", 0.5, line(ROAD, "#bfa0a8", 340)),
    [-60, 60].map((shift) => at([0, shift], 0, line(ROAD, "#8d6f82", 10, { opacity: 0.35 }))),
    scenery.mottle(0.3),
    prints,
  ];
}

/** Ledge below ledge, down to the ice. */
function gorge(chance: Chance): Drawing {
  const middle = (y: number) => 1750 + Math.sin((y - 1000) / 420) * 95;
  const side = (reach: number, jag: number) =>
    times(38, (index): Point => {
      const y = index * 58 - 70;
      return chance.near([middle(y) + reach + Math.sin(y / 130 + reach) * jag, y], jag, 18);
    });
  const chasm = (reach: number, jag = 24) => [side(-reach, jag), side(reach, jag)] as const;
  const between = ([west, east]: readonly [Point[], Point[]]) => polygon([...west, ...east.toReversed()]);
  const rim = chasm(520);
  const ledges = ["#74434a", "#5a3140", "#422438", "#2d1a2e", "#1b1224"].map((fill, depth) => {
    const edges = depth ? chasm(520 - depth * 82) : rim;
    const cracks = edges.flatMap((edge, bank) =>
      edge.map((point) => svg.through([point, chance.near([point[0] + (bank ? -70 : 70), point[1]], 20)])),
    );
    return [
      shape(between(edges), fill, {
        ...outline("#f5dfe4", depth ? 12 - depth * 2 : 22, 1 - depth * 0.2),
        strokeLinejoin: "round",
      }),
      line(cracks.join(""), "#0d0612", 5, { opacity: 0.35 }),
    ];
  });
  const icicles = rim.flatMap((edge, bank) =>
    edge.flatMap(([x, y]) =>
      times(2, (index) =>
        polygon([
          [x, y + index * 20 - 9],
          [x + (bank ? -1 : 1) * chance.between(25, 95), y + index * 20],
          [x, y + index * 20 + 9],
        ]),
      ),
    ),
  );
  const fall = times(46, () => {
    const [x, y] = chance.near([2190, 330], 16, 95);
    const tip: Point = [x - chance.between(140, 540), y + (y - 330) * 0.35];
    const top = 330 + (y - 330) * 0.55;
    return shape(
      polygon([[x + 30, top - 14], [x - 90, y - 13], tip, [x - 90, y + 13], [x + 30, top + 14]]),
      chance.pick(["#e9fbff", "#a9dcee", "#74aed0"]),
      { opacity: 0.75 },
    );
  });
  const stream = "M2200 330Q2330 350 2400 270T2760 -40";
  return [
    ledges,
    shape(between(chasm(62, 14)), "#3f6488", outline("#8fb9d6", 5, 0.5)),
    line(svg.through(side(0, 24)), "#b9e0f2", 2.5, { opacity: 0.5 }),
    svg.haze("mist", "#d9a9c0"),
    times(9, (index) =>
      oval(chance.near([1750, index * 240], 170, 60), 330, 130, "url(#mist)", { opacity: 0.26 }),
    ),
    shape(icicles.join(""), "#e4f3fb", { opacity: 0.85 }),
    line(stream, "#8fb5d2", 130),
    line(stream, "#c4e6f3", 96),
    [-26, 4, 28].map((shift) =>
      at(
        [shift * 0.5, shift],
        0,
        line(stream, "#fff", 4, { strokeDasharray: `${120 + shift} 60`, opacity: 0.7 }),
      ),
    ),
    fall,
  ];
}

function bridge(chance: Chance): Drawing {
  const rail = (y: number) => [
    rect(WEST, y + 12, EAST - WEST, 26, "#2a0e18", { opacity: 0.3 }),
    rect(WEST, y - 14, EAST - WEST, 28, "#c23526", outline("#4d0f10", 4)),
    rect(WEST, y - 10, EAST - WEST, 7, "#ffd9c4", { opacity: 0.7 }),
    times(13, (index) => [
      rect(WEST - 21 + index * 105, y - 21, 42, 42, "#9c241e", { ...outline("#4d0f10", 4), rx: 5 }),
      circle([WEST + index * 105, y], 10, "#f5c06a"),
    ]),
  ];
  const drifts = times(40, (index) =>
    rounded(
      chance.blob([WEST + chance.between(0, EAST - WEST), index % 2 ? NORTH + 34 : SOUTH - 30], 70, 24),
    ),
  );
  const teeth = times(170, () => {
    const place = chance.near([1010, 1010], chance.between(40, 200), chance.between(40, 170));
    return at(
      place,
      chance.between(0, 360),
      shape("M-5 -6H5L3 8L0 2L-3 8Z", "#fff8e0", outline("#6d5048", 1.5)),
    );
  });
  return [
    scenery.paving("deck", chance, [105, 70], ["#b29a96", "#a48c8c", "#bda6a0", "#9a8386"], 5),
    svg.linear("camber", [1, 0], [0, "#2a0e18", 0.25], [0.4, "#ffe2c4", 0.25], [1, "#2a0e18", 0.35]),
    scenery.shadows(
      "#0a0410",
      0.5,
      rect(WEST + 200, NORTH + 120, EAST - WEST - 300, SOUTH - NORTH + 30, "inherit"),
    ),
    [1435, 2065].map((x) =>
      shape(
        `M${x - 70} ${NORTH}l70 -110l70 110V${SOUTH}l-70 110l-70 -110Z`,
        "#8a7076",
        outline("#e9d3d8", 7),
      ),
    ),
    ["#5d464c", "url(#deck)", "url(#camber)"].map((fill) =>
      rect(WEST, NORTH, EAST - WEST, SOUTH - NORTH, fill),
    ),
    svg.ring([1750, 1000], 140, "#9c241e", 12, { opacity: 0.55 }),
    shape(polygon(times(16, (index) => polar([1750, 1000], index % 2 ? 50 : 120, index * 22.5))), "#9c241e", {
      opacity: 0.45,
    }),
    shape(drifts.join(""), "#f7e6e4", { opacity: 0.92 }),
    teeth,
    [NORTH, SOUTH].map(rail),
    line(`M2236 ${NORTH - 10}V${SOUTH + 40}`, "#2a0e18", 20, { opacity: 0.3 }),
    line(`M2210 ${NORTH - 30}V${SOUTH + 20}`, "#3a0d0e", 28),
    line(`M2210 ${NORTH - 30}V${SOUTH + 20}`, "#fff3e6", 20),
    line(`M2210 ${NORTH - 30}V${SOUTH + 20}`, "#d1301f", 20, {
      strokeDasharray: "42 42",
      strokeLinecap: "butt",
    }),
  ];
}

function pine(chance: Chance, [x, y]: Point, radius: number): Drawing {
  const star = (centre: Point, reach: number, turn: number) =>
    polygon(
      times(26, (index) =>
        polar(centre, reach * (index % 2 ? 0.62 : chance.between(0.88, 1.08)), turn + (index * 360) / 26),
      ),
    );
  return ["#1d2a30", "#27403e", "#33524a", "#426356"].map((fill, tier) => {
    const [reach, turn] = [radius * (1 - tier * 0.23), chance.between(0, 30)];
    return [
      shape(star([x, y], reach, turn), fill),
      shape(star([x - reach * 0.1, y - reach * 0.1], reach * 0.76, turn), tier % 2 ? "#fdebe4" : "#dfcbd6"),
    ];
  });
}

function runaways(chance: Chance): Drawing {
  return times(48, (index) => {
    const x = 30 + Math.floor(index / 4) * 60;
    const place = chance.near([x, 870 + (index % 4) * 92 + 270 * (1 - x / WEST) ** 1.3], 14, 20);
    const coat = chance.pick(["#6d5648", "#7d3f36", "#54505e", "#8a7458", "#4a3c3a"]);
    return chance.between(0, 760) < x - 330
      ? ""
      : scenery.figure(place, chance.between(-40, 15), coat, chance.pick(["#2e2422", "#a8957c", "#5e463a"]));
  });
}

function draw(): string {
  const chance = new Chance(21);
  return scenery.backdrop(SURROUND, [
    svg.haze("lamp", "#ff6a2e"),
    snow(chance),
    gorge(chance),
    [
      [930, 560],
      [560, 720],
      [1010, 1480],
      [420, 1590],
      [2480, 1360],
      [2900, 860],
    ].map(([x = 0, y = 0]) =>
      times(4, (index) =>
        scenery.rock(chance, chance.near([x, y], 60), 52 - index * 11, "#6a4c56", "#f7e4e2"),
      ),
    ),
    bridge(chance),
    runaways(chance),
    scenery.shadows("#53305e", 0.36, [
      PINES.map(([[x, y], radius]) =>
        at([x, y], 30, shape(`M0 ${-radius * 0.85}L${radius * 2.1} 0L0 ${radius * 0.85}Z`, "inherit")),
      ),
      scenery.boxShadow(TOLL_HOUSE, 480, 340, 0, [140, 80]),
    ]),
    scenery.roof(TOLL_HOUSE, 480, 340, 0, LACQUER),
    scenery.shadows("#2a0e18", 0.55, scenery.boxShadow(TOLL_HOUSE, 290, 190, 0, [36, 26])),
    scenery.roof(TOLL_HOUSE, 260, 160, 0, LACQUER),
    PINES.map(([place, radius]) => pine(chance, place, radius)),
    LAMPS.map((place) => [
      scenery.glow(place, 260, "lamp", 0.7),
      circle(place, 32, "#f0502a", outline("#5a1210", 4)),
      circle(place, 19, "#ffc46a"),
      circle(place, 8, "#fff6d8"),
    ]),
    svg.linear("dusk", [1, 0.6], [0, "#ff5a2a"], [0.6, "#ff8a6a"], [1, "#a04a7a"]),
    scenery.cover("url(#dusk)", scenery.blend("soft-light", 0.5)),
    times(380, () => circle(scenery.anywhere(chance), chance.between(1.5, 4.5), "#fff", { opacity: 0.6 })),
  ]);
}

export const heronBridge: scenery.Backdrop = { surround: SURROUND, draw };
