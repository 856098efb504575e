/** A shaping is a story, and is untrue for whoever sees through it. */
import { findActor } from "../../../documents/lookup.ts";
import { has } from "../../../documents/models.ts";
import type { Card } from "../../../rolls/card.ts";
import type { Change } from "../../../rolls/change.ts";
import { answerTo, followKey, parentOf } from "../../../rolls/followers.ts";
import { receiptOf } from "../../../rolls/receipts.ts";
import { isPublic } from "../../../rolls/rights.ts";
import { shaped } from "../changes/castings.ts";
import { isMobActor } from "../models/actors.ts";
import { WorxCastingData } from "../models/cards.ts";
import { findRollCard, isTakenBack, readRoll } from "./reading.ts";

/** A private roll to resist gives nothing away, so the GM leaves that target's rows unapplied. */
function hasSeenThrough(story: Card, offer: Change): boolean {
  const target = findActor(offer.actor);
  const answer = findRollCard((target && answerTo(target, followKey(story.id, offer.id))) ?? "");
  if (!answer || !isPublic(answer) || isTakenBack(answer)) return false;
  return readRoll(answer).turns.some(({ deed, set }) => set && deed.task === "resist");
}

/** Offers each target but a mob the roll to resist, and withholds from one who succeeds what has not yet landed. */
export function asStory(story: Card<WorxCastingData>, width: number, changes: Change[]): Change[] {
  const offers = story.data.targets.flatMap((target, at) =>
    isMobActor(findActor(target))
      ? []
      : shaped.on(target, { width }, { id: `shaped-${at}`, timing: "click" }),
  );
  const doubters = offers.filter((offer) => hasSeenThrough(story, offer)).map(({ actor }) => actor);
  const stands = ({ actor, id }: Change) => {
    const doubter = doubters.includes(actor) && findActor(actor);
    return !doubter || receiptOf(doubter, story.id, id);
  };
  return [...offers, ...changes.filter(stands)];
}

/** The keys of the conditions and guards that a roll to resist would lift. */
export function marksOfStory({ data }: Card): string[] {
  const story = game.messages.get(parentOf(data).card);
  return has(story, WorxCastingData) ? story.system.results.map(({ key }) => key) : [];
}
