import { say } from "../../documents/language.ts";
import { sceneCopies, worldActors } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import { iconPath } from "../../documents/system-id.ts";
import { noticePlan } from "../../rolls/notice.ts";
import { post } from "../../rolls/post.ts";
import { endingOf } from "../holdings/endings.ts";
import { isHolder } from "../holder/models/state.ts";
import { overviewOf, type Passage } from "../overview.ts";

export const SECONDS_PER_HOUR = 3600;

export const PASSING: Record<Passage, { hours: number; img: string }> = {
  scene: { hours: 0, img: iconPath("theater-curtains") },
  rest: { hours: 1, img: iconPath("campfire") },
  day: { hours: 24, img: iconPath("sunrise") },
  story: { hours: 0, img: iconPath("open-book") },
};

async function changesFor(actor: GameActor, passage: Passage) {
  return [
    ...(isHolder(actor) ? await endingOf(actor, passage === "story" ? "story" : "scene") : []),
    ...((await (await overviewOf(actor))?.passTime(actor, passage)) ?? []),
  ];
}

/** Lets time pass for everyone, on one card. */
export async function passTime(passage: Passage): Promise<void> {
  const { hours, img } = PASSING[passage];
  const actors = [...sceneCopies(), ...worldActors()];
  const changes = (await Promise.all(actors.map((actor) => changesFor(actor, passage)))).flat();
  const plan = noticePlan(undefined, { title: say(`EH.Screen.Passage.${passage}`), img, changes });
  // The writer moves the clock in the same step as the changes.
  const system = { ...plan.system, hours, isRewound: hours > 0 };
  await post(undefined, { ...plan, type: "passage", isPublic: true, isConcealed: false, system });
}
