import { say } from "../../../documents/language.ts";
import type { Trait, TraitData } from "../rules/traits.ts";

/** What an Attribute or an Ability is rolled for. Blank for one that nobody has described. */
export function meaningOf({ id }: Trait, { customAbilities }: TraitData): string {
  const key = `EH.Term.reincarnated.trait.${id}.Text`;
  return customAbilities[id]?.about || (game.i18n.has(key) ? say<string>(key) : "");
}
