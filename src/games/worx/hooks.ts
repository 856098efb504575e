/** How WORX meets Foundry's chat box and combat tracker. */
import { combatDrivers, combatOrders } from "../../documents/combat.ts";
import { report } from "../../documents/language.ts";
import { has } from "../../documents/models.ts";
import { cardsUnder } from "../../rolls/followers.ts";
import { redrawers } from "../../rolls/live-cards.ts";
import { redrawOpenPages } from "../../ui/pages.ts";
import { addChatCommand } from "../../ui/sidebar.ts";
import { declarerOf, isFighter } from "./models/actors.ts";
import { LOOSE_ROLLS, turnKey, WorxDeclarationData, WorxRollData } from "./models/cards.ts";
import { actorOf, fightersIn, resolverOf } from "./models/rounds.ts";
import { declarationOrder } from "./rules/combat/order.ts";

/** How many of the latest roll cards redraw when one changes, since they may offer to contest it. */
const CONTESTED = 12;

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

/** A card in a contest is drawn from its rival. */
function followRolls(): void {
  for (const hook of ["updateChatMessage", "deleteChatMessage"] as const) {
    Hooks.on(hook, (message: ChatMessage) => {
      if (!has(message, WorxRollData)) return;
      // A sheet's odds count the defences that have been rolled in a round.
      if (message.system.round) return redrawOpenPages();
      const { rival, gobbles } = message.system;
      const latest = cardsUnder(LOOSE_ROLLS, CONTESTED).map(({ id }) => id);
      for (const id of new Set([rival, ...gobbles.map(({ card }) => card), ...latest]))
        if (id && id !== message.id) redrawers.get(id)?.();
    });
  }
}

/** A declaration leaves the log when its fighter rolls or declares again. */
function followDeclarations(): void {
  for (const hook of ["createChatMessage", "deleteChatMessage"] as const) {
    Hooks.on(hook, (message: ChatMessage) => {
      if (!has(message, WorxRollData) && !has(message, WorxDeclarationData)) return;
      for (const { id } of cardsUnder(turnKey(message.system))) redrawers.get(id ?? "")?.();
    });
  }
}

export function addHooks(): void {
  addChatCommand("ore", async (typed) => (await import("./rolling/ore-command.ts")).rollOreCommand(typed));
  followCombats();
  followRolls();
  followDeclarations();
}
