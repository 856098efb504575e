/** What became of a set, in words. */
import { listed, say } from "../../../documents/language.ts";
import { landingOf } from "../rules/combat/attack.ts";
import { MANEUVERS } from "../rules/combat/maneuvers.ts";
import { gobbleText, joined, placeText, setText } from "../words.ts";
import { fighterName, type Play } from "./round-state.ts";

function actText({ move, set, blows }: Play): string {
  if (move.role === "defence") return gobbleText(set);
  if (move.role === "other") return say("EH.Worx.Round.Fate.acts");
  if (!blows.length) return say("EH.Worx.Round.NoTarget");
  const names = listed(blows.map(({ target }) => fighterName(target)));
  const location = placeText(landingOf(set));
  return say(MANEUVERS[move.maneuver].blow ? "EH.Worx.Round.Hits" : "EH.Worx.Round.Daunts", {
    names,
    location,
  });
}

export function fateText(play: Play): string {
  if (play.fate !== "acts") return say(`EH.Worx.Round.Fate.${play.fate}`);
  const isNarrowed = play.gobbled + play.lost > 0;
  return joined([isNarrowed && say("EH.Worx.Round.Narrowed", { set: setText(play.set) }), actText(play)]);
}
