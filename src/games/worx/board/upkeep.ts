/** What the passing of a round, and the end of a fight, do to those in it. */
import { say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import { iconPath } from "../../../documents/system-id.ts";
import type { Change } from "../../../rolls/change.ts";
import { announce } from "../../../rolls/notice.ts";
import { endScene, passRound } from "../changes/paths.ts";
import { standDown } from "../changes/rounds.ts";
import { bleed, catchBreath } from "../changes/wounds.ts";
import { healthOfActor, plightsOf } from "../fighters/body.ts";
import { isExaltActor, isWorthy, stateOf, worthyStateOf, type Exalt } from "../fighters/kinds.ts";
import { ANIMA, type Character } from "../rules/character.ts";
import { fadingMotes, runningRanks } from "../rules/motes.ts";

const isEbbing = ({ system }: Exalt) =>
  system.inspired > 0 || fadingMotes(system, system.vitals.maxMotes) > 0;

const due = (...changes: (Change | false)[]): Change[] => changes.filter((change) => change !== false);

const roundChanges = (actor: GameActor): Change[] =>
  due(
    isWorthy(actor) && healthOfActor(actor).condition === "dying" && bleed.on(actor.uuid),
    isExaltActor(actor) && isEbbing(actor) && passRound.on(actor.uuid),
  );

/** The names of what runs until the scene ends. */
export const sceneLong = (character: Character): string[] => [
  ...runningRanks(character),
  ...(character.sustained[ANIMA] ? [say("EH.Worx.Sheet.Anima")] : []),
];

function endOfPowers(actor: Exalt): Change | false {
  const names = sceneLong(actor.system);
  return (names.length > 0 || isEbbing(actor)) && endScene.on(actor.uuid, { names });
}

export function sceneChanges(actor: GameActor): Change[] {
  const guards = Object.keys(isWorthy(actor) ? worthyStateOf(actor).guards : {});
  const lingers =
    guards.length + plightsOf(actor).length > 0 ||
    Object.values(stateOf(actor).fortunes).some(({ lasting }) => !lasting);
  return due(lingers && standDown.on(actor.uuid), isExaltActor(actor) && endOfPowers(actor));
}

const fightChanges = (actor: GameActor): Change[] => [
  ...due(isWorthy(actor) && worthyStateOf(actor).wounds.shock > 0 && catchBreath.on(actor.uuid)),
  ...sceneChanges(actor),
];

async function announceIfAny(title: string, changes: Change[]): Promise<void> {
  if (changes.length) await announce(undefined, { title: say(title), img: iconPath("hourglass"), changes });
}

export const afterRound = (fighters: GameActor[]) =>
  announceIfAny("EH.Worx.Round.Passes", fighters.flatMap(roundChanges));

export const afterFight = (fighters: GameActor[]) =>
  announceIfAny("EH.Worx.Round.AfterFight", fighters.flatMap(fightChanges));
