import template from "#templates/games/world/move-text.hbs";
import { say } from "../../../documents/language.ts";
import type { ItemWith } from "../../../documents/models.ts";
import type { Move } from "../models/items.ts";
import { OUTCOMES, type MoveRules, type Pick } from "../rules/moves.ts";
import { statName } from "../words.ts";

const pickText = ({ chooser, mode, count }: Pick): string =>
  say(`EH.World.Pick.${chooser}.${mode}`, { count });

/** For `games/world/move-text`: a move's results and options in words. */
export const moveText = ({ outcomes, options }: MoveRules) => ({
  results: OUTCOMES.map((key) => ({
    range: say(`EH.World.Range.${key}`),
    words: [outcomes[key].text, ...outcomes[key].picks.map(pickText)].filter(Boolean).join(" "),
  })).filter(({ words }) => words),
  listed: options.map(({ label, sequel }) => [label, sequel].filter(Boolean).join(" ")),
});

export const rollText = ({ stat }: Move): string =>
  stat ? say("EH.World.Move.Rolls", { stat: statName(stat) }) : say("EH.World.Move.NoRoll");

/** A move that a player may take, with all that they need to judge it. */
export const moveOffer = ({ uuid, name, img, system }: ItemWith<Move>) => ({
  uuid,
  name,
  img,
  trigger: system.trigger,
  rolls: rollText(system),
  ...moveText(system),
});

/** A move's name, picture and text, as fields of an offer in the browser. */
export function moveInBrowser(item: ItemWith<Move>) {
  const move = moveOffer(item);
  const facts = [move.rolls, move.trigger].filter(Boolean);
  return { item, label: move.name, img: move.img, facts, text: template({ ...move, trigger: "" }) };
}
