/** The tab of Charms, Combos and spells. */
import template from "#templates/games/second/sheets/charms.hbs";
import { rowOf } from "../../../common/holder/rows.ts";
import { plainWord } from "../../../common/text/rules/plain-word.ts";
import { factLine, percent, refusal, say } from "../../../documents/language.ts";
import { has, itemById, itemsOf, type ItemWith } from "../../../documents/models.ts";
import { copyOf } from "../../../documents/writes.ts";
import { makeChanges } from "../../../rolls/intents.ts";
import { announce } from "../../../rolls/notice.ts";
import { trayOf } from "../../../rolls/tray.ts";
import { openSheet } from "../../../ui/common-actions.ts";
import { gainItem } from "../../../ui/item-edits.ts";
import { shortened, type MoreRows } from "../../../ui/long-lists.ts";
import type { Page } from "../../../ui/view.ts";
import { gatesText } from "../advancement/circles.ts";
import { lacking, lacksText, mustBeBought } from "../advancement/eligibility.ts";
import { excellencyName, excellencyTraits, isPattern } from "../advancement/excellencies.ts";
import { endBoon } from "../changes/boons.ts";
import { releaseCharm } from "../changes/character.ts";
import { settleExcellency } from "../changes/excellency.ts";
import { boonText } from "../models/effect-words.ts";
import type { Exalt } from "../models/exalt.ts";
import { Charm, combosOf, Spell, type CharmItem } from "../models/items.ts";
import { isDefence, plainDefenceOf } from "../rolling/charm-defences.ts";
import { chanceToHit } from "../rolling/spell-effects.ts";
import {
  byLabel,
  charmNotes,
  circleName,
  costText,
  ownTraitName,
  spellNotes,
  traitName,
  traitOptions,
} from "../words.ts";
import { charmWorkings } from "./items/charm.ts";
import { comboFacts } from "./items/combo.ts";
import { spellWorkings } from "./items/spell.ts";
import type { Panel } from "./panel.ts";

/** A short list needs no search box. */
const SEARCH_FROM = 12;

/** With more Charms than this, each trait shows its first few. */
const ALL_SHOWN_TO = 60;

/** Says when a card will offer a Charm, so that nobody pays for it here to no effect. */
function whenOffered(charm: Charm): string {
  if (charm.effects.some(({ kind }) => kind === "thirdExcellency"))
    return say("EH.Second.Charm.OfferedAfter");
  return isDefence(charm) || plainDefenceOf(charm) ? say("EH.Second.Charm.OfferedInDefence") : "";
}

async function charmRow(page: Page<Exalt>, item: CharmItem, lacks: string[]) {
  const { type, cost, origin, isUnlearnt } = item.system;
  const row = await rowOf(page, item);
  return {
    ...row,
    facts: factLine(
      type !== "permanent" && costText(cost),
      say(`EH.Second.Charm.Type.${type}`),
      whenOffered(item.system),
      page.subject.system.usedThisScene[item.id] && say("EH.Second.Effects.UsedUp"),
      origin && page.subject.system.kind === "lunar" && say(`EH.Second.Form.Origin.${origin}`),
    ),
    traits: page.editable && isPattern(item.system) && traitOptions(excellencyTraits(page.subject)),
    roll: type !== "permanent" && !isUnlearnt && `charm:${item.id}`,
    notes: row.isOpen && charmNotes(item.system),
    workings: row.isOpen && charmWorkings(item.system),
    faults: [isUnlearnt && say("EH.Second.Charm.Unlearnt"), lacksText(lacks)].filter(Boolean),
  };
}

async function spellRow(page: Page<Exalt>, item: ItemWith<Spell>) {
  const { subject: actor, editing } = page;
  const { system } = item;
  const chance = system.use === "attack" ? await chanceToHit(actor, item, await trayOf(actor)) : undefined;
  return {
    ...(await rowOf(page, item)),
    facts: factLine(
      costText(system.cost),
      circleName(system),
      chance !== undefined && say("EH.Sorcery.ToHit", { chance: percent(chance) }),
    ),
    notes: spellNotes(system),
    workings: spellWorkings(system),
    faults: [
      ...(system.isUnlearnt ? [say("EH.Second.Charm.Unlearnt")] : []),
      ...(editing ? gatesText(actor, system) : []),
    ],
    roll: !system.isUnlearnt && `spell:${item.id}`,
    isSpell: true,
  };
}

async function comboRow(page: Page<Exalt>, item: ReturnType<typeof combosOf>[number]) {
  const { price, ...facts } = comboFacts(item);
  return { ...(await rowOf(page, item)), ...facts, facts: price, roll: `combo:${item.id}` };
}

