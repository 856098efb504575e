/** The pages of the builder. Most are the sheet's own panels in edit mode. */
import figures from "#templates/games/second/builder/figures.hbs";
import nature from "#templates/games/second/builder/nature.hbs";
import principleEntry from "#templates/games/second/builder/principle.hbs";
import shelf from "#templates/games/second/builder/shelf.hbs";
import unplacedDots from "#templates/games/second/builder/unplaced.hbs";
import attributes from "#templates/games/second/sheets/attributes.hbs";
import traitList from "#templates/games/second/sheets/trait-list.hbs";
import { renderBrowser } from "../../../common/buying/browser.ts";
import type { Offer } from "../../../common/buying/shop.ts";
import { Armour, Weapon } from "../../../common/gear/models/gear.ts";
import { lineSummary } from "../../../common/gear/sheets/figures.ts";
import { renderHoldings } from "../../../common/holdings/panel.ts";
import { Principle } from "../../../common/principles/models/principle.ts";
import { Style } from "../../../common/styles/models/style.ts";
import { abilityNames } from "../../../common/styles/words.ts";
import { say } from "../../../documents/language.ts";
import type { GameItem } from "../../../documents/models.ts";
import type { Page } from "../../../ui/view.ts";
import { charmLessons, offeredTo, spellLessons } from "../advancement/offers.ts";
import { openBuilder, type BuilderPage } from "../builder/builder.ts";
import type { Exalt } from "../models/exalt.ts";
import { Background } from "../models/items.ts";
import { BUDGET_KEYS, type Account } from "../rules/creation.ts";
import { POOLS } from "../rules/motes.ts";
import { KINDS } from "../rules/traits.ts";
import { charmsPanel, renderCharms } from "./charms.ts";
import { figuresOf, whyPool } from "./figures.ts";
import { renderForms } from "./forms-tab.ts";
import { formsPanel } from "./forms.ts";
import { meansPanel, renderMeans } from "./means.ts";
import { EMBLEMS, natureOf } from "./nature.ts";
import { renderFlaw } from "./soul/flaw.ts";
import { soulPanel } from "./soul/panel.ts";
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

const offerOf = (item: GameItem & { system: { description: string } }, fact: string): Offer => ({
  ...{ item, id: `item:${item.uuid}`, label: item.name, img: item.img, text: item.system.description },
  ...{ category: say<string>(`TYPES.Item.${item.type}`), facts: [fact], price: 0, violations: [] },
});

/** `held` is the HTML of what the character has so far, which stands beside the browser. */
async function renderShelf(page: Page<Exalt>, held: string, offers: () => Promise<Offer[]>) {
  const id = page.state.step ?? "";
  return shelf({ held, browser: await renderBrowser(page, { id, offers, isBuilder: true, isFree: true }) });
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

  styles: async (page) =>
    renderShelf(page, await renderHoldings(page, ["styles"]), async () =>
      (await offeredTo(page.subject, "style", Style)).map((item) =>
        offerOf(item, abilityNames(item.system.abilities)),
      ),
    ),

  async principles(page) {
    const virtues = virtueRows(page);
    const held = [
      virtues.length ? wideList("EH.Second.Builder.Account.virtues", virtues) : "",
      principleEntry({ text: page.state.principle }),
      await renderHoldings(page, ["principles"]),
    ];
    return renderShelf(page, held.join(""), async () =>
      (await offeredTo(page.subject, "principle", Principle))
        .filter(({ system }) => !system.survival && !system.fleeting)
        .map((item) => offerOf(item, say("EH.Second.Builder.Rated", { rating: item.system.rating }))),
    );
  },

  backgrounds: async (page) =>
    renderShelf(page, await renderMeans(page), async () =>
      (await offeredTo(page.subject, "background", Background)).map((item) =>
        offerOf(item, firstSentence(item.system.description)),
      ),
    ),

  gear: async (page) =>
    renderShelf(page, await renderHoldings(page, ["gear"]), async () =>
      [
        ...(await offeredTo(page.subject, "weapon", Weapon)),
        ...(await offeredTo(page.subject, "armour", Armour)),
      ].map((item) => offerOf(item, lineSummary(item, page.subject.system.kind))),
    ),

  charms: async (page) =>
    renderShelf(page, await renderCharms(page), async () => [
      ...(await charmLessons(page.subject)),
      ...(await spellLessons(page.subject)),
    ]),

  forms: (page) => renderForms(page, { picksImages: false }),

  finish: async (page, { unplaced }) =>
    wideList("EH.Second.Builder.Ratings", soulRows(page)) +
    renderFigures(page.subject) +
    (await renderFlaw(page, { isBuilder: true })) +
    unplacedDots({ unplaced, isTraded: page.subject.system.tradesDots }),
};

export const buildCharacter = (actor: Exalt): Promise<void> =>
  openBuilder(actor, {
    pages,
    actions: {
      ...traitsPanel.actions,
      ...charmsPanel.actions,
      ...meansPanel.actions,
      ...formsPanel.actions,
      ...soulPanel.actions,
    },
    drop: charmsPanel.drop,
  });
