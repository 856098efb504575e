/** Reincarnated in the battle window: initiative, Impulse, the ambush, and the actions of a turn. */
import placeTemplate from "#templates/games/reincarnated/combat/place.hbs";
import stepsTemplate from "#templates/games/reincarnated/combat/steps.hbs";
import turnTemplate from "#templates/games/reincarnated/combat/turn.hbs";
import { combatantsOf, currentFight, ownFighter } from "../../../common/battle/control.ts";
import type { Field, Order, Place } from "../../../common/battle/order.ts";
import { upText } from "../../../common/battle/rows.ts";
import { refusal, say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { isConcealedFromMe } from "../../../documents/secrecy.ts";
import { fire } from "../../../rolls/fire.ts";
import { maySeeNumbers } from "../../../rolls/targets.ts";
import type { ActionData, Actions } from "../../../ui/view.ts";
import { fighterOf } from "../models/beings.ts";
import { conditionsOf } from "../models/conditions.ts";
import { valuesOf } from "../models/current-values.ts";
import { stateIn } from "../models/state.ts";
import { actionsFoesLack, MOST_ACTIONS } from "../rules/turns.ts";
import { isAmbushed } from "./ambush.ts";
import { attacksOf, awaitedBy } from "./attacks.ts";
import { combatantOf, isOut, setAmbushed } from "./tracker.ts";
import { actionsPerTurn, actionsTaken, countAction, endTurn, setActionsPerTurn } from "./turns.ts";

/** For `games/reincarnated/combat/terms`: what the GM sets for a fighter. */
const termsOf = (combatant: Combatant) => ({
  mayAmbush: (combatant.parent?.round ?? 0) <= 1,
  isAmbushed: isAmbushed(combatant),
  actions: combatant.isNPC && {
    value: `${actionsPerTurn(combatant)}`,
    options: Array.from({ length: MOST_ACTIONS }, (_, index) => ({
      id: `${index + 1}`,
      label: index
        ? say("EH.Reincarnated.Battle.ActionCount", { count: index + 1 })
        : say("EH.Reincarnated.Battle.OneAction"),
    })),
  },
});

function placeOf(combat: Combat, combatant: Combatant, actor: GameActor): Place {
  const cell = placeTemplate({
    terms: game.user.isGM && !combat.started && termsOf(combatant),
    mustRoll: combatant.initiative === null && actor.isOwner,
    hasOrder: combatant.initiative !== null && !combat.started,
    initiative: combatant.initiative,
    knowsImpulse: actor.hasPlayerOwner || maySeeNumbers(actor),
    impulse: stateIn(actor.system).impulse,
  });
  return { actor, cell, isOut: isOut(combatant), isUp: combat.started && combat.combatant === combatant };
}

/** Tells the GM if the foes have too few actions to make a fight of it. */
function startPrompt(fighters: Combatant[]): string {
  const actionsOf = (isNPC: boolean) =>
    fighters.filter((each) => each.isNPC === isNPC).reduce((sum, each) => sum + actionsPerTurn(each), 0);
  const count = game.user.isGM ? actionsFoesLack(actionsOf(false), actionsOf(true)) : 0;
  return count ? say("EH.Reincarnated.Battle.TooFewActions", { count }) : say("EH.Battle.Prompt.Start");
}

function field(combat: Combat): Field {
  const { started, round, turns } = combat;
  const places = turns.flatMap((combatant) => {
    const actor = fighterOf(combatant);
    const isRepeat = actor && combatantsOf(combat, actor)[0] !== combatant;
    return actor && !isRepeat && !isConcealedFromMe(actor) ? placeOf(combat, combatant, actor) : [];
  });
  return {
    title: started ? say("EH.Battle.Round", { number: round }) : say("EH.Battle.Gathering"),
    prompt: started ? upText(places) : startPrompt(turns.filter((each) => fighterOf(each))),
    isUnderWay: started,
    places,
    steps: game.user.isGM ? stepsTemplate({ started }) : undefined,
  };
}

function conditions(actor: GameActor): string[] {
  const combatant = combatantOf(actor);
  const count = combatant && maySeeNumbers(actor) ? actionsPerTurn(combatant) : 1;
  return [
    ...(combatant && isAmbushed(combatant) ? [say("EH.Reincarnated.Combat.Ambushed")] : []),
    ...(count > 1 ? [say("EH.Reincarnated.Battle.ActionCount", { count })] : []),
    ...(stateIn(actor.system).isDashing ? [say("EH.Reincarnated.Deed.dash")] : []),
    ...conditionsOf(actor),
  ];
}

function moves(actor: GameActor, combat: Combat): string {
  const [combatant] = combatantsOf(combat, actor);
  if (!combatant) return "";
  const [taken, count] = [actionsTaken(combatant), actionsPerTurn(combatant)];
  return turnTemplate({
    terms: game.user.isGM && termsOf(combatant),
    isUp: combat.combatant === combatant,
    isDone: taken >= count,
    left: Math.max(0, count - taken),
    count,
  });
}

function ownCombatant(data: ActionData): Combatant {
  const actor = ownFighter(data);
  const combatant = combatantOf(actor);
  if (!combatant) throw refusal("EH.Reincarnated.Battle.Gone", { name: nameOf(actor) });
  return combatant;
}

async function rollOrder(combat: Combat, combatants: Combatant[]): Promise<void> {
  const ids = combatants.filter(({ initiative }) => initiative === null).flatMap(({ id }) => id ?? []);
  if (ids.length) await combat.rollInitiative(ids);
}

const actions: Actions<undefined> = {
  async start() {
    const combat = currentFight();
    await rollOrder(combat, combat.combatants.contents);
    if (!combat.started) await combat.startCombat();
  },
  rollOrder: (_page, data) => rollOrder(currentFight(), [ownCombatant(data)]),
  ambush: (_page, data) => setAmbushed(ownCombatant(data), Boolean(data.value)),
  setActions: (_page, data) => setActionsPerTurn(ownCombatant(data), Number(data.value)),
  move: (_page, data) => fire(ownFighter(data), data.move ?? ""),
  endTurn: (_page, data) => endTurn(currentFight(), ownCombatant(data)),
  nextTurn() {
    const combat = currentFight();
    return combat.combatant ? endTurn(combat, combat.combatant) : combat.nextTurn();
  },
};

export default {
  join: (combat, actors) =>
    rollOrder(
      combat,
      actors.flatMap((actor) => combatantsOf(combat, actor)),
    ),
  field,
  defences(actor) {
    const values = valuesOf(actor);
    // The DV is the higher of Evasion and Soak, and some attacks face the other.
    const weaker = values.evasion < values.soak ? "evasion" : "soak";
    return (["dv", weaker] as const).map((id) => ({
      label: say(`EH.Reincarnated.Value.${id}`),
      value: values[id],
    }));
  },
  conditions,
  turns: {
    attacks: attacksOf,
    moves,
    async afterAttack(actor, combat) {
      for (const combatant of combatantsOf(combat, actor)) await countAction(combat, combatant);
    },
    awaited: awaitedBy,
  },
  actions,
} satisfies Order;
