import { say } from "../../../../documents/language.ts";
import { itemsOf } from "../../../../documents/models.ts";
import { iconPath } from "../../../../documents/system-id.ts";
import type { Exalt } from "../../models/actors.ts";
import { healthOfActor } from "../../models/body.ts";
import { wornForm } from "../../models/forms.ts";
import { WorxWeapon } from "../../models/gear.ts";
import { heldPowers } from "../../models/held-powers.ts";
import { untrained, type SkillData } from "../../rules/character.ts";
import { plainWeapon } from "../../rules/combat/attack.ts";
import { MANEUVERS, type ManeuverKey } from "../../rules/combat/maneuvers.ts";
import type { Powers } from "../../rules/powers.ts";
import type { RollUse } from "../../rules/roll-effect.ts";
import { SKILL_KEYS, SKILLS, STATS, type Skill, type Stat } from "../../rules/traits.ts";
import { skillName } from "../../words.ts";
import { conjuredWeapons } from "./conjured.ts";
import { drainActions } from "./draining.ts";
import { loneManeuver, resisting, type Action, type Fighter, type Part } from "./fighter.ts";
import { shiftActions } from "./shapes.ts";

export interface HeldSkill extends SkillData {
  id: string;
  label: string;
}

const USES: Partial<Record<Skill, RollUse>> = {
  fight: "attack",
  dodge: "defence",
  parry: "defence",
  integrity: "defence",
};

/** The maneuvers that are not made with a weapon, and the skill that each rolls. */
const LONE_MANEUVERS = {
  draw: "fight",
  escape: "athletics",
  stand: "athletics",
  wait: "awareness",
  redirect: "parry",
} as const;

const held = (id: string, data: SkillData): HeldSkill => ({ ...data, id, label: skillName(data) });

/** Every closed skill, bought or not, and each topic of the open ones. */
export const skillsOf = ({ system }: Exalt): HeldSkill[] =>
  Object.entries(system.skills)
    .map(([id, data]) => held(id, data))
    .sort((a, b) => SKILL_KEYS.indexOf(a.skill) - SKILL_KEYS.indexOf(b.skill));

/** By its id, or else the best topic of an open skill. A topic since deleted counts as untrained Lore. */
export function findSkill(actor: Exalt, id: string): HeldSkill {
  const { skills } = actor.system;
  const row = skills[id];
  if (row) return held(id, row);
  const topics = Object.entries(skills).filter(([, data]) => data.skill === id);
  const [best] = topics.sort(([, a], [, b]) => b.rating - a.rating);
  return best ? held(...best) : held(id, untrained(SKILL_KEYS.find((skill) => skill === id) ?? "lore"));
}

const skillPart = ({ label, rating }: HeldSkill): Part => ({ label, dice: rating });

/** Essence + a skill, with no excellency dice. */
export function castingBasis(actor: Exalt, skillId: string) {
  const skill = findSkill(actor, skillId);
  const essence = { label: say("EH.Worx.Sheet.Essence"), dice: actor.system.essence };
  return { parts: [essence, skillPart(skill)], use: "casting", skill: skill.skill } satisfies Partial<Action>;
}

function channelling(actor: Exalt): Action[] {
  return Object.entries(actor.system.castings).flatMap(([casting, { name, skill }]) =>
    (["ten", "calm"] as const).map((task) => ({
      ...castingBasis(actor, skill),
      id: `channel:${casting}-${task}`,
      label: say(`EH.Worx.Casting.Channel.${task}`, { name }),
      img: iconPath("magic-swirl"),
      task,
      casting,
    })),
  );
}

function actionsOf(actor: Exalt, powers: Powers, standIn = ""): Action[] {
  const form = wornForm(actor);
  const { stats } = form ?? actor.system;
  const statPart = (stat: Stat): Part => ({
    label: say(`EH.Worx.Stat.${stat}`),
    dice: stats[stat],
  });
  const basis = (id: string, usual?: Stat) => {
    const skill = findSkill(actor, id);
    const stat = STATS.find((key) => key === standIn) ?? usual ?? SKILLS[skill.skill];
    const { excellency } = skill;
    return {
      parts: [statPart(stat), skillPart(skill)],
      stat,
      skill: skill.skill,
      use: USES[skill.skill],
      excellency,
      ...(form?.skills.includes(skill.skill) && { knack: { label: form.item.name, dice: form.knack } }),
    };
  };
  const skills = skillsOf(actor).map(({ id, label }): Action => {
    const role = id === "dodge" || id === "parry" ? "defence" : "other";
    return { ...basis(id), id: `skill:${id}`, label, role };
  });
  const unarmed: Action = {
    ...basis("fight"),
    id: "attack:unarmed",
    label: say(powers.hasNaturalWeapon ? "EH.Worx.Combat.Natural" : "EH.Worx.Combat.Unarmed"),
    img: iconPath("punch"),
    role: "attack",
    weapon: plainWeapon(powers.hasNaturalWeapon ? "killing" : "shock"),
    ...(form?.arms && { label: form.arms, img: form.item.img, weapon: form.damage }),
  };
  const inHand = form?.hasHands === false ? [] : itemsOf(actor, WorxWeapon);
  const weapons = inHand.map(({ id, name, img, system }): Action => {
    const { damage: weapon, ranged } = system;
    const range = ranged ? system.range : undefined;
    const rolled = basis("fight", ranged ? "coordination" : undefined);
    return { ...rolled, id: `attack:${id}`, label: name, img, role: "attack", weapon, range, isHeld: true };
  });
  const maneuvers = (Object.entries(LONE_MANEUVERS) as [ManeuverKey, Skill][])
    .filter(([key]) => MANEUVERS[key].lotus <= powers.lotus)
    .map(([maneuver, skill]) => loneManeuver(maneuver, basis(skill)));
  const task = (name: "rest" | "treat", skill: Skill): Action => {
    return { ...basis(skill), id: `task:${name}`, label: say(`EH.Worx.Task.${name}`), task: name };
  };
  return [
    ...conjuredWeapons(actor.system, (stat) => basis("fight", stat)),
    ...weapons,
    unarmed,
    ...maneuvers,
    ...channelling(actor),
    ...skills,
    task("rest", "vigor"),
    task("treat", "medicine"),
    ...drainActions(actor, basis),
    ...shiftActions(actor, basis("vigor")),
    ...resisting(basis("integrity")),
    ...STATS.map((stat) => ({
      id: `stat:${stat}`,
      label: statPart(stat).label,
      parts: [statPart(stat)],
      stat,
    })),
  ];
}

export function exaltFighter(actor: Exalt): Fighter {
  const powers = heldPowers(actor);
  const { lotus, techniques, extraStuntDice } = powers;
  return {
    actor,
    essence: actor.system.essence,
    lotus,
    woundPenalty: healthOfActor(actor).penalty,
    techniques,
    extraStuntDice,
    actions: (stat) => actionsOf(actor, powers, stat),
  };
}
