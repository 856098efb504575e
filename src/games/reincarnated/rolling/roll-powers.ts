/** The chips that Powers give a being, and what the armed ones do to a roll. */
import type { PoolBonus } from "../../../common/pools/rules/effects.ts";
import type { GameActor } from "../../../documents/models.ts";
import type { Chip, Tray } from "../../../rolls/roller.ts";
import { lift } from "../changes/powers.ts";
import { isExalt } from "../models/beings.ts";
import type { RollCard } from "../models/cards.ts";
import { essenceOfBeing, type WorkedEffect } from "../models/held-powers.ts";
import { stateIn } from "../models/state.ts";
import { ACTS, helps, isAct, POINT_BLANK, type Act } from "../rules/acts.ts";
import { QUALITIES, TRICKS } from "../rules/constants.ts";
import * as kinds from "../rules/effect-kinds.ts";
import { isNamed, specialtyPenalty } from "../rules/traits.ts";
import { effectsText, workedText } from "../words.ts";
import { poolsOf, type Pool } from "./pools.ts";
import {
  areRivals,
  chipOf,
  helpsRolls,
  isInstant,
  isRunning,
  powersOf,
  priceOf,
  priceText,
  worked,
  type HeldPower,
} from "./powers.ts";
import { oncePerTray } from "./tray-cache.ts";

const SORTS = ["check", "attack", "influence"] as const;
const ACT_NAMES = Object.keys(ACTS).filter(isAct);

type Limits = Pick<WorkedEffect, "rolls" | "abilities">;

const abilitiesOf = (effect: WorkedEffect): string[] =>
  effect.text && kinds.namesAbility(effect) && effect.kind !== "swap" ? [effect.text] : effect.abilities;

const imposedOn = (being: GameActor) =>
  Object.entries(stateIn(being.system).imposed)
    .filter(([, effect]) => kinds.changesRolls(effect))
    .map(([id, effect]) => ({ id, chip: `imposed-${id}`, effect }));

/**
 * What is running starts armed and is free, and an instant Power is paid for when a roll uses it. A foe's pools name
 * no Ability, so its owner arms what is limited to some.
 */
export function powerChips(being: GameActor): Chip[] {
  const applies = (abilities: string[]) => isExalt(being) || !abilities.length;
  const essence = essenceOfBeing(being);
  const own = powersOf(being)
    .filter((power) => helpsRolls(power) && (isInstant(power) || isRunning(being, power)))
    .map((power): Chip => ({
      id: chipOf(power),
      label: power.name,
      explain: () => ({
        does: effectsText(power.system, essence, "tray"),
        cost: isInstant(power) ? priceText(being, power) : undefined,
      }),
      group: "powers",
      serves: SORTS.filter((sort) =>
        ACT_NAMES.some((act) => ACTS[act].kind === sort && helps(power.system.rolls, act)),
      ),
      value: !isInstant(power) && applies(power.system.abilities),
    }));
  const imposed = imposedOn(being).map(({ chip, effect }): Chip => ({
    id: chip,
    label: effect.name,
    does: workedText(effect),
    group: "effects",
    value: applies(abilitiesOf(effect)),
  }));
  return [...imposed, ...own];
}

const bearsOn = ({ rolls, abilities }: Limits, being: GameActor, act: Act, { ability }: Pool): boolean =>
  helps(rolls, act) &&
  (!abilities.length || !isExalt(being) || abilities.some((name) => ability && isNamed(ability, name)));

export const helpsRoll = ({ system }: HeldPower, being: GameActor, act: Act, pool: Pool): boolean =>
  bearsOn(system, being, act, pool);

/** The dots gained by rolling another Ability in place of the pool's own. */
function swapGain(being: GameActor, { ability }: Pool, name: string, tray: Tray): number {
  const pools = oncePerTray(tray, "pools", () => poolsOf(being));
  const other = pools.find((pool) => pool.ability && isNamed(pool.ability, name))?.ability;
  return ability && other ? Math.max(0, other.rating - ability.rating) : 0;
}

function bonusOf(
  { kind, amount, text }: WorkedEffect,
  being: GameActor,
  pool: Pool,
  tray: Tray,
): Partial<Record<string, number>> {
  const { ability, weapon, parts } = pool;
  if (kind === "dice" || kind === "success" || kind === "damage") return { [kind]: amount };
  if (kind === "fewerDice") return { dice: -amount };
  if (kind === "fewerSuccesses") return { success: -amount };
  if (kind === "swap") return { dice: swapGain(being, pool, text, tray) };
  if (kind === "anyRange") return { success: weapon?.isRanged && tray.on("pointBlank") ? POINT_BLANK : 0 };
  if (kind !== "anySpecialty" || !ability) return {};
  if (weapon) return { dice: -Math.min(0, ...parts.map(({ dice }) => dice)) };
  return { dice: tray.on("outside") ? specialtyPenalty(ability) : 0 };
}

