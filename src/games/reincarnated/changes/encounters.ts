/** What rolls and the GM do to an Encounter. */
import { countText, renderDial } from "../../../common/clocks/drawing.ts";
import { newClock, type Clock } from "../../../common/clocks/rules/clock.ts";
import { setAt, type Edit } from "../../../documents/edits.ts";
import { factLine, refusal, say } from "../../../documents/language.ts";
import { findActor, nameOf } from "../../../documents/lookup.ts";
import { has, type GameActor } from "../../../documents/models.ts";
import { countArg, oneOfArg } from "../../../rolls/args.ts";
import { changeKind } from "../../../rolls/change.ts";
import { owns } from "../../../rolls/rights.ts";
import { isExalt } from "../models/beings.ts";
import { Encounter, type EncounterActor, type EncounterData } from "../models/encounter.ts";
import {
  advanced,
  endingOf,
  mayAct,
  MOST_ISSUES,
  otherSide,
  setBack,
  SIDES,
  trackLength,
  type Side,
} from "../rules/encounters.ts";

type StoredIssue = EncounterData["issues"][string];

export const isEncounter = (actor: GameActor | undefined): actor is EncounterActor => has(actor, Encounter);

export const sideOf = (being: GameActor): Side =>
  being.hasPlayerOwner || (isExalt(being) && being.prototypeToken.actorLink) ? "party" : "rivals";

export const issueClock = (issue: StoredIssue, side: Side, players: number): Clock =>
  newClock({
    name: say(`EH.Reincarnated.Encounter.Track.${side}`, { name: issue.name }),
    size: trackLength(issue, side, players),
    filled: issue[side],
  });

function requireIssue({ issues, isOver }: EncounterData, id: string): StoredIssue {
  const issue = Object.hasOwn(issues, id) ? issues[id] : undefined;
  if (!issue) throw refusal("EH.Reincarnated.Encounter.IssueGone");
  if (isOver) throw refusal("EH.Reincarnated.Encounter.IsOver");
  return issue;
}

/** Refuses an action that could change nothing. */
export function requireOpening(data: EncounterData, id: string, side: Side, isAgainst: boolean): StoredIssue {
  const issue = requireIssue(data, id);
  if (mayAct(issue, side, isAgainst)) return issue;
  throw refusal(isAgainst ? "EH.Reincarnated.Encounter.NoStep" : "EH.Reincarnated.Encounter.Held", {
    name: issue.name,
  });
}

/** A side's track as some edits left it, and whether they gave that side the issue. */
function trackAfter({ system }: EncounterActor, id: string, side: Side, edits: readonly Edit[] = []) {
  const now = system.issues[id];
  if (!now) return undefined;
  // The holder may have changed since. Edits that do not name one found the issue open, or held by the other side.
  const then = { issues: { [id]: { ...now, holder: now.holder === side ? "" : now.holder } } };
  for (const { path, after } of edits) setAt(then, path, after);
  const issue = then.issues[id] ?? now;
  return { clock: issueClock(issue, side, system.players), isTaken: issue.holder === side };
}

function moveText(
  encounter: EncounterActor,
  id: string,
  side: Side,
  isBack: boolean,
  edits?: readonly Edit[],
) {
  const track = trackAfter(encounter, id, side, edits);
  const move = say(isBack ? "EH.Reincarnated.Encounter.LosesStep" : "EH.Reincarnated.Encounter.GainsStep");
  return factLine(
    track?.clock.name,
    track && edits ? countText(track.clock) : move,
    track?.isTaken && say(`EH.Reincarnated.Encounter.HeldBy.${side}`),
  );
}

function moveFigure(encounter: EncounterActor, id: string, side: Side, edits: readonly Edit[]) {
  const track = trackAfter(encounter, id, side, edits);
  return track && renderDial(track.clock);
}

/** `by` is the UUID of whoever acts. */
const mayTakePart = (user: User, { by }: { by: string }, encounter: EncounterActor): boolean =>
  owns(user, findActor(by)) && encounter.testUserPermission(user, "OBSERVER");

