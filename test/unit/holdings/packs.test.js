import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { designFaults } from "../../../src/common/styles/rules/design-check.ts";

function readPack(name) {
  const folder = new URL(`../../../packs/${name}/`, import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((file) => /(?<!_pack)\.yml$/.test(file));
  return files.map((file) => parse(readFileSync(new URL(file, folder), "utf8")));
}

describe("the Styles", () => {
  const entries = readPack("styles");
  const styles = entries.filter(({ system }) => system.kind !== "language");

  it("are 37 and Foreign Language, nine of them with two Abilities", () => {
    expect([entries.length, styles.length]).toEqual([38, 37]);
    expect(styles.filter(({ system }) => system.abilities.length === 2)).toHaveLength(9);
  });

  it("have the kinds of bonus that the rules give them", () => {
    const letters = { dice: "D", accuracy: "A", defence: "P", damage: "X", difficulty: "F", success: "S" };
    const letterOf = ({ kind }) => ({ ...letters, mdv: "M", targetMdv: "M", other: "O" })[kind];
    const counts = {};
    for (const { system } of styles) {
      const kinds = Object.values(system.bonuses).map(letterOf).join("");
      counts[kinds] = (counts[kinds] ?? 0) + 1;
    }
    const fighting = { AAX: 3, APX: 3, APD: 1, ADA: 1, ADX: 1, DAX: 1, DDX: 1, OPS: 1 };
    expect(counts).toEqual({ ...fighting, DDS: 3, DDF: 7, DDM: 3, DDD: 12 });
  });

  it.each(styles)("$name passes the design check", ({ system }) => {
    expect(designFaults({ ...system, bonuses: Object.values(system.bonuses) })).toEqual([]);
  });
});

describe("the materials", () => {
  const materials = readPack("materials");

  it("include 11 lesser ones at Resources 4, but for plentiful celestrium, and no two play alike", () => {
    const lesser = materials.filter(({ system }) => system.tier === "lesser");
    expect(lesser.map(({ system }) => system.resources)).toEqual(Array(11).fill(4).with(2, 3));
    const workings = lesser.map(({ system: { resources, melee, armour, quirk } }) => [
      resources,
      melee,
      armour,
      quirk,
    ]);
    expect(new Set(workings.map((each) => JSON.stringify(each))).size).toBe(11);
  });

  const made = [...readPack("artifacts"), ...readPack("armoury")].filter(({ system }) => system.material);
  it.each(made)("are copied exactly into $name", ({ system: { material } }) => {
    const { name, system } = materials.find((original) => original.name === material.name);
    expect(material).toEqual({ ...system, name, description: undefined });
  });
});

describe("the artifacts", () => {
  const entries = readPack("artifacts");
  const artifacts = entries.filter(({ type }) => type === "artifact");

  it("each link to notes of the same name, so that neither a link nor a title gives a secret away", () => {
    const names = (list) => list.map(({ name }) => name).sort();
    expect(artifacts.filter(({ system }) => system.secrets)).toHaveLength(10);
    expect(names(readPack("artifact-secrets"))).toEqual(names(artifacts));
  });

  it("hold exact copies of their hearthstones", () => {
    const stones = artifacts.flatMap(({ system }) => Object.values(system.stones ?? {}));
    const originals = stones.map((stone) => entries.find(({ name }) => name === stone.name));
    expect(stones).toHaveLength(1);
    expect(stones).toEqual(originals.map(({ name, system }) => ({ name, ...system })));
  });
});
