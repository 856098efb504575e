/** Reincarnated in the battle window: initiative, Impulse, the ambush, and the actions of a turn. */
import placeTemplate from "#templates/games/reincarnated/combat/place.hbs";
import stepsTemplate from "#templates/games/reincarnated/combat/steps.hbs";
import { combatantsOf, currentFight, ownFighter } from "../../../common/battle/control.ts";
import type { Field, Order, Place } from "../../../common/battle/order.ts";
import { upText } from "../../../common/battle/rows.ts";
import { refusal, say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { isConcealedFromMe } from "../../../documents/secrecy.ts";
import { makeChanges } from "../../../rolls/intents.ts";
import { maySeeNumbers } from "../../../rolls/targets.ts";
import type { ActionData, Actions } from "../../../ui/view.ts";
import { setActions } from "../changes/turns.ts";
import { fighterOf } from "../models/beings.ts";
import { conditionsOf } from "../models/conditions.ts";
import { valuesOf } from "../models/current-values.ts";
import { stateIn } from "../models/state.ts";
import { actionsFoesLack } from "../rules/turns.ts";
import { attacksOf, awaitedBy } from "./attacks.ts";
import { moveActions, renderMoves, termsOf } from "./moves.ts";
import { combatantOf, isOut, placeLabels, setAmbushed } from "./tracker.ts";
import { endIfSpent, endTurn } from "./turns.ts";

function placeOf(combat: Combat, combatant: Combatant, actor: GameActor): Place {
  const cell = placeTemplate({
    terms: game.user.isGM && !combat.started && termsOf(actor, combat),
    mustRoll: combatant.initiative === null && actor.isOwner,
    hasOrder: combatant.initiative !== null && !combat.started,
    initiative: combatant.initiative,
    knowsImpulse: actor.hasPlayerOwner || maySeeNumbers(actor),
    impulse: stateIn(actor.system).impulse,
  });
  return { actor, cell, isOut: isOut(combatant), isUp: combat.started && combat.combatant === combatant };
}

/** Tells the GM if the foes have too few actions to make a fight of it. */
function startPrompt(fighters: GameActor[]): string {
  const actionsOf = (isPlayers: boolean) =>
    fighters
      .filter(({ hasPlayerOwner }) => hasPlayerOwner === isPlayers)
      .reduce((sum, { system }) => sum + stateIn(system).actions, 0);
  const count = game.user.isGM ? actionsFoesLack(actionsOf(true), actionsOf(false)) : 0;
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
    prompt: started ? upText(places) : startPrompt(turns.flatMap((each) => fighterOf(each) ?? [])),
    isUnderWay: started,
    places,
    steps: game.user.isGM ? stepsTemplate({ started }) : undefined,
  };
}

function conditions(actor: GameActor): string[] {
  const { actions: count, isDashing } = stateIn(actor.system);
  return [
    ...placeLabels(actor, game.combat?.round ?? 0),
    ...(count > 1 && maySeeNumbers(actor) ? [say("EH.Reincarnated.Battle.ActionCount", { count })] : []),
    ...(isDashing ? [say("EH.Reincarnated.Deed.dash")] : []),
    ...conditionsOf(actor),
  ];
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
  ...moveActions,
  async start() {
    const combat = currentFight();
    await rollOrder(combat, combat.combatants.contents);
    if (!combat.started) await combat.startCombat();
  },
  rollOrder: (_page, data) => rollOrder(currentFight(), [ownCombatant(data)]),
  ambush: (_page, data) => setAmbushed(ownFighter(data), Boolean(data.value)),
  setActions: (_page, data) =>
    makeChanges(say("EH.Reincarnated.Battle.Actions"), [
      setActions.on(ownFighter(data).uuid, { count: Number(data.value) }),
    ]),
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
      termKey: `EH.Term.reincarnated.value.${id}`,
      value: values[id],
    }));
  },
  conditions,
  turns: {
    attacks: attacksOf,
    moves: renderMoves,
    afterAttack: endIfSpent,
    awaited: awaitedBy,
  },
  actions,
} satisfies Order;
