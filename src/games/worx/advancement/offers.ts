/** What XP buys: points of traits, and ranks of paths. */
import { buyActions } from "../../../common/buying/browser.ts";
import { buy, buyInBuilder, postPurchase } from "../../../common/buying/buy.ts";
import { xpShortfall } from "../../../common/buying/prices.ts";
import type { Offer, Shop } from "../../../common/buying/shop.ts";
import { balanceOf } from "../../../common/ledger/rules/ledger.ts";
import { factLine, say } from "../../../documents/language.ts";
import { applyDirectly } from "../../../rolls/out-of-play.ts";
import { confirm } from "../../../ui/dialogs.ts";
import { paragraph } from "../../../ui/rich-text.ts";
import type { Actions, Page } from "../../../ui/view.ts";
import { keyOf, trade } from "../changes/purchases.ts";
import type { Exalt } from "../models/exalt.ts";
import { isOpenTo } from "../rules/access.ts";
import { progressIn, stepsOf, type Character } from "../rules/character.ts";
import { GROUPS, type Discipline, type Group } from "../rules/discipline.ts";
import { idOf, offerFor, openExcellencies, ratingOf, traitOf, type Trait } from "../rules/prices.ts";
import * as purchases from "../rules/purchases.ts";
import { motesFor } from "../rules/techniques.ts";
import { OPEN_SKILLS, SKILL_KEYS, STATS } from "../rules/traits.ts";
import { rememberingGrants } from "../rules/vitals.ts";
import { traitName, violationText } from "../words.ts";
import { tagsOf } from "./paths/rank-summary.ts";
import { isBuilding, isUnedited, onOffer, shopFor, type Shop as Stock } from "./shop.ts";

export interface Point extends Offer {
  trait: Trait;
  rating: number;
  /** What the ledger calls the trait. */
  name: string;
}

export const offerId = (trait: Trait, rating: number): string => `${idOf(trait)}:${rating}`;

interface KnownTerms {
  buyer: Character;
  balance: number;
  byId: Map<string, ReturnType<typeof offerFor>>;
}

/** A rank's terms are asked for again by each rank above it. A stock is made afresh for each drawing and each click. */
const knownTerms = new WeakMap<Stock, KnownTerms>();

function knownFor(stock: Stock): KnownTerms {
  const { character } = stock;
  const known: KnownTerms = knownTerms.get(stock) ?? {
    buyer: rememberingGrants(character),
    balance: balanceOf(character.ledger),
    byId: new Map(),
  };
  knownTerms.set(stock, known);
  return known;
}

function termsFor(stock: Stock, trait: Trait, rating: number) {
  const { buyer, byId } = knownFor(stock);
  const id = offerId(trait, rating);
  const terms = byId.get(id) ?? offerFor(buyer, trait, rating);
  byId.set(id, terms);
  return terms;
}

/** All the points that bring a trait up to a rating. */
export function pointOffer(stock: Stock, trait: Trait, rating: number): Point {
  const { character, items } = stock;
  const held = ratingOf(character, trait);
  const points = Array.from({ length: rating - held }, (_, more) => termsFor(stock, trait, held + more + 1));
  const price = points.reduce((sum, point) => sum + point.price, 0);
  const name = traitName(character, trait);
  const item = trait.of === "path" ? items.get(trait.key) : undefined;
  return {
    ...{ id: offerId(trait, rating), trait, rating, name, price, item, img: item?.img },
    label: say("EH.Ledger.Point", { name, rating }),
    category: say("EH.Worx.Tab.traits"),
    violations: [...new Set(points.flatMap(({ violations }) => violations.map(violationText)))],
    shortfall: xpShortfall(price, knownFor(stock).balance),
    ways: game.user.isGM ? [{ id: "free", label: say("EH.Worx.Sheet.Free") }] : [],
  };
}

/** Within a group, the paths that fewest may take come first: a Solar's own before the one that all Exalts share. */
export const inOrder = (paths: Discipline[]) =>
  paths.toSorted(
    (a, b) =>
      GROUPS.indexOf(a.group) - GROUPS.indexOf(b.group) ||
      a.openTo.length - b.openTo.length ||
      a.name.localeCompare(b.name),
  );

const shelfName = ({ group, family }: Discipline) =>
  say(group === "restricted" && family ? `EH.Worx.Family.${family}` : `EH.Worx.Group.${group}`);

