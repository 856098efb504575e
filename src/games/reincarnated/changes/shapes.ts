/** Learning an animal's shape, and taking it. */
import { refusal, say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import { copyOf } from "../../../documents/writes.ts";
import { changeKind } from "../../../rolls/change.ts";
import { isExalt } from "../models/beings.ts";
import type { Exalt, ExaltData } from "../models/exalt.ts";
import { shapesOf } from "../models/shapes.ts";
import { requireItem } from "./items.ts";

/** A blank `id` is the Exalt's own body. */
export const takeShape = changeKind({
  id: "reincarnated.takeShape",
  args: { id: "", name: "" },
  accepts: isExalt,
  describe: ({ id, name }) =>
    say(id ? "EH.Reincarnated.Shape.Takes" : "EH.Reincarnated.Shape.Returns", { name }),
  apply(draft: ExaltData, { id, name }, exalt: Exalt) {
    if (id && !shapesOf(exalt).some((shape) => shape.id === id))
      throw refusal("EH.Reincarnated.Error.Gone", { name });
    if (draft.shape === id) throw refusal("EH.Reincarnated.Shape.Already", { name: nameOf(exalt) });
    draft.shape = id;
  },
});

export const learnShape = changeKind({
  id: "reincarnated.learnShape",
  args: { uuid: "", name: "" },
  accepts: isExalt,
  describe: ({ name }) => say("EH.Reincarnated.Shape.Learns", { name }),
  grants: async (args) => [copyOf(await requireItem(args))],
});

export default [takeShape, learnShape];
