/** What an NPC's sheet and a demon's face share. */
import bodyTemplate from "#templates/games/world/npc/body.hbs";
import tracksTemplate from "#templates/games/world/npc/tracks.hbs";
import { Demon } from "../../../common/demons/models/demon.ts";
import { MAX_RATING } from "../../../common/demons/rules/demon.ts";
import { has, type GameActor } from "../../../documents/models.ts";
import type { Page } from "../../../ui/view.ts";
import { beingOf, threatsOf } from "../models/beings.ts";
import { stateIn } from "../models/npc.ts";
import { USUAL_HARM } from "../rolling/npc-roller.ts";
import { isLethal } from "../rules/harm.ts";
import { harmName } from "../words.ts";
import { edgesOf } from "./edges.ts";

/** `root` is the path of the data that holds Harm and edges. */
export function renderNpcTracks(npc: GameActor, root: string, why?: string[]): string {
  const { isAwakened, capacity } = beingOf(npc);
  const { harm } = stateIn(npc.system);
  return tracksTemplate({
    root,
    harm,
    capacity,
    isAwakened,
    why,
    isSlain: isLethal(harm, capacity),
    lethal: capacity + 1,
  });
}

export const renderNpcBody = ({ subject, editing }: Page<GameActor>, root: string): string =>
  bodyTemplate({
    root,
    editing,
    isDemon: has(subject, Demon),
    physical: has(subject, Demon) && subject.system.toObject().physical,
    maxPhysical: MAX_RATING,
    threats: threatsOf(subject).map((threat) => ({ ...threat, brings: harmName(threat) })),
    edges: edgesOf(subject),
    amounts: USUAL_HARM,
  });
