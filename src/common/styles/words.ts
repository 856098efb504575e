import { say } from "../../documents/language.ts";
import { amountText } from "../holder/amounts.ts";
import { abilityOf } from "./rules/abilities.ts";
import { DESCRIPTION_WORDS, designFaults, wordCount } from "./rules/design-check.ts";
import type { Bonus } from "./rules/style.ts";

/** A group's own Abilities keep the names that they were given. */
export function abilityName(ability: string): string {
  const known = abilityOf(ability);
  return known ? say(`EH.Style.Ability.${known}`) : ability;
}

export const abilityNames = (abilities: readonly string[]): string => abilities.map(abilityName).join(", ");

export const bonusAmount = ({ kind, value }: Bonus): string =>
  kind === "other" ? "" : amountText(kind, value);

export const bonusText = (bonus: Bonus): string => `${bonusAmount(bonus)} ${bonus.when}`.trim();

/** Each design rule that a Style breaks, in words. */
export const designProblems = (style: Parameters<typeof designFaults>[0]): string[] =>
  designFaults(style).map(({ rule, rank = 0 }) =>
    say(`EH.Style.Design.Fault.${rule}`, { rank, words: wordCount(style.description), ...DESCRIPTION_WORDS }),
  );
