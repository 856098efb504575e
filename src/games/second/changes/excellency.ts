import { refusal, say } from "../../../documents/language.ts";
import { has, itemById, itemsOf } from "../../../documents/models.ts";
import { changeKind } from "../../../rolls/change.ts";
import { Charm } from "../models/items.ts";

/** Turns a blank Excellency into that of one trait. */
export const settleExcellency = changeKind({
  id: "second.settleExcellency",
  args: { item: "", trait: "", name: "" },
  accepts: (actor) => itemsOf(actor, Charm).length > 0,
  describe: ({ name }) => say("EH.Tracks.Gains", { name }),
  rewritesItems({ item, trait, name }, actor) {
    if (!has(itemById(actor, item), Charm)) throw refusal("EH.Error.ItemGone", { name: actor.name });
    if (itemsOf(actor, Charm).some((held) => held.name === name))
      throw refusal("EH.Second.Charm.Known", { name, actor: actor.name });
    return Promise.resolve([{ id: item, system: { trait }, fields: { name } }]);
  },
});
