import { expect, test } from "vitest";
import { blendOf, featuresFor, mostShapes } from "../../../../src/games/reincarnated/rules/shapes.ts";
import { isFreedBy } from "../../../../src/games/reincarnated/rules/sorcery.ts";
import { placeIn, reordered, shiftIn } from "../../../../src/games/reincarnated/rules/turns.ts";

const boon = (name, ability = "") => ({ name, ability, isBane: false });
const bane = (name, ability = "") => ({ name, ability, isBane: true });
const names = (features) => features.map(({ name }) => name).join();

test("a shapeshifter knows the spirit shape and one for each dot", () => {
  const most = (rating, isOpen) => mostShapes([{ id: "shapeshifting", rating, isOpen }]);
  expect([most(0, true), most(3, true), most(3, false), mostShapes([])]).toEqual([1, 4, 0, 0]);
});

test("the anima lends two boons, or three only together with a bane", () => {
  const boons = ["a", "b", "c", "d"].map((name) => boon(name));
  expect(names(blendOf([bane("x"), ...boons], false))).toBe("a,b");
  expect(names(blendOf([bane("x"), ...boons], true))).toBe("a,b,c,x");
  expect(names(blendOf(boons, true))).toBe("a,b");
  expect(names(blendOf([boon("a"), bane("x")], true))).toBe("a");
});

test("a roll takes one boon and one bane, of its own Ability or of none", () => {
  const features = [boon("nose", "Awareness"), boon("claws", "close combat"), boon("size"), bane("slow")];
  expect(names(featuresFor(features, { id: "closeCombat", name: "Close Combat" }))).toBe("claws,slow");
  expect(names(featuresFor(features, undefined))).toBe("size,slow");
});

test("a change of place counts from the next round, and an ambush only in the first", () => {
  const once = reordered({ now: 0, next: 0, round: 0 }, 2, 1);
  const twice = reordered(once, -3, 4);
  expect([shiftIn(once, 1), shiftIn(once, 2), shiftIn(twice, 4), shiftIn(twice, 5)]).toEqual([0, 2, 2, -1]);
  const ambushed = { isAmbushed: true, order: once };
  expect([0, 1, 2].map((round) => placeIn(ambushed, round).isLast)).toEqual([true, true, false]);
});

test("without a bargain, only the higher circles get loose", () => {
  const freed = (breakdown) => [1, 2, 3].map((circle) => isFreedBy(breakdown, circle));
  expect([freed("refused"), freed("broken")]).toEqual([
    [false, false, true],
    [false, true, true],
  ]);
});
