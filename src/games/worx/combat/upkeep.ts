/** What the passing of a round, and the end of a fight, do to those in it. */
import { say } from "../../../documents/language.ts";
import { actorOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { isConcealed } from "../../../documents/secrecy.ts";
import { iconPath } from "../../../documents/system-id.ts";
import { draftOf } from "../../../documents/writes.ts";
import type { Change } from "../../../rolls/change.ts";
import { announce } from "../../../rolls/notice.ts";
import { Step } from "../../../rolls/writer/step.ts";
import { isWearingOn, wearOn } from "../changes/effects.ts";
import { endScene, passRound } from "../changes/paths.ts";
import { standDown } from "../changes/rounds.ts";
import { bleed, catchBreath } from "../changes/wounds.ts";
import { isExaltActor, isWorthy, stateOf, worthyStateOf, type Exalt } from "../models/actors.ts";
import { characterIn, plightsOf, trackOf } from "../models/body.ts";
import { fightersIn } from "../models/rounds.ts";
import { ANIMA, spentKey, stepsOf, type Character } from "../rules/character.ts";
import { healthOf } from "../rules/combat/health.ts";
import { fadingMotes, runningRanks } from "../rules/motes.ts";
import { vitalsOf } from "../rules/vitals.ts";

const isEbbing = (character: Character) =>
  character.inspired > 0 || fadingMotes(character, vitalsOf(character).maxMotes) > 0;

const due = (...changes: (Change | false)[]): Change[] => changes.filter((change) => change !== false);

function roundChanges(actor: GameActor, data: object = draftOf(actor)): Change[] {
  const isDying =
    isWorthy(actor) &&
    healthOf(trackOf(actor, data), worthyStateOf(actor, data).wounds).condition === "dying";
  return due(
    isDying && bleed.on(actor.uuid),
    isWearingOn(actor, data) && wearOn.on(actor.uuid),
    isExaltActor(actor) && isEbbing(characterIn(actor, data)) && passRound.on(actor.uuid),
  );
}

/** What the end of the round does to its fighters once its outcomes have landed. */
export async function upkeepAfter(fighters: GameActor[], outcomes: Change[]): Promise<Change[]> {
  const step = new Step(foundry.utils.randomID(), game.user, { isPreview: true });
  await step.apply(outcomes, { source: step.key, title: "", isByGM: true });
  return fighters.flatMap((actor) => roundChanges(actor, step.draftOf(actor).system));
}

/** The names of what runs until the scene ends. */
export const sceneLong = (character: Character): string[] => [
  ...runningRanks(character),
  ...character.disciplines
    .flatMap(stepsOf)
    .filter(({ id }) => character.sustained[spentKey(id)])
    .map(({ rank }) => say("EH.Worx.Power.UsedName", { name: rank.name })),
  ...(character.sustained[ANIMA] ? [say("EH.Worx.Sheet.Anima")] : []),
];

function endOfPowers(actor: Exalt): Change | false {
  const names = sceneLong(actor.system);
  return (names.length > 0 || isEbbing(actor.system)) && endScene.on(actor.uuid, { names });
}

export function sceneChanges(actor: GameActor): Change[] {
  const guards = Object.keys(isWorthy(actor) ? worthyStateOf(actor).guards : {});
  const lingers =
    guards.length + plightsOf(actor).length > 0 ||
    Object.values(stateOf(actor).fortunes).some(({ lasting, endsWithScene }) => !lasting || endsWithScene);
  return due(lingers && standDown.on(actor.uuid), isExaltActor(actor) && endOfPowers(actor));
}

const fightChanges = (actor: GameActor): Change[] => [
  ...due(isWorthy(actor) && worthyStateOf(actor).wounds.shock > 0 && catchBreath.on(actor.uuid)),
  ...sceneChanges(actor),
];

/** Hidden fighters get a card of their own, since a fight that has ended no longer says who was hidden in it. */
async function announceFor(
  combat: Combat,
  title: string,
  changesOf: (actor: GameActor) => Change[],
): Promise<void> {
  const hidden = new Set(combat.combatants.filter((combatant) => combatant.hidden).map(actorOf));
  for (const isSecret of [false, true]) {
    const fighters = fightersIn(combat).filter(
      (actor) => (hidden.has(actor) || isConcealed(actor)) === isSecret,
    );
    const changes = fighters.flatMap((actor) => changesOf(actor));
    if (changes.length)
      await announce(undefined, { title: say(title), img: iconPath("hourglass"), changes, isSecret });
  }
}

export const afterRound = (combat: Combat) => announceFor(combat, "EH.Worx.Round.Passes", roundChanges);

export const afterFight = (combat: Combat) => announceFor(combat, "EH.Worx.Round.AfterFight", fightChanges);
