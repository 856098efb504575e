/** What moves a round on: rolling what was declared, and settling the sets. */
import { RuleError } from "../../../dice/limits.ts";
import { listed, refusal, report, say } from "../../../documents/language.ts";
import { findActor, nameOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { iconPath } from "../../../documents/system-id.ts";
import type { Change } from "../../../rolls/change.ts";
import { fire } from "../../../rolls/fire.ts";
import { post } from "../../../rolls/post.ts";
import { isPublic } from "../../../rolls/rights.ts";
import type { ChipValues } from "../../../rolls/roller.ts";
import { trayOf } from "../../../rolls/tray.ts";
import { confirm } from "../../../ui/dialogs.ts";
import { isMoot, outcomeChanges } from "../cards/outcomes.ts";
import { resultsOf } from "../cards/results.ts";
import { condition, dispel, ward } from "../changes/effects.ts";
import { takeShape } from "../changes/shapes.ts";
import { stateOf } from "../models/actors.ts";
import { fightersIn, resolverOf, roundKey } from "../models/rounds.ts";
import { DECLARED } from "../rolling/roller.ts";
import { setText } from "../words.ts";
import { fateText } from "./fates.ts";
import { fighterName, playsOf, seatsAt, type Play, type Seat } from "./round-state.ts";
import { upkeepAfter } from "./upkeep.ts";

export const isDueToRoll = ({ actor, declared, hasRolled, isOut }: Seat): boolean =>
  actor.isOwner && Boolean(declared) && !hasRolled && !isOut;

/** Rolls with the chips that were armed when declaring, less any that the fighter no longer has. */
async function rollFor(actor: GameActor): Promise<void> {
  const { action, chips, targets: uuids } = stateOf(actor).declared;
  const targets = uuids.flatMap((uuid) => findActor(uuid) ?? []);
  const tray = await trayOf(actor, JSON.parse(chips || "{}") as ChipValues, targets);
  await fire(actor, DECLARED + action, {
    chips: Object.fromEntries(tray.chips.map(({ id, value }) => [id, value])),
    targets,
  });
}

/** If someone else rolled for the fighter first, the click has had its result. */
function reportUnlessRolled(error: unknown): void {
  if (!(error instanceof RuleError && error.key === "EH.Error.Answered")) report(error);
}

/** Rolls for every declared fighter that this user owns. One who cannot roll does not hold up the rest. */
export async function rollTogether(combat: Combat): Promise<void> {
  for (const { actor } of seatsAt(combat).filter(isDueToRoll)) await rollFor(actor).catch(reportUnlessRolled);
}

function lineOf(play: Play) {
  const { move, turn, blows } = play;
  const terms = { set: setText(move.set), name: fighterName(move.fighter), action: turn.deed.label };
  return {
    text: say("EH.Worx.Round.Line", { ...terms, fate: fateText(play) }),
    about: [move.fighter, ...blows.map(({ target }) => target)],
  };
}

/** The board meets every blow with the armour that its target began the round in, and these can change that. */
const AFTER_THE_BLOWS = [takeShape, condition, ward, dispel].map(({ id }) => id);

const isLate = ({ kind }: Change): number => Number(AFTER_THE_BLOWS.includes(kind.id));

async function changesFrom(plays: Play[]): Promise<Change[]> {
  const acted = plays.filter(({ fate, card, turn }) => fate === "acts" && !isMoot(card, turn.deed));
  const changes = acted.map(async (play) => {
    const isFirst = acted.find(({ card }) => card === play.card) === play;
    const success = { ...play.turn, set: play.set, hits: play.blows };
    return [...(await outcomeChanges(play.card, success, isFirst)), ...(await resultsOf(play.card, success))];
  });
  return (await Promise.all(changes)).flat().sort((a, b) => isLate(a) - isLate(b));
}

/** Any set can spoil or gobble any other, so one private roll makes the whole card private. */
async function postResolution(combat: Combat): Promise<void> {
  const plays = playsOf(seatsAt(combat));
  if (!plays.length) return;
  const number = combat.round;
  const outcomes = await changesFrom(plays);
  const changes = [...outcomes, ...(await upkeepAfter(fightersIn(combat), outcomes))];
  await post(undefined, {
    type: "worx-round",
    title: say("EH.Worx.Round.Number", { number }),
    img: iconPath("crossed-swords"),
    isSecret: plays.some(({ card }) => !isPublic(card)),
    isPublic: true,
    system: {
      combat: combat.id,
      number,
      lines: plays.map(lineOf),
      changes: changes.map(({ actor, kind, args }) => ({ actor, kind: kind.id, args })),
    },
  });
}

/** Asks before anyone loses their action. A round in which nobody has done anything just passes. */
async function mayLeaveOut(seats: Seat[]): Promise<boolean> {
  const waiting = seats.filter(({ hasRolled, isOut }) => !hasRolled && !isOut);
  if (!waiting.length || !seats.some(({ hasRolled, declared }) => hasRolled || declared)) return true;
  const names = listed(waiting.map(({ actor }) => nameOf(actor)));
  return confirm(say("EH.Worx.Round.Resolve"), say("EH.Worx.Round.LeaveOut", { names }));
}

/** Applies what the board shows, on one card that can undo it, and starts the next round. */
export async function settleRound(combat: Combat, seen: string): Promise<void> {
  const isShownRound = () => roundKey(combat) === seen;
  if (isShownRound() && !resolverOf(combat) && !(await mayLeaveOut(seatsAt(combat)))) return;
  if (!isShownRound()) throw refusal("EH.Worx.Error.RoundOver");
  if (!resolverOf(combat)) await postResolution(combat);
  if (isShownRound()) await combat.nextRound();
}
