/** The lists of what XP buys, on the sheet and in the builder. */
import powersTemplate from "#templates/games/reincarnated/advancement/powers.hbs";
import traitsTemplate from "#templates/games/reincarnated/advancement/traits.hbs";
import { renderBrowser } from "../../../common/buying/browser.ts";
import { obstaclesTo } from "../../../common/buying/buy.ts";
import type { Page } from "../../../ui/view.ts";
import { characterOf } from "../models/character.ts";
import type { Exalt } from "../models/exalt.ts";
import { capOf, SPECIALTY_PRICE, traitPrice } from "../rules/advancement.ts";
import { isBought } from "../rules/creation.ts";
import { powerOffers, traitOffers } from "./offers.ts";

export function renderTraitShop({ subject: exalt }: Page<Exalt>): string {
  const character = characterOf(exalt);
  const { isBuilt, specialties, extraSpecialties } = exalt.system;
  const obstacles = new Map(traitOffers(exalt, character).map((offer) => [offer.id, obstaclesTo(offer)]));
  const traits = character.traits.map((trait) => {
    const { id, kind, rating, dots } = trait;
    const isTrained = kind === "trained" && rating > 0;
    return {
      ...trait,
      price: traitPrice(trait),
      cap: Math.max(rating, capOf(character.essence)),
      obstacle: obstacles.get(`dot:${id}`)?.[0],
      maySell: !isBuilt && rating > dots,
      specialty: specialties[id],
      asksSpecialty: isTrained && (!specialties[id] || (!isBuilt && !dots)),
      maySpecialise: isTrained && specialties[id],
      extras: isBuilt ? [] : extraSpecialties[id],
    };
  });
  return traitsTemplate({
    isBuilt,
    specialtyPrice: SPECIALTY_PRICE,
    groups: [
      traits.filter(({ kind }) => kind === "attribute"),
      traits.filter(({ kind }) => kind !== "attribute"),
    ],
  });
}

/** `isFree` lists the three Lesser Powers of a new character. */
export async function renderPowerShop(page: Page<Exalt>, isFree = false): Promise<string> {
  const exalt = page.subject;
  const character = characterOf(exalt);
  const isBuilder = !exalt.system.isBuilt;
  const free = async () =>
    (await powerOffers(exalt, "lesser")).map((offer) => ({ ...offer, shortfall: undefined }));
  const list = isFree
    ? { id: "freePowers", offers: free }
    : { id: "powers", offers: () => powerOffers(exalt) };
  return powersTemplate({
    isFree,
    held: isBuilder ? character.powers.filter((power) => isBought(character, power) !== isFree) : [],
    browser: await renderBrowser(page, { ...list, isBuilder, isFree }),
  });
}
