import { checkViews } from "../views/check.ts";
import { writeBundle, type Bundle } from "./bundle.ts";
import { Images } from "./images.ts";
import { Language } from "./language.ts";
import { writeManifest } from "./manifest.ts";
import { runSystem } from "./models.ts";
import { writeNotices } from "./notices.ts";
import { writePack } from "./packs/compile.ts";
import { readPacks, type Pack } from "./packs/sources.ts";
import type { Data, Project } from "./project.ts";
import { checkReleased, keepOldImages } from "./released/check.ts";
import { takeInventory } from "./released/inventory.ts";
import type { Inventory } from "./released/record.ts";

export interface Built {
  /** Missing if the script could not be built. */
  readonly bundle?: Bundle;
  readonly documents: number;
  /** Missing if the script could not be built or started. */
  readonly shipped?: Inventory;
}

/** Writes the complete system to `dist/`. It goes as far as it can, gathering `project.problems`. */
export async function buildSystem(project: Project): Promise<Built> {
  const bundle = await writeBundle(project);
  const language = new Language(project);
  const images = new Images(project);
  language.checkSources();
  images.checkSources();

  const packs = readPacks(project);
  const sources = new Map(packs.flatMap((pack) => pack.sources).map((source) => [source.reference, source]));
  const system = bundle && (await runSystem(project));
  const compiled = new Map<Pack, Data[]>();
  if (system) {
    checkViews(project, system.subTypes);
    const library = { project, language, images, subTypes: system.subTypes, sources };
    await Promise.all(packs.map(async (pack) => compiled.set(pack, await writePack(library, pack))));
    writeManifest(library, system, packs);
  }

  language.write();
  images.write();
  writeNotices(project, bundle?.libraries ?? []);
  const shipped = system && (await takeInventory(project, system, compiled));
  if (shipped) {
    checkReleased(project, shipped, system.renames);
    keepOldImages(project, shipped, system.renames);
  }
  return { bundle, documents: sources.size, shipped };
}
