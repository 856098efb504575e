import { changeList } from "../../../common/pools/models/check.ts";
import { count, flag, group, list, oneOf, text, whole } from "../../../documents/fields.ts";
import { cardModel, noticeFields } from "../../../rolls/card-model.ts";
import { TRICKS } from "../rules/constants.ts";
import { workedEffectFields } from "./power-fields.ts";

export class RollCard extends cardModel(() => ({
  /** Successes added to the dice, or taken away. */
  automatic: whole(),
  costs: changeList(),
  act: text("check"),
  /** For an attack or an influence with no target, this stands in for the defence. */
  difficulty: count(),
  /** The successes that an Excellency adds, or would add. */
  excellency: count(),
  isExcellent: flag(),
  /** The Excellency was added after the dice, so it can be taken back without them. */
  isExcellencyLate: flag(),
  botch: oneOf(["", "chosen", "cursed"]),
  feat: text(),
  qualities: list(text()),
  /** Added to each target's defence. */
  shift: whole(),
  /** The Resolve of an Intimacy that the tray set against the roll. */
  opposed: count(),
  /** The Impulse and the motes that the roller had left to spend. Once damage is rolled, the Impulse that it took. */
  impulse: count(),
  motes: group({ personal: count(), peripheral: count() }),
  baseDamage: count(),
  damageFaces: list(count()),
  tricks: list(oneOf(TRICKS)),
  /** What armed Powers do besides, and whom to, if the roll faces nobody's defence. */
  riders: list(
    group({
      ...workedEffectFields(),
      when: oneOf(["use", "success", "failure"]),
      isOnSelf: flag(),
      isOnTargets: flag(),
    }),
  ),
  riderTargets: list(text()),
  /** The ids of the Powers that could roll its failed dice again, and what one of them did. */
  rerollers: list(text()),
  reroll: group({ power: text(), dice: count(), faces: list(count()), costs: changeList() }),
  /** Each target's figures from the moment that the card was aimed. */
  marks: list(group({ target: text(), defence: count(), dv: count(), isLesser: flag() })),
  /** The Key Issue that it acts on, if `encounter` holds a UUID. */
  issue: group({
    encounter: text(),
    id: text(),
    side: oneOf(["party", "rivals"]),
    isAgainst: flag(),
    round: count(),
  }),
  replies: list(
    group({
      target: text(),
      /** A boost from a Power has that Power's name and costs, the damage that it stops, and what it does to the roller. */
      boosts: list(
        group({
          id: text(),
          amount: whole(),
          isIntimacy: flag(),
          power: text(),
          costs: changeList(),
          softens: count(),
          ripostes: changeList(),
        }),
      ),
      answer: oneOf(["", "refused", "revealed", "weakened", "planted"]),
      intimacy: text(),
      words: text(),
    }),
  ),
})) {
  /** A rival answers a contest only once. */
  get claim(): string {
    return this.act === "contest" ? this.follows : "";
  }
}

/** A Power that waits for answers. A question has no target. Each reply gives the place of its prompt. */
export class PowerCard extends cardModel(() => ({
  ...noticeFields(),
  prompts: list(group({ kind: oneOf(["ask", "reveal", "weaken"]), text: text(), target: text() })),
  replies: list(group({ index: count(), choice: text(), words: text() })),
})) {}

export class StressCard extends cardModel(() => ({ limit: count() })) {}

/** `circle` is that of the spell that is unpicked. The die is for side effects. */
export class CountermagicCard extends cardModel(() => ({ circle: whole(1, { min: 1, max: 3 }) })) {}

export class ObstructionCard extends cardModel(() => ({ project: text(), index: count() })) {
  /** Each of a Project's obstructions is rolled once. */
  get claim(): string {
    return `obstruction-${this.project}-${this.index}`;
  }
}
