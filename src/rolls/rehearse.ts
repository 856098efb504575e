import { RuleError } from "../dice/limits.ts";
import { editsBetween, type Edit } from "../documents/edits.ts";
import type { GameActor } from "../documents/models.ts";
import type { ItemData } from "../documents/writes.ts";
import type { Change } from "./change.ts";
import { withChange, type ActorDraft } from "./writer/actor-draft.ts";
import { Step } from "./writer/step.ts";

const startOf = (actor: GameActor) => new Step("", game.user, { isPreview: true }).draftOf(actor);

/** An actor as some changes would leave it. Throws what a kind refuses. */
export async function draftAfter(actor: GameActor, changes: Change[]): Promise<ActorDraft> {
  const origin = { source: foundry.utils.randomID(), title: "", isByGM: false };
  let draft = startOf(actor);
  for (const change of changes) draft = await withChange(draft, change, origin);
  return draft;
}

/** Works out what changes would do to one actor, without writing. Throws what a kind refuses. */
export async function rehearse(
  actor: GameActor,
  changes: Change[],
): Promise<{ edits: Edit[]; granted: ItemData[] }> {
  const start = startOf(actor);
  const draft = await draftAfter(actor, changes);
  return { edits: editsBetween(start.system, draft.system), granted: draft.arriving };
}

/** Whether no kind would refuse these changes, as when an actor can pay a price. */
export const isPossible = (actor: GameActor, changes: Change[]): Promise<boolean> =>
  draftAfter(actor, changes).then(
    () => true,
    (error: unknown) => {
      if (error instanceof RuleError) return false;
      throw error;
    },
  );

/** Some changes to one actor, or none if together they would change nothing. */
export const ifEffective = async (actor: GameActor, changes: Change[]): Promise<Change[]> =>
  changes.length && (await rehearse(actor, changes)).edits.length ? changes : [];

/** Of some changes made in turn, those that the rules allow. */
export async function thosePossible(changes: Change[]): Promise<Change[]> {
  const step = new Step(foundry.utils.randomID(), game.user, { isPreview: true });
  const origin = { source: step.key, title: "", isByGM: false };
  const numbered = changes.map((change, index) => ({ ...change, id: `change-${index}` }));
  for (const change of numbered) await step.ifPossible(() => step.apply([change], origin));
  return numbered.filter((change) => step.receiptOf(step.key, change));
}
