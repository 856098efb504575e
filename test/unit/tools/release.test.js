import { execSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, it } from "vitest";
import { baseAddress, writeRelease } from "../../../tools/release.ts";
import { node, read, readJson, REPOSITORY, workspace } from "./workspace.js";

it("zips the built tree with its manifest at the root, and the same manifest beside it", () => {
  const dist = workspace({
    "system.json": { id: "exalted-hacks", version: "1.2.3" },
    "packs/moves/CURRENT": "x",
  });
  const release = workspace({ "exalted-hacks-1.2.2.zip": "" });
  writeRelease(dist, release, {
    newest: "https://example.org/latest",
    thisVersion: "https://example.org/v1",
  });

  expect(readdirSync(release).sort()).toEqual(["exalted-hacks-1.2.3.zip", "system.json"]);
  expect(readJson(release, "system.json")).toMatchObject({
    url: "https://example.org/latest",
    bugs: "https://example.org/latest",
    manifest: "https://example.org/latest/system.json",
    download: "https://example.org/v1/exalted-hacks-1.2.3.zip",
  });
  const zipped = unzipSync(readFileSync(path.join(release, "exalted-hacks-1.2.3.zip")));
  expect(Object.keys(zipped).sort()).toEqual(["packs/moves/CURRENT", "system.json"]);
  expect(strFromU8(zipped["system.json"])).toBe(read(release, "system.json"));
});

it("finds the project's page and its issues from the address of a GitHub release", () => {
  const dist = workspace({ "system.json": { id: "exalted-hacks", version: "1.2.3" } });
  const newest = "https://example.org/owner/name/releases/latest/download";
  expect(writeRelease(dist, workspace(), { newest, thisVersion: newest })).toMatchObject({
    url: "https://example.org/owner/name",
    bugs: "https://example.org/owner/name/issues",
  });
});

it("takes a base address with or without its last slash", () => {
  expect(baseAddress("https://example.org/files/")).toBe("https://example.org/files");
});

it.each(["example.org", "file:///files", "https://me:secret@example.org", "https://example.org/?a"])(
  "refuses the base address %s",
  (address) => expect(() => baseAddress(address)).toThrow(/http\(s\) address of a public folder/),
);

it.each([
  ["", /needs a base address/],
  ["nonsense", /http\(s\) address/],
])("packages nothing when RELEASE_BASE_URL is %j", (RELEASE_BASE_URL, message) => {
  const result = node(["tools/run.js", "package"], { env: { ...process.env, RELEASE_BASE_URL } });
  expect(result).toEqual({ status: 1, output: expect.stringMatching(message) });
});

it("puts the build and the installer in npm's tarball, and never the practice table", () => {
  const { scripts, ...manifest } = readJson(REPOSITORY, "package.json");
  const shipped = ["bin/exalted-hacks.js", "dist/packs/moves/000003.log", "dist/system.json"];
  const files = [...shipped, "test/table/start.js", "src/main.ts"].map((file) => [file, ""]);
  const root = workspace({ ...Object.fromEntries(files), "package.json": manifest });
  copyFileSync(path.join(REPOSITORY, ".gitignore"), path.join(root, ".gitignore"));
  const [tarball] = JSON.parse(execSync("npm pack --dry-run --json", { cwd: root, encoding: "utf8" }));
  expect(tarball.files.map((file) => file.path).sort()).toEqual([...shipped, "package.json"]);
});
