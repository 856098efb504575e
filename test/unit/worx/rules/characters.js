import { readFileSync, readdirSync } from "node:fs";
import { parse } from "yaml";
import { setStart } from "../../../../src/common/ledger/rules/ledger.ts";
import { offerFor } from "../../../../src/games/worx/rules/prices.ts";
import { startingXp, trade } from "../../../../src/games/worx/rules/purchases.ts";
import { loadSystem } from "../../../table/headless.js";

const modelUrl = (name) => new URL(`../../../../src/games/worx/models/${name}.ts`, import.meta.url).href;
await loadSystem(modelUrl("discipline"));
const { DisciplineModel } = await import(modelUrl("discipline"));
const { WorxExalt } = await import(modelUrl("exalt"));

export const readPack = (pack) =>
  readdirSync(`packs/${pack}`, { recursive: true })
    .filter((file) => file.endsWith(".yml") && !file.startsWith("_"))
    .map((file) => ({ ...parse(readFileSync(`packs/${pack}/${file}`, "utf8")), file }));

export const disciplines = ["worx-disciplines", "worx-schools", "worx-advantages"]
  .flatMap(readPack)
  .map(({ name, system }) => ({ ...new DisciplineModel(system).toObject(), name }));

export const path = (key) => ({ of: "path", key });

export const buy = (character, trait, rating) => trade(character, { trait, rating, name: "", at: 1 });

/** A character who holds every path in the packs, with the given ranks bought in the given order. */
export function character(kind, ranks = {}, data = {}) {
  const made = { ...new WorxExalt({ kind, ...data }).toObject(), disciplines };
  setStart(made.ledger, startingXp(kind));
  for (const [key, rating] of Object.entries(ranks)) buy(made, path(key), rating);
  return made;
}

/** The price of a rank, and its locks by the last word of their keys. */
export function terms(character, key, rank) {
  const { price, violations } = offerFor(character, typeof key === "string" ? path(key) : key, rank);
  return { price, violations: violations.map((violation) => violation.key.split(".").at(-1)) };
}
