import { isBlank, MAX_RANK, NO_BONUS, type Bonus, type BonusKind, type StyleText } from "./style.ts";

export const DESCRIPTION_WORDS = { min: 30, max: 100 } as const;

/** Kinds of bonus in which one point is worth a whole success, not a die. */
const WORTH_A_SUCCESS: readonly BonusKind[] = ["damage", "soak", "difficulty", "success", "targetMdv"];

/** Words that narrow nothing: a condition made only of these holds whenever the Style does. */
const EMPTY_WORDS = new Set(
  `a an the all any every each always at times to on in of for with when while whenever you your are is this
  style form roll rolls pool pools action actions attack attacks attacking hit combat fight fighting use using
  used wield wielding armed holding weapon weapons sword swords blade blades bow bows spear spears axe axes
  knife knives unarmed melee ranged against vs foe foes enemy enemies opponent opponents target targets anyone
  everyone everything`.split(/\s+/),
);

export interface DesignFault {
  rule: "abilities" | "short" | "long" | "missing" | "size" | "early" | "universal";
  rank?: number;
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{N}'’-]*/gu) ?? [];

export const wordCount = (text: string): number => wordsOf(text).length;

function bonusFaults(bonus: Bonus, rank: number): DesignFault[] {
  if (isBlank(bonus)) return [{ rule: "missing", rank }];
  const broken = {
    size: bonus.kind !== "other" && Math.abs(bonus.value) > 1,
    early: rank < MAX_RANK && WORTH_A_SUCCESS.includes(bonus.kind),
    universal: wordsOf(bonus.when).every((word) => EMPTY_WORDS.has(word)),
  };
  return (["size", "early", "universal"] as const)
    .filter((rule) => broken[rule])
    .map((rule) => ({ rule, rank }));
}

/** Where a Style departs from the rules for designing one. Whether a condition is narrow enough is the GM's call. */
export function designFaults(style: Pick<StyleText, "abilities" | "description" | "bonuses">): DesignFault[] {
  const words = wordCount(style.description);
  const faults: DesignFault[] = [];
  if (!style.abilities.length) faults.push({ rule: "abilities" });
  if (words < DESCRIPTION_WORDS.min) faults.push({ rule: "short" });
  if (words > DESCRIPTION_WORDS.max) faults.push({ rule: "long" });
  for (let rank = 1; rank <= MAX_RANK; rank++)
    faults.push(...bonusFaults(style.bonuses[rank - 1] ?? NO_BONUS, rank));
  return faults;
}
