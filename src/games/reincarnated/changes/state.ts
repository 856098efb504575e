/** What cards do to anyone in a fight or an argument. */
import { requireChoice, requireCount } from "../../../dice/limits.ts";
import { refusal, say, signed } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import { changeKind } from "../../../rolls/change.ts";
import { maySeeNumbers } from "../../../rolls/targets.ts";
import { isBeing, isExalt, staticsOf } from "../beings.ts";
import { intimaciesOf } from "../character.ts";
import type { ExaltData } from "../models/exalt.ts";
import { stateIn } from "../models/state.ts";
import { BINDS } from "../rules/constants.ts";
import { gainLimit } from "../rules/motes.ts";

export const wound = changeKind({
  id: "reincarnated.wound",
  /** `isTelling`: the amount would give the target's DV away. */
  args: { amount: 1, isTelling: false as boolean },
  accepts: isBeing,
  describe: ({ amount, isTelling }, being: GameActor) =>
    say(isTelling && !maySeeNumbers(being) ? "EH.Reincarnated.Change.Hurt" : "EH.Reincarnated.Change.Wound", {
      amount,
    }),
  apply(draft: object, { amount }, being) {
    const state = stateIn(draft);
    const { health } = staticsOf(being);
    const wasStanding = state.damage < health;
    state.damage += requireCount("amount", amount);
    const hasFallen = wasStanding && state.damage >= health;
    if (hasFallen && isExalt(being) && being.system.essence) gainLimit(draft as ExaltData);
  },
});

export function mend(draft: object, being: GameActor, amount: number): void {
  const state = stateIn(draft);
  // Blows past the last point of Health leave nothing more to heal.
  state.damage = Math.max(0, Math.min(state.damage, staticsOf(being).health) - amount);
}

export const heal = changeKind({
  id: "reincarnated.heal",
  args: { amount: 1 },
  accepts: isBeing,
  describe: (args) => say("EH.Reincarnated.Change.Heal", args),
  apply: (draft: object, { amount }, being: GameActor) => mend(draft, being, requireCount("amount", amount)),
});

export const impulse = changeKind({
  id: "reincarnated.impulse",
  args: { amount: 0 },
  accepts: isBeing,
  describe: ({ amount }) => say("EH.Reincarnated.Fact.Impulse", { amount: signed(amount) }),
  apply: (draft: object, { amount }) => void (stateIn(draft).impulse += amount),
});

export const hinder = changeKind({
  id: "reincarnated.hinder",
  args: { isHindered: true as boolean },
  accepts: isBeing,
  describe: ({ isHindered }) =>
    say(isHindered ? "EH.Reincarnated.Change.Hinder" : "EH.Reincarnated.Change.Unhinder"),
  apply: (draft: object, { isHindered }) => void (stateIn(draft).isHindered = isHindered),
});

export const help = changeKind({
  id: "reincarnated.help",
  args: { isHelped: true as boolean },
  accepts: isBeing,
  describe: ({ isHelped }) => say(isHelped ? "EH.Reincarnated.Change.Help" : "EH.Reincarnated.Change.Unhelp"),
  apply: (draft: object, { isHelped }) => void (stateIn(draft).isHelped = isHelped),
});

export const bind = changeKind({
  id: "reincarnated.bind",
  /** Without `by`, the effect ends. */
  args: { feat: "hold", by: "" },
  accepts: isBeing,
  describe: ({ feat, by }) =>
    say(by ? "EH.Reincarnated.Change.Bind" : "EH.Reincarnated.Change.Unbind", {
      effect: say(`EH.Reincarnated.Bound.${requireChoice("feat", feat, BINDS)}`).toLocaleLowerCase(
        game.i18n.lang,
      ),
    }),
  apply: (draft: object, { feat, by }) =>
    void (stateIn(draft).binds[requireChoice("feat", feat, BINDS)] = by),
});

export const dash = changeKind({
  id: "reincarnated.dash",
  args: { round: 0 },
  accepts: isBeing,
  describe: () => say("EH.Reincarnated.Change.Dash"),
  apply(draft: object, { round }, being: GameActor) {
    const state = stateIn(draft);
    if (state.dashedIn && round - state.dashedIn <= 1)
      throw refusal("EH.Reincarnated.Error.Dashed", { name: being.name });
    Object.assign(state, { isDashing: true, dashedIn: round });
  },
});

export const plant = changeKind({
  id: "reincarnated.plant",
  args: { id: "", text: "" },
  accepts: isBeing,
  describe: (args) => say("EH.Reincarnated.Change.Plant", args),
  apply: (draft: object, { id, text }) =>
    void (stateIn(draft).intimacies[id] = { text, isMinor: true, isFleeting: true }),
});

export const weaken = changeKind({
  id: "reincarnated.weaken",
  args: { id: "" },
  accepts: isBeing,
  describe({ id }, being: GameActor) {
    const text = maySeeNumbers(being) && intimaciesOf(being).find((held) => held.id === id)?.text;
    return text ? say("EH.Reincarnated.Change.Weaken", { text }) : say("EH.Reincarnated.Change.WeakenOne");
  },
  apply: (draft: object, { id }) => void (stateIn(draft).weakened[id] = true),
});
