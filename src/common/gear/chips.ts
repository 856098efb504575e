import type { GameActor } from "../../documents/models.ts";
import type { Chip, Tray } from "../../rolls/roller.ts";
import { amountText } from "../holder/amounts.ts";
import type { PoolBonus } from "../pools/rules/effects.ts";
import { powersOf, traitOf } from "./models/carried.ts";
import { weaponIn } from "./models/held.ts";
import {
  amountOf,
  isUsable,
  inForce,
  isAttackOnly,
  isRollKind,
  reaches,
  type RollFacts,
} from "./rules/powers.ts";

/** The powers that could change the bearer's next roll. One that is switched off is not offered. */
function rollPowers(actor: GameActor) {
  return powersOf(actor).flatMap(({ item, power, attuned }) => {
    const isInForce = inForce(power, attuned);
    const effects = power.effects
      .filter(({ who, kind }) => who === "bearer" && isRollKind(kind))
      .map((effect) => ({ ...effect, value: amountOf(effect, (trait) => traitOf(actor, trait)) }));
    const isOffered = isInForce || (power.mode === "situational" && isUsable(power, attuned));
    // A weapon's own powers help only attacks with it. A hearthstone set in it helps any roll.
    const weaponId = weaponIn(item) && power.id in item.system.powers ? item.id : undefined;
    return isOffered && effects.length
      ? { id: `power-${item.id}-${power.id}`, name: power.name, effects, isInForce, weaponId }
      : [];
  });
}

export const powerChips = (actor: GameActor): Chip[] =>
  rollPowers(actor).map(({ id, name, effects, isInForce }) => ({
    id,
    label: name,
    badge: effects.map(({ kind, value }) => amountText(kind, value)).join(", "),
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
