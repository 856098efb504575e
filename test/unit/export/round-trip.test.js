import fc from "fast-check";
import { expect, test } from "vitest";
import { ABILITY_KEYS } from "../../../src/common/styles/rules/abilities.ts";
import { parseStyles } from "../../../src/common/styles/rules/parse-styles.ts";
import { printStyle } from "../../../src/common/styles/rules/print-style.ts";
import { ARMOUR_LIMITS, BONUS_KINDS, NO_DETAILS } from "../../../src/common/styles/rules/style.ts";
import { CHARM_EFFECTS } from "../../../src/games/second/rules/charm-effects.ts";
import { CHARM_TYPES } from "../../../src/games/second/rules/charms.ts";
import { parseCharms } from "../../../src/games/second/rules/paste/parse-charms.ts";
import { printCharm } from "../../../src/games/second/rules/paste/print-charm.ts";

const RUNS = { seed: 16, numRuns: 200 };

/** Ordinary words, among others that a reader could take for a field, a rank or formatting. */
const PIECES = [
  ...["Falling", "heron", "of the", "Style", "strikes twice.", "when outnumbered", "é", "ALL CAPS", ",", ";"],
  ...["Cost: 3m; Type: Simple", "2: +1 dice", "(Melee)", "**bold**", "[b]", "<p>", "\\", "Like Reply", "−"],
  ...['Exalted Hacks: {"name":1}', "Form weapons: fans", "also known as"],
];
const words = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 5 })
  .map((all) => all.join(" "));
const maybe = fc.oneof(fc.constant(""), words);
const several = fc.array(words, { maxLength: 3 });
const prose = several.map((paragraphs) => paragraphs.join("\n"));
const small = fc.integer({ min: 0, max: 6 });

const styles = fc.record({
  name: words,
  otherNames: several,
  abilities: fc.subarray([...ABILITY_KEYS, "Kite-flying"], { maxLength: 3 }),
  description: prose,
  bonuses: fc.array(
    fc.record({ kind: fc.constantFrom(...BONUS_KINDS), value: fc.integer({ min: -2, max: 3 }), when: maybe }),
    { minLength: 3, maxLength: 3 },
  ),
  isLanguage: fc.boolean(),
  formWeapons: maybe,
  restrictions: maybe,
  armourLimit: fc.constantFrom(...ARMOUR_LIMITS),
  peaceful: fc.boolean(),
  language: fc.record({ tongue: maybe, close: several, distant: several }),
});

const charms = fc.record({
  name: words,
  description: prose,
  cost: fc.record({
    motes: small,
    per: maybe,
    willpower: small,
    health: small,
    healthKind: fc.constantFrom("bashing", "lethal", "aggravated"),
    xp: small,
    text: maybe,
  }),
  trait: fc.constantFrom("", "melee", "martialArts", "wits"),
  minTrait: small,
  minEssence: small,
  kinds: fc.subarray(["solar", "terrestrial", "spirit"]),
  otherMins: maybe,
  type: fc.constantFrom(...CHARM_TYPES),
  step: small,
  speed: fc.option(small),
  dvPenalty: fc.option(small),
  typeNote: maybe,
  keywords: several,
  duration: maybe,
  prerequisites: several,
  effects: fc.array(
    fc.record({ kind: fc.constantFrom(...CHARM_EFFECTS), amount: small, plus: fc.constant("") }),
    {
      maxLength: 2,
    },
  ),
});

const stylesIn = (text) =>
  parseStyles(text).styles.map(({ line, ...style }) => ({ ...NO_DETAILS, ...style }));

test("any Style pastes back the same", () =>
  fc.assert(
    fc.property(styles, (style) => void expect(stylesIn(printStyle(style))).toEqual([style])),
    RUNS,
  ));

test("any Charm pastes back the same", () =>
  fc.assert(
    fc.property(charms, (charm) => void expect(parseCharms(printCharm(charm)).charms).toEqual([charm])),
    RUNS,
  ));

const HERON = `Wading Heron Style
Abilities: Melee, Athletics

She stands on one leg until the river forgets her.

1: +1 accuracy in shallow water
2: +2 dice to keep still
3: -1 difficulty to balance
Form weapons: spears
Armour: light
`;

const CUT = `Reed-Parting Cut
Cost: 3m, 1wp; Mins: Martial Arts 3, Essence 2; Type: Reflexive (Step 2)
Keywords: Combo-OK
Duration: Instant
Prerequisite Charms: Low Guard, Solars only

The blade goes where the water would.
`;

test("an ordinary Style or Charm is words alone", () => {
  expect(printStyle(stylesIn(HERON)[0])).toBe(HERON);
  expect(printCharm(parseCharms(CUT).charms[0])).toBe(CUT);
});

test("an exact line belongs to the entry above it, and a damaged one is refused by its number", () => {
  const { charms: read } = parseCharms(`${CUT}Exalted Hacks: {"stackLimit":"essence"}\n\n${CUT}`);
  expect(read.map(({ stackLimit }) => stackLimit)).toEqual(["essence", undefined]);
  for (const damage of ['{"name":', '{"cost":null}', '{"keywords":"Obvious"}'])
    expect(() => parseCharms(`${CUT}Exalted Hacks: ${damage}`)).toThrow("Line 8");
});
