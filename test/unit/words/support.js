import { readdirSync, readFileSync } from "node:fs";

const ROOT = new URL("../../../", import.meta.url);

export const GAMES = ["world", "worx", "second", "reincarnated"];

export const sources = (folder, ending) =>
  readdirSync(new URL(folder, ROOT), { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => ({ file, text: readFileSync(new URL(`${folder}/${file}`, ROOT), "utf8") }));

const flat = (branch, prefix = "") =>
  Object.entries(branch).flatMap(([name, value]) =>
    typeof value === "string" ? [[prefix + name, value]] : flat(value, `${prefix}${name}.`),
  );

/** Every text of the language files, by key. */
export const TEXTS = new Map(sources("lang", "en.json").flatMap(({ text }) => flat(JSON.parse(text))));

export const namesIn = (gm, pack) => gm.game.packs.get(`exalted-hacks.${pack}`).index.map(({ name }) => name);

/** Calls `look` on each tab of a sheet, or once on a sheet that has none. */
export async function onEveryTab(sheet, look) {
  const tabs = [...sheet.element.querySelectorAll('[role="tab"]')].map(({ dataset }) => dataset.value);
  if (!tabs.length) look(sheet);
  for (const tab of tabs) {
    await sheet.click(`[role="tab"][data-value="${tab}"]`);
    look(sheet);
  }
}
