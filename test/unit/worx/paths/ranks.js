/** The restricted and martial paths of the packs, as their files give them. */
import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";

const FOLDERS = ["archetypes", "elemental", "general", "martial", "restricted", "shapeshifter"];

export const PATHS = FOLDERS.flatMap((folder) =>
  readdirSync(`packs/worx-disciplines/${folder}`).map((file) => {
    const { name, system } = parse(readFileSync(`packs/worx-disciplines/${folder}/${file}`, "utf8"));
    return { ...system, name };
  }),
).filter(({ group }) => group !== "lotus");

export const ranksOf = (path) =>
  path.ranks.map((rank, at) => ({
    grants: [],
    requires: [],
    ...rank,
    roll: { use: "any", skills: [], stats: [], effects: [], ...rank.roll },
    id: `${path.key}-${at + 1}`,
    number: at + 1,
    path,
  }));

export const RANKS = PATHS.flatMap(ranksOf);

const entriesOf = (pack) =>
  readdirSync(`packs/${pack}`, { recursive: true })
    .filter((file) => file.endsWith(".yml") && !file.startsWith("_"))
    .map((file) => parse(readFileSync(`packs/${pack}/${file}`, "utf8")));

const ranksIn = (pack) => entriesOf(pack).flatMap(({ name, system }) => ranksOf({ ...system, name }));

export const ANIMAS = ranksIn("worx-animas");

/** The ranks of virtues and esoteric paths, which a new power must not repeat either. */
export const OTHER_RANKS = ranksIn("worx-disciplines").filter(({ path }) =>
  ["virtue", "esoteric"].includes(path.group),
);

export const SPELLS = entriesOf("worx-spells").map(({ name, system }) => ({ effects: [], ...system, name }));
