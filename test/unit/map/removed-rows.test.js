import fc from "fast-check";
import { expect, test } from "vitest";
import { editsBetween } from "../../../src/documents/edits.ts";
import { dropRemovedRows, withRowsMarked } from "../../../src/documents/removed-rows.ts";
import { applyChanges, mergeObject } from "../../table/data/objects.js";
import { _del } from "../../table/data/operators.js";

const rowsOf = (value) => fc.dictionary(fc.constantFrom("a", "b", "c"), value, { noNullPrototype: true });
const skill = fc.record({ rating: fc.nat(2), dice: rowsOf(fc.nat(2)) }, { noNullPrototype: true });
const data = rowsOf(skill).map((skills) => ({ skills }));

test("whatever its actor holds, a token shows exactly what was last written to it", () => {
  const property = fc.property(data, fc.array(data, { minLength: 1 }), (base, versions) => {
    const delta = {};
    const stored = () => mergeObject({ flags: {}, system: structuredClone(base) }, structuredClone(delta));
    const shown = () => dropRemovedRows(stored(), stored().system);
    for (const wanted of versions) {
      const edits = editsBetween(shown(), wanted).map(({ path, after }) => [`system.${path}`, after ?? _del]);
      applyChanges(delta, withRowsMarked(Object.fromEntries(edits), stored(), { system: base }, _del));
      expect(shown()).toEqual(wanted);
    }
  });
  fc.assert(property, { seed: 8, numRuns: 150 });
});

test("an actor that inherits nothing deletes its rows outright", () => {
  const update = { "system.skills.a": _del, name: "Ada" };
  expect(withRowsMarked(update, { flags: {}, system: { skills: { a: 1 } } }, undefined, _del)).toEqual(
    update,
  );
});
