/** The effects of armed ranks that reshape a roll, or that its card must carry out. */
import { refusal, say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import type { Tray } from "../../../rolls/roller.ts";
import { isExaltActor, isWorthy, stateOf, worthyStateOf } from "../models/actors.ts";
import type { CarriedEffect } from "../models/cards.ts";
import { wornForm } from "../models/forms.ts";
import type { WeaponDamage } from "../rules/combat/attack.ts";
import { coversRoll } from "../rules/conditions.ts";
import { hasAmount, isCarried, optionOf } from "../rules/effect-forms.ts";
import { EFFECT_KINDS } from "../rules/roll-effect.ts";
import { STATS } from "../rules/traits.ts";
import { findSkill } from "./fighters/exalt.ts";
import type { Action, Part } from "./fighters/fighter.ts";
import { suits, type Source } from "./sources.ts";

type Rolled = Pick<Action, "use" | "skill" | "stat" | "role" | "parts">;

/** Another stat or skill takes the place of the usual one, if it is higher. */
export function withSwaps<Basis extends Rolled>(actor: GameActor, action: Basis, sources: Source[]): Basis {
  if (!isExaltActor(actor)) return action;
  const parts = [...action.parts];
  const swap = (at: number, part: Part) => {
    if (part.dice > (parts[at]?.dice ?? Infinity)) parts[at] = part;
  };
  for (const { technique } of sources) {
    for (const effect of technique && suits(technique, action) ? technique.roll.effects : []) {
      const stat = effect.kind === "swapStat" && STATS.find((key) => key === optionOf(effect));
      if (stat)
        swap(0, { label: say(`EH.Worx.Stat.${stat}`), dice: (wornForm(actor) ?? actor.system).stats[stat] });
      const skill = effect.kind === "swapSkill" && findSkill(actor, optionOf(effect));
      if (skill) swap(1, { label: skill.label, dice: skill.rating });
    }
  }
  return { ...action, parts };
}

export function withoutIgnored(sources: Source[]): Source[] {
  const ignored = sources.flatMap(({ technique }) =>
    (technique?.roll.effects ?? []).flatMap((effect) => (effect.kind === "ignore" ? optionOf(effect) : [])),
  );
  return sources.filter(({ cause }) => !cause || !ignored.includes(cause));
}

/** A condition can forbid some rolls. Like any chip, it can be switched off. */
export const barTo = (actor: GameActor, actions: Rolled[], tray: Tray) =>
  Object.entries(stateOf(actor).fortunes).find(
    ([id, fortune]) =>
      fortune.does === "bar" &&
      tray.on(`fortune-${id}`) &&
      actions.some((action) => coversRoll(fortune, action)),
  )?.[1];

export function requireUnbarred(actor: GameActor, actions: Rolled[], tray: Tray): void {
  const bar = barTo(actor, actions, tray);
  if (bar) throw refusal("EH.Worx.Power.Barred", { name: nameOf(actor), condition: bar.name });
}

/** The shock that each giver has left, once the earlier ranks of a roll have moved theirs. */
export type ShockLeft = Map<GameActor, number>;

/** No more shock moves than there is. */
function moved(amount: number, giver: GameActor | false | undefined, left: ShockLeft): number {
  if (!giver || !isWorthy(giver)) return amount;
  const shock = left.get(giver) ?? worthyStateOf(giver).wounds.shock;
  left.set(giver, Math.max(0, shock - amount));
  return Math.min(amount, shock);
}

/**
 * A rank's effects as a card stores them. `keeps` picks those that no other field of the card holds. The actions of
 * one roll share `left`.
 */
export function carriedFrom(
  sources: Source[],
  user: GameActor,
  [target]: GameActor[],
  keeps: typeof isCarried = isCarried,
  left: ShockLeft = new Map(),
): CarriedEffect[] {
  return sources.flatMap(({ label: name, technique, effects }) =>
    effects.flatMap((effect, at) => {
      const kind = EFFECT_KINDS.find((known) => known === effect.kind);
      if (!technique || !kind || !keeps(effect)) return [];
      const { face = 10, on = "targets", option = "", text = "", rolls = "", lasts = "scene" } = effect;
      const giver = kind === "passWounds" ? user : kind === "takeWounds" && target;
      const amount = hasAmount({ kind, option }) ? moved(Math.max(0, effect.amount), giver, left) : 1;
      return { key: `${technique.id}-${at}`, name, kind, amount, face, on, option, text, rolls, lasts };
    }),
  );
}

/** A merciful blow deals all of its damage as shock, and a lethal one all of it as killing. */
export function tempered(weapon: WeaponDamage, effects: CarriedEffect[]): WeaponDamage {
  const temper = effects.find(({ kind }) => kind === "merciful" || kind === "lethal")?.kind;
  if (!temper) return weapon;
  const { shock, killing } = weapon;
  const all = { byWidth: shock.byWidth || killing.byWidth, plus: shock.plus + killing.plus };
  const none = { byWidth: false, plus: 0 };
  const kills = temper === "lethal";
  return { ...weapon, shock: kills ? none : all, killing: kills ? all : none, areaKills: kills };
}
