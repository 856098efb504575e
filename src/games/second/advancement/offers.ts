/** What a character could buy with XP, at what price, and what stands in the way. */
import type { Offer } from "../../../common/buying/shop.ts";
import { labelOf } from "../../../common/ledger/words.ts";
import { VIRTUES } from "../../../common/principles/rules/principles.ts";
import { Style } from "../../../common/styles/models/style.ts";
import { MAX_RANK } from "../../../common/styles/rules/style.ts";
import { plainWord } from "../../../common/text/rules/plain-word.ts";
import { factLine, say } from "../../../documents/language.ts";
import { catalogue } from "../../../documents/lookup.ts";
import { itemsOf, type ClassOf, type GameItem, type ItemWith } from "../../../documents/models.ts";
import type { Exalt } from "../models/exalt.ts";
import { Charm, charmsOf, Spell, type CharmItem } from "../models/items.ts";
import { isForeignTo } from "../rules/kinship.ts";
import { ceilingOf } from "../rules/learning.ts";
import { charmPrice, dotPrice, spellPrice, type Price, type Rated } from "../rules/prices.ts";
import { ATTRIBUTES } from "../rules/traits.ts";
import { circleName, costText, minsText, traitName, typeText } from "../words.ts";
import { gatesText } from "./circles.ts";
import { isOpenTo, lacking, lacksText } from "./eligibility.ts";
import { excellencyName, excellencyTraits, isPattern } from "./excellencies.ts";

/** Its id is "<sort>:<key>", as the ledger stores it. An Excellency's ends in ":<trait>". */
export interface Lesson extends Offer {
  /** The ledger's name for it. */
  reason: string;
  /** The rating that it reaches, or 0 for something that has none. */
  rating: number;
  /** Of training. */
  days: number;
}

/** What the world and its compendia offer a character: not what they have, nor another kind of Exalt's Charms. */
export async function offeredTo<Model>(actor: Exalt, type: string, model: ClassOf<Model>) {
  const held = new Set(
    itemsOf(actor, model).map(({ name, system }) => (system instanceof Style ? system.title : name)),
  );
  const isOffered = ({ name, system }: ItemWith<Model>) =>
    system instanceof Charm
      ? isOpenTo(actor.system, system) && (!held.has(name) || system.hasKeyword("stackable"))
      : !held.has(name);
  return (await catalogue(type, model)).filter(isOffered);
}

type Described = GameItem & { system: { description: string } };

const shown = (item: Described) => ({ item, img: item.img, text: item.system.description });

function dot({ system }: Exalt, of: Rated, key: string, reason: string, held: number): Lesson {
  const most = ceilingOf(of, system.kind, system.essence);
  const rating = held + 1;
  const { xp: price, days } = dotPrice(system, of, key, held);
  return {
    ...{ id: `${of}:${key}`, reason, rating, price, days },
    label: labelOf({ kind: "purchase", reason, rating }),
    category: say(
      `EH.Second.Xp.Shelf.${of === "ability" || of === "attribute" || of === "style" ? of : "soul"}`,
    ),
    violations: rating > most ? [say("EH.Second.Xp.Ceiling", { name: reason, most })] : [],
  };
}

/** A Charm or a spell. One that is on the sheet is owned, unless it is still to be learnt. */
function lesson(actor: Exalt, item: ItemWith<Charm | Spell>, { xp: price, days }: Price, facts: string[]) {
  const isHeld = item.parent === actor;
  const isOwned = isHeld && !item.system.isUnlearnt;
  return {
    ...shown(item),
    ...{ price, days, isOwned, reason: item.name, label: item.name, rating: 0 },
    id: isHeld ? `held:${item.id}` : `item:${item.uuid}`,
    facts: isHeld && !isOwned ? [...facts, say("EH.Second.Xp.OnSheet")] : facts,
  };
}

