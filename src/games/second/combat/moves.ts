/** The actions that need no roll, for anyone on the wheel. */
import { battleOf, openFlurry, requireStanding, wheelOf } from "../../../common/second-combat/battle.ts";
import { endFlurry, nudge } from "../../../common/second-combat/changes.ts";
import { defenderOf } from "../../../common/second-combat/defenders.ts";
import { movingFault } from "../../../common/second-combat/handling.ts";
import { styleBonusFor } from "../../../common/second-combat/occasions.ts";
import { isFighter } from "../../../common/second-combat/models/stance.ts";
import { relieve, takeCover } from "../../../common/second-combat/plight-changes.ts";
import { isIn } from "../../../common/second-combat/plights.ts";
import { DASH_YARDS } from "../../../common/second-combat/rules/manoeuvres.ts";
import { AIM_DICE, MANOEUVRES, type Manoeuvre } from "../../../common/second-combat/rules/ticks.ts";
import { slotOf } from "../../../common/second-combat/slots.ts";
import { refusal, say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import { has, type GameActor } from "../../../documents/models.ts";
import { imageOf } from "../../../documents/secrecy.ts";
import { iconPath } from "../../../documents/system-id.ts";
import { makeChanges } from "../../../rolls/intents.ts";
import { announce } from "../../../rolls/notice.ts";
import type { Tray } from "../../../rolls/roller.ts";
import { SecondExalt } from "../models/exalt.ts";
import { landingTick, shapingFault } from "../rolling/shaping.ts";

const IN_FLURRY: Pick<Tray, "on" | "amount"> = { on: (chip) => chip === "continues", amount: () => 0 };

const MOVES = Object.keys(MANOEUVRES) as Manoeuvre[];

/** For `games/second/combat/moves`. */
export const movesOf = (actor: GameActor) => ({
  flurry: openFlurry(actor),
  moves:
    battleOf(actor) &&
    MOVES.map((id) => ({
      id,
      timing: say(
        MANOEUVRES[id].dvPenalty ? "EH.Second.Play.TimingDv" : "EH.Second.Play.Timing",
        MANOEUVRES[id],
      ),
      label: say(`EH.Second.Play.Move.${id}`),
      hint: say(`EH.Second.Play.MoveHint.${id}`),
    })),
});

async function dashLine(actor: GameActor): Promise<string> {
  const fault = movingFault(actor);
  if (fault) throw fault;
  const dexterity = (await defenderOf(actor))?.physique(actor).dexterity ?? 0;
  return say("EH.Fight.Dashes", { yards: dexterity + DASH_YARDS + styleBonusFor(actor, "dashYards") });
}

/** In a flurry it is one of the flurry's actions. */
export async function makeMove(actor: GameActor, id = "guard"): Promise<void> {
  const move = MOVES.find((known) => known === id);
  if (!move || !battleOf(actor)) throw refusal("EH.Second.Play.Error.NotJoined", { name: nameOf(actor) });
  requireStanding(actor);
  // Once the spell is ready, its caster may wait for a better moment.
  const fault = has(actor, SecondExalt) && landingTick(actor) !== undefined && shapingFault(actor);
  if (fault) throw fault;
  const deed = { ...MANOEUVRES[move], aim: move === "aim" ? AIM_DICE : 0, move: move === "dash" ? move : "" };
  const lines = move === "dash" ? [await dashLine(actor)] : [];
  const rises = move === "ready" && isIn(actor, "prone") && !isIn(actor, "clinched");
  const { changes } = slotOf(actor, IN_FLURRY, deed);
  await announce(actor, {
    title: say(`EH.Second.Play.Move.${move}`),
    img: imageOf(actor),
    lines,
    changes: [
      ...changes,
      ...(rises ? [relieve.on(actor.uuid, { plight: "prone" })] : []),
      ...(move === "dash" && isFighter(actor) && actor.system.cover ? [takeCover.on(actor.uuid)] : []),
    ],
  });
}

export const stopFlurry = (actor: GameActor) =>
  announce(actor, {
    title: say("EH.Pool.Chip.flurry"),
    img: iconPath("sword-spin"),
    changes: [endFlurry.on(actor.uuid)],
  });

/** The tracker's "next turn": whoever is up ends their flurry, or else guards. */
export async function passTurn(combat: Combat): Promise<void> {
  const actor = wheelOf(combat).places[0]?.actor;
  if (!actor?.isOwner) throw refusal("EH.Error.NotYours");
  await (openFlurry(actor) ? stopFlurry(actor) : makeMove(actor));
}

/** Moves someone's next action, as when a Guard or an Aim is cut short. */
export async function nudgeFighter(actor: GameActor, ticks: number): Promise<void> {
  const battle = battleOf(actor);
  if (!battle) return;
  const args = { ticks, next: battle.next, reached: battle.reached, action: foundry.utils.randomID() };
  await makeChanges(say("EH.Second.Play.Wheel.Title"), [nudge.on(actor.uuid, args)]);
}
