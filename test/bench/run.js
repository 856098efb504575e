/** Prints timings and asserts none. Each argument is a game or a part, and narrows the run. */
import { execSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { cpus } from "node:os";
import { GAMES } from "../browser/support/games.js";
import { clearFigures, FOLDER, readFigures } from "./figures.js";
import { reportOn } from "./report.js";

const PARTS = [
  "script",
  "draw",
  "log",
  "sheets",
  "windows",
  "bestiary",
  "lag",
  "heap",
  "offers",
  "import",
  "rules",
];

const words = process.argv.slice(2);
const unknown = words.find((word) => ![...GAMES, ...PARTS].includes(word));
if (unknown) {
  console.error(`"${unknown}" is no game (${GAMES.join(", ")}) and no part (${PARTS.join(", ")}).`);
  process.exit(1);
}

/** Each test is titled `part: game`. */
function anyOf(names) {
  const chosen = names.filter((name) => words.includes(name));
  return chosen.length ? `(${chosen.join("|")})` : "\\w+";
}

if (!process.env.SYSTEM_FOLDER) execSync("npm run build", { stdio: "inherit" });
clearFigures();
const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
const options = [
  "--config",
  "test/bench/playwright.config.js",
  "--grep",
  `${anyOf(PARTS)}: ${anyOf(GAMES)}$`,
];
const { status } = spawnSync(process.execPath, [playwright, "test", ...options], { stdio: "inherit" });

const machine = `Medians in ms, on ${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}.`;
const report = `${machine}\n\n${reportOn(readFigures())}\n`;
writeFileSync(new URL("report.md", FOLDER), report);
console.log(`\n${report}`);
process.exitCode = status ?? 1;
