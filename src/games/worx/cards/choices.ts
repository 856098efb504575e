/** The roller's choices on a card: where dice go, and which action each set carries. */
import { FACES } from "../../../dice/sets.ts";
import { refusal, say } from "../../../documents/language.ts";
import { amendmentWith, packedArgs } from "../../../rolls/amendment-args.ts";
import { countArg, oneOfArg } from "../../../rolls/args.ts";
import type { Amendment } from "../../../rolls/card.ts";
import type { WorxRollData } from "../models/cards.ts";
import { meets, readThrow } from "../rules/dice/hand.ts";
import { isLegal, withChoice, type Placement } from "../rules/dice/placement.ts";
import { setText } from "../words.ts";
import { controls, gobblesBy, readRoll, type Reading, type RollCard } from "./reading.ts";
import { isResolved } from "./round.ts";

const PARTS = ["master", "excellency", "discards"] as const;

/** The face, or for a discard the die, that goes in one place of one part of the placement. */
const placeArgs = packedArgs({ part: oneOfArg(PARTS), index: countArg(), value: countArg() }, ":");
const assignArgs = packedArgs({ action: countArg(), set: 0 }, ":");

/** Once gobble dice have been spent on or by a card, only a GM can rearrange it. Nobody can once its round is resolved. */
export const mayRearrange = (card: RollCard, user: User): boolean =>
  controls(user, card) &&
  !isResolved(card.data.round) &&
  (user.isGM || (!card.data.gobbles.length && !gobblesBy(card).length));

export const choice = <Value = string>(
  revise: Amendment<WorxRollData, Value>["revise"],
): Amendment<WorxRollData, Value> => ({
  allows: mayRearrange,
  revise,
});

function place(draft: WorxRollData, placement: Placement): void {
  Object.assign(draft, { placement, alterations: [], assigned: [] });
}

export const choiceAmendments: Record<string, Amendment<WorxRollData>> = {
  place: amendmentWith(
    placeArgs,
    choice((draft, chosen, card) => {
      const { hand } = card.data;
      const placement = withChoice(hand, readRoll(card).placement, chosen);
      if (!placement || !isLegal(hand, card.faces[0] ?? [], placement)) throw refusal("EH.Error.CardChanged");
      place(draft, placement);
    }),
  ),

  placeBest: choice((draft) => place(draft, { master: [], excellency: [], discards: [] })),

  /** Gives a set to an action. If another action held that set, the two swap. */
  assign: amendmentWith(
    assignArgs,
    choice((draft, { action, set: id }, card) => {
      const { turns } = readRoll(card);
      const held = turns.map(({ given }) => given?.id ?? null);
      if (turns.some(({ index, deed }) => deed.shape.id && (index === action) !== (held[index] === id)))
        throw refusal("EH.Worx.Shape.Widest");
      draft.assigned = held.map((own, at) =>
        at === action ? id : own === id ? (held[action] ?? null) : own,
      );
    }),
  ),
};

function placementContext(card: RollCard, { placement }: Reading) {
  const { rolled, openFaces } = readThrow(card.data.hand, card.faces[0] ?? []);
  const open = {
    master: FACES.map((face) => [face, face]),
    excellency: openFaces.map((face) => [face, face]),
    discards: rolled.map(({ face }, position) => [position, face]),
  };
  return PARTS.flatMap((part) =>
    placement[part].map((held, index, all) => ({
      label: `${say(`EH.Worx.Card.Place.${part}`)}${all.length > 1 ? ` ${index + 1}` : ""}`,
      key: `${part}-${index}`,
      value: placeArgs.pack({ part, index, value: held }),
      options: open[part].map(([value, face]) => ({
        id: placeArgs.pack({ part, index, value }),
        label: String(face),
      })),
    })),
  );
}

export function choicesContext(card: RollCard, reading: Reading) {
  const mayChoose = mayRearrange(card, game.user);
  const good = reading.sets.filter((set) => meets(set, reading.goal));
  const isAssignable =
    mayChoose && !card.data.isMob && good.length > 0 && good.length + reading.turns.length > 2;
  return {
    placements: mayChoose ? placementContext(card, reading) : [],
    isPlacedByHand: PARTS.some((part) => card.data.placement[part].length),
    assignments: (isAssignable ? reading.turns : []).map(({ index, deed, given }) => ({
      label: say("EH.Worx.Card.SetFor", { action: deed.label }),
      key: index,
      value: given ? assignArgs.pack({ action: index, set: given.id }) : "",
      isEmpty: !given,
      options: good.map((set) => ({
        id: assignArgs.pack({ action: index, set: set.id }),
        label: setText(set),
      })),
    })),
  };
}
