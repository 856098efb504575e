import { chmodSync, existsSync, lstatSync, mkdirSync, realpathSync, symlinkSync } from "node:fs";
import path from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { ensureChromium } from "../../../tools/chromium.ts";
import { findChromium } from "../../../tools/find-chromium.js";
import { replaceLinkToTemporaryClone } from "../../../tools/global-link.ts";
import { node, read, REPOSITORY, workspace } from "./workspace.js";

afterEach(() => vi.restoreAllMocks());

describe("running a tool", () => {
  const SHIMS = { "shims/npm": '#!/bin/sh\necho "npm $1"', "shims/npm.cmd": "@echo npm %1" };
  const installed = (version) => ({
    "node_modules/tsx/package.json": { version, type: "module", exports: { "./esm/api": "./api.js" } },
    "node_modules/tsx/api.js": "export const register = () => { console.log('ready'); process.exit(0); };",
  });

  function cloneWith(files) {
    const root = workspace({
      "package.json": { type: "module" },
      "package-lock.json": { packages: { "": {}, "node_modules/tsx": { version: "2.0.0" } } },
      "tools/run.js": read(REPOSITORY, "tools/run.js"),
      ...SHIMS,
      ...files,
    });
    chmodSync(path.join(root, "shims/npm"), 0o755);
    return root;
  }

  const outputIn = (root) =>
    node([path.join(root, "tools/run.js"), "build"], {
      env: { ...process.env, PATH: path.join(root, "shims") },
    }).output;

  it("installs first on a fresh clone", () => expect(outputIn(cloneWith({}))).toContain("npm ci"));

  it("installs when a version is stale", () =>
    expect(outputIn(cloneWith(installed("1.0.0")))).toContain("npm ci"));

  it("installs nothing when all is there", () =>
    expect(outputIn(cloneWith(installed("2.0.0")))).toBe("ready\n"));

  it("does not reinstall through a linked node_modules", () => {
    const [root, shared] = [cloneWith({}), workspace({ kept: "" })];
    symlinkSync(shared, path.join(root, "node_modules"), "junction");
    expect(outputIn(root)).toMatch(/^node_modules\/tsx is out of date, and node_modules is a link/);
    expect(existsSync(path.join(shared, "kept"))).toBe(true);
  });
});

it("npm start looks for a relative folder where the user ran it, and says what it lacks", () => {
  const INIT_CWD = workspace();
  const { status, output } = node(["tools/run.js", "start", "copy"], { env: { ...process.env, INIT_CWD } });
  expect(status).toBe(1);
  expect(output).toContain(`${path.join(INIT_CWD, "copy")} has no system.json`);
});

describe("finding Chromium", () => {
  const root = workspace({ "bin/google-chrome": "", mine: "", "Google/Chrome/Application/chrome.exe": "" });

  it.each([
    [{ CHROMIUM_PATH: path.join(root, "mine"), PATH: path.join(root, "bin") }, "linux", "mine"],
    [{ PATH: path.join(root, "bin") }, "linux", "bin/google-chrome"],
    [{ LOCALAPPDATA: root }, "win32", "Google/Chrome/Application/chrome.exe"],
  ])("tries the setting, then PATH, then the usual places (%#)", (env, platform, found) => {
    expect(findChromium(env, platform)).toBe(path.join(root, found));
  });

  it("objects to a setting that names nothing", () => {
    expect(() => findChromium({ CHROMIUM_PATH: path.join(root, "gone") })).toThrow(/does not exist/);
  });

  it("installs one only if there is none", () => {
    const run = vi.fn();
    expect(ensureChromium(() => "chromium", run)).toBe(true);
    expect(run).not.toHaveBeenCalled();
    expect(ensureChromium(vi.fn(() => "chromium").mockReturnValueOnce(undefined), run)).toBe(true);
    expect(run).toHaveBeenCalledExactlyOnceWith(
      expect.stringMatching(/install .*chromium(-headless-shell)?$/),
    );
  });

  it("says how to get one if installing fails", () => {
    const said = vi.spyOn(console, "error").mockImplementation(() => {});
    expect(ensureChromium(vi.fn(), vi.fn())).toBe(false);
    expect(said).toHaveBeenCalledWith(expect.stringContaining("CHROMIUM_PATH"));
  });
});

it.each([
  ["replaces npm's link to its temporary clone", "git-cloneAbc123", false],
  ["keeps a developer's link to a checkout", "checkout", true],
])("a global install %s", (_, folder, staysLinked) => {
  const prefix = realpathSync(workspace({ [`${folder}/kept`]: "" }));
  const root = path.join(prefix, folder);
  const place = path.join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", "exalted-hacks");
  mkdirSync(path.dirname(place), { recursive: true });
  symlinkSync(root, place, "junction");
  replaceLinkToTemporaryClone(root, {
    npm_config_global: "true",
    npm_config_global_prefix: prefix,
    npm_package_name: "exalted-hacks",
  });
  expect(lstatSync(place).isSymbolicLink()).toBe(staysLinked);
  expect(existsSync(path.join(root, "kept"))).toBe(true);
});
