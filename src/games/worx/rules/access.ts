/** Who may buy a rank of a path, and for how much. */
import {
  grantsIn,
  progressIn,
  resolvedOptions,
  stepsOf,
  type Character,
  type HeldGrant,
  type PathStep,
} from "./character.ts";
import { WORX } from "./constants.ts";
import type { Discipline, GrantKind, Price } from "./discipline.ts";
import { lotusOf } from "./powers.ts";
import {
  essenceViolations,
  kindViolations,
  violationIf,
  poolViolations,
  unmet,
  type RuleViolation,
} from "./requirements.ts";
import { motesFor } from "./techniques.ts";
import { grantsOf } from "./vitals.ts";

const MULTIPLIER: Record<Price, number> = { half: 0.5, normal: 1, double: 2, triple: 3 };

/** The violations that the GM clears by ticking "initiated". */
export const STORY_VIOLATIONS = ["EH.Worx.Lock.Initiation", "EH.Worx.Lock.Story", "EH.Worx.Lock.Teacher"];

export interface Access {
  violations: RuleViolation[];
  multiplier: number;
}

export const isOpenTo = (path: Discipline, kind: string): boolean =>
  !path.openTo.length || path.openTo.includes(kind);

const bought = (character: Character, path: Discipline) => progressIn(character, path.key).ranks;

/** Names the first rank on the character's own paths that would give a permission they lack. */
export function missingPermission(
  character: Character,
  kinds: GrantKind[],
  opens: (grant: HeldGrant) => boolean,
): RuleViolation[] {
  const ahead = character.disciplines
    .filter(
      (path) =>
        isOpenTo(path, character.kind) &&
        path.ranks.some(({ grants }) => grants.some(({ kind }) => kinds.some((wanted) => wanted === kind))),
    )
    .flatMap((path) => stepsOf(path).slice(bought(character, path)))
    .sort((a, b) => Number(b.path.group === "internal") - Number(a.path.group === "internal"));
  const step = kinds.flatMap((kind) => grantsIn(ahead, kind)).find(opens)?.step;
  if (!step) return [{ key: "EH.Worx.Lock.Closed" }];
  return [{ key: "EH.Worx.Lock.Path", terms: { path: step.path.name, amount: step.number } }];
}

function scopeViolations(
  character: Character,
  { path }: PathStep,
  { scope, amount }: HeldGrant,
): RuleViolation[] {
  const schools = character.disciplines.filter(
    ({ group, magic }) => group === "school" && magic === path.magic,
  );
  if (scope === "any" || scope === "caste") return [];
  if (scope === "one") {
    const first = schools.find((school) => bought(character, school));
    return violationIf(first !== undefined && first.key !== path.key, "EH.Worx.Lock.OneSchool");
  }
  const mastered = (scope === "sameSchool" ? [path] : schools).some(
    (school) => bought(character, school) >= amount - 1,
  );
  return violationIf(!mastered, "EH.Worx.Lock.Mastery", { circle: path.ranks[amount - 2]?.name ?? "" });
}

const storyViolations = (character: Character, { path, number }: PathStep, key: string) =>
  violationIf(progressIn(character, path.key).initiated < number, key);

/** Of the permissions that open a rank, takes the one with the fewest conditions unmet, then the cheapest. */
function bestPermission(
  character: Character,
  step: PathStep,
  kind: GrantKind,
  opens: (grant: HeldGrant) => boolean,
): Access {
  const story = kind === "magic" ? "EH.Worx.Lock.Initiation" : "EH.Worx.Lock.Story";
  const weight = (violations: RuleViolation[]) =>
    violations.reduce((sum, { key }) => sum + (key === story ? 1 : 2), 0);
  const [best] = grantsOf(character, kind)
    .filter(opens)
    .map((grant) => ({
      multiplier: MULTIPLIER[grant.price],
      violations: [
        ...essenceViolations(character, grant.essence),
        ...scopeViolations(character, step, grant),
        ...(grant.needsStory ? storyViolations(character, step, story) : []),
      ],
    }))
    .sort((a, b) => weight(a.violations) - weight(b.violations) || a.multiplier - b.multiplier);
  return best ?? { multiplier: 1, violations: missingPermission(character, [kind], opens) };
}

