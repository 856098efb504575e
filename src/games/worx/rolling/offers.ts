/** The alterations that a roll's card will offer. */
import type { Offer } from "../models/cards.ts";
import { pointsForOneSet } from "../rules/dice/alterations.ts";
import { isAmong } from "../rules/effect-forms.ts";
import { ALTERATIONS } from "../rules/roll-effect.ts";
import type { Action, Fighter } from "./fighters/fighter.ts";
import { motesOwed, suits, techniqueSource, totalOf, waivesMotes, type Source } from "./sources.ts";

/** The squish and stretch points that odds and placement may assume: those already paid for, or free and unconditional. */
export const pointsAtHand = (offers: Offer[]) =>
  pointsForOneSet(
    offers.filter(({ technique, motes, tics, when }) => !technique || !(motes || tics || when)),
  );

/** An alteration that was not paid for with the roll is paid for when it is used. */
export function offersOf(
  { techniques, essence }: Fighter,
  actions: Action[],
  sources: Source[],
  ownMotes: number,
): Offer[] {
  // If the roll gave Excess nothing to waive, its tic comes with the alteration that does.
  const waiverTics = Number(waivesMotes(sources) && !motesOwed(sources, ownMotes));
  const unpaid = techniques
    .filter(
      (one) =>
        one.roll.effects.some(({ kind }) => isAmong(ALTERATIONS, kind)) &&
        !one.roll.once &&
        !sources.some(({ technique }) => technique === one) &&
        actions.some((action) => suits(one, action)),
    )
    .map((technique) => techniqueSource(technique, essence));
  return [...sources, ...unpaid].flatMap((one) =>
    ALTERATIONS.filter((kind) => totalOf([one], kind) > 0).map((kind) => {
      const owed = unpaid.includes(one) ? one.technique : undefined;
      return {
        id: `${one.technique?.id ?? "free"}-${kind}`,
        name: one.label,
        when: one.technique?.when ?? "",
        kind,
        points: totalOf([one], kind),
        isDiscipline: Boolean(one.technique),
        technique: owed?.id ?? "",
        motes: waivesMotes(sources) ? 0 : (owed?.motes ?? 0),
        tics: (owed?.curseTics ?? 0) + (owed?.motes ? waiverTics : 0),
      };
    }),
  );
}
