/** What XP, Resources and Keystones buy. */
import { xpShortfall } from "../../../common/buying/prices.ts";
import type { Offer, Shop } from "../../../common/buying/shop.ts";
import { balanceOf } from "../../../common/ledger/rules/ledger.ts";
import { plainWord } from "../../../common/text/rules/plain-word.ts";
import { factLine, refusal, say } from "../../../documents/language.ts";
import { catalogue } from "../../../documents/lookup.ts";
import { itemsOf, type ItemWith } from "../../../documents/models.ts";
import { iconPath } from "../../../documents/system-id.ts";
import type { Change } from "../../../rolls/change.ts";
import { ask } from "../../../ui/dialogs.ts";
import { acquire, learn, raise, specialise } from "../changes/purchases.ts";
import { characterOf, powerOf, violationText } from "../models/character.ts";
import type { Exalt } from "../models/exalt.ts";
import { MeritItem, PowerItem } from "../models/items.ts";
import * as rules from "../rules/advancement.ts";
import { TIERS } from "../rules/constants.ts";
import { meritRange, powerFacts, powerKind, powerNeeds } from "../words.ts";

export interface Ware extends Offer {
  /** `answer` is what its buyer typed. */
  change(answer: string): Change;
}

const inXp = ({ system }: Exalt, price: number) => ({
  price,
  shortfall: xpShortfall(price, balanceOf(system.ledger)),
});

export const traitOffers = (exalt: Exalt, character = characterOf(exalt)): Ware[] =>
  character.traits.flatMap((trait) => {
    const { id, name, kind } = trait;
    const [rating, price] = [trait.rating + 1, rules.traitPrice(trait)];
    const category = say("EH.Reincarnated.Shop.Part.traits");
    const dot: Ware = {
      ...{ id: `dot:${id}`, label: `${name} ${rating}`, category, ...inXp(exalt, price) },
      violations: rules.traitViolations(character, trait).map(violationText),
      change: () => raise.on(exalt.uuid, { id, name, rating, price, at: Date.now() }),
    };
    const terms = { id, price: rules.SPECIALTY_PRICE };
    const specialty: Ware = {
      ...{ id: `specialty:${id}`, label: name, category, ...inXp(exalt, terms.price) },
      violations: [],
      needsAnswer: true,
      change: (specialty) =>
        specialise.on(exalt.uuid, { ...terms, name: `${name}: ${specialty}`, specialty, at: Date.now() }),
    };
    return kind === "trained" && trait.rating ? [dot, specialty] : dot;
  });

export function requireNew(exalt: Exalt, { name }: { name: string }): void {
  if (itemsOf(exalt, PowerItem).some((held) => plainWord(held.name) === plainWord(name)))
    throw refusal("EH.Reincarnated.Error.Known", { name, exalt: exalt.name });
}

export function powerOffer(exalt: Exalt, item: ItemWith<PowerItem>, character = characterOf(exalt)): Ware {
  const { uuid, name, img, system } = item;
  const price = rules.POWER_PRICES[system.tier];
  const violations = rules.powerViolations(character, powerOf(item));
  return {
    ...{ id: uuid, label: name, img, item, text: system.description, ...inXp(exalt, price) },
    category: say(`EH.Reincarnated.Tier.${system.tier}`),
    group: factLine(say(`EH.Reincarnated.Source.${system.source}`), system.style),
    facts: [factLine(powerKind(system), powerNeeds(system)), powerFacts(system)],
    violations: violations.map(violationText),
    isOwned: item.parent === exalt,
    isForeign: violations.some(({ id }) => id === "power-lineage"),
    change: () => learn.on(exalt.uuid, { name, uuid, price, at: Date.now() }),
  };
}

/** `highest` is the last tier to list. */
export async function powerOffers(exalt: Exalt, highest: (typeof TIERS)[number] = "capstone") {
  const character = characterOf(exalt);
  const held = itemsOf(exalt, PowerItem);
  const known = new Set(held.map(({ name }) => plainWord(name)));
  const others = (await catalogue("reincarnated-power", PowerItem)).filter(
    ({ name }) => !known.has(plainWord(name)),
  );
  const tierOf = ({ system }: ItemWith<PowerItem>) => TIERS.indexOf(system.tier);
  const powers = [...held, ...others]
    .filter((item) => tierOf(item) <= TIERS.indexOf(highest))
    .sort((a, b) => tierOf(a) - tierOf(b));
  const ids = new Map(powers.map(({ name, uuid }) => [plainWord(name), uuid]));
  return powers.map((item) => ({
    ...powerOffer(exalt, item, character),
    prerequisites: [ids.get(plainWord(item.system.prerequisite)) ?? []].flat(),
  }));
}

/** `from` is the rating of a merit that is held, and 0 for a new one. */
export function meritOffer(exalt: Exalt, item: ItemWith<MeritItem>, from = 0): Ware {
  const { id, uuid, name, img, system } = item;
  const rating = from ? from + 1 : system.lowest;
  const { resources, keystones } = rules.meritPrice(from, rating);
  const priceText = factLine(
    say("EH.Reincarnated.Merit.Resources", { resources }),
    keystones && say("EH.Reincarnated.Merit.Keystones", { keystones }),
  );
  // A new character's Keystones are owed, and not paid.
  const isShort =
    resources > exalt.system.resources || (exalt.system.isBuilt && keystones > exalt.system.keystones);
  return {
    ...{ img, item, text: system.description, price: resources, priceText, violations: [] },
    id: from ? `merit:${id}` : uuid,
    label: from ? `${name} ${rating}` : name,
    category: say("EH.Reincarnated.Tab.merits"),
    facts: [meritRange(system)],
    shortfall: isShort ? say("EH.Reincarnated.Shop.Short", { price: priceText }) : undefined,
    change: () => acquire.on(exalt.uuid, { name, from, rating, ...(from ? { id } : { uuid }) }),
  };
}

export const meritCatalogue = () => catalogue("reincarnated-merit", MeritItem);

export const newMeritOffers = async (exalt: Exalt): Promise<Ware[]> =>
  (await meritCatalogue()).map((item) => meritOffer(exalt, item));

export default {
  offers: async (exalt) => [
    ...traitOffers(exalt),
    ...(await powerOffers(exalt)),
    ...(await newMeritOffers(exalt)),
    ...exalt.system.heldMerits
      .filter(({ item, rating }) => rating < item.system.highest)
      .map(({ item, rating }) => meritOffer(exalt, item, rating)),
  ],

  async grant(_exalt, ware) {
    const { label, needsAnswer, img = iconPath("upgrade") } = ware;
    const answer = needsAnswer ? await ask(label, say("EH.Reincarnated.Shop.SpecialtyPrompt")) : "";
    if (needsAnswer && !answer) return undefined;
    return { title: say("EH.Reincarnated.Shop.Title"), img, change: ware.change(answer ?? "") };
  },
} satisfies Shop<Exalt, Ware>;