function rankOffers(stock: Stock, path: Discipline): Point[] {
  const trait = { of: "path", key: path.key } as const;
  const { ranks, forced } = progressIn(stock.character, path.key);
  return stepsOf(path).flatMap((step) => {
    const { number, rank } = step;
    if (rank.unwritten && number > ranks) return [];
    const offer = pointOffer(stock, trait, number);
    const earlier = say("EH.Worx.Lock.Path", { path: path.name, amount: number - 1 });
    const needed = rank.requires.filter(({ kind }) => kind === "path");
    return {
      ...offer,
      category: say(`EH.Worx.Group.${path.group}`),
      group: shelfName(path),
      // A purchase and a macro's list read neither of these.
      get facts() {
        return [factLine(rank.name, ...tagsOf(step, motesFor(step, forced)))];
      },
      get text() {
        const when = rank.when && say("EH.Worx.Path.When", { when: rank.when });
        return [rank.text, when, rank.ours ? say("EH.Worx.Path.OursHint") : ""].map(paragraph).join("");
      },
      violations: [...new Set(number > ranks + 1 ? [earlier, ...offer.violations] : offer.violations)],
      isOwned: number <= ranks,
      prerequisites: [
        offerId(trait, number - 1),
        ...needed.map(({ label, amount }) => offerId({ of: "path", key: label }, amount)),
      ],
    };
  });
}

/** Every rank of the paths in some groups that the character has, or that their type may take. */
export const pathOffers = (stock: Stock, groups: readonly Group[] = GROUPS): Point[] =>
  inOrder(stock.character.disciplines)
    // An anima effect is never bought: it comes with the caste.
    .filter((path) => groups.includes(path.group) && path.group !== "anima")
    .filter((path) => progressIn(stock.character, path.key).ranks || isOpenTo(path, stock.character.kind))
    .flatMap((path) => rankOffers(stock, path));

function traitsOnOffer(character: Character): Trait[] {
  const plain = SKILL_KEYS.filter((skill) => !OPEN_SKILLS.includes(skill));
  const skills = [...new Set([...plain, ...Object.keys(character.skills)])];
  const trained = skills.filter((key) => character.skills[key]?.rating);
  return [
    { of: "essence" },
    ...STATS.map((key): Trait => ({ of: "stat", key })),
    ...skills.map((key): Trait => ({ of: "skill", key })),
    ...openExcellencies(character).flatMap((type) =>
      trained.map((key): Trait => ({ of: "excellency", key, type })),
    ),
  ];
}

export default {
  async offers(actor) {
    const stock = await shopFor(actor);
    const next = (trait: Trait) => pointOffer(stock, trait, ratingOf(stock.character, trait) + 1);
    return [...traitsOnOffer(stock.character).map(next), ...pathOffers(stock)];
  },

  grant(actor, { trait, rating, name, label, img, item }, { way, hasLeave }) {
    const source = item && item.parent !== actor ? item.uuid : "";
    const terms = { trait: idOf(trait), rating, name, source, hasLeave, isFree: way === "free" };
    return { title: label, img, change: trade.on(actor.uuid, { ...terms, at: Date.now() }) };
  },
} satisfies Shop<Exalt, Point>;

async function refund(
  page: Page<Exalt>,
  { character }: Stock,
  { trait, rating, name, label, img }: Point,
  leaves: string,
) {
  const actor = page.subject;
  const change = trade.on(actor.uuid, { trait: idOf(trait), rating, name, isRefund: true, leaves });
  if (isBuilding(page)) return applyDirectly(actor, [change]);
  const amount = -purchases.trade(character, { trait, rating, name, at: 0 });
  if (await confirm(actor.name, say("EH.Worx.Sheet.RefundQuestion", { name, rating, amount })))
    await postPurchase(actor, { title: label, img, change });
}

export const shopActions: Actions<Exalt> = {
  ...buyActions,

  /** Brings the trait whose id is in `data-field` up or down to the rating in `data-value`. */
  async trade(page, { field = "", value }) {
    const actor = page.subject;
    const trait = traitOf(field);
    if (!trait) return;
    const stock = await shopFor(actor);
    const offer = pointOffer(stock, trait, Number(value));
    const rise = offer.rating - ratingOf(stock.character, trait);
    const item = trait.of === "path" && !offer.rating ? stock.items.get(trait.key) : undefined;
    if (rise < 0)
      await refund(page, stock, offer, item && isUnedited(item, await onOffer()) ? keyOf(item) : "");
    else if (rise && isBuilding(page)) await buyInBuilder(actor, offer);
    else if (rise) await buy(actor, offer, { way: game.user.isGM && page.state.isFree ? "free" : undefined });
  },
};
