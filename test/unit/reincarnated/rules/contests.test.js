import fc from "fast-check";
import { expect, it } from "vitest";
import { neededToWin, placingOf } from "../../../../src/games/reincarnated/rules/contests.ts";

const player = (successes) => ({ successes, isPlayer: true });
const foe = (successes) => ({ successes, isPlayer: false });
const contender = fc.record({ successes: fc.nat(6), isPlayer: fc.boolean() });

it.each([
  ["more successes win", foe(4), [player(3)], "won"],
  ["a player's character wins a tie", player(3), [foe(3)], "won"],
  ["a foe loses a tie", foe(3), [player(3)], "lost"],
  ["two players' characters stay tied", player(3), [player(3), foe(3)], "tied"],
  ["one better rival is enough to lose", player(3), [foe(1), foe(4)], "lost"],
])("%s", (_name, own, rivals, placing) => {
  expect(placingOf(own, rivals)).toBe(placing);
});

it("is won exactly by reaching the successes needed", () => {
  const property = fc.property(contender, fc.array(contender, { minLength: 1 }), (own, rivals) => {
    expect(placingOf(own, rivals) === "won").toBe(own.successes >= neededToWin(own.isPlayer, rivals));
  });
  fc.assert(property, { seed: 1 });
});
