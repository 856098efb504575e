import { editsBetween, type Edit } from "../documents/edits.ts";
import type { GameActor } from "../documents/models.ts";
import type { ItemData } from "../documents/writes.ts";
import type { Change } from "./change.ts";
import { withChange } from "./writer/actor-draft.ts";
import { Step } from "./writer/step.ts";

/** Works out what changes would do to one actor, without writing. Throws what a kind refuses. */
export async function rehearse(
  actor: GameActor,
  changes: Change[],
): Promise<{ edits: Edit[]; granted: ItemData[] }> {
  const origin = { source: foundry.utils.randomID(), title: "", isByGM: false };
  const start = new Step(origin.source, game.user, { isPreview: true }).draftOf(actor);
  let draft = start;
  for (const change of changes) draft = await withChange(draft, change, origin);
  return { edits: editsBetween(start.system, draft.system), granted: draft.arriving };
}
