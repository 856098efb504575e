import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bandOf, FOUGHT_CUTS } from "../../../src/common/forecast/rules/bands.ts";
import { effortToFell } from "../../../src/common/forecast/rules/effort.ts";
import { courseOf } from "../../../src/common/forecast/rules/fight.ts";
import { oddsOf } from "../../../src/common/forecast/rules/outcome.ts";
import { levelsTaken } from "../../../src/common/demons/rules/wounds.ts";
import { scoreOf } from "../../../src/common/pools/rules/outcomes.ts";
import { blowOf, levelsOf } from "../../../src/common/second-combat/rules/blows.ts";
import {
  maneuverOutcome,
  READY_IMPULSE,
  strikeOutcome as decisive,
  turnOutcome,
} from "../../../src/games/reincarnated/rules/forecast.ts";
import { contestChance, parriedOutcome, swingOutcome } from "../../../src/games/second/rules/forecast.ts";
import { hitWith, plainWeapon, strengthened } from "../../../src/games/worx/rules/combat/attack.ts";
import { takeHit } from "../../../src/games/worx/rules/combat/bodies.ts";
import { healthLeft, mobOutcome, strikeOutcome } from "../../../src/games/worx/rules/combat/forecast.ts";
import { armourByLocation } from "../../../src/games/worx/rules/combat/locations.ts";
import { splitSets } from "../../../src/games/worx/rules/combat/mobs.ts";
import {
  EXCELLENCY_RULES,
  meets,
  rolledIn,
  sparesIn,
  takeInHand,
} from "../../../src/games/worx/rules/dice/hand.ts";
import { scoreRoll } from "../../../src/games/worx/rules/dice/score.ts";
import { closeTo, scoresOf, summed, throwsOf } from "./throws.js";

const upTo = (max, min = 0) => fc.integer({ min, max });
const check = (numRuns, ...parts) => fc.assert(fc.property(...parts), { numRuns, seed: 15 });
const expectOdds = (outcome, results, health) =>
  expect(oddsOf(outcome)).toEqual(closeTo(expect, summed(results, health)));

describe("Second Edition", () => {
  const weapon = {
    damage: 4,
    doubling: 0,
    essence: 2,
    piercing: false,
    overwhelming: 0,
    kind: "lethal",
    unsoakable: 0,
  };
  const guard = { dv: 2, naturalSoak: 2, armourSoak: 2, hardness: 0 };
  const victim = { health: 4, levelsTaken };

  test("a swing agrees with every throw of its dice and of its damage", () => {
    const weapons = fc.record({
      damage: upTo(7),
      doubling: upTo(1),
      essence: upTo(3),
      piercing: fc.boolean(),
      overwhelming: upTo(2),
      certain: upTo(1),
      isCore: fc.boolean(),
      unsoakable: upTo(1),
      kind: fc.constantFrom("lethal", "bashing", "aggravated"),
    });
    const guards = fc.record({ dv: upTo(4), naturalSoak: upTo(4), armourSoak: upTo(6), hardness: upTo(5) });
    check(40, upTo(5), upTo(2, -2), weapons, guards, (dice, automatic, weapon, guard) => {
      const results = scoresOf(dice).flatMap((attack) => {
        const { isHit, dice: damage } = blowOf(scoreOf(attack.faces, automatic).successes, weapon, guard);
        return scoresOf(damage, 1).map(({ faces, chance }) => ({
          isHit,
          chance: chance * attack.chance,
          loss: isHit ? levelsTaken(levelsOf(faces), weapon.kind) + 2 * weapon.unsoakable : 0,
        }));
      });
      expectOdds(swingOutcome({ dice, automatic, weapon }, guard, victim), results, victim.health);
    });
  });

  test("dice bought for a defence raise it no further than its cap", () => {
    const swing = { dice: 6, automatic: 0, weapon };
    const guardAt = (raised) => ({ ...guard, dv: guard.dv + raised });
    const hitAt = (raised) => swingOutcome(swing, guardAt(raised), victim).hit;
    const { hit } = parriedOutcome(swing, { guardAt, rolled: { dice: 2, most: 1 }, essence: 2 }, victim);
    expect(hit).toBeCloseTo(0.36 * hitAt(0) + 0.64 * hitAt(1), 12);
  });

  test("a perfect defence stops everything, unless it loses a contest", () => {
    const parry = { guardAt: () => guard, perfection: "avoids", essence: 1 };
    const sure = { ...weapon, certain: 1, essence: 1 };
    expect(parriedOutcome({ dice: 6, automatic: 0, weapon: sure }, parry, victim).hit).toBe(0);
    // The attacker's one die must score more: 1 against 0, or 2 against 0 or 1.
    expect(1 - contestChance(1, 1)).toBeCloseTo(0.3 * 0.6 + 0.1 * 0.9, 12);
    const contested = { dice: 6, automatic: 0, weapon: { ...sure, contests: true } };
    expect(parriedOutcome(contested, parry, victim).hit).toBeCloseTo(0.27, 12);
  });

  test("unsoakable levels pass soak, but neither a perfect soak nor Hardness against a touch", () => {
    const touch = { dice: 0, automatic: 9, weapon: { ...weapon, isTouch: true, unsoakable: 1 } };
    const wounds = (...args) => oddsOf(swingOutcome(touch, ...args)).wounds;
    expect(wounds(guard, victim)).toBe(2);
    expect(wounds(guard, victim, "endures")).toBe(0);
    expect(wounds({ ...guard, hardness: 5 }, victim)).toBe(0);
  });
});

