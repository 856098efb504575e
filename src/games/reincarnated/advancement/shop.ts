/** The lists of what XP buys, on the sheet and in the builder. */
import powersTemplate from "#templates/games/reincarnated/advancement/powers.hbs";
import traitsTemplate from "#templates/games/reincarnated/advancement/traits.hbs";
import { factLine } from "../../../common/holder/amounts.ts";
import { balanceOf } from "../../../common/ledger/rules/ledger.ts";
import { plainWord } from "../../../common/text/rules/plain-word.ts";
import { catalogue } from "../../../documents/lookup.ts";
import { optionsOf } from "../../../ui/context.ts";
import { enrich } from "../../../ui/rich-text.ts";
import type { Page } from "../../../ui/view.ts";
import { violationText, characterOf, powerOf } from "../models/character.ts";
import type { Exalt } from "../models/exalt.ts";
import { PowerItem } from "../models/items.ts";
import {
  capOf,
  POWER_PRICES,
  powerViolations,
  SPECIALTY_PRICE,
  traitViolations,
  traitPrice,
  xpViolations,
} from "../rules/advancement.ts";
import { SOURCES, TIERS } from "../rules/constants.ts";
import { isBought } from "../rules/creation.ts";
import { powerFacts, powerKind, powerNeeds } from "../words.ts";

export function renderTraitShop({ subject: exalt }: Page<Exalt>): string {
  const character = characterOf(exalt);
  const { isBuilt, specialties, extraSpecialties } = exalt.system;
  const traits = character.traits.map((trait) => {
    const { id, kind, rating, dots } = trait;
    const price = traitPrice(trait);
    const isTrained = kind === "trained" && rating > 0;
    return {
      ...trait,
      price,
      cap: Math.max(rating, capOf(character.essence)),
      obstacle: [...traitViolations(character, trait), ...xpViolations(character, price)].map(
        violationText,
      )[0],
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
export async function renderPowerShop(
  { subject: exalt, state }: Page<Exalt>,
  isFree = false,
): Promise<string> {
  const character = characterOf(exalt);
  const { powerSearch = "", powerSource = "", powerTier = "" } = state;
  const xp = balanceOf(exalt.system.ledger);
  const known = new Set(character.powers.map(({ name }) => plainWord(name)));
  const offers = (await catalogue("reincarnated-power", PowerItem)).flatMap((item) => {
    const { source, tier } = item.system;
    const held = known.has(plainWord(item.name));
    const violations = powerViolations(character, powerOf(item));
    const [kind, needs] = [powerKind(item.system), powerNeeds(item.system)];
    const isWanted =
      (!powerSource || source === powerSource) &&
      (isFree ? tier === "lesser" : !powerTier || tier === powerTier) &&
      plainWord(item.name + kind + needs + item.system.description).includes(plainWord(powerSearch));
    // Another Exaltation's Charms are listed only for those who search for them.
    const isForeign = !powerSearch && violations.some(({ id }) => id === "power-lineage");
    return isWanted && !held && !isForeign ? { item, violations, facts: factLine(kind, needs) } : [];
  });
  const rank = ({ item, violations }: (typeof offers)[number]) =>
    (violations.length ? TIERS.length : 0) + TIERS.indexOf(item.system.tier);
  const held = exalt.system.isBuilt
    ? []
    : character.powers.filter((power) => isBought(character, power) !== isFree);
  return powersTemplate({
    isFree,
    held,
    powerSearch,
    powerSource,
    powerTier,
    sources: optionsOf(SOURCES, "EH.Reincarnated.Source"),
    tiers: optionsOf(TIERS, "EH.Reincarnated.Tier"),
    offers: await Promise.all(
      offers
        .toSorted((a, b) => rank(a) - rank(b))
        .map(async ({ item, item: { uuid, name, img, system }, violations, facts }) => ({
          uuid,
          name,
          img,
          facts,
          effect: powerFacts(system),
          description: await enrich(system.description, item),
          price: POWER_PRICES[system.tier],
          isBarred: violations.length > 0 || (!isFree && POWER_PRICES[system.tier] > xp),
          obstacles: violations.map(violationText),
        })),
    ),
  });
}
