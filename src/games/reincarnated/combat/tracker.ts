/** Keeps Impulse, ambushes and what lasts a round in step with Foundry's combat tracker. */
import { factLine, say, signed } from "../../../documents/language.ts";
import { findActor } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { requireElement } from "../../../documents/optional.ts";
import { isConcealedFromMe } from "../../../documents/secrecy.ts";
import { statusesOf } from "../../../documents/vitals.ts";
import type { Change } from "../../../rolls/change.ts";
import { makeChanges } from "../../../rolls/intents.ts";
import { isWriter } from "../../../rolls/queue.ts";
import { rehearse } from "../../../rolls/rehearse.ts";
import { maySeeNumbers } from "../../../rolls/targets.ts";
import { joinFight, leaveFight, newTurn } from "../changes/time.ts";
import { ambush } from "../changes/turns.ts";
import { fighterOf, staticsOf } from "../models/beings.ts";
import { conditionsOf } from "../models/conditions.ts";
import { stateIn } from "../models/state.ts";
import { actionsTakenIn, placeIn } from "../rules/turns.ts";
import { AMBUSHED, copiedPlace, SHIFT } from "./sorting.ts";
import { renewPowers } from "./turn-powers.ts";

const LABEL = "eh-re-impulse";

export const combatantOf = (actor: GameActor): Combatant | undefined =>
  game.combat?.combatants.find((combatant) => combatant.actor?.uuid === actor.uuid);

/** Makes a change to each fighter that it would alter, so that their recent changes list nothing idle. */
async function upkeep(
  title: string,
  fighters: GameActor[],
  changeOn: (uuid: string) => Change,
): Promise<void> {
  // A deleted token takes its combatant with it, and leaves no actor to change.
  for (const fighter of new Set(fighters.filter(({ uuid, isOwner }) => isOwner && findActor(uuid)))) {
    const changes = [changeOn(fighter.uuid)];
    if ((await rehearse(fighter, changes)).edits.length) await makeChanges(say(title), changes);
  }
}

const fightersAmong = (combatants: Combatant[]) => combatants.flatMap((each) => fighterOf(each) ?? []);

export async function join(combatant: Combatant): Promise<void> {
  const fighter = fighterOf(combatant);
  if (!fighter) return;
  const impulse = stateIn(fighter.system).isAmbushed ? 0 : staticsOf(fighter).initiative;
  await upkeep("EH.Reincarnated.Combat.Joins", [fighter], (uuid) => joinFight.on(uuid, { impulse }));
}

export const setAmbushed = ({ uuid }: GameActor, isAmbushed: boolean): Promise<void> =>
  makeChanges(say("EH.Reincarnated.Combat.Ambushed"), [ambush.on(uuid, { isAmbushed })]);

/** Brings the Combatants' copies of their places in line with their actors, as after a change, an undo or a new round. */
export async function copyPlaces(combat: Combat, combatants: Combatant[]): Promise<void> {
  const updates = combatants.flatMap((combatant) => {
    const fighter = fighterOf(combatant);
    if (!fighter || !combatant.isOwner || !isWriter(fighter)) return [];
    const [{ isLast, shift }, copy] = [
      placeIn(stateIn(fighter.system), combat.round),
      copiedPlace(combatant),
    ];
    const isTrue = copy.isLast === isLast && copy.shift === shift;
    return isTrue ? [] : { _id: combatant.id, [AMBUSHED]: isLast, [SHIFT]: shift };
  });
  // A new round starts at the top of the new order, whoever stood there before.
  const isNewRound = combat.round > 1 && combat.turn === 0 && game.user.isGM;
  if (updates.length)
    await combat.updateEmbeddedDocuments("Combatant", updates, isNewRound ? { combatTurn: 0 } : {});
}

export const leave = (combatants: Combatant[]): Promise<void> =>
  upkeep("EH.Reincarnated.Combat.Leaves", fightersAmong(combatants), leaveFight.on);

