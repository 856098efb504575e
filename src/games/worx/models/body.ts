/** An actor as the rules of damage see it. */
import { defencesOf } from "../../../common/demons/standing.ts";
import { say } from "../../../documents/language.ts";
import { itemsOf, type GameActor } from "../../../documents/models.ts";
import type { Character, CharacterData } from "../rules/character.ts";
import type { Body, Guard, WorthyBody } from "../rules/combat/bodies.ts";
import { demonArmour, demonTrack } from "../rules/combat/demon.ts";
import { healthOf, type Health, type Track } from "../rules/combat/health.ts";
import { armourByLocation, LOCATION_KEYS } from "../rules/combat/locations.ts";
import { PLIGHTS, type Plight } from "../rules/combat/maneuvers.ts";
import { armourFrom } from "../rules/conditions.ts";
import { powersOf } from "../rules/powers.ts";
import { amountOf, startsArmed, type Technique } from "../rules/roll-effect.ts";
import { grantsOf, vitalsOf } from "../rules/vitals.ts";
import { isDemonActor, isExaltActor, isMobActor, worthyStateOf, type Exalt } from "./actors.ts";
import { wornForm } from "./forms.ts";
import { WorxArmour } from "./gear.ts";

/** A draft of an Exalt's stored data as the rules see it: with its paths, and what Active Effects add to its ratings. */
export function characterIn({ system }: Exalt, draft: object): Character {
  const data = draft as CharacterData;
  const { stored, disciplines, adjust } = system;
  const essence = data.essence + system.essence - stored.essence;
  const stats = { ...system.stats, body: data.stats.body + system.stats.body - stored.stats.body };
  return { ...data, disciplines, adjust, essence, stats };
}

export function trackOf(actor: GameActor, draft?: object): Track {
  if (isExaltActor(actor)) return draft ? vitalsOf(characterIn(actor, draft)) : actor.system.vitals;
  return demonTrack(isDemonActor(actor) ? actor.system.physical : 0);
}

export const healthOfActor = (actor: GameActor): Health =>
  healthOf(trackOf(actor), worthyStateOf(actor).wounds);

/** A mob has none: what befalls one member does not slow the rest. */
export const plightsOf = (actor: GameActor): Plight[] =>
  isMobActor(actor) ? [] : PLIGHTS.filter((plight) => worthyStateOf(actor).plights[plight]);

export function guardOf({ roll, commitment }: Technique, essence: number): Guard {
  const armour = roll.effects.filter(({ kind }) => kind === "armour");
  return {
    armour: armour.reduce((sum, effect) => sum + amountOf(effect, { essence, commitment }), 0),
    invulnerable: roll.effects.some(({ kind }) => kind === "invulnerable"),
  };
}

/** A rank that gives armour with no cost and no condition is always on. */
export function naturalArmourOf(character: Character): number {
  const { armour, techniques } = powersOf(character, say);
  return techniques
    .filter(startsArmed)
    .reduce((sum, rank) => sum + guardOf(rank, character.essence).armour, armour);
}

export const isImmune = (actor: GameActor, draft: object, harm: string): boolean =>
  isExaltActor(actor) &&
  grantsOf(characterIn(actor, draft), "immune").some(({ options }) => options.includes(harm));

/** What is worn and what is natural, changed by any conditions. */
export function armourOf(actor: GameActor, draft?: object): WorthyBody["armour"] {
  const armour = ownArmourOf(actor, draft);
  const change = armourFrom(worthyStateOf(actor, draft).fortunes);
  for (const place of LOCATION_KEYS) armour[place] = Math.max(0, armour[place] + change);
  return armour;
}

function ownArmourOf(actor: GameActor, draft?: object): WorthyBody["armour"] {
  if (!isExaltActor(actor))
    return armourByLocation(isDemonActor(actor) ? demonArmour(defencesOf(actor).soak.value) : 0);
  const pieces = itemsOf(actor, WorxArmour).map((item) => item.system);
  const character = draft ? characterIn(actor, draft) : actor.system;
  const form = wornForm(actor, character);
  return armourByLocation(
    naturalArmourOf(character) + (form?.armour ?? 0),
    pieces.filter(({ worn }) => worn && form?.hasHands !== false),
  );
}

export function worthyBodyOf(actor: GameActor, data?: object): WorthyBody {
  const { wounds, guards } = worthyStateOf(actor, data);
  return {
    track: trackOf(actor, data),
    wounds,
    armour: armourOf(actor, data),
    guards: Object.values(guards),
  };
}

export const bodyOf = (actor: GameActor): Body =>
  isMobActor(actor)
    ? { members: actor.system.members.value, threat: actor.system.threat }
    : worthyBodyOf(actor);
