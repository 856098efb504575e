import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const ALL = readdirSync("test/unit", { recursive: true })
  .filter((name) => name.endsWith(".test.js"))
  .map((name) => `test/unit/${name.replaceAll("\\", "/")}`);

const opensTable = (file) => /\/(support|table)\.js"/.test(readFileSync(file, "utf8"));

/** For `npm run check`: the pure rules, and on the headless table each game's kinds of change. */
const isQuick = (file) =>
  file.endsWith("/kinds.test.js") || !(opensTable(file) || /^test\/unit\/(tools|table)\//.test(file));

export default defineConfig(({ mode }) => ({
  test: {
    include: mode === "quick" ? ALL.filter(isQuick) : ["test/unit/**/*.test.js"],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: availableParallelism(),
    // Headless tabs make many short-lived objects.
    execArgv: ["--max-semi-space-size=64"],
  },
}));
