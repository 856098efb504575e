/** Squishing, stretching and the disciplines that alter a set, on a roll's card. */
import { factLine, refusal, say } from "../../../documents/language.ts";
import type { Amendment } from "../../../rolls/card.ts";
import type { Change } from "../../../rolls/change.ts";
import { pay, requireMotes } from "../changes/costs.ts";
import type { Offer, WorxRollData } from "../models/cards.ts";
import { alter, openAlterations, type Alteration, type Layout } from "../rules/dice/alterations.ts";
import { meets } from "../rules/dice/hand.ts";
import { priceText, setText } from "../words.ts";
import { choice, mayRearrange } from "./choices.ts";
import { readRoll, type Reading, type RollCard } from "./reading.ts";

const keyOf = ({ offer, set, points }: Alteration) => `${set}:${points}:${offer}`;

const openTo = (card: RollCard, { unaltered, made }: Reading) =>
  openAlterations(unaltered, card.data.offers, made);

const offerOf = (card: RollCard, { offer }: Alteration) => card.data.offers.find(({ id }) => id === offer);

/** The offers taken that still had to be paid for, each technique once. */
const owedFor = (card: RollCard, made: Alteration[]): Offer[] => {
  const owed = made
    .flatMap((alteration) => offerOf(card, alteration) ?? [])
    .filter(({ motes, tics }) => motes || tics);
  return [...new Map(owed.map((offer) => [offer.technique, offer])).values()];
};

export const alterationCosts = (card: RollCard, { made }: Reading): Change[] =>
  owedFor(card, made).map(({ technique, name, motes, tics }) =>
    pay.on(
      card.data.actor,
      { name, motes, tics },
      {
        id: `alter-${technique}`,
        timing: "click",
        undoneBy: { amendment: "dropTechnique", value: technique },
      },
    ),
  );

export const alterationAmendments: Record<string, Amendment<WorxRollData>> = {
  alter: choice((draft, value, card) => {
    const reading = readRoll(card);
    const alteration = openTo(card, reading).find((open) => keyOf(open) === value);
    if (!alteration) throw refusal("EH.Error.CardChanged");
    draft.alterations = [...reading.made, alteration];
    const [newlyOwed] = owedFor(card, draft.alterations).slice(owedFor(card, reading.made).length);
    if (newlyOwed && card.roller) requireMotes(card.roller, newlyOwed.motes);
  }),

  unalter: choice((draft, value) => {
    const at = draft.alterations.findLastIndex((made) => keyOf(made) === value);
    draft.alterations = draft.alterations.filter((_, other) => other !== at);
  }),

  dropTechnique: choice((draft, technique, card) => {
    draft.alterations = draft.alterations.filter((made) => offerOf(card, made)?.technique !== technique);
  }),
};

/** "3×5 → 2×6", or what the set gains if it keeps its shape. */
function alterationText(
  { kind }: Offer,
  { set: id, points }: Alteration,
  before: Layout,
  after: Layout,
): string {
  const [from = "", to = ""] = [before, after].map(({ sets }) =>
    sets.flatMap((set) => (set.id === id ? setText(set) : [])).join(),
  );
  return say(`EH.Worx.Card.Alter.${kind}`, { from, to, points });
}

/** A row for each offer. Until `isUnfolded`, it holds only what was taken and the least that would save an action. */
export function alterationsContext(card: RollCard, reading: Reading, isUnfolded: boolean) {
  const { unaltered, made, goal } = reading;
  const mayAlter = mayRearrange(card, game.user);
  const layoutAfter = (alterations: Alteration[]) => alter(unaltered, card.data.offers, alterations);
  const carriedBy = ({ sets }: Layout) =>
    Math.min(goal.actions, sets.filter((set) => meets(set, goal)).length);
  const open = mayAlter ? openTo(card, reading) : [];
  const saves = (next: Alteration) => carriedBy(layoutAfter([...made, next])) > carriedBy(layoutAfter(made));

  const rows = card.data.offers.map((offer) => {
    const optionOf = (alteration: Alteration, earlier: Alteration[], isMade: boolean) => ({
      value: keyOf(alteration),
      text: alterationText(offer, alteration, layoutAfter(earlier), layoutAfter([...earlier, alteration])),
      isMade,
    });
    const own = open.filter((next) => next.offer === offer.id);
    const shown = isUnfolded
      ? own
      : own
          .filter(saves)
          .sort((a, b) => a.points - b.points)
          .slice(0, 1);
    return {
      id: offer.id,
      name: offer.name,
      note: factLine(
        offer.isDiscipline && say(`EH.Worx.Card.AlterKind.${offer.kind}`),
        priceText(offer.motes, offer.tics),
        offer.when,
      ),
      hidden: own.length - shown.length,
      options: [
        ...made.flatMap((one, at) => (one.offer === offer.id ? optionOf(one, made.slice(0, at), true) : [])),
        ...shown.map((next) => optionOf(next, made, false)),
      ],
    };
  });
  return {
    mayAlter,
    isUnfolded,
    mayFold: isUnfolded ? open.length > 0 : rows.some(({ hidden }) => hidden),
    offers: rows.filter(({ options }) => options.length),
  };
}