describe("WORX", () => {
  const helmet = { rating: 2, covers: { head: true, rightArm: true } };
  const worthy = (guards) => ({
    track: { boxes: [3, 2, 2], dyingBoxes: 3 },
    wounds: { shock: 1, killing: 1, dying: 0, stable: false },
    armour: armourByLocation(1, [helmet]),
    guards,
  });
  const bodies = [worthy([]), worthy([{ armour: 2, invulnerable: false }]), { members: 3, threat: 4 }];
  const weapon = strengthened(plainWeapon("killing", 1), { shock: 2 });
  const none = { normal: 0, stunt: 0, expert: 0, master: 0, excellency: 0, curse: 0 };

  function expectAsThrown(outcomeOf, hand, goal, setsOf) {
    const thrown = throwsOf(rolledIn(hand)).flatMap((rolled) =>
      throwsOf(sparesIn(hand)).map((spare) => ({
        chance: rolled.chance * spare.chance,
        sets: setsOf(scoreRoll({ hand, goal, offers: [], faces: [...rolled.faces, ...spare.faces] })),
      })),
    );
    for (const body of bodies) {
      const results = thrown.map(({ chance, sets }) => {
        const after = sets.reduce((hurt, set) => takeHit(hurt, hitWith(weapon, "strike", set)).body, body);
        return { chance, isHit: sets.length > 0, loss: healthLeft(body) - healthLeft(after) };
      });
      expectOdds(outcomeOf({ hand, goal, weapon }, body), results, healthLeft(body));
    }
  }

  test.each(Object.keys(EXCELLENCY_RULES))(
    "a strike with %s dice agrees with every throw, as a card places it",
    (excellencyType) => {
      const pools = [
        [{ normal: 3, excellency: 1 }, 1, 2],
        [{ normal: 2, excellency: 2, expert: 1 }, 4, 3],
        [{ normal: 2, excellency: 1, master: 1, curse: 2 }, 3, 2],
      ];
      for (const [pool, difficulty, threshold] of pools) {
        const hand = takeInHand({ ...none, ...pool }, { excellencyType, expertFaces: [6] });
        expectAsThrown(strikeOutcome, hand, { difficulty, threshold, actions: 1 }, ({ carried }) =>
          carried.filter(Boolean),
        );
      }
    },
  );

  test("a mob's sets all land, and only the first meets a guard", () => {
    const goal = { difficulty: 3, threshold: 2, actions: 1 };
    const hand = takeInHand({ ...none, normal: 5, curse: 3 });
    expectAsThrown(mobOutcome, hand, goal, ({ sets }) => splitSets(sets).filter((set) => meets(set, goal)));
  });
});

