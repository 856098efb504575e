import { requireInteger } from "../../dice/limits.ts";
import { say } from "../../documents/language.ts";
import { offstageActors, sceneCopies, worldActors } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import { iconPath } from "../../documents/system-id.ts";
import type { Change } from "../../rolls/change.ts";
import { noticePlan } from "../../rolls/notice.ts";
import { post } from "../../rolls/post.ts";
import { HOURS_PER_DAY } from "../calendar/rules/days.ts";
import { durationText } from "../calendar/words.ts";
import { endingOf } from "../holdings/endings.ts";
import { isHolder } from "../holder/models/state.ts";
import { overviewOf, type Passage } from "../overview.ts";

export const PASSING: Record<Passage, { hours: number; img: string }> = {
  scene: { hours: 0, img: iconPath("theater-curtains") },
  rest: { hours: 1, img: iconPath("campfire") },
  day: { hours: HOURS_PER_DAY, img: iconPath("sunrise") },
  story: { hours: 0, img: iconPath("open-book") },
};

export const DOWNTIME_IMG = iconPath("calendar");

/** Ten of Creation's years. */
export const LONGEST_DOWNTIME = 4250;

async function forEveryone(changesFor: (actor: GameActor) => Promise<Change[]>): Promise<Change[]> {
  const actors = [...sceneCopies(), ...worldActors(), ...offstageActors()];
  return (await Promise.all(actors.map(changesFor))).flat();
}

const endings = async (actor: GameActor, span: "scene" | "story") =>
  isHolder(actor) ? endingOf(actor, span) : [];

async function postPassage(title: string, img: string, hours: number, changes: Change[]): Promise<void> {
  const plan = noticePlan(undefined, { title, img, changes });
  // The writer moves the clock in the same step as the changes.
  const system = { ...plan.system, hours, isRewound: hours > 0 };
  await post(undefined, { ...plan, type: "passage", isPublic: true, isConcealed: false, system });
}

/** Lets time pass for everyone, on one card. */
export async function passTime(passage: Passage): Promise<void> {
  const { hours, img } = PASSING[passage];
  const changes = await forEveryone(async (actor) => {
    const overview = await overviewOf(actor);
    return [
      ...(await endings(actor, passage === "story" ? "story" : "scene")),
      ...((await overview?.passTime(actor, passage)) ?? []),
      ...((passage === "day" && (await overview?.passDays?.(actor, 1))) || []),
    ];
  });
  await postPassage(say(`EH.Screen.Passage.${passage}`), img, hours, changes);
}

export const downtimeChanges = (days: number): Promise<Change[]> =>
  forEveryone(async (actor) => {
    const overview = await overviewOf(actor);
    return [
      ...(await endings(actor, "scene")),
      ...((await overview?.recover?.(actor, days)) ?? (await overview?.passTime(actor, "day")) ?? []),
      ...((await overview?.passDays?.(actor, days)) ?? []),
    ];
  });

/** Lets days of leisure pass for everyone, on one card. */
export async function passDowntime(days: number): Promise<void> {
  requireInteger(say("EH.Downtime.Days"), days, 1, LONGEST_DOWNTIME);
  const title = say("EH.Downtime.Of", { time: durationText(days) });
  await postPassage(title, DOWNTIME_IMG, days * HOURS_PER_DAY, await downtimeChanges(days));
}
