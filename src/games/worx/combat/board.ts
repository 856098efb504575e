/** The round board: declare, roll together, resolve. */
import template from "#templates/games/worx/combat/board.hbs";
import { refusal, report, say } from "../../../documents/language.ts";
import { findActor, worldActors } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { amend } from "../../../rolls/card-actions.ts";
import { fire } from "../../../rolls/fire.ts";
import { targetOptions } from "../../../rolls/targets.ts";
import type { Actions, Page, View } from "../../../ui/view.ts";
import { openWindow } from "../../../ui/window.ts";
import { isFighter } from "../models/actors.ts";
import { resolverOf, roundKey } from "../models/rounds.ts";
import { declarationOf } from "./declaration-form.ts";
import { lanesOf } from "./lanes.ts";
import { enlist, isDueToRoll, rollTogether, settleRound } from "./round-actions.ts";
import { seatsAt, type Seat } from "./round-state.ts";
import { isDueToDeclare, seatsContext, undeclaredOf } from "./seats.ts";

const seatsInView = (seats: Seat[]) => seats.filter(({ isHidden }) => !isHidden);

function requireCombat(): Combat {
  if (!game.combat) throw refusal("EH.Worx.Error.RoundOver");
  return game.combat;
}

async function declareFor(page: Page<undefined>, actor: GameActor): Promise<void> {
  const { action, targets, chips } = declarationOf(page, actor, seatsInView(seatsAt(requireCombat())));
  await fire(actor, action, { chips, targets });
}

const absentees = (seats: Seat[]) =>
  worldActors().filter(
    (actor) => actor.hasPlayerOwner && isFighter(actor) && !seats.some((seat) => seat.actor === actor),
  );

function promptFor(seats: Seat[], isStarted: boolean): string {
  if (!isStarted) return "gather";
  if (seats.some(isDueToDeclare) && !seats.some(({ hasRolled }) => hasRolled)) return "declare";
  return seats.some(({ hasRolled, isOut }) => !hasRolled && !isOut) ? "roll" : "resolve";
}

const actions: Actions<undefined> = {
  async declare(page, { fighter }) {
    const actor = findActor(fighter);
    if (actor) await declareFor(page, actor);
    page.state.changing = "";
    page.redraw();
  },
  async declareRest(page) {
    for (const { actor } of undeclaredOf(seatsAt(requireCombat())))
      await declareFor(page, actor).catch(report);
  },
  async enlistParty() {
    for (const actor of absentees(game.combat ? seatsAt(game.combat) : [])) await enlist(actor);
  },
  async enlist(_page, { value }) {
    const actor = findActor(value);
    if (actor) await enlist(actor);
  },
  begin: () => requireCombat().startCombat(),
  rollTogether: () => rollTogether(requireCombat()),
  settle: (_page, { round = "" }) => settleRound(requireCombat(), round),
  finish: () => requireCombat().endCombat(),
  choose: (_page, { card = "", amendment = "", value = "" }) => amend({ id: card }, amendment, value),
};

const view: View<undefined> = {
  async render(page) {
    const { combat } = game;
    const { isGM } = game.user;
    const all = combat ? seatsAt(combat) : [];
    const seats = seatsInView(all);
    const isStarted = Boolean(combat?.started);
    const seated = new Set(all.map(({ actor }) => actor.uuid));
    const isEnlistable = (uuid: string) => !seated.has(uuid) && isFighter(findActor(uuid));
    const mayRoll = all.some(isDueToRoll);
    const hasRolls = all.some(({ card }) => card) && !(combat && resolverOf(combat));
    return template({
      isGM,
      isStarted,
      round: combat && roundKey(combat),
      title:
        combat && isStarted
          ? say("EH.Worx.Round.Number", { number: combat.round })
          : say("EH.Worx.Round.NoFight"),
      seats: await seatsContext(page, seats, isStarted),
      recruits: isGM && targetOptions().filter(({ id }) => isEnlistable(id)),
      prompt: say(`EH.Worx.Round.Prompt.${promptFor(seats, isStarted)}`),
      mayEnlistParty: isGM && !isStarted && absentees(all).length > 0,
      mayDeclareRest: isGM && isStarted && undeclaredOf(all).length > 1,
      isDeclaring: seats.some(isDueToDeclare),
      lanes: lanesOf(all),
      mayRoll,
      hasRolls,
      isReady: hasRolls && !mayRoll,
    });
  },
  actions,
};

export const openBoard = (): Promise<void> =>
  openWindow({
    id: "worx-board",
    title: say("EH.Worx.Round.Board"),
    size: { width: 860, height: 720 },
    subject: undefined,
    view,
  });
