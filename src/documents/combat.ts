import { report } from "./language.ts";

/** How a game sorts two combatants; undefined leaves the pair to Foundry's order of initiative. */
export type CombatOrder = (a: Combatant, b: Combatant) => number | undefined;

export const combatOrders: CombatOrder[] = [];

/** How a game takes over the tracker's buttons. Undefined leaves one to Foundry. */
export interface CombatDriver {
  nextTurn?(combat: Combat): Promise<unknown> | undefined;
  rollInitiative(combatant: Combatant): Promise<unknown> | undefined;
}

export const combatDrivers: CombatDriver[] = [];

function driven(start: (driver: CombatDriver) => Promise<unknown> | undefined) {
  for (const driver of combatDrivers) {
    const job = start(driver);
    if (job) return job.catch(report);
  }
  return undefined;
}

export class ExaltedCombat extends Combat {
  override async nextTurn(): Promise<this> {
    await (driven((driver) => driver.nextTurn?.(this)) ?? super.nextTurn());
    return this;
  }

  override async rollInitiative(...[ids, options]: Parameters<Combat["rollInitiative"]>): Promise<this> {
    const others: string[] = [];
    for (const id of [ids].flat()) {
      const combatant = this.combatants.get(id);
      const job = combatant?.isOwner ? driven((driver) => driver.rollInitiative(combatant)) : undefined;
      if (job) await job;
      else others.push(id);
    }
    return others.length ? super.rollInitiative(others, options) : this;
  }

  // Foundry calls this unbound, so it cannot use `this`.
  protected override _sortCombatants(a: Combatant, b: Combatant): number {
    for (const order of combatOrders) {
      const result = order(a, b);
      if (result !== undefined) return result;
    }
    return super._sortCombatants(a, b);
  }
}
