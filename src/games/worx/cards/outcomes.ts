/** What the actions of a roll do once they come off, whether on their own card or on the round board. */
import { say } from "../../../documents/language.ts";
import { findActor } from "../../../documents/lookup.ts";
import type { Change } from "../../../rolls/change.ts";
import { once } from "../../../ui/lazy.ts";
import { channel, seeThrough } from "../changes/castings.ts";
import { rewardsOf } from "../changes/costs.ts";
import { drainChanges } from "../changes/draining.ts";
import { boonChanges, fortune, fortuneOn } from "../changes/fortunes.ts";
import { setPlight } from "../changes/rounds.ts";
import { takeShape } from "../changes/shapes.ts";
import { heal, treat } from "../changes/wounds.ts";
import { isExaltActor, isWorthy } from "../models/actors.ts";
import { comesOff, type Hit } from "../rules/combat/attack.ts";
import { MANEUVERS, type Plight } from "../rules/combat/maneuvers.ts";
import { PLAY } from "../rules/constants.ts";
import type { PlayedSet } from "../rules/dice/alterations.ts";
import type { RollCard, Turn } from "./reading.ts";
import { marksOfStory } from "./stories.ts";

export interface Success extends Pick<Turn, "index" | "deed" | "targets"> {
  set: PlayedSet;
  hits: { target: string; hit: Hit }[];
}

const loadHits = once(() => import("./hits.ts"));

/** Of an attack's targets, only those whom it strikes. */
export const reachedBy = ({ deed, set, targets }: Success): string[] =>
  deed.role === "attack" ? targets.slice(0, 1 + (set.knacks?.sweep ?? 0)) : targets;

function maneuverChanges(id: string, { data }: RollCard, success: Success): Change[] {
  const { deed, set } = success;
  if (!comesOff(deed.maneuver, set)) return [];
  const { aid, inflicts, incurs, ends } = MANEUVERS[deed.maneuver];
  const name = say(`EH.Worx.Maneuver.${deed.maneuver}`);
  const plightOn = (uuid: string, plight: Plight | undefined, on: boolean, part: string) => {
    const actor = findActor(uuid);
    return plight && actor && isWorthy(actor)
      ? [setPlight.on(actor.uuid, { plight, on }, { id: `${id}-${part}` })]
      : [];
  };
  return [
    ...(aid ? [fortuneOn(data.actor, `${id}-aid`, { name, aid })] : []),
    ...reachedBy(success).flatMap((target, at) => plightOn(target, inflicts, true, `inflicts${at || ""}`)),
    ...plightOn(data.actor, incurs, true, "incurs"),
    ...plightOn(data.actor, ends, false, "ends"),
  ];
}

function taskChanges(id: string, card: RollCard, { deed, set, targets }: Success): Change[] {
  const { actor } = card.data;
  switch (deed.task) {
    case "rest":
      return [heal.on(actor, { shock: set.width }, { id })];
    case "treat":
      return targets[0] ? [treat.on(targets[0], {}, { id })] : [];
    case "resist": {
      const name = say("EH.Worx.Casting.Distracted");
      // One key for every roll, so that seeing through a shaping again leaves no second mark.
      const mark = { key: "distracted", name, difficulty: PLAY.distractionDifficulty, lasting: true };
      const marks = marksOfStory(card);
      return [
        ...(marks.length ? [seeThrough.on(actor, { marks }, { id: `${id}-story` })] : []),
        fortune.on(actor, mark, { id }),
      ];
    }
    case "shape": {
      const { id: shape, name, isHybrid } = deed.shape;
      return [takeShape.on(actor, { shape, name, isHybrid }, { id })];
    }
    case "drain":
      return drainChanges(id, card.roller, targets[0], set.width);
    case "ten":
    case "calm":
      return [channel.on(actor, { casting: deed.casting, setsTen: deed.task === "ten" }, { id })];
    default:
      return [];
  }
}

/** The stunt is paid for once, with the first action that succeeds. */
export async function outcomeChanges(card: RollCard, success: Success, isFirst: boolean): Promise<Change[]> {
  const { deed, hits, index } = success;
  const id = `${card.id}-${index}`;
  const name = say(`EH.Worx.Maneuver.${deed.maneuver}`);
  return [
    ...(hits.length ? (await loadHits()).hitChanges(id, name, hits) : []),
    ...maneuverChanges(id, card, success),
    ...boonChanges(`${id}-boon`, deed.boons, reachedBy(success)),
    ...taskChanges(`${id}-task`, card, success),
    ...(isFirst ? rewardsOf(card.roller, card.data.price) : []),
  ];
}

/** Whether an action channels a casting that has ended since the roll, or takes a shape that has been deleted. */
export const isMoot = ({ roller }: RollCard, { casting, shape }: Turn["deed"]): boolean =>
  (Boolean(casting) && !(isExaltActor(roller) && casting in roller.system.castings)) ||
  (Boolean(shape.id) && !roller?.items.has(shape.id));
