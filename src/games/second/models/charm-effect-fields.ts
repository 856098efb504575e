import { count, flag, group, list, oneOf, rows, text, whole } from "../../../documents/fields.ts";
import { ADDENDS, CHARM_EFFECTS, MOMENTS, RECIPIENTS } from "../rules/charm-effects.ts";
import { AWAKENINGS } from "../rules/traits.ts";

export const charmEffectFields = () => ({
  effects: list(
    group({
      kind: oneOf(CHARM_EFFECTS),
      amount: whole(1),
      plus: oneOf(ADDENDS),
      who: oneOf(RECIPIENTS),
      when: oneOf(MOMENTS),
      detail: text(),
    }),
  ),
  /** An extended roll that using the Charm starts, if `goal` is above 0. */
  ritual: group({
    goal: count(),
    difficulty: count(1),
    /** An Attribute, an Ability or "willpower". */
    trait: text("willpower"),
    interval: text(),
    /** The target rolls, not the Charm's user. */
    byTarget: flag(),
    cannotBotch: flag(),
    /** Each roll gains the roller's Essence less one in automatic successes. */
    addsEssence: flag(),
    /** What the mortal who finishes it becomes. */
    awakens: oneOf(AWAKENINGS),
  }),
});

/** What Charms leave on a character until the scene ends. */
export const boonFields = () => ({
  /** Each works as an effect of a sustained Charm does, on rolls of `trait`, or of any trait if that is blank. */
  boons: rows(
    group({ name: text(), kind: oneOf(CHARM_EFFECTS), amount: whole(), detail: text(), trait: text() }),
  ),
  /** The once-a-scene Charms that are used up, by id. */
  usedThisScene: rows(flag()),
});
