/** The sections that every game's characters have. */
import { factLine, say } from "../../documents/language.ts";
import { itemsOf, type GameActor, type GameItem } from "../../documents/models.ts";
import { countText } from "../clocks/drawing.ts";
import type { Clock } from "../clocks/rules/clock.ts";
import { gearHeldBy } from "../gear/models/carried.ts";
import { Hearthstone, Material } from "../gear/models/gear.ts";
import { artifactIn, powersIn, type GearItem } from "../gear/models/held.ts";
import { charmFacts, gearFacts, powerText } from "../gear/sheets/details.ts";
import { lineSummary, weaponTags } from "../gear/sheets/figures.ts";
import { bearerOf } from "../holder/models/state.ts";
import { totalsOf, type Ledger } from "../ledger/rules/ledger.ts";
import { principlesOf } from "../principles/models/held.ts";
import { principleFacts } from "../principles/sheets/facts.ts";
import { Style } from "../styles/models/style.ts";
import { bonusRows, fluencyName, styleNotes } from "../styles/sheets/details.ts";
import { MAX_RANK } from "../styles/rules/style.ts";
import { abilityNames, bonusText } from "../styles/words.ts";
import { hasGrimoire } from "../summoning/models/fields.ts";
import { paragraphsOf } from "./prose.ts";
import type { Entry, Figure, Note, Section } from "./rules/profile.ts";

type Described = Pick<GameItem, "name"> & { system: { description: string } };

export const entryOf = ({ name, system }: Described, facts = "", rating?: number): Entry => ({
  name,
  rating,
  facts,
  paragraphs: paragraphsOf(system.description),
});

export const noteLine = (notes: Note[]): string =>
  factLine(...notes.map(({ label, text }) => `${label}: ${text}`));

/** "4 / 7". Blank where there is nothing to have. */
export const gauge = (label: string, bar?: { value: number; max: number }): Figure => ({
  label,
  value: bar?.max ? `${bar.value} / ${bar.max}` : "",
});

export const storySection = (description: string, notes: Note[] = []): Section => ({
  heading: say("EH.Export.Story"),
  notes,
  paragraphs: paragraphsOf(description),
});

export function experienceNote(ledger: Ledger): Note {
  const { earned, spent, balance } = totalsOf(ledger);
  const text = earned || spent ? say("EH.Export.Experience", { earned, spent, balance }) : "";
  return { label: say("EH.Ledger.Title"), text };
}

export const clockSection = (clocks: Clock[]): Section => ({
  heading: say("EH.Export.UnderWay"),
  notes: clocks.map((clock) => ({ label: clock.name, text: countText(clock) })),
});

/** What an artifact withholds from its bearer is not theirs to tell. */
function gearEntry(item: GearItem, actor: GameActor): Entry {
  const { treatment, exalt } = bearerOf(actor) ?? {};
  const artifact = artifactIn(item);
  const powers = artifact && treatment?.attunesGear ? powersIn(artifact) : [];
  const charms = artifact && treatment?.usesGearFigures ? Object.values(artifact.charms) : [];
  const figures = treatment?.usesGearFigures && factLine(lineSummary(item, exalt), ...weaponTags(item));
  const entry = entryOf(item, factLine(gearFacts(item), figures), artifact?.rating);
  return {
    ...entry,
    paragraphs: [
      ...(entry.paragraphs ?? []),
      ...(treatment?.usesGearFigures ? [] : (artifact?.qualities ?? [])),
      ...powers
        .filter((power) => !("withheld" in power && power.withheld))
        .map((power) => `${power.name}: ${paragraphsOf(powerText(power)).join(" ")}`),
      ...charms
        .filter(({ withheld }) => !withheld)
        .map((charm) => `${charm.name} (${noteLine(charmFacts(charm))}): ${charm.description}`),
    ],
  };
}

/** Principles, Styles, languages, the grimoire and gear. `ownGear` is that of the game's own kinds. */
export function holdingSections(actor: GameActor, ownGear: Entry[] = []): Section[] {
  const { style: styles = [], language: languages = [] } = Object.groupBy(
    itemsOf(actor, Style),
    ({ system }) => system.kind,
  );
  return [
    {
      heading: say("EH.Principle.Heading"),
      entries: principlesOf(actor).map((principle) => ({
        name: principle.name,
        rating: principle.rating,
        facts: principleFacts(principle),
      })),
    },
    {
      heading: say("EH.Style.Heading"),
      entries: styles.map(({ name, system }) => ({
        name,
        rating: system.rank,
        facts: factLine(abilityNames(system.abilities), noteLine(styleNotes(system))),
        paragraphs: bonusRows(system).flatMap((bonus) =>
          bonus.isLocked ? [] : `${bonus.rank}: ${bonusText(bonus)}`,
        ),
      })),
    },
    {
      heading: say("EH.Style.Language.Heading"),
      notes: languages.map(({ system }) => ({
        label: system.title,
        text: system.language.native
          ? say("EH.Style.Language.Native")
          : fluencyName(Math.min(system.rank, MAX_RANK)),
      })),
    },
    {
      heading: say("EH.Export.Grimoire"),
      entries: Object.values(hasGrimoire(actor) ? actor.system.grimoire : {}).map((page) => ({
        name: page.name,
        facts: factLine(page.epithet, ...page.figures),
        paragraphs: [page.drawback],
      })),
    },
    {
      heading: say("EH.Export.Gear"),
      entries: [
        ...ownGear,
        ...gearHeldBy(actor).map((item) => gearEntry(item, actor)),
        ...itemsOf(actor, Hearthstone).map((stone) =>
          entryOf(stone, factLine(say("TYPES.Item.hearthstone"), stone.system.aspect), stone.system.rating),
        ),
        ...itemsOf(actor, Material).map((item) => entryOf(item, say("TYPES.Item.material"))),
      ],
    },
  ];
}
