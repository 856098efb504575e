/** A character or a mob as sections, to be shared. */
import type { Entry, Profile, Rating } from "../../../common/export/rules/profile.ts";
import {
  entryOf,
  experienceNote,
  gauge,
  holdingSections,
  storySection,
} from "../../../common/export/sections.ts";
import { factLine, say } from "../../../documents/language.ts";
import { itemsOf } from "../../../documents/models.ts";
import { isExaltActor, type Exalt, type Mob } from "../models/actors.ts";
import { WorxArmour, WorxWeapon } from "../models/gear.ts";
import { WorxShape } from "../models/shape.ts";
import { WorxSpell } from "../models/spell.ts";
import { commitmentTo, type SkillData } from "../rules/character.ts";
import { PASSIONS, STATS } from "../rules/traits.ts";
import { armourText, groupName, joined, skillName, titleOf, weaponText, withTopic } from "../words.ts";

const diceOf = ({ excellency }: SkillData): string =>
  joined(
    Object.entries(excellency).map(
      ([type, dice]) => dice && say("EH.Export.ExcellencyDice", { dice, type: say(`EH.Worx.Kind.${type}`) }),
    ),
  );

const skillsOf = ({ system }: Exalt): Rating[] =>
  Object.values(system.skills)
    .map((skill) => ({ label: skillName(skill), rating: skill.rating, note: diceOf(skill) }))
    .filter(({ rating, note }) => rating || note)
    .sort((a, b) => a.label.localeCompare(b.label));

const pathsOf = ({ system }: Exalt): Entry[] =>
  system.disciplines
    .map((path) => ({ path, rating: commitmentTo(system, path) }))
    .filter(({ rating }) => rating)
    .map(({ path, rating }) => ({
      name: path.name,
      rating,
      facts: groupName(path),
      paragraphs: path.ranks
        .slice(0, rating)
        .map(({ name, text }, index) => `${index + 1}: ${name ? withTopic(name, text) : text}`),
    }));

function exaltProfile(exalt: Exalt): Profile {
  const { system } = exalt;
  const gear = [
    ...itemsOf(exalt, WorxWeapon).map((weapon) => entryOf(weapon, weaponText(weapon.system.damage))),
    ...itemsOf(exalt, WorxArmour).map((armour) => entryOf(armour, armourText(armour.system))),
  ];
  return {
    subtitle: titleOf(system),
    sections: [
      {
        heading: say("EH.Export.Figures"),
        figures: [
          { label: say("EH.Worx.Sheet.Essence"), value: system.essence },
          gauge(say("EH.Worx.Sheet.Motes"), system.motes),
          gauge(say("EH.Screen.Bar.health"), system.bars.health),
          { label: say("EH.Worx.Curse.AllTics"), value: system.curseTics || "" },
        ],
      },
      {
        heading: say("EH.Export.Stats"),
        ratings: STATS.map((stat) => ({ label: say(`EH.Worx.Stat.${stat}`), rating: system.stats[stat] })),
      },
      { heading: say("EH.Worx.Tab.skills"), ratings: skillsOf(exalt) },
      {
        heading: say("EH.Worx.Sheet.Passions"),
        notes: PASSIONS.map((id) => ({ label: say(`EH.Worx.Passion.${id}`), text: system.passions[id] })),
      },
      {
        heading: say("EH.Worx.Sheet.Problems"),
        paragraphs: Object.values(system.problems).map(({ text }) => text),
      },
      { heading: say("EH.Worx.Tab.paths"), entries: pathsOf(exalt) },
      {
        heading: say("EH.Worx.Tab.shapes"),
        entries: itemsOf(exalt, WorxShape).map((shape) =>
          entryOf(shape, say(`EH.Worx.Shape.Kind.${shape.system.kind}`)),
        ),
      },
      {
        heading: say("EH.Worx.Tab.magic"),
        entries: itemsOf(exalt, WorxSpell).map((spell) => {
          const { magic, damage, rank } = spell.system;
          return entryOf(spell, factLine(say(`EH.Worx.Magic.${magic}`), weaponText(damage)), rank);
        }),
      },
      ...holdingSections(exalt, gear),
      storySection(system.description, [
        { label: say("EH.Worx.Sheet.Anima"), text: system.anima },
        experienceNote(system.ledger),
      ]),
    ],
  };
}

const mobProfile = ({ system }: Mob): Profile => ({
  subtitle: say("TYPES.Actor.worx-mob"),
  sections: [
    {
      heading: say("EH.Export.Figures"),
      figures: [
        { label: say("EH.Worx.Mob.Threat"), value: system.threat },
        gauge(say("EH.Export.Members"), system.members),
        { label: say("EH.Worx.Stat.sense"), value: system.sense },
      ],
    },
    { heading: say("EH.Export.Gear"), paragraphs: [factLine(system.arms, weaponText(system.damage))] },
    storySection(system.description),
  ],
});

export default (actor: Exalt | Mob): Profile =>
  isExaltActor(actor) ? exaltProfile(actor) : mobProfile(actor);
