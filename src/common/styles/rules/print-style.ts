/** Prints a Style in the usual layout, in a form that `parseStyles` reads back unchanged. */
import { exactly, spelledOut } from "../../text/rules/exact.ts";
import { protect } from "../../text/rules/lines.ts";
import { abilityOf } from "./abilities.ts";
import { parseStyles, type PastedStyle } from "./parse-styles.ts";
import { isBlank, NO_DETAILS, type Bonus, type BonusKind } from "./style.ts";

const UNITS: Record<Exclude<BonusKind, "other">, [one: string, several: string]> = {
  dice: ["die", "dice"],
  accuracy: ["accuracy", "accuracy"],
  defence: ["defence pool", "defence pool"],
  damage: ["damage", "damage"],
  soak: ["soak", "soak"],
  difficulty: ["difficulty", "difficulty"],
  success: ["success", "successes"],
  mdv: ["MDV pool", "MDV pool"],
  targetMdv: ["to the target's MDV", "to the target's MDV"],
};

function bonusLine({ kind, value, when }: Bonus): string {
  if (kind === "other") return protect(when);
  const unit = UNITS[kind][Math.abs(value) === 1 ? 0 : 1];
  return `${value < 0 ? "" : "+"}${value} ${unit} ${protect(when)}`.trim();
}

export function printStyle(style: Omit<PastedStyle, "line">): string {
  const abilities = style.abilities
    .map((key) => (abilityOf(key) ? spelledOut(key) : protect(key)))
    .join(", ");
  const name = [style.name, ...style.otherNames].map(protect).join(", also known as ");
  const head = [name, `Abilities: ${abilities}`];
  const prose = style.description.split("\n").filter(Boolean).map(protect);
  const rules = [
    ...style.bonuses.flatMap((bonus, index) => (isBlank(bonus) ? [] : `${index + 1}: ${bonusLine(bonus)}`)),
    ...(style.formWeapons ? [`Form weapons: ${protect(style.formWeapons)}`] : []),
    ...(style.armourLimit && style.armourLimit !== "any" ? [`Armour: ${style.armourLimit}`] : []),
    ...(style.restrictions ? [`Restrictions: ${protect(style.restrictions)}`] : []),
  ];
  const wordings = [
    [head.join("\n"), ...prose, rules.join("\n")].filter(Boolean).join("\n\n"),
    [...head, ...rules].join("\n"),
    [...head, "1:"].join("\n"),
    "Style (Melee)\n1:",
  ];
  return exactly(style, wordings, (text) =>
    parseStyles(text).styles.map((read) => ({ ...NO_DETAILS, ...read })),
  );
}
