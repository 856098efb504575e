import { say } from "../../documents/language.ts";
import { optionsOf } from "../../ui/context.ts";
import { NATURES } from "../demons/rules/demon.ts";
import { circleOf } from "../demons/rules/service.ts";
import type { Breed } from "./models/fields.ts";
import { SUMMONS, type Summons } from "./rules/rites.ts";

/** Only demons are ranked in circles. */
export function rankText({ nature, enlightenment }: Breed): string {
  const known = NATURES.find((each) => each === nature) ?? "spirit";
  const kind =
    known === "demon"
      ? say(`EH.Summoning.Circle.${circleOf(enlightenment)}`)
      : say(`EH.Demon.Nature.${known}`);
  return say("EH.Summoning.Rank", { kind, enlightenment });
}

/** For `common/summoning/rite-fields`. */
export const riteContext = ({ summons, banishes }: { summons: Summons; banishes: boolean }) => ({
  summons,
  banishes,
  options: optionsOf(SUMMONS, "EH.Summoning.Summons"),
});
