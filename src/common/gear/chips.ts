import { factLine } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import type { Chip, Tray } from "../../rolls/roller.ts";
import { amountText } from "../holder/amounts.ts";
import type { PoolBonus } from "../pools/rules/effects.ts";
import { amountFor, gearHeldBy, powersOf } from "./models/carried.ts";
import { weaponIn } from "./models/held.ts";
import {
  isUsable,
  inForce,
  isAttackOnly,
  isRollKind,
  reaches,
  type PowerEffect,
  type RollFacts,
} from "./rules/powers.ts";

const rollEffects = (actor: GameActor, effects: PowerEffect[]) =>
  effects
    .filter(({ who, kind }) => who === "bearer" && isRollKind(kind))
    .map((effect) => ({ ...effect, value: amountFor(actor, effect) }));

/** The quirks of the materials that are in use. Only a weapon has those that help an attack. */
function materialQuirks(actor: GameActor) {
  return gearHeldBy(actor).flatMap((item) => {
    const { equipped, material } = item.system;
    const weaponId = weaponIn(item) && item.id;
    const effects = rollEffects(actor, material.quirk.effects).filter(
      (each) => weaponId ?? !isAttackOnly(each),
    );
    const { name, quirk } = material;
    return equipped && effects.length
      ? { id: `quirk-${item.id}`, name, hint: quirk.when, effects, isInForce: false, weaponId }
      : [];
  });
}

/** The powers that could change the bearer's next roll. One that is switched off is not offered. */
function artifactPowers(actor: GameActor) {
  return powersOf(actor).flatMap(({ item, power, attuned }) => {
    const isInForce = inForce(power, attuned);
    const effects = rollEffects(actor, power.effects);
    const isOffered = isInForce || (power.mode === "situational" && isUsable(power, attuned));
    // A weapon's own powers help only attacks with it. A hearthstone set in it helps any roll.
    const weaponId = weaponIn(item) && power.id in item.system.powers ? item.id : undefined;
    return isOffered && effects.length
      ? {
          id: `power-${item.id}-${power.id}`,
          name: power.name,
          hint: undefined,
          effects,
          isInForce,
          weaponId,
        }
      : [];
  });
}

const rollPowers = (actor: GameActor) => [...artifactPowers(actor), ...materialQuirks(actor)];

export const powerChips = (actor: GameActor): Chip[] =>
  rollPowers(actor).map(({ id, name, hint, effects, isInForce }) => ({
    id,
    label: name,
    group: "holdings",
    serves: effects.every(isAttackOnly) ? ["attack"] : undefined,
    does: factLine(effects.map(({ kind, value }) => amountText(kind, value)).join(", "), hint),
    value: isInForce,
  }));

export const armedPowerBonuses = (actor: GameActor, tray: Tray, roll: RollFacts): PoolBonus[] =>
  rollPowers(actor)
    .filter(({ id }) => tray.on(id))
    .flatMap(({ name, effects, weaponId }) =>
      effects
        .filter(({ rolls }) => reaches(rolls, roll))
        .filter((effect) => !weaponId || weaponId === roll.weaponId || !isAttackOnly(effect))
        .map(({ kind, value }) => ({ label: name, effect: { [kind]: value } })),
    );
