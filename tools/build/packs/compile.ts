import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { isData, type Data } from "../project.ts";
import type { Library } from "./content.ts";
import { compileDocument } from "./documents.ts";
import { compileFolders, folderId } from "./folders.ts";
import type { Pack } from "./sources.ts";

const EMBEDDED = ["items", "pages", "results"];

// LevelDB makes these anew whenever it opens a pack.
const RUNTIME_FILES = ["LOCK", "LOG", "LOG.old"];

const entriesIn = (document: Data): number =>
  EMBEDDED.reduce((count, name) => count + (Array.isArray(document[name]) ? document[name].length : 0), 1);

/** Writes one LevelDB pack and reads it back, because the compiler skips what it dislikes in silence. */
export async function writeLevelDb(documents: Data[], destination: string, pack: Pack): Promise<void> {
  const staging = mkdtempSync(path.join(tmpdir(), "exalted-hacks-pack-"));
  try {
    documents.forEach((document, index) => {
      writeFileSync(path.join(staging, `${index}.json`), JSON.stringify(document));
    });
    await compilePack(staging, destination);
    let compiled = 0;
    const transformEntry = (document: Data) => {
      compiled += entriesIn(document);
      return false as const;
    };
    await extractPack(destination, staging, { transformEntry });
    const written = documents.reduce((count, document) => count + entriesIn(document), 0);
    if (compiled !== written) pack.report(`the source has ${written} entries, the compiled pack ${compiled}`);
    for (const file of RUNTIME_FILES) rmSync(path.join(destination, file), { force: true });
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

/** Returns the documents that it wrote. */
export async function writePack(library: Library, pack: Pack): Promise<Data[]> {
  library.language.require(pack.label, pack.report);
  const documents = pack.sources.map((source) => {
    const scope = { ...library, pack, report: source.report };
    return compileDocument(scope, source, folderId(pack, source.folders));
  });
  const folders = compileFolders({ ...library, pack, report: pack.report });
  await writeLevelDb(
    [...folders, ...documents.filter(isData)],
    path.join(library.project.dist, "packs", pack.name),
    pack,
  );
  return documents.filter(isData);
}
