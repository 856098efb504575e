/** Changing form, and winning the shape of a new animal. */
import { requireChoice } from "../../../dice/limits.ts";
import { factLine, refusal, say } from "../../../documents/language.ts";
import { findItem } from "../../../documents/lookup.ts";
import { has, itemsOf } from "../../../documents/models.ts";
import { copyOf } from "../../../documents/writes.ts";
import { countArg } from "../../../rolls/args.ts";
import { AnimalShape } from "../models/soul-items.ts";
import { WEARABLE } from "../rules/forms.ts";
import { priceText } from "../words.ts";
import { exaltChange } from "./exalt-change.ts";
import { spendMotes } from "./paying.ts";
import { animaNote } from "./results.ts";

/** For a hunted animal, `shape` is its id and `name` its name. */
export const wearForm = exaltChange({
  id: "second.wearForm",
  args: { form: "human", shape: "", name: "", motes: countArg() },
  describe: ({ form, name, motes }, _actor, edits) =>
    factLine(
      name || say(`EH.Second.Form.Name.${form}`),
      motes && priceText({ motes, willpower: 0 }),
      animaNote(edits),
    ),
  apply(draft, { form, shape, motes }, actor) {
    spendMotes(draft, actor, motes);
    draft.forms.worn = requireChoice("form", form, WEARABLE);
    if (form === "animal") draft.forms.animal = shape;
  },
});

export const huntShape = exaltChange({
  id: "second.huntShape",
  args: { source: "", name: "" },
  describe: ({ name }) => say("EH.Second.Shape.Gains", { name }),
  async grants({ source, name }, actor) {
    const shape = await findItem(source);
    if (!has(shape, AnimalShape)) throw refusal("EH.Second.Xp.SourceGone", { name });
    if (itemsOf(actor, AnimalShape).some((held) => held.name === shape.name))
      throw refusal("EH.Second.Shape.Held", { name, actor: actor.name });
    const copy = copyOf(shape);
    return [{ ...copy, system: { ...copy.system, isTotem: false } }];
  },
});

export const shapeChanges = [wearForm, huntShape];
