import template from "#templates/games/world/move-text.hbs";
import { say } from "../../../documents/language.ts";
import type { ItemWith } from "../../../documents/models.ts";
import type { Move } from "../models/items.ts";
import {
  completed,
  OUTCOMES,
  recipientOf,
  type MoveEffect,
  type MoveRules,
  type Outcome,
  type Pick,
} from "../rules/moves.ts";
import { modifierName, statName, withCause } from "../words.ts";

const EFFECT_NAMES: Partial<Record<MoveEffect["kind"], (amount: number) => string>> = {
  harm: (amount) => say("EH.World.Harm.Amount", { amount }),
  forward: (amount) => modifierName({ amount, isOngoing: false }),
  ongoing: (amount) => modifierName({ amount, isOngoing: true }),
};

const pickText = ({ chooser, mode, count }: Pick): string =>
  say(`EH.World.Pick.${chooser}.${mode}`, { count });

function effectText(effect: MoveEffect): string {
  const { kind, amount, condition } = effect;
  const what = EFFECT_NAMES[kind]?.(amount) ?? say(`EH.World.Effect.${kind}`);
  const who = say(`EH.World.Recipient.${recipientOf(effect)}`);
  return say("EH.World.Move.Effect", { who, what: withCause(what, condition) });
}

/** An author's own words stand for the effects, unless there are none. */
const wordsFor = (text: string, effects: MoveEffect[]): string[] => (text ? [text] : effects.map(effectText));

const outcomeText = ({ text, effects, picks }: Outcome): string =>
  [...wordsFor(text, effects), ...picks.map(pickText)].join(" ");

/** For `games/world/move-text`: results and options in words, as they are written. */
export const rulesText = ({ outcomes, options }: MoveRules, isRolled = true) => ({
  results: OUTCOMES.map((key) => ({
    range: rangeName(key, isRolled),
    words: outcomeText(outcomes[key]),
  })).filter(({ words }) => words),
  listed: options.map(({ label, sequel, effects }) =>
    [...wordsFor(label, effects), sequel].filter(Boolean).join(" "),
  ),
});

/** The same for a whole move, with the choices that it implies. */
export const moveText = (rules: MoveRules, isRolled = true) => rulesText(completed(rules), isRolled);

export const rangeName = (key: (typeof OUTCOMES)[number], isRolled: boolean): string =>
  say(isRolled || key !== "hit" ? `EH.World.Range.${key}` : "EH.World.Move.WhenUsed");

export const rollText = ({ stat }: Move): string =>
  stat ? say("EH.World.Move.Rolls", { stat: statName(stat) }) : say("EH.World.Move.NoRoll");

/** A move that a player may take, with all that they need to judge it. */
export const moveOffer = ({ uuid, name, img, system }: ItemWith<Move>) => ({
  uuid,
  name,
  img,
  trigger: system.trigger,
  rolls: rollText(system),
  ...moveText(system, Boolean(system.stat)),
});

/** A move's name, picture and text, as fields of an offer in the browser. */
export function moveInBrowser(item: ItemWith<Move>) {
  const move = moveOffer(item);
  const facts = [move.rolls, move.trigger].filter(Boolean);
  return { item, label: move.name, img: move.img, facts, text: template({ ...move, trigger: "" }) };
}
