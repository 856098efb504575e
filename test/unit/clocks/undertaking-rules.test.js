import { expect, test } from "vitest";
import { advanced, endingOf, mayAct, setBack } from "../../../src/games/reincarnated/rules/encounters.ts";
import { aidFrom, groupOf } from "../../../src/games/reincarnated/rules/groups.ts";
import { obstructionAt, projectTerms } from "../../../src/games/reincarnated/rules/projects.ts";
import { craftedArmour, craftTerms, qualityOf } from "../../../src/games/second/rules/crafting.ts";

const issue = (size, more) => ({ size, isPersuasion: false, party: 0, rivals: 0, holder: "", ...more });

function take(start, side, players) {
  let [now, actions] = [start, 0];
  for (; now.holder !== side; actions++) now = advanced(now, side, players);
  return { now, actions };
}

test("a minor change to a scale-3 network is scale 1, and multipliers add together", () => {
  const network = { scale: 3, alteration: "minor", magic: "none", opposition: "none" };
  expect(projectTerms(network)).toMatchObject({ scale: 1, resources: 2, ability: 1, rolls: 1 });
  expect(projectTerms({ ...network, opposition: "nation" }).resources).toBe(4);
  expect(projectTerms({ ...network, opposition: "nation", magic: "great" }).resources).toBe(12);
  expect(projectTerms({ ...network, scale: 1 }).scale).toBe(0);
});

test("every face of an obstruction roll", () => {
  expect([1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map(obstructionAt).join(" ")).toBe(
    "collapse setback setback oddity oddity oddity nothing nothing nothing boon",
  );
});

test.each([
  [4, 9, 4],
  [5, 13, 6],
])(
  "with %i players, issues of 1, 3 and 5 take %i actions, and seizing the second %i",
  (players, all, seizing) => {
    const taken = [1, 3, 5].map((size) => take(issue(size), "party", players));
    expect(taken.reduce((sum, { actions }) => sum + actions, 0)).toBe(all);
    const seized = take(taken[1].now, "rivals", players);
    expect(seized).toMatchObject({ actions: seizing, now: { party: 0 } });
    expect(endingOf(taken.map(({ now }) => now))).toBe("won");
    expect(endingOf([taken[0].now, seized.now])).toBe("split");
    expect(endingOf([seized.now])).toBe("lost");
    expect(endingOf([seized.now, issue(1)])).toBeUndefined();
  },
);

test("persuasion does not grow with the table, and only an unheld track can be set back", () => {
  expect(take(issue(4, { isPersuasion: true }), "party", 6).actions).toBe(4);
  const tracks = [issue(3), issue(3, { rivals: 2 }), issue(3, { rivals: 3, holder: "rivals" })];
  expect(tracks.map((one) => mayAct(one, "party", true))).toEqual([false, true, false]);
  expect(setBack(tracks[2], "rivals", 4)).toMatchObject({ rivals: 2, holder: "" });
});

test("fifty bandits are magnitude 3, with Health 18, a pool of 9 and aid of 5", () => {
  const { magnitude, health, dice } = groupOf(50);
  expect([magnitude, 8 + health, 5 + dice, aidFrom(5 + dice)]).toEqual([3, 18, 9, 5]);
  expect([1, 9, 10, 49, 1e6].map((people) => groupOf(people).magnitude)).toEqual([1, 1, 2, 2, 9]);
});

test("what crafting takes, and what quality gives", () => {
  expect(craftTerms({ isArtifact: false, worth: 3, isLarge: true })).toMatchObject({
    difficulty: 3,
    days: 21,
  });
  const artifacts = [1, 2, 3, 4, 5].map((worth) => craftTerms({ isArtifact: true, worth, isLarge: false }));
  expect(artifacts.map(({ goal }) => goal)).toEqual([10, 30, 60, 100, 250]);
  expect(artifacts[3]).toEqual({ difficulty: 6, goal: 100, days: 84, minimum: 6, ingredients: 4 });
  expect([2, 3, 4, 5].map(qualityOf)).toEqual(["plain", "fine", "fine", "exceptional"]);
  const line = { lethal: 3, bashing: 4, hardness: 0, mobility: 0, fatigue: 0, deflection: 0 };
  expect(craftedArmour(line, "exceptional")).toEqual({ ...line, lethal: 4, bashing: 5 });
});
