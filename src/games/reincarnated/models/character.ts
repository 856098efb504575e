/** Turns an actor into the plain data that the rules take. */
import { Demon } from "../../../common/demons/models/demon.ts";
import { principlesOf } from "../../../common/principles/models/held.ts";
import { Principle } from "../../../common/principles/models/principle.ts";
import { Style } from "../../../common/styles/models/style.ts";
import { say } from "../../../documents/language.ts";
import { has, itemsOf, type GameActor, type GameItem, type ItemWith } from "../../../documents/models.ts";
import type { Violation } from "../../../rolls/violations.ts";
import type { Character, Power } from "../rules/character.ts";
import { traitsOf } from "../rules/traits.ts";
import { essenceOf, itemsAmong, meritsOf } from "./derived.ts";
import type { Exalt, ExaltData } from "./exalt.ts";
import { ExaltationItem, GearItem, PowerItem } from "./items.ts";
import { stateIn } from "./state.ts";

export const traitName = (id: string): string => say(`EH.Reincarnated.Trait.${id}`);

export const violationText = ({ key, terms }: Violation): string => say(key, terms);

export const powerOf = ({ id, name, system }: ItemWith<PowerItem>): Power => ({
  ...system.toObject(),
  id,
  name,
});

export function characterFrom(data: ExaltData, items: GameItem[]): Character {
  const exaltation = itemsAmong(items, ExaltationItem)[0]?.system;
  const gear = itemsAmong(items, GearItem);
  const merits = meritsOf(data, items).map(({ item, ...held }) => ({
    ...item.system.toObject(),
    ...held,
    id: item.id,
    name: item.name,
  }));
  const endowed = merits.filter(({ unlocks }) => unlocks === "ability").map(({ detail }) => detail);
  return {
    data,
    merits,
    exaltation,
    essence: essenceOf(data, items),
    traits: traitsOf(data, [...(exaltation?.supernatural ?? []), ...endowed], traitName),
    powers: itemsAmong(items, PowerItem).map(powerOf),
    weapons: gear
      .filter(({ system }) => system.form === "weapon")
      .map(({ id, name, system }) => ({ ...system.toObject(), id, name })),
    artifacts: gear.filter(({ system }) => system.bonus).map(({ name }) => name),
  };
}

/** Reads the stored data by default. Pass a draft, or `exalt.system` to include Active Effects. */
export const characterOf = (exalt: Exalt, data: ExaltData = exalt.system.toObject()): Character =>
  characterFrom(data, exalt.system.items);

/** These rules have no Principles or Styles of their own, so they come into play only once one is held. */
export const hasPrinciplesOrStyles = (being: GameActor): boolean =>
  itemsOf(being, Principle).length + itemsOf(being, Style).length > 0;

export interface Intimacy {
  id: string;
  text: string;
  isMinor: boolean;
}

const FULL_PRINCIPLE = 3;

/** A demon's Principles serve as its Intimacies. */
export function intimaciesOf(being: GameActor): Intimacy[] {
  const { intimacies, weakened } = stateIn(being.system);
  const principles = has(being, Demon) ? principlesOf(being) : [];
  return [
    ...principles.map(({ id, name, rating }) => ({ id, text: name, isMinor: rating < FULL_PRINCIPLE })),
    ...Object.entries(intimacies).map(([id, { text, isMinor }]) => ({ id, text, isMinor })),
  ]
    .filter(({ text }) => text)
    .map((intimacy) => ({ ...intimacy, isMinor: intimacy.isMinor || Boolean(weakened[intimacy.id]) }));
}
