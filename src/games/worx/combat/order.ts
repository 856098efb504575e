/** WORX in the battle window: declare, roll together, resolve. */
import boardTemplate from "#templates/games/worx/combat/board.hbs";
import stepsTemplate from "#templates/games/worx/combat/steps.hbs";
import { currentFight, ownFighter } from "../../../common/battle/control.ts";
import type { BattlePage, Field, Figure, Order } from "../../../common/battle/order.ts";
import { report, say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import { amend } from "../../../rolls/card-actions.ts";
import { fire } from "../../../rolls/fire.ts";
import { maySeeNumbers } from "../../../rolls/targets.ts";
import type { Actions } from "../../../ui/view.ts";
import { declarerOf, isMobActor, isWorthy, stateOf } from "../models/actors.ts";
import { armourOf, healthOfActor, plightsOf } from "../models/body.ts";
import { resolverOf, roundKey } from "../models/rounds.ts";
import { brief, plightName } from "../words.ts";
import { declarationOf } from "./declaration-form.ts";
import { lanesOf } from "./lanes.ts";
import { isDueToRoll, rollTogether, settleRound } from "./round-actions.ts";
import { seatsAt, type Seat } from "./round-state.ts";
import { isDueToDeclare, placesOf, undeclaredOf } from "./seats.ts";

const seatsInView = (seats: Seat[]) => seats.filter(({ isHidden }) => !isHidden);

async function declareFor(page: BattlePage, actor: GameActor): Promise<void> {
  const { action, targets, chips } = declarationOf(page, actor, seatsInView(seatsAt(currentFight())));
  await fire(actor, action, { chips, targets });
}

function phaseOf(seats: Seat[]) {
  if (seats.some(isDueToDeclare) && !seats.some(({ hasRolled }) => hasRolled)) return "declare";
  return seats.some(({ hasRolled, isOut }) => !hasRolled && !isOut) ? "roll" : "resolve";
}

async function field(combat: Combat, page: BattlePage): Promise<Field> {
  const { isGM } = game.user;
  const { started: isStarted } = combat;
  const all = seatsAt(combat);
  const seats = seatsInView(all);
  const mayRoll = all.some(isDueToRoll);
  const hasRolls = all.some(({ card }) => card) && !resolverOf(combat);
  const lanes = lanesOf(all);
  const steps = {
    isGM,
    isStarted,
    round: roundKey(combat),
    mayDeclareRest: isGM && isStarted && undeclaredOf(all).length > 1,
    isDeclaring: seats.some(isDueToDeclare),
    mayRoll,
    hasRolls,
    isReady: hasRolls && !mayRoll,
  };
  return {
    title: isStarted ? say("EH.Battle.Round", { number: combat.round }) : say("EH.Battle.Gathering"),
    prompt: isStarted ? say(`EH.Worx.Round.Prompt.${phaseOf(seats)}`) : say("EH.Battle.Prompt.Start"),
    isUnderWay: isStarted,
    places: await placesOf(page, seats, isStarted),
    board: lanes.length ? boardTemplate({ lanes }) : undefined,
    steps: isGM || mayRoll ? stepsTemplate(steps) : undefined,
  };
}

/** Armour differs by location, so it is shown from the least to the most. */
function protectionOf(actor: GameActor): Figure {
  if (isMobActor(actor))
    return { label: say("EH.Worx.Mob.Threat"), termKey: "EH.Term.worx.threat", value: actor.system.threat };
  const ratings = Object.values(armourOf(actor));
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  return {
    label: say("EH.Worx.Round.Armour"),
    termKey: "EH.Term.worx.armour",
    value: least === most ? most : `${least}–${most}`,
  };
}

function conditions(actor: GameActor): string[] {
  const plights = plightsOf(actor).map(plightName);
  if (!maySeeNumbers(actor)) return plights;
  const penalty = isWorthy(actor) && healthOfActor(actor).penalty;
  return [
    ...plights,
    ...(penalty ? [`${say("EH.Worx.Chip.wounds")} ${brief("penalty", penalty)}`] : []),
    ...Object.values(stateOf(actor).fortunes).map(({ name }) => name),
  ];
}

const actions: Actions<undefined> = {
  async declare(page, data) {
    await declareFor(page, ownFighter(data));
    page.state.changing = "";
    page.redraw();
  },
  async declareRest(page) {
    for (const { actor } of undeclaredOf(seatsAt(currentFight())))
      await declareFor(page, actor).catch(report);
  },
  start: () => currentFight().startCombat(),
  rollTogether: () => rollTogether(currentFight()),
  settle: (_page, { round = "" }) => settleRound(currentFight(), round),
  choose: (_page, { card = "", amendment = "", value = "" }) => amend({ id: card }, amendment, value),
};

export default {
  field,
  defences: (actor) => [
    protectionOf(actor),
    {
      label: say("EH.Worx.Round.Sense"),
      termKey: "EH.Term.worx.trait.sense",
      value: declarerOf(actor).sense,
    },
  ],
  conditions,
  actions,
} satisfies Order;
