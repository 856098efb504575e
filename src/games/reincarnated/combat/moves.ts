/** What a fighter can do in the battle window besides attacking. */
import turnTemplate from "#templates/games/reincarnated/combat/turn.hbs";
import { aimedAt, combatantsOf, currentFight, ownFighter } from "../../../common/battle/control.ts";
import { actorsIn } from "../../../common/battle/games.ts";
import { foesOf } from "../../../common/battle/targets.ts";
import { say } from "../../../documents/language.ts";
import { findActor, nameOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { isConcealedFromMe } from "../../../documents/secrecy.ts";
import { fire } from "../../../rolls/fire.ts";
import { makeChanges } from "../../../rolls/intents.ts";
import type { Actions } from "../../../ui/view.ts";
import { impulse } from "../changes/state.ts";
import { reorder } from "../changes/turns.ts";
import { isBeing } from "../models/beings.ts";
import { fallenRefusal } from "../models/conditions.ts";
import { essenceOfBeing, isRunning, powersOf } from "../models/held-powers.ts";
import { shapesOf, wornShape } from "../models/shapes.ts";
import { stateIn } from "../models/state.ts";
import { powerButton } from "../rolling/power-buttons.ts";
import { priceOf, priceText } from "../rolling/powers.ts";
import { OWN_BODY } from "../rolling/shapes.ts";
import { aidOf, turnRolls } from "../rolling/turns.ts";
import { MOST_ACTIONS } from "../rules/constants.ts";
import { isAggressive } from "../rules/effect-kinds.ts";
import { powerFacts } from "../words.ts";
import { actionsLeft, endIfSpent } from "./turns.ts";

/** For `games/reincarnated/combat/terms`: what the GM sets for a fighter. */
export function termsOf(being: GameActor, { round }: Combat) {
  const { isAmbushed, actions } = stateIn(being.system);
  const options = Array.from({ length: MOST_ACTIONS }, (_, index) => ({
    id: `${index + 1}`,
    label: index
      ? say("EH.Reincarnated.Battle.ActionCount", { count: index + 1 })
      : say("EH.Reincarnated.Battle.OneAction"),
  }));
  return {
    mayAmbush: round <= 1,
    isAmbushed,
    actions: !being.hasPlayerOwner && { value: `${actions}`, options },
  };
}

/** Whom a Lesser Foe can aid. Aid is meant for the greater foes, so its equals are offered only where there is none. */
function aidsOf(being: GameActor, combat: Combat) {
  const amount = aidOf(being);
  if (!amount) return [];
  const standing = actorsIn(combat).filter(
    (actor) => isBeing(actor) && !fallenRefusal(actor) && !isConcealedFromMe(actor),
  );
  const foes = foesOf(being, standing);
  const allies = standing.filter((actor) => actor !== being && !foes.includes(actor));
  const leaders = allies.filter((ally) => !aidOf(ally));
  return (leaders.length ? leaders : allies.slice(0, 2)).map((ally) => ({
    uuid: ally.uuid,
    label: say("EH.Reincarnated.Turn.AidNamed", { name: nameOf(ally), amount }),
  }));
}

/** More Powers than this are folded away, so that the attacks stay in view. */
const OPEN_POWERS = 3;

/** The Powers that are used by a button, so that a turn needs no sheet. A summoning is too slow for a fight. */
function powerMoves(being: GameActor) {
  return powersOf(being).flatMap((power) => {
    const { name, system } = power;
    const button = powerButton(being, power);
    if (!button || button.isQuiet || system.summons) return [];
    // What a running Power does at will is free.
    const isFree = isRunning(being, power);
    const shortfall = isFree ? undefined : priceOf(being, [power]).shortfall;
    return {
      name,
      action: button.action,
      cost: isFree ? "" : priceText(being, power),
      isAimed: isAggressive(system.effects),
      isBarred: Boolean(shortfall),
      hint: shortfall?.message ?? powerFacts(system, essenceOfBeing(being)),
    };
  });
}

function shapeList(being: GameActor) {
  const shapes = shapesOf(being).map(({ id, name }) => ({ id, label: name }));
  const own = { id: OWN_BODY, label: say("EH.Reincarnated.Shape.OwnBody") };
  return shapes.length > 0 && { value: wornShape(being)?.id ?? OWN_BODY, options: [own, ...shapes] };
}

export function renderMoves(being: GameActor, combat: Combat): string {
  const [combatant] = combatantsOf(combat, being);
  if (!combatant) return "";
  const isUp = combat.combatant === combatant;
  const left = actionsLeft(being, combat);
  const powers = powerMoves(being);
  return turnTemplate({
    terms: game.user.isGM && termsOf(being, combat),
    isUp,
    left,
    count: stateIn(being.system).actions,
    holds: turnRolls(being).filter(({ action }) => action === "actNow" || (isUp && action === "holdAction")),
    powers,
    foldsPowers: powers.length > OPEN_POWERS,
    aids: aidsOf(being, combat),
    shapes: shapeList(being),
  });
}

export const moveActions: Actions<undefined> = {
  move: (_page, data) => fire(ownFighter(data), data.move ?? ""),

  /** A move that may take an action. Only a hostile one is given the suggested target. */
  async act(_page, data) {
    const [being, combat] = [ownFighter(data), currentFight()];
    const ally = findActor(data.ally);
    const targets = ally ? [ally] : data.isAimed ? aimedAt(data) : undefined;
    if (await fire(being, data.move ?? "", { targets })) await endIfSpent(being, combat);
  },

  shift: (_page, data) => fire(ownFighter(data), `shift:${data.value}`),

  /** Each place sooner costs 1 Impulse. Going later is free. */
  reorder(_page, data) {
    const [{ uuid }, amount] = [ownFighter(data), Math.sign(Number(data.by))];
    return makeChanges(say("EH.Reincarnated.Battle.Order"), [
      ...(amount > 0 ? [impulse.on(uuid, { amount: -amount })] : []),
      reorder.on(uuid, { amount, round: currentFight().round }),
    ]);
  },
};
