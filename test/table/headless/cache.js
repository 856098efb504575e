/** The built system that headless tabs run. It is rebuilt when a source has changed, and never touches `dist/`. */
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { Script } from "node:vm";

export const ROOT = resolve(import.meta.dirname, "../../..");
export const CACHE = join(ROOT, ".table", "headless");

export const DATA_SOURCES = ["packs", "lang", "docs", "tools", "system.json", "package.json"];
const SOURCES = [...DATA_SOURCES, "src", "templates", "test/table", "package-lock.json"];

/** A hash of the names, sizes and times of these files, and of everything in these folders. */
export function stampOf(paths) {
  const hash = createHash("sha1");
  const add = (path) => {
    const stats = statSync(path);
    if (stats.isDirectory()) for (const name of readdirSync(path)) add(join(path, name));
    else hash.update(`${path} ${stats.size} ${stats.mtimeMs}\n`);
  };
  for (const path of paths) add(resolve(ROOT, path));
  return hash.digest("hex");
}

const read = (file) => readFileSync(join(CACHE, file), "utf8");

export const isCurrent = (file, stamp) => existsSync(join(CACHE, file)) && read(file) === stamp;

/** Returns the script of a tab, and the system as `readSystemFolder` gives it. */
export function loadBuild() {
  const stamp = stampOf(SOURCES);
  if (!isCurrent("all.stamp", stamp)) {
    const command = ["--import", "tsx", join(import.meta.dirname, "build.js"), stamp];
    execFileSync(process.execPath, command, { cwd: ROOT, stdio: ["ignore", "inherit", "pipe"] });
  }
  return {
    script: new Script(read("tab.js"), { filename: join(CACHE, "tab.js") }),
    system: JSON.parse(read("system.json")),
  };
}
