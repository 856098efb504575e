/** What using a Power costs, and what stands in its way. */
import { plainWord } from "../../../common/text/rules/plain-word.ts";
import { listed, refusal } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import type { Change } from "../../../rolls/change.ts";
import { invoke, moteCosts, sorcery } from "../changes/essence.ts";
import { impulse } from "../changes/state.ts";
import { isExalt } from "../models/beings.ts";
import { fallenRefusal } from "../models/conditions.ts";
import type { Exalt } from "../models/exalt.ts";
import {
  essenceOfBeing,
  powersOf,
  sourceOfEffect,
  type HeldPower,
  type WorkedEffect,
} from "../models/held-powers.ts";
import { wornShape } from "../models/shapes.ts";
import { stateIn } from "../models/state.ts";
import * as kinds from "../rules/effect-kinds.ts";
import { amountOf, type PowerEffect } from "../rules/effects.ts";
import { drawMotes, STRIFE_MOTES } from "../rules/motes.ts";
import { costText } from "../words.ts";

export { isRunning, powersOf, type HeldPower } from "../models/held-powers.ts";

export const chipOf = ({ id }: HeldPower): string => `power-${id}`;

export const isInstant = ({ system }: HeldPower): boolean => kinds.isInstant(system);

export const helpsRolls = ({ system }: HeldPower): boolean => kinds.helpsRolls(system);

const amountFor = (effect: PowerEffect, being: GameActor): number =>
  amountOf(effect, effect.addsEssence ? essenceOfBeing(being) : 0);

const totalOf = (effects: PowerEffect[], being: GameActor): number =>
  effects.reduce((sum, effect) => sum + amountFor(effect, being), 0);

/** How much of one kind of effect a Power gives its own user. */
export const strengthOf = ({ system }: HeldPower, kind: string, being: GameActor): number =>
  totalOf(
    system.effects.filter((effect) => effect.kind === kind && kinds.isOwn(effect)),
    being,
  );

/** An effect that follows a roll is not limited to such rolls itself, so it leaves the Power's limits behind. */
export function worked(effect: PowerEffect, { name, system }: HeldPower, being: GameActor): WorkedEffect {
  const { kind, text, when } = effect;
  const isLimited = kinds.changesRolls(effect) && (when === "use" || kinds.isByChoice(effect));
  return {
    ...{ name, kind, text, amount: amountFor(effect, being) },
    lasts: kinds.lingers(effect) ? kinds.spanOf(effect, system) : "",
    rolls: isLimited ? system.rolls : "any",
    abilities: isLimited ? [...system.abilities] : [],
  };
}

/** A Power that has had its one use costs Strife's motes on top. Only Exalts pay motes. */
export const motesFor = (being: GameActor, { id, system }: HeldPower): number =>
  isExalt(being)
    ? system.cost.motes + (being.system.used[id] && system.oncePer !== "story" ? STRIFE_MOTES : 0)
    : 0;

/** The price as it stands for this user now. */
export const priceText = (being: GameActor, power: HeldPower): string =>
  costText({
    motes: motesFor(being, power),
    impulse: power.system.cost.impulse,
    sorcerous: isExalt(being) ? power.system.cost.sorcerous : 0,
  });

/** Techniques of two styles. Only one style is in use at a time. */
export const areRivals = ({ system: one }: HeldPower, { system: other }: HeldPower): boolean =>
  Boolean(one.style && other.style && plainWord(one.style) !== plainWord(other.style));

function invocation(being: GameActor, power: HeldPower): Change[] {
  const { id, name, system } = power;
  const { active, used } = stateIn(being.system);
  const [isLasting, isLimited] = [!isInstant(power), Boolean(system.oncePer)];
  const ends = powersOf(being).flatMap((other) =>
    areRivals(power, other) && active[other.id] ? other.id : [],
  );
  const isFirstUse = isLimited && !used[id];
  return isLasting || isLimited || ends.length
    ? [invoke.on(being.uuid, { id, name, isLasting, isLimited, isFirstUse, ends })]
    : [];
}

