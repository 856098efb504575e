/** Turns the effects of a Power into changes. It loads when a Power first does something. */
import { plainWord } from "../../../common/text/rules/plain-word.ts";
import { digestOf } from "../../../documents/digest.ts";
import { nameOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import type { Change } from "../../../rolls/change.ts";
import { bank, channel, sorcery } from "../changes/essence.ts";
import { cleanse, dim, impose, move, restoreHeart, shiftLimit, swear } from "../changes/powers.ts";
import { adjust, bind, heal, help, hinder, impulse, plant, wound } from "../changes/state.ts";
import { holdAction, reorder } from "../changes/turns.ts";
import { isBeing, isExalt } from "../models/beings.ts";
import type { HeldPower, WorkedEffect } from "../models/held-powers.ts";
import type { Bind, DEEDS } from "../rules/constants.ts";
import { isCarriedOut, isHostile, isInPrice, lingers, recipientOf } from "../rules/effect-kinds.ts";
import type { Occasion, PowerEffect } from "../rules/effects.ts";
import { worked } from "./powers.ts";

/** `by` is the UUID of the Power's user. */
type Deed = (to: GameActor, effect: WorkedEffect, by: string) => Change | false;

const keyOf = ({ name, kind, text }: WorkedEffect) => `${kind}${digestOf(`${plainWord(name)} ${text}`)}`;

const binding =
  (feat: Bind): Deed =>
  ({ uuid }, _effect, by) =>
    uuid !== by && bind.on(uuid, { feat, by });

const HANDLERS: Record<(typeof DEEDS)[number], Deed> = {
  heal: ({ uuid }, { amount }) => amount > 0 && heal.on(uuid, { amount }),
  harm: ({ uuid }, { amount }) => amount > 0 && wound.on(uuid, { amount }),
  impulse: ({ uuid }, { amount }) => impulse.on(uuid, { amount }),
  loseImpulse: ({ uuid }, { amount }) => adjust.on(uuid, { track: "impulse", amount: -amount }),
  motes: (to, { amount }) =>
    amount > 0 && (isExalt(to) ? channel.on(to.uuid, { motes: amount }) : impulse.on(to.uuid, { amount })),
  drain: (to, { amount }) =>
    adjust.on(to.uuid, { track: isExalt(to) ? "peripheralMotes" : "impulse", amount: -amount }),
  calm: (to, { amount }) => isExalt(to) && shiftLimit.on(to.uuid, { amount: -amount }),
  strain: (to, { amount }) => isExalt(to) && shiftLimit.on(to.uuid, { amount }),
  dim: (to, { amount }) => isExalt(to) && amount > 0 && dim.on(to.uuid, { amount }),
  sorcery: (to, { amount }) => isExalt(to) && sorcery.on(to.uuid, { amount }),
  stunt: (to) => (isExalt(to) ? bank.on(to.uuid) : help.on(to.uuid)),
  help: ({ uuid }) => help.on(uuid),
  hinder: ({ uuid }) => hinder.on(uuid),
  hold: binding("hold"),
  disarm: binding("disarm"),
  pace: binding("pace"),
  guard: binding("guard"),
  move: ({ uuid }, { amount }) => amount > 0 && move.on(uuid, { amount }),
  act: ({ uuid }, { name }) => holdAction.on(uuid, { trigger: name }),
  hasten: ({ uuid }, { amount }) => reorder.on(uuid, { amount, round: game.combat?.round ?? 0 }),
  free: ({ uuid }) => cleanse.on(uuid),
  restore: ({ uuid }) => restoreHeart.on(uuid),
  plant: ({ uuid }, effect) => plant.on(uuid, { id: keyOf(effect), text: effect.text || effect.name }),
  oath: ({ uuid }, effect) => swear.on(uuid, { id: keyOf(effect), text: effect.text || effect.name }),
};

/** What one effect does to one being. Effects that need the user's choice do nothing here. */
export function changesFrom(effect: WorkedEffect, to: GameActor, by: string): Change[] {
  if (!isBeing(to)) return [];
  const { name, kind, amount, text, lasts, rolls, abilities } = effect;
  if (lingers(effect)) {
    const row = { name, kind, amount, text, lasts, rolls, abilities: [...abilities], by };
    return [
      impose.on(to.uuid, { ...row, id: keyOf(effect), isHostile: isHostile(effect) && to.uuid !== by }),
    ];
  }
  const change = (HANDLERS as Record<string, Deed>)[kind]?.(to, effect, by);
  return change ? [change] : [];
}

/** In a Power's texts, "{name}" stands for its user. */
export const spoken = (effect: WorkedEffect, user: GameActor): WorkedEffect => ({
  ...effect,
  text: effect.text.split("{name}").join(nameOf(user)),
});

/** The effects that a Power carries out on these occasions, other than the Impulse that counts in its price. */
export const deedsOf = ({ system }: HeldPower, ...occasions: Occasion[]): PowerEffect[] =>
  system.effects.filter(
    (effect) => occasions.includes(effect.when) && isCarriedOut(effect) && !isInPrice(effect),
  );

/** `allies` are those who get what is for the targets or else the user. */
export function recipientsOf(
  effect: PowerEffect,
  user: GameActor,
  targets: GameActor[],
  allies: GameActor[],
) {
  const on = recipientOf(effect);
  if (on === "self") return [user];
  if (on === "either") return allies.length ? allies : [user];
  if (on === "targets") return targets;
  return [...new Set([user, ...targets])];
}

/** The changes of a Power that asks its user nothing. */
export const changesOn = (user: GameActor, power: HeldPower, effects: PowerEffect[], targets: GameActor[]) =>
  effects.flatMap((effect) =>
    recipientsOf(effect, user, targets, []).flatMap((to) =>
      changesFrom(spoken(worked(effect, power, user), user), to, user.uuid),
    ),
  );
