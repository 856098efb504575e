/** The pages of the builder. Most are the sheet's own panels in edit mode. */
import figures from "#templates/games/second/builder/figures.hbs";
import nature from "#templates/games/second/builder/nature.hbs";
import principleEntry from "#templates/games/second/builder/principle.hbs";
import attributes from "#templates/games/second/sheets/attributes.hbs";
import traitList from "#templates/games/second/sheets/trait-list.hbs";
import { Armour, Weapon } from "../../../common/gear/models/gear.ts";
import { lineSummary } from "../../../common/gear/sheets/figures.ts";
import { factLine } from "../../../common/holder/amounts.ts";
import { renderHoldings } from "../../../common/holdings/panel.ts";
import { Principle } from "../../../common/principles/models/principle.ts";
import { Style } from "../../../common/styles/models/style.ts";
import { abilityNames } from "../../../common/styles/words.ts";
import { say } from "../../../documents/language.ts";
import { lacking, lacksText } from "../advancement/eligibility.ts";
import { offeredTo } from "../advancement/offers.ts";
import { openBuilder, type BuilderPage } from "../builder/builder.ts";
import { renderShelf } from "../builder/shelf.ts";
import type { Exalt } from "../models/exalt.ts";
import { Background, Charm, Spell } from "../models/items.ts";
import { BUDGET_KEYS, type Account } from "../rules/creation.ts";
import { POOLS } from "../rules/motes.ts";
import { KINDS } from "../rules/traits.ts";
import { circleName, costText, minsText } from "../words.ts";
import { charmsPanel, renderCharms } from "./charms.ts";
import { figuresOf, whyPool } from "./figures.ts";
import { renderForms } from "./forms.ts";
import { charmWorkings } from "./items/charm.ts";
import { meansPanel, renderMeans } from "./means.ts";
import { EMBLEMS, natureOf } from "./nature.ts";
import { abilityRows, attributeGroups, soulRows, traitsPanel, virtueRows } from "./traits.ts";

const wideList = (heading: string, rows: ReturnType<typeof virtueRows | typeof soulRows>) =>
  traitList({ heading: say(heading), rows, isWide: true });

const spentOf = ({ allowed, left }: Account) =>
  say("EH.Second.Builder.Of", { taken: allowed - left, allowed });

const glossed = <Row extends { key: string }>(row: Row) => ({
  ...row,
  gloss: say(`EH.Second.Builder.Gloss.${row.key}`),
});

function firstSentence(html: string): string {
  const { textContent } = new DOMParser().parseFromString(html, "text/html").body;
  const [first] = new Intl.Segmenter(game.i18n.lang, { granularity: "sentence" }).segment(textContent.trim());
  return first?.segment ?? "";
}

/** What the choices so far come to. */
function renderFigures(actor: Exalt): string {
  const { pools } = actor.system;
  const motes = POOLS.filter((id) => pools[id].max).map((id) => ({
    id,
    label: say(`EH.Second.Motes.Pool.${id}`),
    value: pools[id].max,
    why: whyPool(actor, id),
  }));
  return figures({ figures: [...motes, ...figuresOf(actor)] });
}

const pages: Record<string, BuilderPage> = {
  nature: ({ subject, state }, { budget }) =>
    nature({
      ...natureOf(subject),
      name: subject.name,
      kinds: KINDS.map((id) => ({
        id,
        img: EMBLEMS[id],
        label: say(`EH.Second.Kind.${id}`),
        hint: say(`EH.Second.Builder.Kind.${id}`),
      })),
      isGM: game.user.isGM,
      budgets:
        state.budgets &&
        BUDGET_KEYS.map((id) => ({ id, value: budget[id], label: say(`EH.Second.Builder.Budget.${id}`) })),
    }),

  attributes(page, tally) {
    const groups = attributeGroups(page).map(({ id, label, rows }) => {
      const account = tally.groups.find(({ group }) => group === id);
      return { label, rows: rows.map(glossed), budget: account && spentOf(account) };
    });
    return attributes({ groups }) + renderFigures(page.subject);
  },

  abilities(page, { accounts }) {
    const rows = page.subject.system.isClassic ? abilityRows(page) : abilityRows(page).map(glossed);
    const heading = say("EH.Second.Builder.Ratings");
    return traitList({ heading, rows, budget: spentOf(accounts.abilities) }) + renderFigures(page.subject);
  },

  async styles(page) {
    const styles = await offeredTo(page.subject, "style", Style);
    const offers = styles.map((item) => ({ item, facts: [abilityNames(item.system.abilities)] }));
    return renderShelf(page, await renderHoldings(page, ["styles"]), offers);
  },

  async principles(page) {
    const virtues = virtueRows(page);
    const principles = await offeredTo(page.subject, "principle", Principle);
    const offers = principles
      .filter(({ system }) => !system.survival && !system.fleeting)
      .map((item) => ({ item, facts: [say("EH.Second.Builder.Rated", { rating: item.system.rating })] }));
    const held = [
      virtues.length ? wideList("EH.Second.Builder.Account.virtues", virtues) : "",
      principleEntry({ text: page.state.principle }),
      await renderHoldings(page, ["principles"]),
    ];
    return renderShelf(page, held.join(""), offers);
  },

  async backgrounds(page) {
    const backgrounds = await offeredTo(page.subject, "background", Background);
    const offers = backgrounds.map((item) => ({ item, facts: [firstSentence(item.system.description)] }));
    return renderShelf(page, await renderMeans(page), offers);
  },

  async gear(page) {
    const { subject } = page;
    const gear = [
      ...(await offeredTo(subject, "weapon", Weapon)),
      ...(await offeredTo(subject, "armour", Armour)),
    ];
    const offers = gear.map((item) => ({ item, facts: [lineSummary(item, subject.system.kind)] }));
    return renderShelf(page, await renderHoldings(page, ["gear"]), offers);
  },

  async charms(page) {
    const lacks = lacking(page.subject);
    const charms = (await offeredTo(page.subject, "charm", Charm)).map((item) => ({
      item,
      facts: [
        factLine(minsText(item.system), costText(item.system.cost)),
        factLine(...charmWorkings(item.system)),
      ],
      lacks: lacksText(lacks(item.system)),
    }));
    const spells = await offeredTo(page.subject, "spell", Spell);
    const offers = [...charms, ...spells.map((item) => ({ item, facts: [circleName(item.system)] }))];
    return renderShelf(page, await renderCharms(page), offers);
  },

  forms: (page) => renderForms(page, { picksImages: false }),

  finish: (page) => wideList("EH.Second.Builder.Ratings", soulRows(page)) + renderFigures(page.subject),
};

export const buildCharacter = (actor: Exalt): Promise<void> =>
  openBuilder(actor, {
    pages,
    actions: { ...traitsPanel.actions, ...charmsPanel.actions, ...meansPanel.actions },
    drop: charmsPanel.drop,
  });
