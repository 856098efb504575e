import { attunablesOf } from "../../../../common/gear/models/carried.ts";
import { attunementOf } from "../../../../common/gear/models/held.ts";
import { say } from "../../../../documents/language.ts";
import type { Exalt } from "../../models/exalt.ts";
import { covers } from "../../rules/artifact-limit.ts";
import { grantsIn, type PathStep } from "../../rules/character.ts";

/** The attuned artifacts that a rank can call to hand, each for its rating in motes. */
export function summonsFor(actor: Exalt, step: PathStep) {
  const materials = grantsIn([step], "summon").flatMap(({ options }) => options);
  return attunablesOf(actor).flatMap((artifact) => {
    const { id, name } = artifact;
    const { bond, item } = attunementOf(artifact);
    if (bond === "none" || !covers(materials, item.family)) return [];
    return { id, name, motes: item.rating, label: say("EH.Worx.Path.Summon", { name, amount: item.rating }) };
  });
}
