import { existsSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { chromium } from "@playwright/test";

// The headless shell has no windows to draw, and runs the tests in half the time.
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

const MAC_APPS = ["Chromium", "Google Chrome", "Microsoft Edge"];

const WINDOWS_PROGRAMS = [
  "Chromium/Application/chrome.exe",
  "Google/Chrome/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

function candidates(env, platform) {
  const folders = (env.PATH ?? "").split(path.delimiter).filter(Boolean);
  const suffix = platform === "win32" ? ".exe" : "";
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => path.join(folder, command + suffix)));
  if (platform === "darwin") {
    const roots = ["/Applications", path.join(homedir(), "Applications")];
    const inApp = (root) => MAC_APPS.map((app) => path.join(root, `${app}.app`, "Contents", "MacOS", app));
    return [...onPath, ...roots.flatMap(inApp)];
  }
  if (platform === "win32") {
    const roots = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].filter(Boolean);
    return [
      ...onPath,
      ...WINDOWS_PROGRAMS.flatMap((program) => roots.map((root) => path.join(root, program))),
    ];
  }
  return onPath;
}

/** The path of a Chromium on this machine, Playwright's own download included, or undefined. */
export function findChromium(env = process.env, platform = process.platform) {
  if (env.CHROMIUM_PATH) {
    if (existsSync(env.CHROMIUM_PATH)) return env.CHROMIUM_PATH;
    throw new Error(`CHROMIUM_PATH names ${env.CHROMIUM_PATH}, which does not exist.`);
  }
  return [...candidates(env, platform), chromium.executablePath()].find((file) => existsSync(file));
}
