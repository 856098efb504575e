import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  hitWith,
  plainWeapon,
  spread,
  strengthened,
} from "../../../../src/games/worx/rules/combat/attack.ts";
import { takeHit } from "../../../../src/games/worx/rules/combat/bodies.ts";
import { demonArmour, demonTrack, demonWeapon } from "../../../../src/games/worx/rules/combat/demon.ts";
import * as health from "../../../../src/games/worx/rules/combat/health.ts";
import { armourByLocation, locationAt } from "../../../../src/games/worx/rules/combat/locations.ts";
import { MANEUVERS, maneuversAt, PLIGHTS } from "../../../../src/games/worx/rules/combat/maneuvers.ts";
import { mobDice, splitSets } from "../../../../src/games/worx/rules/combat/mobs.ts";
import { declarationOrder } from "../../../../src/games/worx/rules/combat/order.ts";
import { resolveRound } from "../../../../src/games/worx/rules/combat/round.ts";
import { asPlayed } from "../../../../src/games/worx/rules/dice/alterations.ts";

const TRACK = { boxes: [4, 3, 3], dyingBoxes: 0 };
const SWORD = plainWeapon("killing", 1);
const wounds = (marks) => ({ shock: 0, killing: 0, dying: 0, stable: false, ...marks });
const body = (changes) => ({
  track: TRACK,
  wounds: wounds(),
  armour: armourByLocation(0),
  guards: [],
  ...changes,
});
const set = (width, height) => asPlayed({ width, height });
const cut = (width, height, extras = {}) =>
  hitWith(strengthened(SWORD, extras), "strike", set(width, height));

describe("health", () => {
  test.each([
    [{ shock: 4 }, 0, "standing"],
    [{ shock: 3, killing: 2 }, 1, "standing"],
    [{ shock: 8 }, 2, "standing"],
    [{ shock: 1, killing: 9 }, 2, "unconscious"],
    [{ killing: 10 }, 2, "dead"],
  ])("%j costs %i dice and leaves one %s", (marks, penalty, condition) => {
    expect(health.healthOf(TRACK, wounds(marks))).toMatchObject({ penalty, condition });
  });

  test("damage past a full track turns shock into killing", () => {
    expect(health.wounded(TRACK, wounds({ shock: 8 }), { shock: 4, killing: 1 })).toEqual(
      wounds({ shock: 6, killing: 4 }),
    );
  });

  test("dying boxes take the overflow and one more each round, until a healer steps in", () => {
    const track = { ...TRACK, dyingBoxes: 3 };
    const dying = health.afterRound(track, health.wounded(track, wounds(), { shock: 0, killing: 11 }));
    expect(health.healthOf(track, dying).condition).toBe("dying");
    expect(health.healthOf(track, health.afterRound(track, dying)).condition).toBe("dead");
    const stable = health.treated(track, dying);
    expect(health.afterRound(track, stable)).toEqual(wounds({ killing: 10, dying: 2, stable: true }));
    expect(health.treated(track, stable)).toEqual(wounds({ killing: 9, shock: 1 }));
  });

  test("half the shock clears after a fight, rounded up", () => {
    expect(health.afterFight(wounds({ shock: 5, killing: 2 }))).toEqual(wounds({ shock: 2, killing: 2 }));
  });

  test("a click marks shock up to an empty box, and clears one box of a marked kind", () => {
    const hurt = wounds({ shock: 3, killing: 2 });
    expect([
      health.afterClick(hurt, 6, "none"),
      health.afterClick(hurt, 4, "shock"),
      health.afterClick(hurt, 0, "killing"),
    ]).toMatchObject([
      { shock: 5, killing: 2 },
      { shock: 2, killing: 2 },
      { shock: 3, killing: 1 },
    ]);
  });

  test("a token's bar marks shock, and clears shock before killing", () => {
    const hurt = wounds({ shock: 2, killing: 3 });
    expect([3, 6, 9, 99].map((left) => health.withBoxesLeft(TRACK, hurt, left))).toEqual(
      [{ shock: 4, killing: 3 }, { shock: 1, killing: 3 }, { killing: 1 }, {}].map(wounds),
    );
  });

  test("wounds never overfill the track, and killing damage never heals", () => {
    const blows = fc.array(fc.record({ shock: fc.nat(6), killing: fc.nat(6) }), { maxLength: 6 });
    const holds = fc.property(blows, (damages) => {
      damages.reduce((before, damage) => {
        const after = health.wounded(TRACK, before, damage);
        expect(after.shock + after.killing).toBe(
          Math.min(10, before.shock + before.killing + damage.shock + damage.killing),
        );
        expect(after.killing).toBeGreaterThanOrEqual(Math.min(10, before.killing + damage.killing));
        return after;
      }, wounds());
    });
    fc.assert(holds, { seed: 3 });
  });
});

