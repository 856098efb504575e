/** What a character could buy with XP, at what price, and what stands in the way. */
import { labelOf } from "../../../common/ledger/words.ts";
import { VIRTUES } from "../../../common/principles/rules/principles.ts";
import { Style } from "../../../common/styles/models/style.ts";
import { MAX_RANK } from "../../../common/styles/rules/style.ts";
import { say } from "../../../documents/language.ts";
import { itemsOf, type ClassOf } from "../../../documents/models.ts";
import type { Exalt } from "../models/exalt.ts";
import { Charm, charmsOf, Spell } from "../models/items.ts";
import { ceilingOf } from "../rules/learning.ts";
import { charmPrice, dotPrice, spellPrice, type Price, type Rated } from "../rules/prices.ts";
import { ATTRIBUTES } from "../rules/traits.ts";
import { traitName } from "../words.ts";
import { gatesText } from "./circles.ts";
import { lacking, lacksText } from "./eligibility.ts";
import { excellencyName, excellencyTraits, isPattern } from "./excellencies.ts";
import { offeredTo } from "./offers.ts";

export interface Ware extends Price {
  /** "<sort>:<key>", as the ledger stores it. An Excellency ends in ":<trait>". */
  trait: string;
  reason: string;
  /** The rating that it reaches, or 0 for something that has none. */
  rating: number;
  label: string;
  violations: string[];
}

function dot({ system }: Exalt, of: Rated, key: string, reason: string, held: number): Ware {
  const most = ceilingOf(of, system.kind, system.essence);
  const rating = held + 1;
  return {
    ...dotPrice(system, of, key, held),
    trait: `${of}:${key}`,
    reason,
    rating,
    label: labelOf({ kind: "purchase", reason, rating }),
    violations: rating > most ? [say("EH.Second.Xp.Ceiling", { name: reason, most })] : [],
  };
}

type Terms = Price & Pick<Ware, "violations">;

const lesson = (trait: string, reason: string, terms: Terms): Ware => ({
  ...terms,
  trait,
  reason,
  label: reason,
  rating: 0,
});

/** Items on the sheet that the ledger has no entry for, such as pasted Charms. */
function unpaid<Model>(actor: Exalt, model: ClassOf<Model>, termsOf: (system: Model) => Terms): Ware[] {
  const entries = Object.values(actor.system.ledger).filter(({ kind }) => kind !== "refunded");
  const paid = new Set(entries.map(({ item }) => item));
  return itemsOf(actor, model)
    .filter(({ id }) => !paid.has(id))
    .map(({ id, name, system }) => ({
      ...lesson(`held:${id}`, name, termsOf(system)),
      label: say("EH.Second.Xp.OnSheet", { name }),
    }));
}

async function charmWares(actor: Exalt): Promise<Ware[]> {
  const lacks = lacking(actor);
  const known = new Set(charmsOf(actor).map(({ name }) => name));
  const termsOf = (charm: Charm, trait = charm.trait): Terms => {
    const { minTrait, minEssence } = charm;
    return {
      ...charmPrice(actor.system, { trait, minTrait, minEssence, isKnack: charm.hasKeyword("knack") }),
      violations: [lacksText(lacks(charm, trait))].filter(Boolean),
    };
  };
  const offered = (await offeredTo(actor, "charm", Charm)).flatMap(({ uuid, name, system }) =>
    isPattern(system)
      ? excellencyTraits(actor)
          .filter((trait) => actor.system.dotsIn(trait) && !known.has(excellencyName(name, trait)))
          .map((trait) =>
            lesson(`item:${uuid}:${trait}`, excellencyName(name, trait), termsOf(system, trait)),
          )
      : lesson(`item:${uuid}`, name, termsOf(system)),
  );
  return [...offered, ...unpaid(actor, Charm, termsOf)];
}

async function spellWares(actor: Exalt): Promise<Ware[]> {
  const termsOf = (spell: Spell) => ({
    ...spellPrice(actor.system, spell.circle),
    violations: gatesText(actor, spell),
  });
  const spells = await offeredTo(actor, "spell", Spell);
  return [
    ...spells.map(({ uuid, name, system }) => lesson(`item:${uuid}`, name, termsOf(system))),
    ...unpaid(actor, Spell, termsOf),
  ];
}

/** A purchase builds on the dots that are stored, without what Active Effects add. */
const stored = (actor: Exalt) => actor.system.toObject();

export const SHELVES = {
  ability(actor) {
    const { abilities } = stored(actor);
    return actor.system.abilityKeys.map((key) =>
      dot(actor, "ability", key, traitName(key), abilities[key] ?? 0),
    );
  },

  attribute(actor) {
    const { attributes } = stored(actor);
    return ATTRIBUTES.map((key) => dot(actor, "attribute", key, traitName(key), attributes[key]));
  },

  soul(actor) {
    const { essence, willpower, virtues, keepsVirtues } = stored(actor);
    return [
      dot(actor, "willpower", "", say("EH.Second.Sheet.Willpower"), willpower.rating),
      dot(actor, "essence", "", say("EH.Second.Sheet.Essence"), essence),
      ...(keepsVirtues ? VIRTUES : []).map((key) =>
        dot(actor, "virtue", key, say(`EH.Principle.Virtue.${key}`), virtues[key]),
      ),
    ];
  },

  style: async (actor) => [
    ...itemsOf(actor, Style)
      .filter(({ system }) => system.rank < MAX_RANK && !system.language.native)
      .map(({ system: { title, rank } }) => dot(actor, "style", title, title, rank)),
    ...(await offeredTo(actor, "style", Style)).map(({ name, uuid }) => ({
      ...dot(actor, "style", name, name, 0),
      trait: `item:${uuid}`,
    })),
  ],

  charm: charmWares,
  spell: spellWares,

  /** Named and priced by the player. */
  other: () => [],
} satisfies Record<string, (actor: Exalt) => Ware[] | Promise<Ware[]>>;

export type Shelf = keyof typeof SHELVES;
