/** Learning a shape, and changing into one. */
import { refusal, say } from "../../../documents/language.ts";
import { findItem, nameOf } from "../../../documents/lookup.ts";
import { has, itemById } from "../../../documents/models.ts";
import { copyOf } from "../../../documents/writes.ts";
import { characterIn } from "../models/body.ts";
import { WorxShape } from "../models/shape.ts";
import { priceOfShape } from "../rules/shapes.ts";
import { requireAble } from "./costs.ts";
import { exaltChange } from "./paths.ts";

export const learnShape = exaltChange({
  id: "worx.learnShape",
  args: { source: "", name: "" },
  describe: ({ name }) => say("EH.Worx.Shape.Learns", { name }),
  async grants({ source, name }) {
    const item = await findItem(source);
    if (!has(item, WorxShape)) throw refusal("EH.Worx.Shape.Gone", { name });
    return [copyOf(item)];
  },
});

/** A blank `shape` is the way back to one's own body. With `isBought`, a price goes with it, so it must change something. */
export const takeShape = exaltChange({
  id: "worx.takeShape",
  args: { shape: "", name: "", isHybrid: false, isBought: false },
  describe: ({ shape, name, isHybrid }) =>
    say(shape ? `EH.Worx.Shape.Takes.${isHybrid ? "hybrid" : "whole"}` : "EH.Worx.Shape.Returns", { name }),
  apply(draft, { shape: id, name, isHybrid, isBought }, actor) {
    if (isBought && draft.shape.id === id && draft.shape.isHybrid === isHybrid)
      throw refusal("EH.Worx.Shape.Changed");
    if (id) {
      const item = itemById(actor, id);
      if (!has(item, WorxShape)) throw refusal("EH.Worx.Shape.Gone", { name });
      if (priceOfShape(characterIn(actor, draft), item.system.kind, isHybrid) === undefined)
        throw refusal("EH.Worx.Shape.Closed", { actor: nameOf(actor), name });
      // A change that was rolled for lands after its round's blows, whatever they did.
      if (isBought) requireAble(actor, draft);
    }
    draft.shape = { id, isHybrid: Boolean(id) && isHybrid };
  },
});
