import { gainOf } from "../../../documents/edits.ts";
import { listed, refusal, say } from "../../../documents/language.ts";
import { changeKind } from "../../../rolls/change.ts";
import { exaltById, isExalt, peersOf } from "../models/beings.ts";
import type { Exalt, ExaltData } from "../models/exalt.ts";
import { bondOf, heartOf, nightlyDues, REASONS } from "../rules/intimacy.ts";
import { nameById } from "../words.ts";

/** Gives another PC one Intimacy towards this one. The result is false if their bond has no room. */
function giveHold(draft: ExaltData, exalt: Exalt, otherId: string): boolean {
  const other = exaltById(otherId);
  if (!other || other.id === exalt.id) return false;
  if (bondOf(heartOf(draft, exalt.id), other.system.heart).isAtLimit) return false;
  draft.holds[otherId] = (draft.holds[otherId] ?? 0) + 1;
  return true;
}

function requireHold(draft: ExaltData, exalt: Exalt, otherId: string): void {
  if (!giveHold(draft, exalt, otherId)) {
    throw refusal("EH.World.Error.AtLimit", { name: exalt.name, other: nameById(otherId) });
  }
}

const describeHold = (other: string) => say("EH.World.Change.Hold", { other: nameById(other) });

/** Intimacy that a move gives. If the pair is at its Limit it does nothing, so the move's other results still apply. */
export const hold = changeKind({
  id: "world.hold",
  args: { other: "" },
  accepts: isExalt,
  describe: ({ other }) => say("EH.World.Change.HoldIfRoom", { other: nameById(other) }),
  apply: (draft: ExaltData, { other }, exalt: Exalt) => void giveHold(draft, exalt, other),
});

export function duesOf(exalt: Exalt, data: ExaltData = exalt.system) {
  const hearts = peersOf(exalt).map((peer) => peer.system.heart);
  return nightlyDues(heartOf(data, exalt.id), hearts, Object.values(data.given).filter(Boolean).length);
}

export const gift = changeKind({
  id: "world.gift",
  recap: { topic: "bonds" },
  args: { other: "", reason: "" },
  accepts: isExalt,
  describe: ({ other }) => describeHold(other),
  apply(draft: ExaltData, args, exalt: Exalt) {
    const reason = REASONS.find((known) => known === args.reason);
    const { left } = duesOf(exalt, draft);
    requireHold(draft, exalt, args.other);
    if (!reason || draft.given[reason] || !left)
      throw refusal("EH.World.Error.GivenEnough", { name: exalt.name });
    draft.given[reason] = args.other;
  },
});

/**
 * Records which PC, if any, is the answer to an Intimacy question. The PC named before loses the Intimacy that it gave,
 * unless a Limit break has already reset it.
 */
export function nameInAnswer(draft: ExaltData, exalt: Exalt, question: string, otherId: string): void {
  const breaksWith = (id: string) => heartOf(draft, exalt.id).breaks[id] ?? 0;
  const earlier = draft.named[question];
  if (earlier && breaksWith(earlier) <= (draft.namedAtBreaks[question] ?? 0))
    draft.holds[earlier] = Math.max(0, (draft.holds[earlier] ?? 0) - 1);
  if (otherId) requireHold(draft, exalt, otherId);
  draft.named[question] = otherId;
  draft.namedAtBreaks[question] = breaksWith(otherId);
}

export const answer = changeKind({
  id: "world.answer",
  recap: { topic: "bonds" },
  args: { other: "", question: "" },
  accepts: isExalt,
  describe({ other }, _exalt, edits = []) {
    const losers = edits.flatMap(
      (edit) => ((gainOf(edit) ?? 0) < 0 && /^holds\.(.+)/.exec(edit.path)?.[1]) || [],
    );
    return listed([
      other ? describeHold(other) : say("EH.World.Change.Unanswer"),
      ...losers.map((id) => say("EH.World.Change.LosesHold", { other: nameById(id) })),
    ]);
  },
  apply: (draft: ExaltData, { other, question }, exalt: Exalt) => nameInAnswer(draft, exalt, question, other),
});

/**
 * Marks a Limit break on one of the two PCs. `round` numbers the break, so that two cards for it cannot reward it
 * twice.
 */
export const breakLimit = changeKind({
  id: "world.breakLimit",
  recap: { topic: "breaks" },
  args: { other: "", round: 0 },
  accepts: isExalt,
  describe: ({ other }) => say("EH.World.Change.Break", { other: nameById(other) }),
  apply(draft: ExaltData, { other, round }, exalt: Exalt) {
    Object.assign(draft, { breaks: heartOf(draft, exalt.id).breaks, breaker: exalt.id });
    if ((draft.breaks[other] ?? 0) !== round)
      throw refusal("EH.World.Error.AlreadyBroken", { name: exalt.name });
    draft.breaks[other] = round + 1;
    draft.holds[other] = 0;
    draft.unspentAdvances += 1;
  },
});

export const endNight = changeKind({
  id: "world.endNight",
  args: {},
  accepts: isExalt,
  describe: () => say("EH.World.Change.NightEnds"),
  apply: (draft: ExaltData) => void (draft.isNightEnding = true),
});

export const closeNight = changeKind({
  id: "world.closeNight",
  args: {},
  accepts: isExalt,
  describe: () => say("EH.World.Change.NightClosed"),
  apply(draft: ExaltData, _args, exalt: Exalt) {
    if (duesOf(exalt, draft).isOwed) throw refusal("EH.World.Error.StillOwed", { name: exalt.name });
    for (const reason of REASONS) draft.given[reason] = "";
    draft.isNightEnding = false;
  },
});