/** These only make up for a loss or replace a rating, so of each kind the best alone counts. */
const UNSTACKED = ["anySpecialty", "anyRange", "swap"];

/** One bonus for each Power, however many effects it has. */
function bonusesOf(effects: WorkedEffect[], being: GameActor, pool: Pool, tray: Tray): PoolBonus[] {
  const byName = new Map<string, Record<string, number>>();
  const worth = (effect: WorkedEffect) => {
    const { dice = 0, success = 0 } = bonusOf(effect, being, pool, tray);
    return dice + success;
  };
  const bestOf = (kind: string) =>
    effects.filter((each) => each.kind === kind).sort((a, b) => worth(b) - worth(a))[0];
  for (const effect of effects) {
    if (UNSTACKED.includes(effect.kind) && effect !== bestOf(effect.kind)) continue;
    const total = byName.get(effect.name) ?? {};
    byName.set(effect.name, total);
    for (const [kind, amount = 0] of Object.entries(bonusOf(effect, being, pool, tray)))
      total[kind] = (total[kind] ?? 0) + amount;
  }
  return [...byName].map(([label, effect]) => ({ label, effect }));
}

/** What a Power does to someone once the dice are down, for the card to carry out. */
const ridersOf = (power: HeldPower, being: GameActor): RollCard["riders"] =>
  power.system.effects.flatMap((effect) => {
    const { when } = effect;
    const isDue = when === "success" || when === "failure" || (when === "use" && isInstant(power));
    if (!isDue || !kinds.isCarriedOut(effect) || kinds.isInPrice(effect)) return [];
    const on = kinds.recipientOf(effect);
    const isOnSelf = on !== "targets";
    return {
      ...worked(effect, power, being),
      when,
      isOnSelf,
      isOnTargets: on === "targets" || on === "both",
    };
  });

export function powersUsedOn(being: GameActor, act: Act, pool: Pool, tray: Tray, extraMotes: number) {
  const { armed, imposed, rerollers } = oncePerTray(tray, "powers", () => {
    const held = powersOf(being);
    return {
      imposed: imposedOn(being).filter(({ chip }) => tray.on(chip)),
      rerollers: held.filter(({ system }) => kinds.rerolls(system)),
      armed: held
        .filter((power) => tray.on(chipOf(power)))
        .map((power) => ({
          power,
          riders: ridersOf(power, being),
          effects: power.system.effects.filter(kinds.isOwn).map((effect) => worked(effect, power, being)),
        })),
    };
  });
  const bears = (effect: WorkedEffect) =>
    bearsOn({ ...effect, abilities: abilitiesOf(effect) }, being, act, pool);
  const helping = armed.filter(({ power }) => helpsRoll(power, being, act, pool));
  const paidFor = helping.map(({ power }) => power).filter(isInstant);
  // Paying for a Technique ends the running ones of other styles, before the dice.
  const used = helping.filter(
    ({ power }) => isInstant(power) || !paidFor.some((paid) => areRivals(paid, power)),
  );
  const felt = imposed.filter(({ effect }) => bears(effect));
  const effects = [
    ...used.flatMap(({ effects }) => effects.filter(bears)),
    ...felt.map(({ effect }) => effect),
  ];
  const has = (kind: string) => effects.some((effect) => effect.kind === kind);
  const price = oncePerTray(tray, `price ${extraMotes} ${paidFor.map(chipOf).join()}`, () =>
    priceOf(being, paidFor, extraMotes),
  );
  const spent = felt.filter(({ effect }) => effect.lasts === "roll");
  return {
    price,
    has,
    changes: [
      ...price.changes,
      ...spent.map(({ id, effect: { name } }) => lift.on(being.uuid, { id, name })),
    ],
    qualities: QUALITIES.filter(has),
    bonuses: bonusesOf(effects, being, pool, tray),
    fields: {
      tricks: TRICKS.filter(has),
      riders: used.flatMap(({ riders }) => riders),
      rerollers: rerollers.filter((power) => helpsRoll(power, being, act, pool)).map(({ id }) => id),
    },
  };
}