describe("Reincarnated", () => {
  const swing = { dice: 5, automatic: -1, baseDamage: 2 };
  const mark = { health: 5, defence: 2, isLesser: true };
  const scores = scoresOf(5).map(({ faces, chance }) => ({ chance, ...scoreOf(faces, -1) }));

  test("a Strike hits on a tie and rolls its Impulse", () => {
    const results = scores.flatMap(({ chance, successes }) =>
      scoresOf(4).map((damage) => ({
        chance: chance * damage.chance,
        isHit: successes >= 2,
        loss: successes >= 2 ? scoreOf(damage.faces).successes + 2 : 0,
      })),
    );
    expectOdds(decisive(swing, 4, mark), results, 5);
  });

  test("a Maneuver wounds only a Lesser Foe, by its surplus", () => {
    const results = scores.map(({ chance, successes }) => ({
      chance,
      isHit: successes > 2,
      loss: Math.max(0, successes - 2),
    }));
    expectOdds(maneuverOutcome(swing, mark), results, 5);
    expect(oddsOf(maneuverOutcome(swing, { ...mark, isLesser: false }))).toEqual({
      hit: 0,
      wounds: 0,
      fells: 0,
    });
  });

  test("a fighter Strikes at once only if it starts ready", () => {
    const first = (impulse) => oddsOf(turnOutcome({ strike: swing, maneuver: swing, impulse }, mark, 0, 0));
    expect(first(READY_IMPULSE)).toEqual(closeTo(expect, oddsOf(decisive(swing, READY_IMPULSE, mark))));
    expect(first(READY_IMPULSE - 1)).toEqual(closeTo(expect, oddsOf(maneuverOutcome(swing, mark))));
  });
});

describe("a whole fight", () => {
  const rules = { outcomeOf: (_attacker, { hit }) => ({ hit, losses: [1 - hit, hit] }) };
  const fighter = (health, hit, more = []) => ({
    health,
    motes: 0,
    penalties: [],
    attacks: [{ hit }, ...more],
  });

  test("sure blows are simply counted", () => {
    // The hero strikes first in each round, so the foe lands two blows before the third fells it.
    expect(courseOf(rules, [fighter(3, 1)], [fighter(4, 1)])).toEqual({
      toll: 0.25,
      rounds: 2.5,
      turns: 3,
      isEndless: false,
    });
    expect(courseOf(rules, [fighter(9, 1)], [fighter(4, 1)]).toll).toBe(1);
  });

  test("a fight that nobody can win is endless, and costs nothing", () => {
    expect(courseOf(rules, [fighter(3, 0)], [fighter(3, 0)])).toMatchObject({ toll: 0, isEndless: true });
  });

  test("motes are spent only while they last", () => {
    const hero = { ...fighter(9, 0, [{ hit: 1, armed: "Excellency", motes: 2 }]), motes: 5 };
    expect(courseOf(rules, [fighter(2, 0)], [hero]).turns).toBe(2);
    expect(courseOf(rules, [fighter(3, 0)], [hero]).isEndless).toBe(true);
  });

  test("another copy of a foe never makes a fight cheaper", () => {
    const fighters = fc.tuple(upTo(8, 2), upTo(9, 2)).map(([health, hit]) => fighter(health, hit / 10));
    check(
      40,
      fighters,
      upTo(4, 1),
      fc.array(fighters, { minLength: 1, maxLength: 4 }),
      (foe, count, party) => {
        const [fewer, more] = [count, count + 1].map(
          (copies) => courseOf(rules, Array(copies).fill(foe), party).toll,
        );
        // The estimate stops when a fight has a 1% chance of going on.
        expect(more).toBeGreaterThanOrEqual(fewer - 0.01);
        expect(more).toBeLessThanOrEqual(1 + 1e-9);
      },
    );
  });

  test("each cut begins its band", () => {
    expect([0, ...FOUGHT_CUTS].map((toll) => bandOf(toll, FOUGHT_CUTS))).toEqual([
      "easy",
      "fair",
      "hard",
      "deadly",
    ]);
  });

  test("the effort to fell a foe counts hits, rolls and Harm", () => {
    const outcome = { hit: 0.5, losses: [0.5, 0, 0.5, 0, 0, 0], backlash: [0.75, 0.25] };
    expect(effortToFell(outcome)).toEqual({ hits: 3, rolls: 6, harm: 1.5 });
    expect(effortToFell({ hit: 0, losses: [1, 0] })).toBeUndefined();
  });
});
