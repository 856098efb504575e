import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { installSystem } from "../bin/install.js";
import { Project } from "./build/project.ts";
import { ensureChromium } from "./chromium.ts";
import { fail, inBackground, succeeds } from "./commands.ts";

const failed: string[] = [];

function step(title: string, passes: () => boolean): boolean {
  console.log(`\n▶ ${title}`);
  const passed = passes();
  if (!passed) failed.push(title);
  return passed;
}

const script = (name: string) => () => succeeds(`npm run --silent ${name}`);

function testInstalledCopy(): boolean {
  const data = path.join(mkdtempSync(path.join(tmpdir(), "exalted-hacks-installed-")), "Data");
  try {
    mkdirSync(data);
    const { folder } = installSystem(new Project().dist, data);
    const command = "npm run --silent test:browser -- --grep @installed --output test-results/installed";
    return succeeds(command, { SYSTEM_FOLDER: folder });
  } finally {
    rmSync(path.dirname(data), { recursive: true, force: true });
  }
}

process.env.NO_SCREENSHOTS = "1";

// These first steps each keep only one core busy.
const linting = inBackground("npm run --silent lint");
step("Types", script("types"));
const mayBrowse = step("Build", script("build")) && step("Chromium", ensureChromium);
const lint = await linting;
step("Format and lint", () => {
  console.log(lint.output);
  return lint.passed;
});
step("Unit tests", script("test:unit"));
if (mayBrowse) {
  step("Browser tests", script("test:browser"));
  step("Browser tests on an installed copy", testInstalledCopy);
}

if (failed.length > 0) fail(`\nFailed: ${failed.join("; ")}.`);
console.log("\nEverything passed.");