describe("hits", () => {
  test("height picks the place", () => {
    expect([1, 2, 4, 5, 7, 10].map(locationAt)).toEqual([
      "leftLeg",
      "rightLeg",
      "leftArm",
      "rightArm",
      "torso",
      "head",
    ]);
  });

  test("armour takes from shock and from killing, only where it covers", () => {
    const armour = armourByLocation(
      0,
      [2, 1].map((rating) => ({ rating, covers: { torso: true } })),
    );
    expect(takeHit(body({ armour }), cut(3, 8, { shock: 3 }))).toMatchObject({ killing: 2, shock: 1 });
    expect(takeHit(body({ armour }), cut(3, 10, { shock: 3 }))).toMatchObject({ killing: 4, shock: 3 });
    expect(takeHit(body({ armour }), cut(3, 8, { pierce: 1 })).killing).toBe(3);
  });

  test("perfect armour stops one blow, but neither area dice nor the lost die", () => {
    const struck = takeHit(body({ guards: [{ armour: 0, invulnerable: true }] }), cut(5, 8, { area: 2 }));
    expect(struck).toMatchObject({ killing: 2, losesDie: true, body: { guards: [] } });
  });

  test("bystanders take only the area dice", () => {
    expect(spread(cut(2, 8), ["a", "b"])).toHaveLength(1);
    expect(takeHit(body(), spread(cut(2, 8, { area: 2 }), ["a", "b"])[1].hit).killing).toBe(2);
  });

  test("a knockout needs the head for its extra shock", () => {
    expect(hitWith(SWORD, "knockout", set(2, 10))).toMatchObject({ shock: 6, killing: 0 });
    expect(hitWith(SWORD, "knockout", set(2, 4))).toMatchObject({ shock: 3, killing: 0 });
  });

  test("the Lotus opens eleven simple maneuvers, eight advanced and four expert, besides the plain strike", () => {
    expect([0, 1, 2, 5].map((lotus) => maneuversAt(lotus).length)).toEqual([12, 20, 24, 24]);
  });

  test("every plight is inflicted by some maneuver, and ended by one that needs no Lotus", () => {
    const named = (part, lotus) => new Set(maneuversAt(lotus).flatMap((key) => MANEUVERS[key][part] ?? []));
    expect([named("inflicts", 2), named("ends", 0)]).toEqual([new Set(PLIGHTS), new Set(PLIGHTS)]);
  });

  test("a demon's numbers convert, rounding down", () => {
    expect([demonTrack(6).boxes, demonTrack(3).boxes, demonArmour(14)]).toEqual([[4, 3, 3], [3, 2, 2], 2]);
    expect(hitWith(demonWeapon(9, true), "strike", set(2, 3))).toMatchObject({ killing: 3, shock: 0 });
    expect(hitWith(demonWeapon(4, false), "strike", set(2, 3))).toMatchObject({ killing: 0, shock: 2 });
  });
});

describe("unworthy opponents", () => {
  const mob = { members: 6, threat: 3 };

  test("roll at most fifteen dice, in sets no wider than three", () => {
    expect([mobDice(4), mobDice(40)]).toEqual([4, 15]);
    expect([4, 5, 6, 7].map((width) => splitSets([set(width, 3)]).map((piece) => piece.width))).toEqual([
      [2, 2],
      [3, 2],
      [3, 3],
      [3, 2, 2],
    ]);
  });

  test("fall to a hit whose width or height reaches their Threat", () => {
    expect([cut(2, 2), cut(3, 1), cut(2, 3)].map((hit) => takeHit(mob, hit).felled)).toEqual([0, 1, 1]);
  });

  test("flee a Morale Attack or area attack above their Threat", () => {
    const hits = [{ morale: 3 }, { morale: 4 }, { area: 5 }, { morale: 9 }].map((extras) =>
      cut(2, 2, extras),
    );
    expect(hits.map((hit) => takeHit(mob, hit).routed)).toEqual([0, 4, 5, 6]);
  });
});

