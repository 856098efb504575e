import { count, flag, group, list, oneOf, text, whole } from "../../../documents/fields.ts";
import {
  ACTIVATIONS,
  DURATIONS,
  EFFECTS,
  OCCASIONS,
  RECIPIENTS,
  RESISTANCES,
  ROLL_SCOPES,
  SPANS,
  USE_LIMITS,
} from "../rules/constants.ts";

/** What a Power and a caste's power both have. */
export const useFields = () => ({
  activation: oneOf(ACTIVATIONS),
  duration: oneOf(DURATIONS),
  oncePer: oneOf(USE_LIMITS),
  effects: list(
    group({
      kind: oneOf(EFFECTS),
      amount: whole(1),
      addsEssence: flag(),
      halvesEssence: flag(),
      on: oneOf(RECIPIENTS),
      when: oneOf(OCCASIONS),
      lasts: oneOf(SPANS),
      text: text(),
    }),
  ),
  rolls: oneOf(ROLL_SCOPES),
  abilities: list(text()),
  mostTargets: count(),
  targetsAddEssence: flag(),
  needsShape: flag(),
  resistedBy: oneOf(RESISTANCES),
});

/** One effect with its numbers worked out, as a card or its recipient keeps it. `name` is its Power's. */
export const workedEffectFields = () => ({
  name: text(),
  kind: oneOf(EFFECTS),
  amount: whole(),
  text: text(),
  lasts: oneOf(SPANS),
  rolls: oneOf(ROLL_SCOPES),
  abilities: list(text()),
});
