import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";

const FOLDER = "packs/second-charms/";

/** Every Charm in the compendium, as its file gives it, with the folder that holds it. */
export const PACK_CHARMS = readdirSync(FOLDER, { recursive: true })
  .filter((path) => path.endsWith(".yml"))
  .map((path) => FOLDER + path.replaceAll("\\", "/"))
  .sort()
  .map((path) => ({
    ...parse(readFileSync(path, "utf8")),
    folder: path.slice(FOLDER.length, path.lastIndexOf("/")),
  }))
  .filter(({ type }) => type === "charm")
  .map(({ name, folder, system }) => ({
    ...{ name, folder, kinds: [], prerequisites: [], keywords: [], trait: "", cost: {} },
    ...system,
    effects: (system.effects ?? []).map((effect) => ({ who: "", when: "", detail: "", ...effect })),
  }));
