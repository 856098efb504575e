import { say } from "../../../documents/language.ts";
import type { ItemWith } from "../../../documents/models.ts";
import type { Style } from "../models/style.ts";
import type { Language } from "../rules/languages.ts";
import { isBlank, RANK_KEYS } from "../rules/style.ts";
import { bonusAmount } from "../words.ts";

export const languageOf = ({ name, system }: ItemWith<Style>): Language => ({
  ...system.language,
  tongue: system.language.tongue || name,
  rank: system.rank,
});

export const fluencyName = (fluency: number): string => say(`EH.Style.Language.Grade.${fluency}`);

export const bonusRows = ({
  bonusList,
  rank,
  occasions,
}: Pick<Style, "bonusList" | "rank"> & Partial<Pick<Style, "occasions">>) =>
  bonusList
    .map((bonus, index) => ({
      ...bonus,
      rank: index + 1,
      amount: bonusAmount(bonus),
      isLocked: index >= rank,
      isJudged: Boolean(occasions?.[RANK_KEYS[index] ?? "first"]),
    }))
    .filter((bonus) => !isBlank(bonus));

/** What a Style is also called and what it asks of its user, as labelled lines. */
export function styleNotes({ otherNames, formWeapons, armourLimit, restrictions }: Style) {
  return [
    { label: say("EH.Style.OtherNames"), text: otherNames.join("; ") },
    { label: say("EH.Style.FormWeapons"), text: formWeapons },
    {
      label: say("EH.Style.Armour"),
      text: armourLimit === "any" ? "" : say(`EH.Style.ArmourLimit.${armourLimit}`),
    },
    { label: say("EH.Style.Restrictions"), text: restrictions },
  ].filter(({ text }) => text);
}
