import { existsSync, readFileSync } from "node:fs";
import { succeeds } from "./commands.ts";
import { findChromium } from "./find-chromium.js";

const ADVICE = `The browser tests need Chromium, and it could not be installed. Do one of these:
  - install Chromium or Google Chrome (on Debian: sudo apt-get install chromium-headless-shell);
  - run: npx playwright install --with-deps chromium
  - set CHROMIUM_PATH to the browser's executable.`;

function installCommand(): string {
  // Ubuntu's package of this name is only a stub for a snap.
  const isDebian =
    existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
  return isDebian && process.getuid?.() === 0
    ? "apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends chromium-headless-shell"
    : "npx playwright install --no-shell chromium";
}

/** Finds a Chromium, else installs one, else says how to. */
export function ensureChromium(find: () => unknown = findChromium, run = succeeds): boolean {
  if (!find()) run(installCommand());
  if (find()) return true;
  console.error(ADVICE);
  return false;
}
