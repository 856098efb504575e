/** How WORX meets Foundry's chat box and combat tracker. */
import { combatDrivers, combatOrders } from "../../documents/combat.ts";
import { report } from "../../documents/language.ts";
import { actorOf } from "../../documents/lookup.ts";
import { addChatCommand } from "../../ui/sidebar.ts";
import { declarerOf, isFighter } from "./models/actors.ts";
import { fightersIn, resolverOf } from "./models/rounds.ts";
import { declarationOrder } from "./rules/combat/order.ts";

function keepUp(combat: Combat, step: "afterRound" | "afterFight"): void {
  if (!game.users.activeGM?.isSelf || !fightersIn(combat).length) return;
  import("./combat/upkeep.ts").then((upkeep) => upkeep[step](combat)).catch(report);
}

function followCombats(): void {
  combatOrders.push((a, b) => {
    const [first, second] = [actorOf(a), actorOf(b)];
    if (!isFighter(first) || !isFighter(second)) return undefined;
    return declarationOrder(declarerOf(first), declarerOf(second)) || undefined;
  });
  // Nobody rolls for the order of declaring, so the tracker's dice show the Sense that sets it.
  combatDrivers.push({
    rollInitiative(combatant) {
      const actor = actorOf(combatant);
      return isFighter(actor) ? combatant.update({ initiative: declarerOf(actor).sense }) : undefined;
    },
  });
  Hooks.on("updateCombat", (combat, changed, options) => {
    const isOnward = "round" in changed && (options as { direction?: number }).direction === 1;
    // The card that resolves a round holds its upkeep too.
    if (isOnward && combat.round > 1 && !resolverOf(combat, combat.round - 1)) keepUp(combat, "afterRound");
  });
  Hooks.on("deleteCombat", (combat) => void (combat.started && keepUp(combat, "afterFight")));
}

export function addHooks(): void {
  addChatCommand("ore", async (typed) => (await import("./rolling/ore-command.ts")).rollOreCommand(typed));
  followCombats();
}
