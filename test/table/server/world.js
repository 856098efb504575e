import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { WORLD_COLLECTIONS } from "../core/constants.js";
import { SEATS } from "../core/seats.js";
import { mapValues } from "../data/objects.js";
import { readJson } from "./system-folder.js";

export function emptyWorld() {
  const scene = { _id: "PracticeTable000", name: "Practice table", active: true, ownership: { default: 2 } };
  const documents = {
    ...mapValues(WORLD_COLLECTIONS, () => []),
    User: Object.values(SEATS),
    Scene: [{ ...scene, tokenVision: false, tokens: [] }],
  };
  return { settings: {}, documents };
}

/** Returns null if no world has been saved. A damaged file is reported and left as it is. */
export async function readWorld(file) {
  if (!existsSync(file)) return null;
  const world = await readJson(file);
  const isWhole = world?.settings && Object.keys(WORLD_COLLECTIONS).every((type) => world.documents?.[type]);
  if (!isWhole) throw new Error(`${file} is not a practice world. Move it away to start a new one.`);
  return world;
}

export function saveWorld(file, world) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.new`, JSON.stringify(world), { flush: true });
  renameSync(`${file}.new`, file);
}
