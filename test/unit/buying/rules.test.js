import fc from "fast-check";
import { expect, test } from "vitest";
import { familyOf } from "../../../src/common/buying/rules/family.ts";
import { searchOver } from "../../../src/common/buying/rules/search.ts";
import { layOut } from "../../../src/common/buying/tree-layout.ts";

test("a search needs every word, ignores accents and tags, and puts matches by name first", () => {
  const search = searchOver([
    { label: "Reed Bends", category: "Charms", text: "<p>Like a <strong>heron's</strong> step.</p>" },
    { label: "Héron Step", category: "Charms", group: "Dodge" },
  ]);
  const found = (query) => search(query).map(({ label }) => label);
  expect(found("step HERON")).toEqual(["Héron Step", "Reed Bends"]);
  expect([found("dodge heron"), found("strong"), found("(").length]).toEqual([["Héron Step"], [], 2]);
});

const tangles = fc
  .array(fc.array(fc.nat(14), { maxLength: 3 }), { minLength: 1, maxLength: 12 })
  .map((lists) =>
    lists.map((needs, id) => ({ id: `n${id}`, prerequisites: needs.map((need) => `n${need}`) })),
  );

test("any prerequisites, even missing or circular, make a whole tree whose nodes lie apart", () => {
  const property = fc.property(tangles, (entries) => {
    const byId = new Map(entries.map((entry) => [entry.id, entry]));
    const family = familyOf(entries.slice(0, 3), byId, 80);
    for (const id of family.flatMap(({ prerequisites }) => prerequisites))
      expect(family.includes(byId.get(id))).toBe(byId.has(id));
    expect(familyOf(entries, byId, 2).length).toBeLessThanOrEqual(2);

    const { nodes, links } = layOut(family);
    expect(nodes.map(({ down }) => down)).toEqual([...nodes.slice(1).map(({ id }) => id), undefined]);
    for (const a of nodes)
      expect(nodes.filter((b) => Math.abs(a.x - b.x) < a.width && Math.abs(a.y - b.y) < a.height)).toEqual([
        a,
      ]);
    expect(links.map(({ path }) => path).join()).not.toMatch(/NaN|undefined/);
  });
  fc.assert(property, { seed: 14, numRuns: 60 });
});
