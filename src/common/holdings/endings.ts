import { inform, say } from "../../documents/language.ts";
import { iconPath } from "../../documents/system-id.ts";
import type { Change } from "../../rolls/change.ts";
import { announce } from "../../rolls/notice.ts";
import { enders, type Span } from "../holder/enders.ts";
import { endScene, endStory, fleetingPrinciplesOf } from "./changes.ts";
import type { HoldingActor } from "../holder/models/state.ts";

/** What ending a span would change for an actor. A story's last scene ends with it. */
export async function endingOf(actor: HoldingActor, span: Span): Promise<Change[]> {
  const { silenced, swayed, stirred, guard, channels } = actor.system.holdings;
  const fading = fleetingPrinciplesOf(actor);
  const args = { ids: fading.map(({ id }) => id), names: fading.map(({ name }) => name) };
  const hasScene =
    fading.length > 0 ||
    Object.values({ ...silenced, ...swayed, ...stirred }).some(Boolean) ||
    guard.style !== "";
  const hasStory = span === "story" && Object.values(channels).some(Boolean);
  const others = await Promise.all(enders.map((ender) => ender(actor, span)));
  return [
    ...(hasScene ? [endScene.on(actor.uuid, args)] : []),
    ...others.flat(),
    ...(hasStory ? [endStory.on(actor.uuid)] : []),
  ];
}

export async function endFor(actor: HoldingActor, span: Span): Promise<void> {
  const changes = await endingOf(actor, span);
  if (!changes.length) return inform(say("EH.Holdings.NothingEnds"));
  await announce(actor, { title: say(`EH.Holdings.Ended.${span}`), img: iconPath("sunset"), changes });
}