type Row = Awaited<ReturnType<typeof charmRow | typeof spellRow | typeof comboRow>>;

async function sectionsOf(page: Page<Exalt>) {
  const actor = page.subject;
  const sought = plainWord(page.state.charmSearch ?? "");
  const matches = (...words: string[]) => words.some((word) => plainWord(word).includes(sought));
  const lacks = page.editing ? lacking(actor) : () => [];
  const charms = itemsOf(actor, Charm).filter(
    ({ name, system: { trait, type, keywords } }) =>
      !sought ||
      matches(
        name,
        traitName(trait),
        ownTraitName(actor.system, trait),
        say(`EH.Second.Charm.Type.${type}`),
        ...keywords,
      ),
  );
  const byTrait = [...Map.groupBy(charms, ({ system }) => ownTraitName(actor.system, system.trait))].map(
    ([label, items], _at, groups) => {
      const share = charms.length > ALL_SHOWN_TO ? 1 / groups.length : Infinity;
      const { rows, more } = shortened(page, `charms.${label}`, items, share);
      return {
        label: label || say("EH.Second.Charm.Others"),
        rows: rows.map((item) => charmRow(page, item, lacks(item.system))),
        more,
      };
    },
  );
  const combos = combosOf(actor).filter(({ name }) => matches(name));
  const spells = itemsOf(actor, Spell).filter(({ name }) => matches(name));
  const sections: { label: string; rows: Promise<Row>[]; more?: MoreRows }[] = [
    ...byTrait.sort(byLabel),
    { label: say("EH.Second.Charm.Combos"), rows: combos.map((item) => comboRow(page, item)) },
    { label: say("EH.Second.Charm.Spells"), rows: spells.map((item) => spellRow(page, item)) },
  ];
  const filled = sections.filter(({ rows }) => rows.length);
  return Promise.all(
    filled.map(async ({ label, rows, more }) => ({ label, more, rows: await Promise.all(rows) })),
  );
}

/** Those that no sustained Charm of the character's own accounts for. */
function boonRows({ system: { boons, sustained } }: Exalt) {
  const own = Object.values(sustained).map(({ name }) => name);
  const given = Object.values(boons).filter(({ name }) => !own.includes(name));
  return [...Map.groupBy(given, ({ name }) => name)].map(([name, parts]) => ({
    name,
    text: parts.map(boonText).join("; "),
  }));
}

export const renderCharms = async (page: Page<Exalt>): Promise<string> =>
  template({
    editing: page.editing,
    editable: page.editable,
    search: page.state.charmSearch,
    isSearchable: page.state.charmSearch || itemsOf(page.subject, Charm).length >= SEARCH_FROM,
    boons: boonRows(page.subject),
    sections: await sectionsOf(page),
    sustained: Object.entries(page.subject.system.sustained).map(([id, { name, personal, peripheral }]) => ({
      id,
      name,
      motes: personal + peripheral,
    })),
  });

export const charmsPanel: Panel = {
  render: renderCharms,

  actions: {
    pasteCharms: async ({ subject }) => (await import("./paste.ts")).openCharmPaste(subject),

    async createItem(page, { type = "" }) {
      const system = type === "charm" || type === "spell" ? { isUnlearnt: mustBeBought(page.subject) } : {};
      openSheet(await gainItem(page, { type, name: say(`TYPES.Item.${type}`), system }));
    },

    async chooseTrait({ subject }, { itemId, value: trait }) {
      const item = itemById(subject, itemId);
      if (!item || !trait) return;
      const name = excellencyName(item.name, trait);
      await makeChanges(name, [settleExcellency.on(subject.uuid, { item: item.id, trait, name })]);
    },

    endBoon: ({ subject }, { name = "" }) =>
      announce(subject, { title: name, changes: [endBoon.on(subject.uuid, { name })] }),

    async releaseCharm({ subject }, { id = "" }) {
      const name = subject.system.sustained[id]?.name;
      if (name)
        await announce(subject, { title: name, changes: [releaseCharm.on(subject.uuid, { id, name })] });
    },
  },

  async drop(page, dropped) {
    const { subject } = page;
    if (!(dropped instanceof Item) || dropped.actor === subject) return false;
    if (!has(dropped, Charm) && !has(dropped, Spell)) return false;
    const isKnown = itemsOf(subject, Charm).some(({ name }) => name === dropped.name);
    if (has(dropped, Charm) && !dropped.system.hasKeyword("stackable") && isKnown)
      throw refusal("EH.Second.Charm.Known", { name: dropped.name, actor: subject.name });
    const copy = copyOf(dropped);
    await gainItem(page, { ...copy, system: { ...copy.system, isUnlearnt: mustBeBought(subject) } });
    return true;
  },
};
