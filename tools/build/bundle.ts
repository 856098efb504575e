import { stripVTControlCharacters } from "node:util";
import { gzipSync } from "node:zlib";
import { build, normalizePath, type Rolldown } from "vite";
import { bundleConfig } from "../../vite.config.ts";
import { FIRST_CARD, firstCardFiles } from "./chunks.ts";
import { messageOf, type Project } from "./project.ts";

export const START_UP_LIMIT = 60_000;

/** The gzipped bytes of the entry, of the scripts that hold these files, and of all that they import statically. */
function bytesFor(chunks: Rolldown.OutputChunk[], files: string[] = []): number {
  const holdsOne = ({ moduleIds, facadeModuleId }: Rolldown.OutputChunk) =>
    [...moduleIds, facadeModuleId ?? ""].some((id) => files.includes(normalizePath(id)));
  const needed = new Set(chunks.filter((chunk) => chunk.isEntry || holdsOne(chunk)));
  for (const { imports } of needed) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  }
  return [...needed].reduce((bytes, chunk) => bytes + gzipSync(chunk.code).length, 0);
}

/** The npm packages whose code is in the bundle. */
function librariesIn(chunks: Rolldown.OutputChunk[]): string[] {
  const ids = chunks.flatMap((chunk) => chunk.moduleIds).map(normalizePath);
  return [...new Set(ids.flatMap((id) => /.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id)?.[1] ?? []))];
}

export interface Bundle {
  readonly startUpBytes: number;
  /** By game. It includes start-up. */
  readonly firstCardBytes: [game: string, bytes: number][];
  readonly libraries: string[];
}

export const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;

/** Empties `dist/` and writes the scripts, styles and fonts. Returns nothing if it cannot. */
export async function writeBundle(project: Project): Promise<Bundle | undefined> {
  const report = project.reporter("src/main.ts");
  try {
    const result = await build({ ...bundleConfig(project), configFile: false, logLevel: "silent" });
    const files = (result as Rolldown.RolldownOutput[]).flatMap(({ output }) => output);
    const chunks = files.filter((file) => file.type === "chunk");
    const size = bytesFor(chunks);
    if (size > START_UP_LIMIT) {
      report(`start-up needs ${kilobytes(size)} gzipped, over the limit of ${kilobytes(START_UP_LIMIT)}`);
    }
    const firstCardBytes = Object.entries(FIRST_CARD).map(([game, { limit }]): [string, number] => {
      const bytes = bytesFor(chunks, firstCardFiles(project, game));
      if (bytes > limit) {
        report(
          `${game} needs ${kilobytes(bytes)} gzipped up to a first card, over the limit of ${kilobytes(limit)}`,
        );
      }
      return [game, bytes];
    });
    return { startUpBytes: size, firstCardBytes, libraries: librariesIn(chunks) };
  } catch (error) {
    report(stripVTControlCharacters(messageOf(error)));
    return undefined;
  }
}