/** A builder takes an Excellency as a pattern. With XP it is bought for one trait, from `patternTraits`. */
export async function charmLessons(actor: Exalt, patternTraits?: readonly string[]): Promise<Lesson[]> {
  const lacks = lacking(actor);
  const known = new Set(charmsOf(actor).map(({ name }) => name));
  const lessonOf = (item: CharmItem, trait = item.system.trait): Lesson => {
    const { minTrait, minEssence, cost, type } = item.system;
    const isForeign = isForeignTo(actor.system, item.system.kinds);
    const isKnack = item.system.hasKeyword("knack");
    const facts = factLine(
      minsText(item.system),
      type !== "permanent" && costText(cost),
      typeText(item.system),
    );
    return {
      ...lesson(actor, item, charmPrice(actor.system, { trait, minTrait, minEssence, isKnack, isForeign }), [
        facts,
      ]),
      category: say("EH.Second.Xp.Shelf.charm"),
      group: trait ? traitName(trait) : say("EH.Second.Charm.Others"),
      violations: [lacksText(lacks(item.system, trait))].filter(Boolean),
      prerequisites: item.system.prerequisites,
    };
  };
  const ofTrait = (item: CharmItem, trait: string) => {
    const reason = excellencyName(item.name, trait);
    const id = `item:${item.uuid}:${trait}`;
    return known.has(reason) ? [] : { ...lessonOf(item, trait), id, reason, label: reason };
  };
  const lessons = [
    ...itemsOf(actor, Charm).map((item) => lessonOf(item)),
    ...(await offeredTo(actor, "charm", Charm)).flatMap((item) =>
      patternTraits && isPattern(item.system)
        ? patternTraits.flatMap((trait) => ofTrait(item, trait))
        : lessonOf(item),
    ),
  ];
  // A Charm names its prerequisites, and the tree needs their ids. What the character holds comes first.
  const ids = new Map(lessons.toReversed().map(({ label, id }) => [plainWord(label), id]));
  const idsOf = (need: string) =>
    ids.get(plainWord(need)) ?? need.split(/ or /i).flatMap((name) => ids.get(plainWord(name)) ?? []);
  return lessons.map((each) => ({ ...each, prerequisites: each.prerequisites?.flatMap(idsOf) }));
}

export async function spellLessons(actor: Exalt): Promise<Lesson[]> {
  return [...itemsOf(actor, Spell), ...(await offeredTo(actor, "spell", Spell))].map((item) => ({
    ...lesson(actor, item, spellPrice(actor.system, item.system.circle), [
      factLine(circleName(item.system), costText(item.system.cost)),
    ]),
    category: say("EH.Second.Xp.Shelf.spell"),
    group: circleName(item.system),
    violations: gatesText(actor, item.system),
  }));
}

export async function lessonsFor(actor: Exalt): Promise<Lesson[]> {
  // A purchase builds on the dots that are stored, without what Active Effects add.
  const { abilities, attributes, essence, willpower, virtues, keepsVirtues } = actor.system.toObject();
  const skilled = excellencyTraits(actor).filter((trait) => actor.system.dotsIn(trait));
  return [
    ...actor.system.abilityKeys.map((key) => dot(actor, "ability", key, traitName(key), abilities[key] ?? 0)),
    ...ATTRIBUTES.map((key) => dot(actor, "attribute", key, traitName(key), attributes[key])),
    dot(actor, "willpower", "", say("EH.Second.Sheet.Willpower"), willpower.rating),
    dot(actor, "essence", "", say("EH.Second.Sheet.Essence"), essence),
    ...(keepsVirtues ? VIRTUES : []).map((key) =>
      dot(actor, "virtue", key, say(`EH.Principle.Virtue.${key}`), virtues[key]),
    ),
    ...(await charmLessons(actor, skilled)),
    ...(await spellLessons(actor)),
    ...itemsOf(actor, Style)
      .filter(({ system }) => system.rank < MAX_RANK && !system.language.native)
      .map((item) => ({
        ...dot(actor, "style", item.system.title, item.system.title, item.system.rank),
        ...shown(item),
      })),
    ...(await offeredTo(actor, "style", Style)).map((item) => ({
      ...dot(actor, "style", item.name, item.name, 0),
      ...shown(item),
      id: `item:${item.uuid}`,
    })),
  ];
}
