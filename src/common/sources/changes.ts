import { setAt, valueAt } from "../../documents/edits.ts";
import { refusal, say } from "../../documents/language.ts";
import { nameOf } from "../../documents/lookup.ts";
import { itemById } from "../../documents/models.ts";
import { ORIGIN } from "../../documents/origin.ts";
import { changeKind } from "../../rolls/change.ts";
import { findSource } from "./find.ts";
import { updateOf } from "./update.ts";

/** Brings the item `id` in line with the `version` of its source that the user was shown. */
export const updateFromSource = changeKind({
  id: "sources.update",
  // The actor's own data at each path of `from` moves to the path at the same place in `to`.
  args: { id: "", name: "", source: "", version: "", from: [], to: [] },
  accepts: () => true,
  describe: ({ name }) => say("EH.Sources.Updated", { name }),

  async rewritesItems({ id, name, source: uuid, version }, actor) {
    const copy = itemById(actor, id);
    if (!copy) throw refusal("EH.Error.ItemGone", { name: nameOf(actor) });
    const source = await findSource(copy, uuid);
    const update = source && updateOf(copy, source);
    if (update?.version !== version) throw refusal("EH.Sources.Error.Changed", { name });
    const { system, ...fields } = update.next;
    return [{ id, system, fields: { ...fields, [ORIGIN]: { uuid, fingerprint: update.fingerprint } } }];
  },

  apply(draft: object, { from, to }) {
    const values = from.map((path) => valueAt(draft, path));
    for (const path of from) setAt(draft, path, undefined);
    to.forEach((path, index) => values[index] !== undefined && setAt(draft, path, values[index]));
  },
});

export default [updateFromSource];
