/** The tray chips that held items give, and what the armed ones do to a roll. */
import type { GameActor } from "../../documents/models.ts";
import type { Change } from "../../rolls/change.ts";
import type { Chip, Tray } from "../../rolls/roller.ts";
import { auraChips, aurasOver } from "../gear/auras.ts";
import { armedPowerBonuses, powerChips } from "../gear/chips.ts";
import type { RollFacts } from "../gear/rules/powers.ts";
import type { PoolBonus } from "../pools/rules/effects.ts";
import { channelChips, armedChannel, passionChips, passionsAt } from "../principles/chips.ts";
import { armedStyle, plainStyleChips, styleChips, armedStyleBonuses } from "../styles/chips.ts";
import { isHolder } from "../holder/models/state.ts";
import type { Occasions } from "../styles/rules/occasions.ts";

/** For a game of success pools. Styles that use the `abilities` about to be rolled come first. */
export const poolHoldingChips = (actor: GameActor, abilities?: string[]): Chip[] =>
  isHolder(actor)
    ? [...styleChips(actor, abilities), ...channelChips(actor), ...powerChips(actor), ...auraChips(actor)]
    : [];

/** For a game in which a Style is one bonus die and a Principle is a Passion. */
export const plainHoldingChips = (actor: GameActor, abilities?: string[]): Chip[] =>
  isHolder(actor) ? [...plainStyleChips(actor, abilities), ...passionChips(actor)] : [];

/** For a pool of successes. The costs are the roller's own, to be applied with the card. */
export function poolHoldings(
  actor: GameActor,
  tray: Tray,
  roll: RollFacts,
  facts?: Occasions,
): { bonuses: PoolBonus[]; costs: Change[] } {
  if (!isHolder(actor)) return { bonuses: [], costs: [] };
  const style = armedStyleBonuses(actor, tray, roll.kind === "attack", facts);
  const channel = armedChannel(actor, tray);
  return {
    bonuses: [
      ...style.bonuses,
      ...channel.bonuses,
      ...armedPowerBonuses(actor, tray, roll),
      ...aurasOver(actor, roll, tray),
    ],
    costs: [...style.costs, ...channel.costs],
  };
}

/** What `plainHoldingChips` has armed: the Style for a bonus die, and the Principles served and opposed. */
export function plainHoldings(actor: GameActor, tray: Tray, isAttack = false) {
  if (!isHolder(actor)) return { style: undefined, served: [], opposed: [] };
  const style = armedStyle(actor, tray, isAttack)?.name;
  return { style, served: passionsAt(actor, tray, 1), opposed: passionsAt(actor, tray, -1) };
}
