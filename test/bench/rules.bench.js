/** The pure rules, in Node: exact odds, and the readers of pasted text on real blocks and on the worst text found. */
import { readFileSync } from "node:fs";
import { test } from "@playwright/test";
import { parseDemons } from "../../src/common/demons/rules/parse.ts";
import { parseStyles } from "../../src/common/styles/rules/parse-styles.ts";
import { poolOdds } from "../../src/dice/pools.ts";
import { oreOdds } from "../../src/dice/set-odds.ts";
import { parseCharms } from "../../src/games/second/rules/paste/parse-charms.ts";
import { castingOdds } from "../../src/games/worx/rules/casting-odds.ts";
import { handOdds } from "../../src/games/worx/rules/dice/hand-odds.ts";
import { takeInHand } from "../../src/games/worx/rules/dice/hand.ts";
import { median, record, SHARES } from "./figures.js";

const ONE_TO_TEN = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

function timeOf(job) {
  const start = performance.now();
  job();
  return performance.now() - start;
}

/** A pool's time is the median of its runs, so that the worst is the hardest pool and not a pause of the machine. */
function timeOdds(row, cases, odds, count = 5) {
  const runs = Array.from({ length: count }, (_, run) =>
    cases.map((input) => timeOf(() => odds(input, run))),
  );
  const times = cases.map((_, at) => median(runs.map((run) => run[at])));
  const figures = {
    Median: median(times),
    "Hardest pool": Math.max(...times),
    "Slowest single call": Math.max(...runs.flat()),
  };
  for (const [column, value] of Object.entries(figures)) record({ table: "odds", row, column, value });
}

test("rules: odds", () => {
  // These are cached, so each pool is asked once.
  timeOdds(
    "56 to 65 success dice",
    ONE_TO_TEN,
    (more) => poolOdds({ dice: 55 + more, difficulty: 20 + more }),
    1,
  );
  const goals = ONE_TO_TEN.flatMap((difficulty) => [2, 3, 4].map((threshold) => ({ difficulty, threshold })));
  timeOdds("20 One Roll Engine dice", goals, (goal) => oreOdds({ normal: 20, ...goal }));
  timeOdds("A casting of 20 dice", ONE_TO_TEN, (tens) =>
    castingOdds({ basePool: 20, circleWyld: 6, threshold: 4, intervalsSettingTens: tens - 1 }),
  );
  const pool = { normal: 15, stunt: 0, expert: 0, master: 0, excellency: 5, curse: 0 };
  const hands = ["solar", "abyssal", "lunar", "sidereal", "terrestrial"].map((excellencyType) =>
    takeInHand(pool, { excellencyType }),
  );
  for (const actions of [1, 2, 4]) {
    const cases = hands.flatMap((hand) => goals.map((goal) => [hand, { ...goal, actions }]));
    timeOdds(`20 dice, five of them excellency; actions: ${actions}`, cases, ([hand, goal], run) =>
      handOdds(hand, { ...goal, run }),
    );
  }
});

const demon = readFileSync(new URL("../fixtures/demons/plain.txt", import.meta.url), "utf8");
const style = `Leaning Heron Style (Melee, Travel)
${"Bargemen settle their quarrels with poles, on wet planks. ".repeat(6)}
1: +1 accuracy while standing on a boat.
2: +1 defence against a foe with shorter reach.
3: +1 damage to anyone already in the water.
`;
const charm = `Reed Bends Before the Flood
Cost: 3m, 1wp; Mins: Dodge 3, Essence 2; Type: Reflexive (Step 2)
Keywords: Combo-OK, Obvious
Duration: Instant
Prerequisite Charms: Any Dodge Excellency
${"The Lawgiver is simply elsewhere when the blow arrives. ".repeat(10)}
`;

const filler = (unit, share) => unit.repeat((share * 990_000) / unit.length);
const paddedDemon = (unit, before) => (share) => demon.replace(before, filler(unit, share) + before);

const TEXTS = [
  [parseDemons, "500 demons", (share) => demon.repeat(share * 500)],
  [parseDemons, "A demon with 1 MB of one-letter lines", paddedDemon("a\n", "Its lure")],
  [parseDemons, "A demon with 1 MB of unreadable lines", paddedDemon("a\n", "MDV")],
  [parseDemons, "A demon with 1 MB of repeated labels", paddedDemon("DV 1\n", "MDV")],
  [parseDemons, "A demon with 1 MB of broken weapons", paddedDemon("SPD 1\n", "SPD 5")],
  [parseDemons, "A demon with 1 MB of open brackets", paddedDemon("[(<*", "Exact Sums")],
  [parseStyles, "500 Styles", (share) => style.repeat(share * 500)],
  [parseStyles, "A Style with 1 MB of one-letter lines", (share) => style + filler("a\n", share)],
  [parseStyles, "A Style with 1 MB of surplus bonuses", (share) => style + filler("1: +1\n", share)],
  [parseCharms, "1,000 Charms", (share) => charm.repeat(share * 1000)],
  [parseCharms, "A Charm with 1 MB of lone labels", (share) => charm + filler("Cost: 1m\n", share)],
  [parseCharms, "A Charm with 1 MB of an unfinished list", (share) => `Cost: 1m,\n${filler("a,\n", share)}`],
];

test("rules: reading", () => {
  for (const [read, row, make] of TEXTS) {
    read(make(0.05));
    for (const [column, share] of Object.entries(SHARES)) {
      const text = make(share);
      record({ table: "reading", row, column, value: timeOf(() => read(text)) });
    }
  }
});
