import { commitmentTo, resolvedOptions, type Character } from "./character.ts";
import type { Requirement } from "./discipline.ts";
import { STATS } from "./traits.ts";
import { grantsOf } from "./vitals.ts";

/** A rule that a purchase breaks, as a language key. `words` are keys too: they fill `{words}`, joined by "or". */
export interface RuleViolation {
  key: string;
  terms?: Record<string, string | number>;
  words?: string[];
}

export const violationIf = (
  isViolated: boolean,
  key: string,
  terms?: RuleViolation["terms"],
  words?: string[],
): RuleViolation[] => (isViolated ? [{ key, terms, words }] : []);

const aspectsOf = (character: Character): string[] => [
  ...new Set(grantsOf(character, "aspect").flatMap((grant) => resolvedOptions(character, grant))),
];

export const excellenciesOf = (character: Character): string[] => [
  ...new Set(
    Object.values(character.skills).flatMap(({ excellency }) =>
      Object.keys(excellency).filter((type) => excellency[type]),
    ),
  ),
];

export const poolViolations = (character: Character): RuleViolation[] =>
  violationIf(!grantsOf(character, "pool").length, "EH.Worx.Lock.Pool");

export const essenceViolations = (character: Character, amount: number): RuleViolation[] =>
  violationIf(character.essence < amount, "EH.Worx.Lock.Essence", { amount });

export const kindViolations = (kinds: string[]): RuleViolation[] => [
  { key: "EH.Worx.Lock.Kind", terms: {}, words: kinds.map((kind) => `EH.Worx.Kind.${kind}`) },
];

export const REQUIREMENT_KINDS = [
  "essence",
  "stat",
  "skill",
  "pool",
  "aspect",
  "shapeshifter",
  "excellency",
  "caste",
  "kind",
  "path",
] as const;

export function unmet(character: Character, { kind, amount, options, label }: Requirement): RuleViolation[] {
  const needs = (held: string[], key: string, word: (option: string) => string) =>
    violationIf(
      !held.some((option) => !options.length || options.includes(option)),
      key,
      { amount },
      options.map(word),
    );
  switch (kind) {
    case "essence":
      return essenceViolations(character, amount);
    case "pool":
      return poolViolations(character);
    case "shapeshifter":
      return violationIf(!grantsOf(character, "shapeshifter").length, "EH.Worx.Lock.Shapeshifter");
    case "stat": {
      const held = STATS.filter((stat) => character.stats[stat] >= amount);
      return needs(held, "EH.Worx.Lock.Rating", (stat) => `EH.Worx.Stat.${stat}`);
    }
    case "skill": {
      const held = Object.values(character.skills).flatMap(({ skill, rating }) =>
        rating >= amount ? skill : [],
      );
      return needs(held, "EH.Worx.Lock.Rating", (skill) => `EH.Worx.Skill.${skill}`);
    }
    case "aspect":
      return needs(aspectsOf(character), "EH.Worx.Lock.Aspect", (element) => `EH.Worx.Caste.${element}`);
    case "excellency":
      return needs(excellenciesOf(character), "EH.Worx.Lock.Excellency", (type) => `EH.Worx.Kind.${type}`);
    case "caste":
      return needs([character.caste], "EH.Worx.Lock.Caste", (caste) => `EH.Worx.Caste.${caste}`);
    case "kind":
      return needs([character.kind], "EH.Worx.Lock.Kind", (name) => `EH.Worx.Kind.${name}`);
    case "path": {
      const path = character.disciplines.find(({ key }) => key === label);
      const isViolated = !path || commitmentTo(character, path) < amount;
      return violationIf(isViolated, "EH.Worx.Lock.Path", { path: path?.name ?? label, amount });
    }
    default:
      return [];
  }
}