describe("a round", () => {
  const move = (id, role, played, target, maneuver = "strike") => {
    return {
      id,
      fighter: id[0],
      role,
      set: played,
      threshold: 2,
      targets: [target],
      weapon: SWORD,
      maneuver,
    };
  };
  const play = (moves, bodies = {}, choices = {}) =>
    resolveRound({ a: body(), b: body(), c: body(), ...bodies }, moves, choices).map(
      (beat) => `${beat.move.id} ${beat.set.width}x${beat.set.height} ${beat.fate}`,
    );

  test("is declared in rising Sense, with the GM's fighters first and then the less aware", () => {
    const fighters = [
      { sense: 3, awareness: 0, isCharacter: false },
      { sense: 2, awareness: 2, isCharacter: true },
      { sense: 2, awareness: 1, isCharacter: true },
      { sense: 2, awareness: 5, isCharacter: false },
    ];
    expect(fighters.toSorted(declarationOrder)).toEqual(fighters.toReversed());
  });

  test("a hit spoils a slower set, even when armour stops all of it", () => {
    const moves = [move("b1", "attack", set(2, 10), "a"), move("a1", "attack", set(3, 1), "b")];
    expect(play(moves, { b: body({ armour: armourByLocation(9) }) })).toEqual([
      "a1 3x1 acts",
      "b1 1x10 spoiled",
    ]);
  });

  test("those who flee a mob take their dice with them", () => {
    const moves = [
      move("a1", "attack", set(3, 9), "b", "displayKill"),
      move("b1", "attack", set(3, 4), "a"),
      move("b2", "attack", set(2, 3), "a"),
    ];
    const fates = play(moves, { b: { members: 8, threat: 1 } }).map((beat) => beat.split(" ").at(-1));
    expect(fates).toEqual(["acts", "spoiled", "spoiled"]);
  });

  test("identical attacks land together, and a defence goes before an identical attack", () => {
    const [ours, theirs] = [move("a1", "attack", set(2, 5), "b"), move("b1", "attack", set(2, 5), "a")];
    expect(play([ours, theirs])).toEqual(["a1 2x5 acts", "b1 2x5 acts"]);
    expect(play([ours, move("b1", "defence", set(2, 5))])).toEqual(["b1 2x5 acts", "a1 1x5 gobbled"]);
  });

  test("a defence cannot reach a higher set", () => {
    expect(play([move("a1", "attack", set(2, 9), "b"), move("b1", "defence", set(4, 8))])).toEqual([
      "b1 4x8 acts",
      "a1 2x9 acts",
    ]);
  });

  const mobbed = [
    move("a1", "attack", set(3, 6), "b"),
    move("c1", "attack", set(3, 4), "b"),
    move("b1", "defence", set(3, 8)),
  ];

  test("gobble dice split between attacks, and a narrowed attack acts later and weaker", () => {
    expect(play(mobbed)).toEqual(["b1 3x8 acts", "a1 1x6 gobbled", "c1 2x4 acts"]);
  });

  test("a defender may save gobble dice for a later attack", () => {
    expect(play(mobbed, {}, { gobbleLimits: { a1: 1 } })).toEqual([
      "b1 3x8 acts",
      "c1 1x4 gobbled",
      "a1 2x6 acts",
    ]);
  });

  test("the lost die comes from a set that can spare it, unless the victim chooses", () => {
    const moves = [
      move("a1", "attack", set(4, 1), "b"),
      move("b1", "other", set(3, 3)),
      move("b2", "other", set(2, 2)),
    ];
    expect(play(moves).slice(1)).toEqual(["b1 2x3 acts", "b2 2x2 acts"]);
    expect(play(moves, {}, { sacrifices: { b: "b2" } }).slice(1)).toEqual(["b2 1x2 spoiled", "b1 3x3 acts"]);
  });

  test("whoever drops does nothing more", () => {
    const moves = [move("a1", "attack", set(4, 1), "b"), move("b1", "attack", set(3, 3), "a")];
    expect(play(moves, { b: body({ wounds: wounds({ shock: 6 }) }) })).toEqual([
      "a1 4x1 acts",
      "b1 3x3 fallen",
    ]);
  });

  test("a redirect turns a ruined attack on its maker", () => {
    const moves = [move("a1", "attack", set(3, 1), "b"), move("b1", "defence", set(3, 3), "", "redirect")];
    expect(resolveRound({ a: body(), b: body() }, moves)[0].blows).toMatchObject([{ target: "a", shock: 2 }]);
  });

  test("every set is settled once, acts no sooner than a wider one, and accounts for its dice", () => {
    const fighter = fc.constantFrom("a", "b", "c");
    const moves = fc.array(
      fc.tuple(
        fighter,
        fc.constantFrom("attack", "defence", "other"),
        fc.integer({ min: 2, max: 5 }),
        fc.integer({ min: 1, max: 10 }),
        fighter,
      ),
      { maxLength: 9 },
    );
    const holds = fc.property(moves, (rows) => {
      const all = rows.map(([who, role, width, height, target], at) =>
        move(`${who}${at}`, role, set(width, height), target),
      );
      const beats = resolveRound({ a: body(), b: body(), c: { members: 3, threat: 2 } }, all);
      expect(beats.map((beat) => beat.move.id).sort()).toEqual(all.map(({ id }) => id).sort());
      for (const beat of beats) expect(beat.set.width + beat.gobbled + beat.lost).toBe(beat.move.set.width);
      const turns = beats
        .filter((beat) => beat.fate === "acts")
        .map((beat) => beat.set.width * 100 + beat.set.height);
      expect(turns).toEqual(turns.toSorted((x, y) => y - x));
    });
    fc.assert(holds, { seed: 9, numRuns: 300 });
  });
});
