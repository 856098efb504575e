import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { filesBelow } from "./build/project.ts";

export interface Addresses {
  /** The folder that always holds the newest `system.json`. */
  readonly newest: string;
  /** The folder that holds this version's zip. */
  readonly thisVersion: string;
}

/** Checks the address of a folder on the web, and returns it without a trailing slash. */
export function baseAddress(text: string): string {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || /[?#]/.test(url.href)) {
    throw new Error("A base address is the http(s) address of a public folder, without a login, ? or #.");
  }
  return url.href.replace(/\/+$/, "");
}

/** The project's page and where to report faults. Only a GitHub address says where the second is. */
function pagesOf(newest: string): { url: string; bugs: string } {
  const repository = /^(.+)\/releases\/(?:latest\/download|download\/[^/]+)$/.exec(newest)?.[1];
  return repository ? { url: repository, bugs: `${repository}/issues` } : { url: newest, bugs: newest };
}

/** Writes the zip, with `system.json` at its root, and the same manifest beside it. Returns the manifest. */
export function writeRelease(dist: string, destination: string, { newest, thisVersion }: Addresses) {
  const built = JSON.parse(readFileSync(path.join(dist, "system.json"), "utf8")) as {
    id: string;
    version: string;
  };
  const zipName = `${built.id}-${built.version}.zip`;
  const manifest = {
    ...pagesOf(newest),
    ...built,
    manifest: `${newest}/system.json`,
    download: `${thisVersion}/${zipName}`,
  };
  const manifestFile = Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`);
  const files = Object.fromEntries(
    filesBelow(dist).map((file) => [file, readFileSync(path.join(dist, file))]),
  );

  rmSync(destination, { recursive: true, force: true });
  mkdirSync(destination, { recursive: true });
  writeFileSync(
    path.join(destination, zipName),
    zipSync({ ...files, "system.json": manifestFile }, { level: 9 }),
  );
  writeFileSync(path.join(destination, "system.json"), manifestFile);
  return manifest;
}
