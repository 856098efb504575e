import { flag, group, list, oneOf, text, whole } from "../../../documents/fields.ts";
import { BEARERS, EFFECT_KINDS, EFFECT_RATINGS, LASTS, ROLL_USES, STATES } from "../rules/roll-effect.ts";

/** What a rank and a card both store of an effect. */
export const effectFields = () => ({
  kind: oneOf(EFFECT_KINDS),
  face: whole(10, { min: 1, max: 10 }),
  on: oneOf(BEARERS),
  option: text(),
  text: text(),
  rolls: text(),
  lasts: oneOf(LASTS),
});

const effectField = () =>
  group({
    ...effectFields(),
    amount: whole(1, { min: -20, max: 20 }),
    plus: oneOf(EFFECT_RATINGS),
  });

/** Stores a `RollEffect`. */
export const rollEffectField = () =>
  group({
    use: oneOf(ROLL_USES),
    skills: list(text()),
    stats: list(text()),
    effects: list(effectField()),
    once: flag(),
    during: oneOf(["", ...STATES]),
  });