export const takeTurn = changeKind({
  id: "reincarnated.takeTurn",
  args: { by: "", round: countArg(1) },
  accepts: isEncounter,
  allows: mayTakePart,
  describe: ({ round }) => say("EH.Reincarnated.Encounter.Acts", { round }),
  apply({ acted, round: now }: EncounterData, { by, round }) {
    const being = findActor(by);
    if (!being) throw refusal("EH.Error.ActorGone");
    if (round !== now || acted[being.id] === round)
      throw refusal("EH.Reincarnated.Encounter.HasActed", { name: nameOf(being), round });
    acted[being.id] = round;
  },
});

const trackMoved = ({ side, isAgainst }: { side: Side; isAgainst: boolean }) =>
  isAgainst ? otherSide(side) : side;

/** A successful action. */
export const workIssue = changeKind({
  id: "reincarnated.workIssue",
  args: { by: "", id: "", side: oneOfArg(SIDES), isAgainst: false },
  accepts: isEncounter,
  allows: mayTakePart,
  isShared: true,
  describe: (args, encounter, edits) => moveText(encounter, args.id, trackMoved(args), args.isAgainst, edits),
  figure: (args, encounter, edits) => moveFigure(encounter, args.id, trackMoved(args), edits),
  apply(draft: EncounterData, args) {
    const issue = requireOpening(draft, args.id, args.side, args.isAgainst);
    Object.assign(issue, (args.isAgainst ? setBack : advanced)(issue, trackMoved(args), draft.players));
  },
});

/** The GM's own mark, as for a rival who needs no roll. */
export const markIssue = changeKind({
  id: "reincarnated.markIssue",
  args: { id: "", side: oneOfArg(SIDES), isBack: false },
  accepts: isEncounter,
  describe: ({ id, side, isBack }, encounter: EncounterActor, edits) =>
    moveText(encounter, id, side, isBack, edits),
  figure: ({ id, side }, encounter, edits) => moveFigure(encounter, id, side, edits),
  apply(draft: EncounterData, { id, side, isBack }) {
    const issue = isBack ? requireIssue(draft, id) : requireOpening(draft, id, side, false);
    Object.assign(issue, (isBack ? setBack : advanced)(issue, side, draft.players));
  },
});

export const endRound = changeKind({
  id: "reincarnated.endRound",
  args: { round: countArg(1), ending: oneOfArg(["", "won", "lost", "split"]) },
  accepts: isEncounter,
  describe: ({ round, ending }) =>
    ending
      ? say(`EH.Reincarnated.Encounter.Ending.${ending}`)
      : say("EH.Reincarnated.Encounter.Round", { round: round + 1 }),
  apply(draft: EncounterData, { round, ending }) {
    const isAsSeen = draft.round === round && (endingOf(Object.values(draft.issues)) ?? "") === ending;
    if (draft.isOver || !isAsSeen) throw refusal("EH.Reincarnated.Encounter.MovedOn");
    if (ending) draft.isOver = true;
    else draft.round += 1;
  },
});

export const changeGoal = changeKind({
  id: "reincarnated.changeGoal",
  args: { goal: "", id: "" },
  accepts: isEncounter,
  describe: ({ goal }) => say("EH.Reincarnated.Encounter.NewGoal", { goal }),
  apply(draft: EncounterData, { goal, id }) {
    draft.goal = goal;
    draft.issues[id] = { name: goal, size: 3, isPersuasion: false, party: 0, rivals: 0, holder: "" };
  },
});

/** Persuading someone is an issue as large as their Resolve. */
export const addPersuasion = changeKind({
  id: "reincarnated.addPersuasion",
  args: { id: "", name: "", size: countArg(1) },
  accepts: isEncounter,
  describe: ({ name }) => say("EH.Reincarnated.Encounter.NewIssue", { name }),
  apply({ issues, isOver }: EncounterData, { id, name, size }) {
    if (isOver) throw refusal("EH.Reincarnated.Encounter.IsOver");
    if (Object.keys(issues).length >= MOST_ISSUES)
      throw refusal("EH.Reincarnated.Encounter.TooMany", { most: MOST_ISSUES });
    issues[id] = { name, size: Math.max(1, size), isPersuasion: true, party: 0, rivals: 0, holder: "" };
  },
});

export default [takeTurn, workIssue, markIssue, endRound, changeGoal, addPersuasion];
