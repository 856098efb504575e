/** A character as sections, to be shared. */
import type { Figure, Profile, Rating, Section } from "../../../common/export/rules/profile.ts";
import {
  clockSection,
  entryOf,
  experienceNote,
  gauge,
  holdingSections,
  noteLine,
  storySection,
} from "../../../common/export/sections.ts";
import { VIRTUES } from "../../../common/principles/rules/principles.ts";
import { factLine, say } from "../../../documents/language.ts";
import { itemsOf, type GameItem } from "../../../documents/models.ts";
import { powerName } from "../changes/anima.ts";
import { labourClock } from "../changes/labours.ts";
import type { Exalt } from "../models/exalt.ts";
import { flawItemOf } from "../models/flaw.ts";
import { Background, charmsIn, charmsOf, combosOf, spellsOf } from "../models/items.ts";
import { AnimalShape } from "../models/soul-items.ts";
import { powerOf } from "../rules/anima.ts";
import { PHYSICAL, ratingIn } from "../rules/forms.ts";
import { POOLS } from "../rules/motes.ts";
import { ATTRIBUTE_GROUPS, LIMIT_BREAK } from "../rules/traits.ts";
import { byLabel, charmNotes, circleName, limitName, spellNotes, titleOf, traitName } from "../words.ts";
import { figuresOf } from "./figures.ts";

function ratingOf({ system }: Exalt, key: string): Rating {
  const note = factLine(
    system.casteTraits.includes(key) && say("EH.Second.Sheet.Caste"),
    system.favoured.includes(key) && say("EH.Second.Sheet.Favoured"),
  );
  return { label: traitName(key), rating: system.dotsIn(key), note };
}

function tracksOf({ system }: Exalt): Figure[] {
  const { pools, capacity, willpower } = system;
  return [
    { label: say("EH.Second.Sheet.Essence"), value: system.essence },
    gauge(say("EH.Second.Sheet.Willpower"), { value: system.willpowerLeft, max: willpower.rating }),
    ...POOLS.map((pool) =>
      gauge(say(`EH.Second.Motes.Pool.${pool}`), { value: pools[pool].value, max: capacity[pool] }),
    ),
    gauge(say("EH.Second.Health.Label"), system.bars.health),
    gauge(limitName(system), { value: system.limit, max: system.hasLimit ? LIMIT_BREAK : 0 }),
  ];
}

const formsOf = ({ system }: Exalt, shapes: GameItem[]): Section => ({
  heading: say("EH.Second.Tab.forms"),
  notes: (system.hasForms ? (["spirit", "war"] as const) : []).map((form) => ({
    label: say(`EH.Second.Form.Name.${form}`),
    text: factLine(
      system.shapes[form].name,
      ...PHYSICAL.map(
        (key) => `${traitName(key)} ${ratingIn(form, key, system.attributes[key], system.shapes)}`,
      ),
      ...(form === "war" ? Object.values(system.forms.war.mutations).map(({ name }) => name) : []),
    ),
  })),
  entries: shapes.map(({ name }) => ({ name })),
});

export default function profileOf(exalt: Exalt): Profile {
  const { system } = exalt;
  const power = powerOf(system);
  const groups = Object.values(ATTRIBUTE_GROUPS);
  return {
    subtitle: titleOf(system),
    sections: [
      { heading: say("EH.Second.Sheet.Soul"), figures: tracksOf(exalt) },
      { heading: say("EH.Export.Attributes"), ratings: groups.flat().map((key) => ratingOf(exalt, key)) },
      {
        heading: say("EH.Second.Sheet.Abilities"),
        ratings: system.abilityKeys.map((key) => ratingOf(exalt, key)).sort(byLabel),
      },
      {
        heading: say("EH.Export.Virtues"),
        ratings: (system.keepsVirtues ? VIRTUES : []).map((virtue) => ({
          label: say(`EH.Principle.Virtue.${virtue}`),
          rating: system.virtues[virtue],
        })),
      },
      { heading: say("EH.Export.Defences"), figures: figuresOf(exalt) },
      ...holdingSections(exalt),
      {
        heading: say("EH.Second.Tab.charms"),
        entries: charmsOf(exalt).map((charm) => entryOf(charm, noteLine(charmNotes(charm.system)))),
      },
      {
        heading: say("EH.Second.Charm.Combos"),
        entries: combosOf(exalt).map((combo) =>
          entryOf(combo, factLine(...charmsIn(combo).map(({ name }) => name))),
        ),
      },
      {
        heading: say("EH.Second.Charm.Spells"),
        entries: spellsOf(exalt).map((spell) =>
          entryOf(spell, factLine(circleName(spell.system), noteLine(spellNotes(spell.system)))),
        ),
      },
      {
        heading: say("EH.Second.Tab.means"),
        notes: [
          { label: say("EH.Second.Hoard.Resources"), text: String(system.wealth.resources || "") },
          { label: say("EH.Second.Hoard.Label"), text: String(system.wealth.hoard || "") },
        ],
        entries: itemsOf(exalt, Background).map(({ name, system: { rating, detail } }) => ({
          name,
          rating,
          facts: detail,
        })),
      },
      formsOf(exalt, itemsOf(exalt, AnimalShape)),
      clockSection(Object.values(system.labours).map(labourClock)),
      storySection(system.description, [
        { label: say("EH.Second.Sheet.Note.motivation"), text: system.motivation },
        { label: say("EH.Second.Sheet.Note.banner"), text: system.banner },
        { label: say("EH.Second.Anima.Label"), text: power ? powerName(power.id) : "" },
        { label: say("TYPES.Item.virtue-flaw"), text: flawItemOf(exalt)?.name ?? "" },
        experienceNote(system.ledger),
      ]),
    ],
  };
}
