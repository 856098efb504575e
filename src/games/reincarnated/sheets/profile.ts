/** An Exalt or a foe as sections, to be shared. */
import type { Figure, Profile, Section } from "../../../common/export/rules/profile.ts";
import {
  clockSection,
  entryOf,
  experienceNote,
  gauge,
  holdingSections,
  storySection,
} from "../../../common/export/sections.ts";
import { factLine, say } from "../../../documents/language.ts";
import { itemsOf, type ActorWith, type GameActor } from "../../../documents/models.ts";
import { projectClock } from "../changes/projects.ts";
import { isExalt } from "../models/beings.ts";
import { characterOf, intimaciesOf } from "../models/character.ts";
import { valuesOf } from "../models/current-values.ts";
import type { Exalt } from "../models/exalt.ts";
import type { Foe } from "../models/foe.ts";
import { GearItem, PowerItem } from "../models/items.ts";
import { shapesOf } from "../models/shapes.ts";
import { featureText } from "../rolling/shapes.ts";
import { MAX_LIMIT } from "../rules/constants.ts";
import { groupOf } from "../rules/groups.ts";
import { DEFENCES } from "../rules/statics.ts";
import { gearFacts, powerFacts, powerKind } from "../words.ts";

function defencesOf(being: GameActor): Figure[] {
  const values = valuesOf(being);
  return (["dv", ...DEFENCES, "initiative"] as const).map((id) => ({
    label: say(`EH.Reincarnated.Value.${id}`),
    value: values[id],
  }));
}

const intimacySection = (being: GameActor): Section => ({
  heading: say("EH.Export.Intimacies"),
  paragraphs: intimaciesOf(being).map(({ text, isMinor }) =>
    isMinor ? `${text} (${say("EH.Reincarnated.Intimacy.Minor")})` : text,
  ),
});

const powerEntries = (being: GameActor) =>
  itemsOf(being, PowerItem).map((power) =>
    entryOf(power, factLine(powerKind(power.system), powerFacts(power.system))),
  );

function traitSections(exalt: Exalt): Section[] {
  const rated = characterOf(exalt, exalt.system).traits.map(
    ({ kind, name, rating, isFavored, specialties }) => ({
      kind,
      label: name,
      rating,
      note: factLine(isFavored && say("EH.Reincarnated.Sheet.Favored"), specialties.join(", ")),
    }),
  );
  return [
    { heading: say("EH.Export.Attributes"), ratings: rated.filter(({ kind }) => kind === "attribute") },
    {
      heading: say("EH.Reincarnated.Tab.abilities"),
      ratings: rated.filter(({ kind }) => kind !== "attribute"),
    },
  ];
}

function exaltProfile(exalt: Exalt): Profile {
  const { system } = exalt;
  const { essence, motes, statics, curse, facts, languages } = system;
  const gear = itemsOf(exalt, GearItem).map((item) => entryOf(item, gearFacts(item.system)));
  return {
    subtitle: factLine(system.exaltation?.name, system.caste),
    sections: [
      {
        heading: say("EH.Export.Figures"),
        figures: [
          { label: say("EH.Reincarnated.Value.essence"), value: essence },
          gauge(say("EH.Reincarnated.Value.health"), system.bars.health),
          gauge(say("EH.Reincarnated.Value.personalMotes"), {
            value: motes.personal,
            max: statics.personalMotes,
          }),
          gauge(say("EH.Reincarnated.Value.peripheralMotes"), {
            value: motes.peripheral,
            max: statics.peripheralMotes,
          }),
          gauge(say("EH.Reincarnated.Value.limit"), { value: system.limit, max: essence && MAX_LIMIT }),
        ],
      },
      ...traitSections(exalt),
      { heading: say("EH.Export.Defences"), figures: defencesOf(exalt) },
      intimacySection(exalt),
      {
        heading: say("EH.Reincarnated.Tab.powers"),
        notes: [{ label: say("EH.Reincarnated.Deed.castePower"), text: system.casteRow?.power ?? "" }],
        entries: powerEntries(exalt),
      },
      {
        heading: say("EH.Reincarnated.Tab.merits"),
        notes: [
          { label: say("EH.Reincarnated.Merit.ResourcesLabel"), text: String(system.resources) },
          { label: say("EH.Reincarnated.Merit.KeystonesLabel"), text: String(system.keystones || "") },
        ],
        entries: system.heldMerits.map(({ item, rating, detail, debt, hook }) => ({
          name: item.name,
          rating,
          facts: factLine(detail, debt && say("EH.Reincarnated.Merit.Debt", { debt })),
          paragraphs: [hook],
        })),
      },
      {
        heading: say("EH.Reincarnated.Shape.Heading"),
        notes: [{ label: say("EH.Reincarnated.Shape.TellLabel"), text: system.tell }],
        entries: shapesOf(exalt).map((shape) =>
          entryOf(shape, factLine(...shape.system.features.map(featureText))),
        ),
      },
      ...holdingSections(exalt, gear),
      clockSection(Object.values(system.projects).map(projectClock)),
      {
        heading: say("EH.Reincarnated.Builder.Step.curse"),
        notes: (["flaw", "trigger", "outburst"] as const).map((part) => ({
          label: say(`EH.Reincarnated.Curse.${part}`),
          text: curse[part],
        })),
      },
      storySection(system.description, [
        { label: say("EH.Reincarnated.Builder.Step.anima"), text: system.banner },
        { label: say("EH.Reincarnated.Story.Facts"), text: factLine(facts.history, facts.accomplishment) },
        { label: say("EH.Reincarnated.Story.Languages"), text: factLine(languages.local, languages.shared) },
        experienceNote(system.ledger),
      ]),
    ],
  };
}

function foeProfile(foe: ActorWith<Foe>): Profile {
  const { concept, isLesser, bars, pools, people, actions: count, description } = foe.system;
  const { magnitude, dice: massed } = groupOf(people);
  return {
    subtitle: factLine(
      isLesser && say("EH.Reincarnated.Foe.Lesser"),
      concept,
      people > 1 && say("EH.Reincarnated.Group.Of", { people, magnitude }),
      count > 1 && say("EH.Reincarnated.Battle.ActionCount", { count }),
    ),
    sections: [
      {
        heading: say("EH.Export.Figures"),
        figures: [gauge(say("EH.Reincarnated.Value.health"), bars.health), ...defencesOf(foe)],
      },
      {
        heading: say("EH.Reincarnated.Foe.Pools"),
        notes: pools.map(({ name, dice, isWeapon, isRanged, damage, quality }) => ({
          label: name,
          text: factLine(
            say("EH.Reincarnated.Roll.Dice", { dice: dice + (isWeapon ? massed : 0) }),
            isWeapon && `${say("EH.Reincarnated.Value.damage")} ${damage}`,
            isRanged && say("EH.Reincarnated.Gear.Ranged"),
            quality && say(`EH.Reincarnated.Effect.${quality}`),
          ),
        })),
      },
      { heading: say("EH.Reincarnated.Tab.powers"), entries: powerEntries(foe) },
      intimacySection(foe),
      storySection(description),
    ],
  };
}

export default (being: Exalt | ActorWith<Foe>): Profile =>
  isExalt(being) ? exaltProfile(being) : foeProfile(being);