/** The sorcerous motes that a Spell can use. */
export const shapedFor = ({ system }: Exalt, id: string): number =>
  !system.shapedFor || system.shapedFor === id ? system.sorcerous : 0;

export function sealRefusal(being: GameActor) {
  const power = sourceOfEffect(being, "sealed");
  return power ? refusal("EH.Reincarnated.Use.Sealed", { name: nameOf(being), power }) : undefined;
}

/** Why a Power cannot be used at any price. */
function barTo(being: GameActor, { id, name: power, system }: HeldPower) {
  const seal = sealRefusal(being);
  if (seal) return seal;
  if (system.needsShape && isExalt(being) && !wornShape(being))
    return refusal("EH.Reincarnated.Use.NoShape", { name: nameOf(being), power });
  // Our ruling: Strife does not stretch to a Power that works once a story.
  const isSpent = (!isExalt(being) || system.oncePer === "story") && stateIn(being.system).used[id];
  if (!isSpent || !system.oncePer) return undefined;
  return refusal(`EH.Reincarnated.Use.SpentUntil.${system.oncePer}`, { name: power });
}

/** The price of everything used in one action. `shortfall` is why it cannot be paid. */
export function priceOf(being: GameActor, powers: HeldPower[], extraMotes = 0) {
  const { uuid } = being;
  const name = nameOf(being);
  const exalt = isExalt(being) ? being : undefined;
  const sum = (of: (power: HeldPower) => number) => powers.reduce((total, power) => total + of(power), 0);
  const motes = exalt ? extraMotes + sum((power) => motesFor(exalt, power)) : 0;
  const drive = sum(({ system }) => system.cost.impulse);
  const shaped = exalt ? sum(({ system }) => system.cost.sorcerous) : 0;
  const gained = sum(({ system }) => totalOf(system.effects.filter(kinds.isInPrice), being)) - drive;
  const held = exalt?.system.motes ?? { personal: 0, peripheral: 0 };
  const paid = drawMotes(motes, held);
  const spells = powers.filter((power) => power.system.cost.sorcerous);
  const usable = exalt
    ? Math.min(exalt.system.sorcerous, ...spells.map(({ id }) => shapedFor(exalt, id)))
    : 0;
  const { impulse: heldImpulse } = stateIn(being.system);
  const rivals = powers.filter((power) => powers.some((other) => areRivals(power, other)));
  const lacks = [
    rivals.length > 0 &&
      refusal("EH.Reincarnated.Use.TwoStyles", { name, powers: listed(rivals.map((power) => power.name)) }),
    ...powers.map((power) => barTo(being, power) ?? false),
    motes > held.personal + held.peripheral &&
      refusal("EH.Reincarnated.Error.Motes", { name, motes, held: held.personal + held.peripheral }),
    drive > heldImpulse &&
      refusal("EH.Reincarnated.Error.Impulse", { name, amount: drive, held: heldImpulse }),
    shaped > usable && refusal("EH.Reincarnated.Error.Sorcerous", { name, amount: shaped, held: usable }),
  ];
  return {
    shortfall: lacks.find((lack) => lack !== false),
    impulseGained: gained,
    motesLeft: { personal: held.personal - paid.personal, peripheral: held.peripheral - paid.peripheral },
    changes: [
      ...moteCosts(uuid, paid),
      ...(gained ? [impulse.on(uuid, { amount: gained })] : []),
      ...(shaped ? [sorcery.on(uuid, { amount: -shaped })] : []),
      ...powers.flatMap((power) => invocation(being, power)),
    ],
  };
}

/** Our ruling: the only thing that the fallen can do is heal by a reflexive Power. */
export const obstacleToPower = (being: GameActor, { system }: HeldPower) =>
  system.activation === "reflexive" &&
  system.effects.some((effect) => effect.kind === "heal" && kinds.recipientOf(effect) !== "targets")
    ? undefined
    : fallenRefusal(being);
