/** The changes that any actor's sheet and bars make. */
import { requireChoice, requireCount, requireInteger } from "../../dice/limits.ts";
import { gainOf, type Edit } from "../../documents/edits.ts";
import { editAt, FIELD_VERBS } from "../../documents/field-edit.ts";
import { refusal, say, signed } from "../../documents/language.ts";
import { nameOf } from "../../documents/lookup.ts";
import { barAt } from "../../documents/vitals.ts";
import { actorWith } from "../../documents/what-if.ts";
import type { ItemData } from "../../documents/writes.ts";
import { changeKind } from "../../rolls/change.ts";

/** Far longer than any row that a sheet adds. */
const LONGEST_JSON = 2000;

const FIELD = { path: "", item: "", verb: "set", key: "", json: "null" };

function editOf({ verb, key, json }: typeof FIELD) {
  requireCount("length", json.length, LONGEST_JSON);
  return { verb: requireChoice("verb", verb, FIELD_VERBS), key, value: JSON.parse(json) as unknown };
}

function fieldText(args: typeof FIELD, [edit]: readonly Edit[] = []): string {
  if (edit && gainOf(edit) !== undefined)
    return say("EH.Tracks.FromTo", { from: Number(edit.before ?? 0), to: Number(edit.after ?? 0) });
  const { verb, value } = editOf(args);
  if (typeof value === "number") return verb === "add" ? signed(value) : say("EH.Tracks.SetTo", { value });
  if (typeof value === "boolean") return say(value ? "EH.Tracks.Verb.include" : "EH.Tracks.Verb.exclude");
  return say(`EH.Tracks.Verb.${verb}`);
}

export const editField = changeKind({
  id: "tracks.editField",
  args: FIELD,
  accepts: () => true,
  describe: (args, _actor, edits) => fieldText(args, edits),
  apply(draft: object, args) {
    if (!args.item) editAt(draft, args.path, editOf(args));
  },
  editItems(itemDraft, args) {
    if (args.item) editAt(itemDraft(args.item), args.path, editOf(args));
  },
});

export const moveBar = changeKind({
  id: "tracks.moveBar",
  args: { bar: "health", amount: 0, isRelative: false },
  accepts: () => true,
  describe: ({ amount, isRelative }) =>
    isRelative ? signed(amount) : say("EH.Tracks.SetTo", { value: amount }),
  apply(draft: object, { bar: name, amount, isRelative }, actor) {
    const bar = barAt(actorWith(actor, draft), `bars.${name}`);
    if (!bar) return;
    requireInteger(say(`EH.Tracks.Bar.${name}`), amount);
    const left = Math.min(bar.max, Math.max(0, isRelative ? bar.value + amount : amount));
    if (isRelative && bar.shift) bar.shift(draft, amount);
    else if (left !== bar.value) bar.set(draft, left);
  },
});

/** Far more than the longest item in the packs. */
const LONGEST_ITEM = 500_000;

/** It carries the item's data, since the writer must not read a source that the sender may not. */
export const gainItem = changeKind({
  id: "tracks.gainItem",
  args: { name: "", json: "" },
  accepts: () => true,
  describe: ({ name }) => say("EH.Tracks.Gains", { name }),
  grants({ name, json }) {
    if (json.length > LONGEST_ITEM) throw refusal("EH.Tracks.ItemTooLarge", { name });
    return [JSON.parse(json) as ItemData];
  },
});

export const loseItem = changeKind({
  id: "tracks.loseItem",
  args: { name: "", item: "" },
  accepts: () => true,
  describe: ({ name }) => say("EH.Tracks.Loses", { name }),
  revokes({ item }, actor) {
    if (!actor.items.has(item)) throw refusal("EH.Error.ItemGone", { name: nameOf(actor) });
    return [item];
  },
});

export default [editField, moveBar, gainItem, loseItem];
