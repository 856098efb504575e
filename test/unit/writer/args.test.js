import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { packedArgs } from "../../../src/rolls/amendment-args.ts";
import { countArg, oneOfArg, readArgs } from "../../../src/rolls/args.ts";

vi.mock("../../../src/documents/language.ts", () => ({ refusal: (key) => new Error(key) }));

const SCHEMA = { name: "", by: 1, isOn: true, ids: [], kind: oneOfArg(["a", "b"], "b"), levels: countArg() };

test("missing arguments take their defaults, and unknown ones are dropped", () => {
  const defaults = { name: "", by: 1, isOn: true, ids: [], kind: "b", levels: 0 };
  expect(readArgs(SCHEMA, { isOn: false, stray: 1 })).toEqual({ ...defaults, isOn: false });
});

test.each([
  { name: 1 },
  { name: "__proto__" },
  { by: 1.5 },
  { isOn: "true" },
  { ids: [1] },
  { kind: "c" },
  { levels: -1 },
])("%j does not fit", (given) => expect(readArgs(SCHEMA, given)).toBeUndefined());

test("an amendment's arguments survive packing, and a value that does not fit is refused", () => {
  const { pack, unpack } = packedArgs({ kind: oneOfArg(["a", "b"]), dice: countArg(), words: "" });
  const words = fc.string().filter((text) => text !== "__proto__");
  const args = fc.record({ kind: fc.constantFrom("a", "b"), dice: fc.nat(), words });
  fc.assert(
    fc.property(args, (given) => void expect(unpack(pack(given))).toEqual(given)),
    { seed: 1 },
  );
  expect(unpack(pack({ kind: "b" }))).toEqual({ kind: "b", dice: 0, words: "" });
  for (const value of ["c 1", "a x", "a -1"]) expect(() => unpack(value)).toThrow("CardChanged");
});
