import {
  count,
  flag,
  group,
  keyedBy,
  list,
  oneOf,
  text,
  whole,
  type Field,
} from "../../../documents/fields.ts";
import {
  ARMINGS,
  CHOOSERS,
  EFFECT_KINDS,
  OUTCOMES,
  PICK_MODES,
  RECIPIENTS,
  type Alteration,
  type MoveEffect,
} from "../rules/moves.ts";
import { STATS } from "../rules/stats.ts";
import type { Trait } from "../rules/traits.ts";

export const MAX_STEP = 20;

/** Far more moves or options than any list has. */
export const MAX_LISTED = 100;

export const amountField = (initial: number) => whole(initial, { min: -MAX_STEP, max: MAX_STEP });

const effectsField = (): Field<MoveEffect[]> =>
  list(
    group({
      kind: oneOf(EFFECT_KINDS),
      who: oneOf(RECIPIENTS),
      amount: amountField(1),
      condition: text(),
      arming: oneOf(ARMINGS),
      move: text(),
      ifSpurned: flag(),
    }),
  );

export const rulesFields = () => ({
  outcomes: keyedBy(OUTCOMES, () =>
    group({
      text: text(),
      effects: effectsField(),
      picks: list(
        group({
          chooser: oneOf(CHOOSERS),
          mode: oneOf(PICK_MODES),
          count: whole(1, { min: 0, max: MAX_LISTED }),
        }),
      ),
    }),
  ),
  options: list(group({ label: text(), sequel: text(), effects: effectsField() })),
});

export const alterationsField = (): Field<Alteration[]> =>
  list(
    group({
      move: text(),
      condition: text(),
      stat: oneOf(["", ...STATS]),
      bonus: amountField(0),
      option: count(),
      sequel: text(),
      ...rulesFields(),
    }),
  );

export const traitsField = (): Field<Trait[]> =>
  list(
    group({
      identifier: text(),
      label: text(),
      count: whole(1, { min: 1, max: MAX_STEP }),
      options: list(text()),
      toggle: text(),
    }),
  );
