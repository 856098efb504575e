/** What the compendium of Powers promises, counted from the packs. */
import { expect, test } from "vitest";
import { EFFECTS } from "../../../../src/games/reincarnated/rules/constants.ts";
import * as kinds from "../../../../src/games/reincarnated/rules/effect-kinds.ts";
import { STATICS } from "../../../../src/games/reincarnated/rules/statics.ts";
import { STANDARD_ABILITIES } from "../../../../src/games/reincarnated/rules/traits.ts";
import { openTable } from "../../support/table.js";
import { openLibrary } from "./support.js";

const MERE_NUMBERS = ["dice", "success", "damage", "piercing", "undodgeable", "harm", "soften", ...STATICS];

const namesOf = (powers) => powers.map(({ name }) => name);

/** Prices, amounts and words are left out, so that a stronger or reworded copy counts as the same. */
function signatureOf({ effects, rolls, abilities, summons, banishes, tier, ...use }) {
  const does = effects.map((effect) => `${effect.kind} ${kinds.recipientOf(effect)} ${effect.when}`);
  const life = use.activation === "permanent" ? "permanent" : use.duration !== "instant";
  return JSON.stringify([
    [...new Set(does)].sort(),
    life,
    rolls,
    abilities,
    summons && [summons, tier],
    banishes,
  ]);
}

test("the Powers are many, distinct, ours, and all do something", async () => {
  const { powers, exaltations } = await openLibrary();
  const charms = powers.filter(({ system }) => system.source !== "spell");
  expect(charms.length).toBeGreaterThanOrEqual(140);
  const varied = charms.filter(({ system }) =>
    system.effects.some(({ kind }) => !MERE_NUMBERS.includes(kind)),
  );
  expect(varied.length / charms.length).toBeGreaterThan(0.5);

  const alike = new Map();
  for (const power of powers) {
    const signature = signatureOf(power.system);
    alike.set(signature, [...(alike.get(signature) ?? []), power.name]);
  }
  expect.soft([...alike.values()].filter((names) => names.length > 1)).toEqual([]);

  const idle = powers.filter(({ system }) => !system.effects.length && !system.summons && !system.banishes);
  expect(namesOf(idle)).toEqual([]);
  expect(namesOf(powers.filter(({ system }) => !system.description.includes("Our addition")))).toEqual([]);
  const known = namesOf(powers);
  expect(
    powers.flatMap(({ system }) => system.prerequisite || []).filter((name) => !known.includes(name)),
  ).toEqual([]);

  const castes = exaltations.flatMap(({ system }) => system.castes);
  expect(namesOf(castes.filter((caste) => !caste.powers.length))).toEqual([]);
  const uses = [
    ...powers.map(({ name, system }) => ({ ...system, name })),
    ...castes.flatMap((c) => c.powers),
  ];
  const faults = uses.flatMap((use) =>
    use.effects.flatMap((effect) => (kinds.faultOf(effect, use) ? use.name : [])),
  );
  expect.soft(faults).toEqual([]);
  const shown = new Set(uses.flatMap(({ effects }) => effects.map(({ kind }) => kind)));
  expect(EFFECTS.filter((kind) => !shown.has(kind))).toEqual(["peripheralMotes"]);
});

test("every Power's summary says what it does, with no placeholder left in it", async () => {
  const { gm } = await openTable({ settings: { game: "reincarnated" }, seats: ["gm"] });
  const { powerBlock } = gm.module("games/reincarnated/words.ts");
  const powers = await gm.game.packs.get("exalted-hacks.reincarnated-powers").getDocuments();
  const effectOf = ({ system }) => powerBlock(system).find(({ label }) => label === "Effect")?.text;
  expect(namesOf([...powers].filter((power) => !effectOf(power) || effectOf(power).includes("{")))).toEqual(
    [],
  );
});

test("every Exaltation has Charms of its own, and two for each Supernatural Ability", async () => {
  const { powers, exaltations } = await openLibrary();
  const lesser = powers
    .map(({ name, system }) => ({ ...system, name, id: name }))
    .filter(({ tier }) => tier === "lesser");
  const kindsOfExalt = exaltations.filter(({ system }) => system.lineage);
  expect(namesOf(kindsOfExalt)).toContain("Abyssal");
  expect(kindsOfExalt.flatMap(({ system }) => system.supernatural)).toHaveLength(22);

  for (const exaltation of kindsOfExalt) {
    const { lineage, supernatural } = exaltation.system;
    const own = lesser.filter((power) => power.lineage === lineage);
    expect(own.length, lineage).toBeGreaterThanOrEqual(8);
    const abilities = [...Object.keys(STANDARD_ABILITIES), ...supernatural].map((name) =>
      name.toLowerCase().replaceAll(" ", ""),
    );
    for (const { ability, rating } of own.flatMap(({ minimums }) => minimums)) {
      expect(abilities).toContain(ability.toLowerCase().replaceAll(" ", ""));
      expect(rating).toBeLessThanOrEqual(3);
    }
    for (const name of supernatural) {
      const needing = own.filter(({ minimums }) => minimums.some(({ ability }) => ability === name));
      expect(needing.length, name).toBeGreaterThanOrEqual(2);
    }
  }
});
