import { drawBanner, drawSetupArt } from "./art/heraldry.ts";
import { TINT_NAMES } from "./icon-art.ts";
import { glyphOf, type Images } from "./images.ts";
import type { Language } from "./language.ts";
import type { RunningSystem, SubTypes } from "./models.ts";
import type { Library } from "./packs/content.ts";
import type { Pack } from "./packs/sources.ts";
import type { Project } from "./project.ts";

const OPEN = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };
const GM_ONLY = { PLAYER: "NONE", TRUSTED: "NONE", ASSISTANT: "OWNER" };

function documentTypes(project: Project, language: Language, subTypes: SubTypes) {
  const declared: Record<string, Record<string, { htmlFields: string[] }>> = {};
  for (const [documentName, types] of subTypes) {
    for (const [type, { htmlFields }] of types) {
      language.require(`TYPES.${documentName}.${type}`, project.reporter("lang"));
      (declared[documentName] ??= {})[type] = { htmlFields };
    }
  }
  return declared;
}

/** A pack's banner has its game's colour, and the icon of its first document. */
function bannerOf(images: Images, { features }: RunningSystem, { name, sources }: Pack): string {
  const accent = features.find(({ id, tile }) => tile && name.startsWith(`${id}-`))?.tile?.accent;
  const tint = TINT_NAMES.find((known) => known === accent) ?? "blue";
  const icon = sources[0]?.data.icon;
  return images.add(
    `banners/${name}.svg`,
    drawBanner(tint, glyphOf(typeof icon === "string" ? icon : "open-book")),
  );
}

/** The root `system.json`, with everything added that follows from the code and the packs. */
export function writeManifest(
  { project, language, images }: Library,
  system: RunningSystem,
  packs: Pack[],
): void {
  const art = images.add("art/setup.svg", drawSetupArt());
  const manifest = {
    ...project.manifest,
    background: art,
    media: [{ type: "setup", url: art, thumbnail: art }],
    version: project.version,
    documentTypes: documentTypes(project, language, system.subTypes),
    packs: packs.map((pack) => ({
      name: pack.name,
      label: pack.label,
      type: pack.type,
      banner: bannerOf(images, system, pack),
      path: `packs/${pack.name}`,
      system: project.manifest.id,
      ownership: pack.gmOnly ? GM_ONLY : OPEN,
    })),
    packFolders: [...new Set(packs.map((pack) => pack.folder))].sort().map((name) => ({
      name,
      sorting: "a",
      packs: packs.filter((pack) => pack.folder === name).map((pack) => pack.name),
    })),
  };
  project.write("system.json", `${JSON.stringify(manifest, null, 2)}\n`);
}