export function isOut(combatant: Combatant): boolean {
  const fighter = fighterOf(combatant);
  return combatant.isDefeated || Boolean(fighter && statusesOf(fighter).includes("incapacitated"));
}

/** Those whose effects on a being last until a next turn that they will never have. */
function absentFrom(fighters: GameActor[], being: GameActor | undefined): string[] {
  if (!being) return [];
  const { binds, imposed } = stateIn(being.system);
  const makers = [
    ...Object.values(binds),
    ...Object.values(imposed).flatMap(({ lasts, by }) => (lasts === "turn" ? by : [])),
  ];
  return [...new Set(makers)].filter((maker) => maker && !fighters.some(({ uuid }) => uuid === maker));
}

/** `step` is below 0 if the tracker was turned back. That begins no turn, and nor does coming again to one who has acted. */
export async function beginTurn(combat: Combat, step: number): Promise<void> {
  if (!isWriter()) return;
  await copyPlaces(combat, combat.combatants.contents);
  const starter = fighterOf(combat.combatant);
  if (!starter || step < 0) return;
  const [fighter, isOnward, fighters] = [starter.uuid, step > 0, fightersAmong(combat.combatants.contents)];
  const isNewRound = isOnward && combat.round > 1 && combat.turn === 0;
  if (!actionsTakenIn(stateIn(starter.system).acted, combat.round))
    await upkeep("EH.Reincarnated.Combat.NewTurn", fighters.filter(isWriter), (uuid) =>
      newTurn.on(uuid, { fighter, absent: isNewRound ? absentFrom(fighters, findActor(uuid)) : [] }),
    );
  if (isOnward && isWriter(starter)) await renewPowers(starter, combat.round);
  // The fallen lose their turn.
  const { combatant } = combat;
  const isLost = combatant && fighterOf(combatant)?.uuid === fighter && isOut(combatant);
  if (isOnward && isLost && game.user.isGM && !combat.turns.every(isOut)) await combat.nextTurn();
}

/** What has moved a fighter from the place that its initiative gave it. */
export function placeLabels(fighter: GameActor, round: number): string[] {
  const state = stateIn(fighter.system);
  const [{ isLast, shift }, { next }] = [placeIn(state, round), state.order];
  return [
    ...(isLast ? [say("EH.Reincarnated.Combat.Ambushed")] : []),
    ...(shift ? [say("EH.Reincarnated.Turn.Shift", { amount: signed(shift) })] : []),
    ...(next === shift ? [] : [say("EH.Reincarnated.Turn.ShiftNext", { amount: signed(next - shift) })]),
  ];
}

function labelOf(combatant: Combatant, fighter: GameActor): string {
  const amount = stateIn(fighter.system).impulse;
  return factLine(
    (fighter.hasPlayerOwner || maySeeNumbers(fighter)) && say("EH.Reincarnated.Fact.Impulse", { amount }),
    ...placeLabels(fighter, combatant.parent?.round ?? 0),
    ...statusesOf(fighter).map((status) => say(`EH.Status.${status}`)),
    ...conditionsOf(fighter),
  );
}

/** Adds to each fighter's row its conditions and, for those who may know it, its Impulse. A hidden token has neither. */
export function label(tracker: HTMLElement, combatants: Combatant[]): void {
  const byId = new Map(combatants.map((combatant) => [combatant.id, combatant]));
  for (const row of tracker.querySelectorAll<HTMLElement>("[data-combatant-id]")) {
    const combatant = byId.get(row.dataset.combatantId ?? "");
    const fighter = fighterOf(combatant);
    const textContent =
      combatant && fighter && !isConcealedFromMe(fighter) ? labelOf(combatant, fighter) : "";
    const shown = row.querySelector(`.${LABEL}`);
    if (textContent === (shown?.textContent ?? "")) continue;
    shown?.remove();
    const small = Object.assign(row.ownerDocument.createElement("small"), { className: LABEL, textContent });
    if (textContent) requireElement(row, ".token-name").append(small);
  }
}
