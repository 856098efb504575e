/** What the GM's screen shows of Exalts, demons and mobs, and what passing time does to them. */
import type { Fact, Overview, Passage } from "../../common/overview.ts";
import { say } from "../../documents/language.ts";
import type { Change } from "../../rolls/change.ts";
import { endBreak, regainMotes } from "./changes/paths.ts";
import { setPlight } from "./changes/rounds.ts";
import { sceneChanges } from "./combat/upkeep.ts";
import { isExaltActor, isMobActor, isWorthy, stateOf, type Exalt } from "./models/actors.ts";
import { healthOfActor } from "./models/body.ts";
import { PLIGHTS } from "./rules/combat/maneuvers.ts";
import { curseOf } from "./rules/curse.ts";
import { motesFromRest } from "./rules/motes.ts";
import { brief } from "./words.ts";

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

export default {
  glance(actor) {
    const fortunes = Object.values(stateOf(actor).fortunes).map(({ name }) => ({ text: name }));
    if (isMobActor(actor))
      return [{ text: `${say("EH.Worx.Mob.Threat")} ${actor.system.threat}` }, ...fortunes];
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

  setStatus(actor, status, on) {
    if (status === "cursed") return on ? undefined : endBreak.on(actor.uuid);
    const plight = PLIGHTS.find((known) => known === status);
    return plight && isWorthy(actor) ? setPlight.on(actor.uuid, { plight, on }) : undefined;
  },
} satisfies Overview;
