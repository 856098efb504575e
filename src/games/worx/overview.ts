/** What the GM's screen shows of Exalts, demons and mobs, and what passing time does to them. */
import type { Fact, Overview, Passage } from "../../common/overview.ts";
import { principleNotes } from "../../common/principles/notes.ts";
import { say } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import type { Change } from "../../rolls/change.ts";
import { ifEffective } from "../../rolls/rehearse.ts";
import { convalesce } from "./changes/convalescence.ts";
import { elapse } from "./changes/effects.ts";
import { endBreak, regainMotes } from "./changes/paths.ts";
import { setPlight } from "./changes/rounds.ts";
import { sceneChanges } from "./combat/upkeep.ts";
import { isExaltActor, isMobActor, isWorthy, stateOf, worthyStateOf, type Exalt } from "./models/actors.ts";
import { armourOf, healthOfActor } from "./models/body.ts";
import { fighterOf } from "./rolling/fighters/fighter-of.ts";
import { diceOfAction, type Action } from "./rolling/fighters/fighter.ts";
import { PLIGHTS } from "./rules/combat/maneuvers.ts";
import { curseOf } from "./rules/curse.ts";
import { motesFromRest } from "./rules/motes.ts";
import { powersOf } from "./rules/powers.ts";
import { brief, weaponText } from "./words.ts";

const RESTFUL_HOURS: Record<Passage, number> = { scene: 0, rest: 1, day: 24, story: Infinity };

function exaltFacts({ system }: Exalt): Fact[] {
  const { rank, isBroken } = curseOf(system);
  const curse = say(isBroken ? "EH.Worx.Play.Broken" : "EH.Worx.Play.CurseRank", { rank });
  return [
    ...(rank ? [{ text: curse, isAlarming: isBroken }] : []),
    ...Object.values(system.castings).map(({ name }) => ({
      text: say("EH.Worx.Casting.Underway", { name }),
    })),
  ];
}

function respiration({ uuid, system }: Exalt, hours: number): Change[] {
  const hourly = hours && motesFromRest(system);
  const amount = hourly && Math.min(hourly * hours, system.motes.max - system.motes.value);
  return amount ? [regainMotes.on(uuid, { amount })] : [];
}

/** The action of a role with the most dice. */
const bestAction = (actor: GameActor, role: Action["role"]): Action | undefined =>
  fighterOf(actor)
    .actions()
    .filter((action) => action.role === role && !action.maneuver)
    .sort((a, b) => diceOfAction(b) - diceOfAction(a))[0];

export default {
  defences(actor) {
    if (isMobActor(actor)) return `${say("EH.Worx.Mob.Threat")} ${actor.system.threat}`;
    const defence = bestAction(actor, "defence");
    const { torso, head } = armourOf(actor);
    const terms = { dice: defence ? diceOfAction(defence) : 0, torso, head };
    return say(torso === head ? "EH.Screen.Figures.Armour" : "EH.Screen.Figures.UnevenArmour", terms);
  },

  attack(actor) {
    const attack = bestAction(actor, "attack");
    if (!attack?.weapon) return "";
    return say("EH.Screen.Figures.Attack", { dice: diceOfAction(attack), damage: weaponText(attack.weapon) });
  },

  notes: principleNotes,

  glance(actor) {
    const fortunes = Object.values(stateOf(actor).fortunes).map(({ name }) => ({ text: name }));
    if (isMobActor(actor)) return fortunes;
    const { penalty } = healthOfActor(actor);
    return [
      ...(penalty ? [{ text: `${say("EH.Worx.Chip.wounds")} ${brief("penalty", penalty)}` }] : []),
      ...(isExaltActor(actor) ? exaltFacts(actor) : []),
      ...fortunes,
    ];
  },

  passTime: (actor, passage) => [
    ...sceneChanges(actor),
    ...(isExaltActor(actor) ? respiration(actor, RESTFUL_HOURS[passage]) : []),
  ],

  async recover(actor, days) {
    const rate = isExaltActor(actor) ? powersOf(actor.system, say).healingRate : 1;
    const wounds = isWorthy(actor) && worthyStateOf(actor).wounds;
    const isHurt = wounds && wounds.shock + wounds.killing > 0;
    const healing = isHurt ? [convalesce.on(actor.uuid, { days: days * rate })] : [];
    return [
      ...sceneChanges(actor),
      ...(isExaltActor(actor) ? respiration(actor, days * RESTFUL_HOURS.day) : []),
      ...(await ifEffective(actor, healing)),
    ];
  },

  passDays(actor, days) {
    const dated = Object.values(stateOf(actor).fortunes).filter((fortune) => fortune.days);
    const ending = dated.filter((fortune) => fortune.days <= days).map(({ name }) => name);
    return dated.length ? [elapse.on(actor.uuid, { days, ending })] : [];
  },

  setStatus(actor, status, on) {
    if (status === "cursed") return on ? undefined : endBreak.on(actor.uuid);
    const plight = PLIGHTS.find((known) => known === status);
    return plight && isWorthy(actor) ? setPlight.on(actor.uuid, { plight, on }) : undefined;
  },
} satisfies Overview;
