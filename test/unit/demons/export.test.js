import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import {
  ATTRIBUTES,
  DAMAGE_KINDS,
  FED_VALUES,
  keyed,
  NATURES,
  SCOPES,
  USES,
  VALUES,
} from "../../../src/common/demons/rules/demon.ts";
import { exportDemons } from "../../../src/common/demons/rules/export.ts";
import { parseDemons } from "../../../src/common/demons/rules/parse.ts";
import { feedingPool, statsOf } from "../../../src/common/demons/rules/values.ts";
import { BONDS } from "../../../src/common/gear/rules/attunement.ts";

const pieces = [
  ...["Eel", "Cold Lamp", "of", "smoke", "é", "7", "+2L", "(3)", "None", "and", "or", "set"],
  ...[
    "Physical: 4",
    "Soak 2",
    "Urge:",
    "Keywords:",
    "Rate 3",
    "Fast Charms",
    "Name:",
    "Styles",
    "Holds:",
    "(stowed)",
    "(2 Harm)",
  ],
  ...[
    " ",
    " ",
    " ",
    ",",
    ";",
    ":",
    ".",
    "(",
    ")",
    "/",
    "-",
    "–",
    "•",
    "|",
    "*",
    "#",
    "\\",
    "[b]",
    "<i>",
    "&amp;",
  ],
];
const line = fc
  .array(fc.constantFrom(...pieces), { maxLength: 5 })
  .map((parts) => parts.join("").replace(/ +/g, " ").trim());
const name = line.filter(Boolean);
const prose = fc.array(name, { maxLength: 2 }).map((paragraphs) => paragraphs.join("\n"));
const whole = (min, max) => fc.integer({ min, max });
const few = (fields, minLength = 0) => fc.array(fc.record(fields), { minLength, maxLength: 2 });
const kind = fc.constantFrom(...DAMAGE_KINDS);
const scope = fc.constantFrom(...SCOPES);

const demon = fc
  .record({
    name,
    nature: fc.constantFrom(...NATURES),
    description: prose,
    purpose: line,
    threats: few({ label: name, harm: whole(0, 3), isGrievous: fc.boolean() }),
    drawback: line,
    urge: line,
    uses: fc.subarray([...USES]),
    ...keyed([...ATTRIBUTES, "enlightenment"], () => whole(0, 10)),
    styles: fc.array(fc.record({ name, attribute: fc.constantFrom(...ATTRIBUTES), rating: whole(0, 18) }), {
      maxLength: 4,
    }),
    arms: few({
      ...{
        name: line,
        range: line,
        speed: whole(0, 7),
        rate: whole(0, 5),
        accuracy: whole(-5, 5),
        defence: whole(-5, 5),
      },
      modes: few({ label: line, damage: whole(-3, 12), kind }, 1),
    }),
    armour: fc.record({ name: line, soak: whole(0, 15) }),
    feeds: fc.record(keyed(FED_VALUES, () => fc.constantFrom("", "attribute", "style1", "style2"))),
    overrides: fc.record(keyed(VALUES, () => fc.option(whole(0, 20), { freq: 2 }))),
    principles: few({ name, rating: whole(1, 5), virtue: fc.constantFrom("", "valour") }),
    held: fc.array(
      fc.oneof(
        fc.record({ name, rank: whole(0, 3), bond: fc.constant("none"), isStowed: fc.constant(false) }),
        fc.record({ name, rank: fc.constant(null), bond: fc.constantFrom(...BONDS), isStowed: fc.boolean() }),
      ),
      { maxLength: 2 },
    ),
    charms: few({
      ...{ name, keywords: line, text: prose, resist: line, scope, bonusScope: scope, kind },
      ...{ bonus: whole(0, 3), ease: whole(0, 2), penalty: whole(0, 3), levels: whole(0, 2) },
      cases: few({ label: line, difficulty: whole(1, 5), willpower: whole(0, 3) }),
    }),
  })
  .map((made) => ({
    ...made,
    styles: ATTRIBUTES.flatMap((attribute) =>
      made.styles.filter((style) => style.attribute === attribute),
    ).map((style, index) => ({ ...style, id: `style${index + 1}` })),
    // A scope or a kind means nothing, and is not printed, beside an amount of 0.
    charms: made.charms.map((charm) => ({
      ...charm,
      bonusScope: charm.bonus ? charm.bonusScope : "all",
      scope: charm.penalty ? charm.scope : "all",
      kind: charm.levels ? charm.kind : "lethal",
    })),
  }));

/** A feed is the same if it leads to a pool of the same name and size. */
const meaning = (made) => ({
  ...made,
  stats: statsOf(made),
  feeds: FED_VALUES.map((value) => feedingPool(made, value)).map(({ style, dice }) => [style?.name, dice]),
});

it("exports blocks that import to the same demons", () => {
  const property = fc.property(fc.array(demon, { minLength: 1, maxLength: 2 }), (demons) => {
    const parsed = parseDemons(exportDemons(demons));
    expect(parsed.problems).toEqual([]);
    expect(parsed.demons.map(meaning)).toEqual(demons.map(meaning));
  });
  fc.assert(property, { seed: 4, numRuns: 200 });
});

it("prints ordinary demons without escapes", () => {
  const { demons } = parseDemons(
    readFileSync(new URL("../../fixtures/demons/printed.txt", import.meta.url), "utf8"),
  );
  const text = exportDemons(demons);
  expect(text).not.toContain("\\");
  expect(text).toContain(
    "Arms: SPD 6, ACC -1, DMG +10L (when charging) / +5L (otherwise), DEF -3, Rate 1 (Thorn-lance)",
  );
  expect(parseDemons(text)).toEqual({ demons, problems: [] });
});
