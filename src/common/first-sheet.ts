import { listed } from "../documents/language.ts";
import type { GameActor } from "../documents/models.ts";
import { trayOf } from "../rolls/tray.ts";
import { layOutSpecimen } from "../ui/specimen.ts";

/** Does ahead of time the work that only the first sheet of a session has to do. */
export async function prepareFirstSheet(likeliest: GameActor | undefined): Promise<void> {
  layOutSpecimen();
  // The browser loads its rules for joining a list on first use, which takes as long as a frame.
  listed(["", ""]);
  if (likeliest) await trayOf(likeliest);
}
