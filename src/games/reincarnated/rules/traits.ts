import type { Ledger } from "../../../common/ledger/rules/ledger.ts";
import { plainWord } from "../../../common/text/rules/plain-word.ts";
import { ATTRIBUTES, type AbilityKind, type Attribute } from "./constants.ts";

/** The Abilities that everyone has, each with the Attribute that it is most often rolled with. */
export const STANDARD_ABILITIES: Record<string, [AbilityKind, Attribute]> = {
  athletics: ["natural", "dexterity"],
  awareness: ["natural", "wits"],
  command: ["natural", "charisma"],
  endurance: ["natural", "strength"],
  integrity: ["natural", "wits"],
  socialize: ["natural", "charisma"],
  subterfuge: ["natural", "dexterity"],
  closeCombat: ["trained", "strength"],
  rangedCombat: ["trained", "dexterity"],
  craft: ["trained", "intelligence"],
  lore: ["trained", "intelligence"],
  medicine: ["trained", "intelligence"],
  navigation: ["trained", "wits"],
  performance: ["trained", "charisma"],
  occult: ["supernatural", "intelligence"],
};

/** What a character stores of its traits. */
export interface TraitData {
  attributes: Record<Attribute, number>;
  abilities: Record<string, number>;
  customAbilities: Record<string, { name: string; kind: AbilityKind; about?: string }>;
  granted: string;
  favored: string[];
  specialties: Record<string, string>;
  extraSpecialties: Record<string, string[]>;
  ledger: Ledger;
}

/** An Attribute or an Ability. */
export interface Trait {
  id: string;
  name: string;
  kind: AbilityKind | "attribute";
  rating: number;
  /** The dots that XP did not buy. */
  dots: number;
  isFavored: boolean;
  /** False for a Supernatural Ability that the character has lost access to. */
  isOpen: boolean;
  /** The free specialty comes first. */
  specialties: string[];
  attribute: Attribute;
}

export const isNamed = ({ id, name }: Pick<Trait, "id" | "name">, typed: string): boolean =>
  [plainWord(id), plainWord(name)].includes(plainWord(typed));

export const boughtOf = (ledger: Ledger, id: string): number =>
  Object.values(ledger).filter(({ trait }) => trait === id).length;

/** `access` names the Supernatural Abilities that are open, and `label` gives a standard trait's name. */
export function traitsOf(data: TraitData, access: string[], label: (id: string) => string): Trait[] {
  const traits = new Map<string, Trait>();
  const add = (id: string, name: string, kind: Trait["kind"], attribute: Attribute, isOpen = true) => {
    if (!id || traits.has(id)) return;
    const rating = kind === "attribute" ? data.attributes[attribute] : (data.abilities[id] ?? 0);
    const held = [data.specialties[id] ?? "", ...(data.extraSpecialties[id] ?? [])].filter(Boolean);
    traits.set(id, {
      id,
      name,
      kind,
      attribute,
      rating,
      isOpen,
      dots: rating - boughtOf(data.ledger, id),
      isFavored: id === data.granted || data.favored.includes(id),
      specialties: kind === "trained" && rating ? held : [],
    });
  };
  for (const id of ATTRIBUTES) add(id, label(id), "attribute", id);
  for (const [id, [kind, usual]] of Object.entries(STANDARD_ABILITIES)) add(id, label(id), kind, usual);
  for (const name of access) add(plainWord(name), name, "supernatural", "insight");
  for (const [id, { name, kind }] of Object.entries(data.customAbilities)) add(id, name, kind, "wits");
  for (const [id, rating] of Object.entries(data.abilities)) {
    if (rating) add(id, id.charAt(0).toUpperCase() + id.slice(1), "supernatural", "insight", false);
  }
  return [...traits.values()];
}

export function setRating(data: TraitData, id: string, rating: number): void {
  const attribute = ATTRIBUTES.find((known) => known === id);
  if (attribute) data.attributes[attribute] = rating;
  else data.abilities[id] = rating;
}

export const ratingIn = (data: TraitData, id: string): number =>
  ({ ...data.abilities, ...data.attributes })[id] ?? 0;

const SPECIALTY_PENALTY = 2;

/** The dice that an Ability loses outside its specialties. It never goes below none. */
export const specialtyPenalty = ({ kind, rating }: Trait): number =>
  kind === "trained" ? Math.min(rating, SPECIALTY_PENALTY) : 0;

const singular = (name: string) => plainWord(name).replace(/s$/, "");

export const hasSpecialty = ({ specialties }: Pick<Trait, "specialties">, specialty: string): boolean =>
  specialties.some((held) => singular(held) === singular(specialty));
