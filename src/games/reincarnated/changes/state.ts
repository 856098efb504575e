/** Changes that apply to Exalts, foes and demons alike. */
import { requireChoice, requireCount } from "../../../dice/limits.ts";
import { factLine, refusal, say, signed } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { changeKind } from "../../../rolls/change.ts";
import { maySeeNumbers } from "../../../rolls/targets.ts";
import { isBeing, isExalt } from "../models/beings.ts";
import { intimaciesOf } from "../models/character.ts";
import type { ExaltData } from "../models/exalt.ts";
import { stateIn } from "../models/state.ts";
import { BINDS } from "../rules/constants.ts";
import { gainLimit } from "../rules/motes.ts";
import { essenceIn, gainIn, limitText, staticsIn } from "./drafts.ts";

export const wound = changeKind({
  id: "reincarnated.wound",
  /** With `isTelling`, the amount would reveal the target's DV, so only those who may see its sheet are shown it. */
  args: { amount: 1, isTelling: false },
  accepts: isBeing,
  describe({ amount, isTelling }, being: GameActor, edits = []) {
    const isSecret = isTelling && !maySeeNumbers(being);
    const limit = limitText(edits);
    return factLine(
      say(isSecret ? "EH.Reincarnated.Change.Hurt" : "EH.Reincarnated.Change.Wound", { amount }),
      limit && say("EH.Reincarnated.Change.Falls", { limit }),
    );
  },
  apply(draft: object, { amount }, being) {
    const state = stateIn(draft);
    const { health } = staticsIn(draft, being);
    const wasStanding = state.damage < health;
    state.damage += requireCount("amount", amount);
    const hasFallen = wasStanding && state.damage >= health;
    if (hasFallen && isExalt(being) && essenceIn(draft, being)) gainLimit(draft as ExaltData);
  },
});

/** What has been lost from a full track after a gain or a further loss. Losses beyond the track do not count. */
const lostAfter = (lost: number, full: number, gain: number): number =>
  Math.min(full, Math.max(0, Math.min(lost, full) - gain));

export function restoreHealth(draft: object, being: GameActor, amount: number): void {
  const state = stateIn(draft);
  state.damage = lostAfter(state.damage, staticsIn(draft, being).health, amount);
}

export const heal = changeKind({
  id: "reincarnated.heal",
  args: { amount: 1 },
  accepts: isBeing,
  describe: ({ amount }, _being, edits) =>
    say("EH.Reincarnated.Change.Heal", {
      amount: edits ? Math.min(amount, Math.abs(gainIn(edits, "damage"))) : amount,
    }),
  apply: (draft: object, { amount }, being: GameActor) =>
    restoreHealth(draft, being, requireCount("amount", amount)),
});

export const impulse = changeKind({
  id: "reincarnated.impulse",
  args: { amount: 0 },
  accepts: isBeing,
  describe: ({ amount }) => say("EH.Reincarnated.Fact.Impulse", { amount: signed(amount) }),
  apply(draft: object, { amount }, being: GameActor) {
    const state = stateIn(draft);
    const terms = { name: nameOf(being), amount: -amount, held: state.impulse };
    if (terms.amount > terms.held) throw refusal("EH.Reincarnated.Error.Impulse", terms);
    state.impulse += amount;
  },
});

export const TRACKS = ["health", "impulse", "personalMotes", "peripheralMotes"] as const;

/** A gain or loss typed into a track. Unlike a wound or a cost, it stops at the track's end and has no side effect. */
export const adjust = changeKind({
  id: "reincarnated.adjust",
  args: { track: "health", amount: 0 },
  accepts: isBeing,
  describe: ({ track, amount }) =>
    say("EH.Reincarnated.Change.Adjust", {
      amount: signed(amount),
      track: say(`EH.Reincarnated.Value.${requireChoice("track", track, TRACKS)}`),
    }),
  apply(draft: object, { track: named, amount }, being: GameActor) {
    const track = requireChoice("track", named, TRACKS);
    const state = stateIn(draft);
    if (track === "health") restoreHealth(draft, being, amount);
    else if (track === "impulse") state.impulse = Math.max(0, state.impulse + amount);
    else if (isExalt(being)) {
      const { spent } = draft as ExaltData;
      const pool = track === "personalMotes" ? "personal" : "peripheral";
      spent[pool] = lostAfter(spent[pool], staticsIn(draft, being)[track], amount);
    }
  },
});

export const hinder = changeKind({
  id: "reincarnated.hinder",
  args: { isHindered: true },
  accepts: isBeing,
  describe: ({ isHindered }) =>
    say(isHindered ? "EH.Reincarnated.Change.Hinder" : "EH.Reincarnated.Change.Unhinder"),
  apply: (draft: object, { isHindered }) => void (stateIn(draft).isHindered = isHindered),
});

export const help = changeKind({
  id: "reincarnated.help",
  args: { isHelped: true },
  accepts: isBeing,
  describe: ({ isHelped }) => say(isHelped ? "EH.Reincarnated.Change.Help" : "EH.Reincarnated.Change.Unhelp"),
  apply(draft: object, { isHelped }) {
    const state = stateIn(draft);
    if (!isHelped && !state.isHelped)
      throw refusal("EH.Reincarnated.Error.Spent", { name: say("EH.Reincarnated.Chip.helped") });
    state.isHelped = isHelped;
  },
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
      throw refusal("EH.Reincarnated.Error.Dashed", { name: nameOf(being) });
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

export default [wound, heal, impulse, adjust, hinder, help, bind, dash, plant, weaken];
