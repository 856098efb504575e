/** Changes that pick an option or fill in a blank for one of an Exalt's traits. `trait` is that trait's key. */
import { refusal, say } from "../../../documents/language.ts";
import { changeKind } from "../../../rolls/change.ts";
import { isExalt } from "../models/beings.ts";
import { allTraits } from "../models/legend.ts";
import type { Exalt, ExaltData } from "../models/exalt.ts";
import { toggled } from "../rules/traits.ts";

function requireTrait(draft: ExaltData, exalt: Exalt, key: string) {
  const trait = allTraits(exalt, draft).find((held) => held.key === key);
  if (!trait) throw refusal("EH.World.Advance.Lock.NoTrait");
  return trait;
}

/** Picks an option, or takes it back. */
export const pickTrait = changeKind({
  id: "world.pickTrait",
  args: { trait: "", option: "" },
  accepts: isExalt,
  describe: ({ option }) => say("EH.World.Change.PickTrait", { option }),
  apply(draft: ExaltData, { trait, option }, exalt: Exalt) {
    const { answers, count } = requireTrait(draft, exalt, trait);
    draft.answers[trait] = toggled(answers, option, count);
  },
});

export const fillTrait = changeKind({
  id: "world.fillTrait",
  args: { trait: "", blank: 0, text: "" },
  accepts: isExalt,
  describe: ({ text }) => say(text ? "EH.World.Change.FillTrait" : "EH.World.Change.ClearTrait", { text }),
  apply(draft: ExaltData, { trait, blank, text }, exalt: Exalt) {
    const filled = requireTrait(draft, exalt, trait).blanks.map((old, index) =>
      index === blank ? text : old,
    );
    draft.answers[trait] = filled.slice(0, filled.findLastIndex(Boolean) + 1);
  },
});
