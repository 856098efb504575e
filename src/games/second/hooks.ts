/** Keeps Foundry's combat tracker in step with the tick wheel, and a Lunar's tokens with their form. */
import { isFighter } from "../../common/second-combat/models/stance.ts";
import { combatDrivers, combatOrders } from "../../documents/combat.ts";
import { report } from "../../documents/language.ts";
import { actorOf } from "../../documents/lookup.ts";
import { has, type GameActor } from "../../documents/models.ts";
import { rankOf } from "./combat/rank.ts";
import { SecondExalt } from "./models/exalt.ts";

const isOnWheel = (combat: Combat) =>
  combat.combatants.some((combatant) => {
    const actor = actorOf(combatant);
    return rankOf(combatant) > 0 || (isFighter(actor) && actor.system.stance.battle === combat.id);
  });

function follow(combat: Combat | null | undefined, joiner?: GameActor): void {
  if (!combat || !game.users.activeGM?.isSelf || !(joiner || isOnWheel(combat))) return;
  import("./combat/tracker.ts").then(({ followWheel }) => followWheel(combat, joiner)).catch(report);
}

/** Whoever stores a Lunar's new form also changes the tokens. */
export function followForms(): void {
  Hooks.on("updateActor", (updated, changed, _options, userId) => {
    const actor = updated as GameActor;
    if (
      userId === game.user.id &&
      has(actor, SecondExalt) &&
      ["worn", "animal"].some((field) => foundry.utils.hasProperty(changed, `system.forms.${field}`))
    )
      import("./sheets/shapeshifting.ts").then(({ matchTokens }) => matchTokens(actor)).catch(report);
  });
}

export function driveTracker(): void {
  combatOrders.push((a, b) =>
    rankOf(a) || rankOf(b) ? (rankOf(a) || Infinity) - (rankOf(b) || Infinity) : undefined,
  );
  combatDrivers.push({
    nextTurn: (combat) =>
      isOnWheel(combat) ? import("./combat/moves.ts").then(({ passTurn }) => passTurn(combat)) : undefined,
    rollInitiative(combatant) {
      const actor = actorOf(combatant);
      return has(actor, SecondExalt)
        ? import("../../rolls/fire.ts").then(({ fire }) => fire(actor, "joinBattle"))
        : undefined;
    },
  });
  Hooks.on("updateActor", (updated, changed) => {
    const actor = updated as GameActor;
    if (!isFighter(actor)) return;
    const joined = foundry.utils.getProperty(changed, "system.stance.battle");
    if (joined === actor.system.stance.battle) follow(game.combats.get(actor.system.stance.battle), actor);
    if (joined !== undefined || actor.system.stance.battle) game.combats.forEach((combat) => follow(combat));
  });
  Hooks.on("updateCombat", (combat) => follow(combat));
  for (const hook of ["createCombatant", "updateCombatant", "deleteCombatant"] as const)
    Hooks.on(hook, (combatant: Combatant) => follow(combatant.parent));
}
