import type { Project } from "../project.ts";
import { fileOf, KINDS, readRecord, type Inventory } from "./record.ts";

/** Reports whatever a release had and this build lacks. */
export function checkReleased(project: Project, shipped: Inventory): void {
  for (const kind of KINDS) {
    for (const [name, note] of readRecord(project, kind)) {
      if (shipped[kind].has(name)) continue;
      project.reporter(fileOf(kind))(
        `${name}${note && ` (${note})`} was released and is gone; see docs/stored-worlds.md`,
      );
    }
  }
}
