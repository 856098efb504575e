/** Shaping for one named Spell, and the price of countermagic. */
import { refusal, say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import { gainAt } from "../../../documents/edits.ts";
import { changeKind } from "../../../rolls/change.ts";
import { isExalt } from "../models/beings.ts";
import type { Exalt, ExaltData } from "../models/exalt.ts";
import { countermagicPrice } from "../rules/sorcery.ts";

/** Motes that were shaped for another Spell are lost. */
export const nameSpell = changeKind({
  id: "reincarnated.nameSpell",
  args: { id: "", name: "" },
  accepts: isExalt,
  describe: ({ name }, _exalt, edits = []) =>
    say(gainAt(edits, "sorcerous") < 0 ? "EH.Sorcery.Reincarnated.Turns" : "EH.Sorcery.Reincarnated.Names", {
      name,
    }),
  apply(draft: ExaltData, { id }) {
    if (draft.shapedFor && draft.shapedFor !== id) draft.sorcerous = 0;
    draft.shapedFor = id;
  },
});

export const counterspell = changeKind({
  id: "reincarnated.counterspell",
  args: { circle: 1 },
  accepts: isExalt,
  describe: ({ circle }) => say("EH.Sorcery.Reincarnated.Spends", { resources: countermagicPrice(circle) }),
  apply(draft: ExaltData, { circle }, exalt: Exalt) {
    const terms = { name: nameOf(exalt), resources: countermagicPrice(circle), held: draft.resources };
    if (terms.resources > terms.held) throw refusal("EH.Sorcery.Reincarnated.TooPoor", terms);
    draft.resources -= terms.resources;
  },
});

export default [nameSpell, counterspell];
