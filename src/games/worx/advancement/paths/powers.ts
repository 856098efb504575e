/** The ranks that are used with one click and no roll, listed above the paths. */
import { factLine, say } from "../../../../documents/language.ts";
import { heldPaths, keyOf } from "../../changes/purchases.ts";
import type { Exalt } from "../../models/exalt.ts";
import { spentKey } from "../../rules/character.ts";
import { holdsNow, usableSteps } from "../../rules/techniques.ts";
import { tagsOf } from "./rank-summary.ts";

export function powersAtHand(actor: Exalt) {
  const character = actor.system;
  const images = new Map(heldPaths(actor).map((item) => [keyOf(item), item.img]));
  return usableSteps(character)
    .filter(({ rank }) => rank.duration === "scene" || (rank.roll.use === "none" && rank.roll.effects.length))
    .map((step) => {
      const { id, path, rank, motes } = step;
      const isRunning = Boolean(character.sustained[id]);
      const isSpent = Boolean(character.sustained[spentKey(id)]);
      const ready = rank.duration === "scene" ? "EH.Worx.Path.Begin" : "EH.Worx.Path.Use";
      const isBlocked = rank.roll.use === "none" && (isSpent || !holdsNow(character, rank.roll));
      return {
        id,
        path: path.key,
        name: rank.name,
        text: rank.text,
        img: images.get(path.key),
        note: factLine(
          ...tagsOf(step, motes).filter((tag) => tag !== say("EH.Worx.Path.On.none")),
          rank.when,
        ),
        isRunning,
        isBlocked: isBlocked && !isRunning,
        verb: say(isRunning ? "EH.Worx.Path.End" : isBlocked && isSpent ? "EH.Worx.Power.Used" : ready),
      };
    });
}
