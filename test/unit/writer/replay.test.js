import fc from "fast-check";
import { expect, test } from "vitest";
import { editsBetween } from "../../../src/documents/edits.ts";
import { replayWithout } from "../../../src/rolls/writer/replay.ts";

const RULES = {
  hurt: (data) => (data.harm += 2),
  heal: (data) => (data.harm = Math.max(0, data.harm - 1)),
  rest: (data) => (data.harm = 0),
  curse: (data) => (data.isCursed = true),
  tic(data) {
    data.tics += 1;
    if (data.tics === 2) data.motes += 15;
  },
  die(data) {
    if (data.harm < 4) throw new Error("Not dying");
    data.isDead = true;
  },
};

const START = { harm: 0, tics: 0, motes: 0, isCursed: false, isDead: false };

function rerun({ name }, data) {
  const draft = structuredClone(data);
  try {
    RULES[name](draft);
  } catch {
    return undefined;
  }
  return editsBetween(data, draft);
}

function play(names) {
  const data = { ...START };
  const history = names.flatMap((name) => {
    const edits = rerun({ name }, data);
    if (edits) RULES[name](data);
    return edits ? { name, edits } : [];
  });
  return { data, history };
}

function undoFirst(names, correction = {}) {
  const { data, history } = play(names);
  const result = replayWithout({ ...data, ...correction }, history, new Set([history[0]]), rerun);
  return result.data ?? result.obstacle?.name ?? "a correction";
}

test("later changes survive an undo", () => {
  expect(undoFirst(["hurt", "curse", "hurt"])).toEqual({ ...START, harm: 2, isCursed: true });
  expect(undoFirst(["hurt", "hurt"], { harm: 5 })).toEqual({ ...START, harm: 3 });
});

test("a later change takes over what it had found already done", () => {
  expect(undoFirst(["curse", "curse"]).isCursed).toBe(true);
});

test.each([
  [["hurt", "rest", "hurt"], "rest"],
  [["hurt", "hurt", "die"], "die"],
  [["tic", "tic"], "tic"],
])("in %j, undoing the first is refused in the name of %s", (names, obstacle) => {
  expect(undoFirst(names)).toBe(obstacle);
});

test("a correction of the same value is in the way, unless it is a number's", () => {
  expect(undoFirst(["curse"], { isCursed: false })).toBe("a correction");
});

test("an undo that goes through leaves what playing without that change would have left", () => {
  const names = fc.array(fc.constantFrom(...Object.keys(RULES)), { minLength: 1, maxLength: 8 });
  const property = fc.property(names, fc.nat(), (played, pick) => {
    const { data, history } = play(played);
    fc.pre(history.length > 0);
    const at = pick % history.length;
    const result = replayWithout(data, history.slice(at), new Set([history[at]]), rerun);
    if (at === history.length - 1 || result.data)
      expect(result.data).toEqual(play(history.toSpliced(at, 1).map(({ name }) => name)).data);
  });
  fc.assert(property, { seed: 13, numRuns: 500 });
});
