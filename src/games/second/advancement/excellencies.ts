/** An Excellency that names no trait and serves none is a pattern, which becomes a Charm of one trait when it is learnt. */
import { say } from "../../../documents/language.ts";
import type { Exalt } from "../models/exalt.ts";
import type { Charm } from "../models/items.ts";
import { EXCELLENCIES } from "../rules/charm-effects.ts";
import { ATTRIBUTES, isAttribute } from "../rules/traits.ts";
import { traitName } from "../words.ts";

const isExcellency = ({ effects }: Charm) =>
  effects.some(({ kind }) => EXCELLENCIES.some((excellency) => excellency === kind));

export const isPattern = (charm: Charm): boolean => !charm.trait && !charm.serves && isExcellency(charm);

/** Only a Lunar's Excellencies take Attributes, and they take nothing else. */
export const isMisplaced = ({ system }: Exalt, charm: Charm): boolean =>
  isExcellency(charm) && isAttribute(charm.trait) !== (system.kind === "lunar");

export const excellencyTraits = ({ system }: Exalt): readonly string[] =>
  system.kind === "lunar" ? ATTRIBUTES : system.abilityKeys;

export const excellencyName = (pattern: string, trait: string): string =>
  say("EH.Second.Charm.OfTrait", { name: pattern, trait: traitName(trait) });
