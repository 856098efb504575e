import { count, flag, group, list, record, text, whole } from "../../../documents/fields.ts";
import { cardModel } from "../../../rolls/card-model.ts";

export const changeList = () => list(group({ kind: text(), args: record() }));

/**
 * A blank `actor` stands for each target that the roll strikes, other than those that it `spares`. With `needsStrike`,
 * a named one must be among those.
 */
export const riderList = () =>
  list(
    group({
      actor: text(),
      kind: text(),
      args: record(),
      needsSuccess: flag(),
      needsStrike: flag(),
      spares: list(text()),
      /** Those of its Charm, which say whom it spares if the card is aimed anew. */
      keywords: text(),
      /** The motes that each one struck loses. If set, the change's `amount` is no more than they had to lose. */
      steals: count(),
    }),
  );

export const poolFields = () => ({
  /** Successes added to the dice, or taken away. */
  automatic: whole(),
  cannotBotch: flag(),
  /** A 10 scores once, as it does for an extra. */
  singleTens: flag(),
  costs: changeList(),
  /** What the roller gains by succeeding. */
  rewards: changeList(),
  riders: riderList(),
  /** A second roll that the roller may buy, keeping the better. It has no label if none is on offer. */
  reroll: group({ label: text(), costs: changeList(), isUsed: flag(), faces: list(count()) }),
});

export class CheckCard extends cardModel(() => ({
  ...poolFields(),
  difficulty: count(1),
  /** Only the number of successes matters. */
  isCounted: flag(),
  /** Changes whose `successes` and `isBotched` arguments are filled in from the roll. */
  tallies: changeList(),
})) {}
