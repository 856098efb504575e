import { listed, say } from "../../documents/language.ts";
import { nameOf } from "../../documents/lookup.ts";
import type { GameActor, GameItem } from "../../documents/models.ts";
import { makeChanges } from "../../rolls/intents.ts";
import { confirm } from "../../ui/dialogs.ts";
import { updateFromSource } from "./changes.ts";
import { updateOf, type Update } from "./update.ts";

/** A model whose holder stores things by place in one of its lists says here where an update moves them. */
interface Rekeying {
  pathsMovedBy?(next: object): [from: string, to: string][];
}

/** A path inside a field, such as "system.outcomes.hit.text", goes by the field's name. */
function fieldName(path: string): string {
  const [field = ""] = path.replace(/^system\./, "").split(".");
  return say(`EH.Sources.Field.${field}`);
}

const fieldNames = (paths: string[]): string => listed([...new Set(paths.map(fieldName))]);

function summaryOf({ copy, taken, kept }: Update): string {
  const changes = say("EH.Sources.Changes", { name: copy.name, fields: fieldNames(taken) });
  return kept.length ? `${changes} ${say("EH.Sources.Kept", { fields: fieldNames(kept) })}` : changes;
}

function changeFor(actor: GameActor, { copy, source, version, next }: Update) {
  const moved = (copy.system as Rekeying).pathsMovedBy?.(next.system) ?? [];
  const [from, to] = [moved.map(([path]) => path), moved.map(([, path]) => path)];
  const args = { id: copy.id, name: next.name, source: source.uuid, version, from, to };
  return updateFromSource.on(actor.uuid, args, { id: `update-${copy.id}` });
}

/** Says what would change, and on a yes makes the updates as one step that Recent changes can undo. */
export async function offerUpdates(actor: GameActor, updates: Update[]): Promise<void> {
  const title = say("EH.Sources.Title");
  const question = say("EH.Sources.Question", { name: nameOf(actor) });
  if (updates.length && (await confirm(title, question, updates.map(summaryOf))))
    await makeChanges(
      title,
      updates.map((update) => changeFor(actor, update)),
    );
}

/** For a source that is dropped on an actor who has a copy already. False if the copy is up to date. */
export async function offerUpdate(copy: GameItem, source: GameItem): Promise<boolean> {
  const update = updateOf(copy, source);
  if (update) await offerUpdates(copy.actor as GameActor, [update]);
  return Boolean(update);
}
