/** Replacing an Exalt's playbook or Exaltation. The arguments list what its player was told would be lost. */
import { same } from "../../../documents/edits.ts";
import { refusal, say } from "../../../documents/language.ts";
import { findItem, nameOf } from "../../../documents/lookup.ts";
import { copyOf, type ItemData } from "../../../documents/writes.ts";
import { changeKind } from "../../../rolls/change.ts";
import { isExalt } from "../models/beings.ts";
import type { Exalt, ExaltData } from "../models/exalt.ts";
import { nameInAnswer } from "./intimacy.ts";

const copiesOf = (uuids: string[]): Promise<ItemData[]> =>
  Promise.all(
    uuids.map(async (uuid) => {
      const item = await findItem(uuid);
      if (!item) throw refusal("EH.Picker.Gone");
      return copyOf(item);
    }),
  );

/** The slots of the marked advances that belong to the playbook. */
export const playbookMarks = ({ advances }: ExaltData): string[] =>
  Object.entries(advances)
    .flatMap(([slot, { isEnlightenment }]) => (isEnlightenment ? [] : slot))
    .sort();

export const changePlaybook = changeKind({
  id: "world.changePlaybook",
  args: {
    name: "",
    /** The UUIDs of the new playbook and its moves, and the ids of the old one and its moves. */
    gained: [],
    lost: [],
    traits: [],
    records: [],
    slots: [],
    questions: [],
  },
  accepts: isExalt,
  describe: ({ name }) => say("EH.World.Change.Becomes", { name }),
  grants: ({ gained }) => copiesOf(gained),
  revokes: ({ lost }) => lost,
  apply(draft: ExaltData, { lost, traits, records, slots, questions }, exalt: Exalt) {
    if (!lost.length) return;
    // Refuse if the marked advances have changed since the player was asked. This also keeps an undo from restoring an
    // advance of the old playbook.
    if (!same(playbookMarks(draft), slots))
      throw refusal("EH.World.Error.AdvancesChanged", { name: nameOf(exalt) });
    for (const key of [...traits, ...slots]) delete draft.answers[key];
    for (const id of records) delete draft.records[id];
    for (const slot of slots) delete draft.advances[slot];
    for (const id of questions) nameInAnswer(draft, exalt, id, "");
    draft.unspentAdvances += slots.length;
    draft.isBuilt = false;
  },
});

export const changeExaltation = changeKind({
  id: "world.changeExaltation",
  args: { name: "", gained: "", lost: "" },
  accepts: isExalt,
  describe: ({ name }) => say("EH.World.Change.Becomes", { name }),
  grants: ({ gained }) => copiesOf([gained]),
  revokes: ({ lost }) => [lost],
  apply(draft: ExaltData, { lost }) {
    if (lost) Object.assign(draft, { gift: "", flaw: "", colour: "" });
  },
});
