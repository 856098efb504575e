/** A fighter's Strikes and Maneuvers for the battle window, and whom their cards wait for. */
import type { Attack } from "../../../common/battle/order.ts";
import { factLine, say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import type { Card } from "../../../rolls/card.ts";
import type { Tray } from "../../../rolls/roller.ts";
import { mayAnswerByPower } from "../cards/boosts.ts";
import { resultOf } from "../cards/result.ts";
import { isBeing } from "../models/beings.ts";
import { RollCard } from "../models/cards.ts";
import { stateIn } from "../models/state.ts";
import { preview } from "../rolling/plans.ts";
import { choiceOfPool, diceIn, poolsOf, type Pool } from "../rolling/pools.ts";
import { POINT_BLANK } from "../rules/acts.ts";
import { RIPE_IMPULSE } from "../rules/turns.ts";

function attackWith(being: GameActor, act: "strike" | "maneuver", pool: Pool, tray: Tray): Attack {
  const { roll, size, obstacle, hasChance, chance, typical } = preview(being, act, pool, tray);
  const { impulse } = stateIn(being.system);
  const gain =
    act === "strike"
      ? say("EH.Reincarnated.Battle.Damage", { dice: impulse, base: pool.weapon?.damage ?? 0 })
      : say("EH.Reincarnated.Battle.Builds");
  return {
    action: roll,
    label: say(`EH.Reincarnated.Title.${act}`, { name: pool.name }),
    note: factLine(size, gain),
    chance: hasChance ? chance : undefined,
    typical: typical || undefined,
    obstacle,
    isPremature: act === "strike" && impulse < RIPE_IMPULSE,
  };
}

/** A Maneuver needs only dice, so it takes the largest close and ranged weapons, or else the largest pool. */
function maneuverPools(pools: Pool[], tray: Tray): Pool[] {
  const largest = (isRanged: boolean) =>
    pools
      .filter(({ weapon }) => weapon?.isRanged === isRanged)
      .toSorted((a, b) => diceIn(b.parts) - diceIn(a.parts))
      .slice(0, 1);
  // Where no forecast is known, the window suggests the first. A success is worth two dice.
  const worth = ({ parts, weapon }: Pool) =>
    diceIn(parts) - (weapon?.isRanged && tray.on("pointBlank") ? 2 * POINT_BLANK : 0);
  const weapons = [...largest(false), ...largest(true)].sort((a, b) => worth(b) - worth(a));
  const other = choiceOfPool(pools, "", undefined, ({ isSocial }) => !isSocial)?.pool;
  return weapons.length || !other ? weapons : [other];
}

export function attacksOf(being: GameActor, tray: Tray): Attack[] {
  const pools = poolsOf(being);
  return [
    ...pools.filter(({ weapon }) => weapon).map((pool) => attackWith(being, "strike", pool, tray)),
    ...maneuverPools(pools, tray).map((pool) => attackWith(being, "maneuver", pool, tray)),
  ];
}

/** A Strike that hits a player's character waits for their defence, and the GM is told if a foe has one. Any other waits for its roller's damage. */
export function awaitedBy({ data, ...card }: Card): GameActor[] {
  if (!(data instanceof RollCard)) return [];
  const { act, succeeds, isRolled } = resultOf({ ...card, data });
  if (act !== "strike" || !succeeds || isRolled) return [];
  const [target, ...others] = card.targets;
  const mayDefend =
    target &&
    (target.hasPlayerOwner || (game.user.isGM && isBeing(target) && mayAnswerByPower(data, target)));
  return mayDefend && !others.length ? [target] : [card.roller ?? []].flat();
}