/** The grant of any virtue that covers a virtue which no grant names. Virtues learned first get the cheapest. */
function virtueChoice(character: Character, path: Discipline): HeldGrant | undefined {
  const listed = grantsOf(character, "virtues").flatMap((grant) => grant.options);
  const learned = Object.keys(character.paths).filter((key) =>
    character.disciplines.some(
      (other) => other.key === key && other.group === "virtue" && bought(character, other),
    ),
  );
  const place = [...learned, path.key].filter((key) => !listed.includes(key)).indexOf(path.key);
  let taken = 0;
  return grantsOf(character, "anyVirtue")
    .toSorted((a, b) => MULTIPLIER[a.price] - MULTIPLIER[b.price])
    .find(({ amount }) => (taken += amount || Infinity) > place);
}

function virtueAccess(character: Character, { path, number }: PathStep): Access {
  const lists = (grant: HeldGrant) => grant.kind === "anyVirtue" || grant.options.includes(path.key);
  const grant = grantsOf(character, "virtues").find(lists) ?? virtueChoice(character, path);
  const primary = character.disciplines.find(({ key }) => key === character.primaryVirtue);
  const exceeds = primary && primary.key !== path.key && bought(character, primary) < number;
  return {
    multiplier: grant?.firstRankFree && number === 1 ? 0 : MULTIPLIER[grant?.price ?? "normal"],
    violations: [
      ...(grant ? [] : missingPermission(character, ["virtues", "anyVirtue"], lists)),
      ...violationIf(Boolean(exceeds), "EH.Worx.Lock.Primary", { path: primary?.name ?? "", amount: number }),
    ],
  };
}

function trainingViolations(character: Character, step: PathStep): RuleViolation[] {
  const { group, key } = step.path;
  const { forced } = progressIn(character, key);
  const lotus =
    group === "terrestrial" || group === "celestial" || group === "sidereal" ? WORX.lotusFor[group] : 0;
  return [
    ...violationIf(lotus > 0 && lotusOf(character) < lotus, "EH.Worx.Lock.Lotus", { amount: lotus }),
    ...(group === "esoteric" && forced && !grantsOf(character, "forceLearn").length
      ? missingPermission(character, ["forceLearn"], () => true)
      : []),
    ...(group !== "internal" && motesFor(step, forced) ? poolViolations(character) : []),
    ...(group === "sidereal" ? storyViolations(character, step, "EH.Worx.Lock.Teacher") : []),
  ];
}

function groupAccess(character: Character, step: PathStep): Access {
  const { path, number } = step;
  if (path.group === "virtue") return virtueAccess(character, step);
  if (path.group === "lotus")
    return bestPermission(character, step, "lotus", ({ amount }) => amount >= number);
  if (path.group !== "school") return { multiplier: 1, violations: trainingViolations(character, step) };
  const opens = ({ options, amount, scope }: HeldGrant) =>
    options.includes(path.magic) && amount >= number && (scope !== "caste" || character.caste === path.key);
  return bestPermission(character, step, "magic", opens);
}

function discounts(character: Character, path: Discipline): number[] {
  const aspects = path.ranks.flatMap(({ requires }) =>
    requires.flatMap((need) => (need.kind === "aspect" ? need.options : [])),
  );
  return [
    ...grantsOf(character, "groupPrice").filter(({ options }) => options.includes(path.group)),
    ...grantsOf(character, "aspectPrice").filter((grant) =>
      resolvedOptions(character, grant).some((element) => aspects.includes(element)),
    ),
  ].map(({ price }) => MULTIPLIER[price]);
}

/** The price of a rank and every rule against it, whether or not the ranks before it are owned. */
export function accessTo(
  character: Character,
  step: PathStep,
): { price: number; violations: RuleViolation[] } {
  const { path, number, rank } = step;
  const { multiplier, violations } = groupAccess(character, step);
  const all = [
    ...violationIf(rank.unwritten, "EH.Worx.Lock.Unwritten"),
    ...(isOpenTo(path, character.kind) ? [] : kindViolations(path.openTo)),
    ...violations,
    ...rank.requires.flatMap((requirement) => unmet(character, requirement)),
  ];
  return {
    price: Math.ceil(
      (rank.xp ?? WORX.xp.path * number) * Math.min(multiplier, ...discounts(character, path)),
    ),
    violations: [...new Map(all.map((violation) => [JSON.stringify(violation), violation])).values()],
  };
}
