/** Which inputs each kind of grant and requirement has, and what its boxes offer. */
import { say } from "../../../../documents/language.ts";
import { optionsOf } from "../../../../ui/context.ts";
import type { Option } from "../../../../ui/view.ts";
import { CASTES, ELEMENTS } from "../../rules/castes.ts";
import { GROUPS, type Discipline, type Grant, type GrantKind } from "../../rules/discipline.ts";
import { IMMUNITIES } from "../../rules/effect-forms.ts";
import type { REQUIREMENT_KINDS } from "../../rules/requirements.ts";
import { HYBRID, SLOW } from "../../rules/shapes.ts";
import {
  CHARACTER_KINDS,
  EXCELLENCY_TYPES,
  MAGIC_KINDS,
  REALMS,
  SHAPE_KINDS,
  SKILL_KEYS,
  STATS,
} from "../../rules/traits.ts";

export interface Form {
  inputs?: (keyof Grant)[];
  choices?(paths: Discipline[]): Option[];
}

const MATERIALS = [
  "standard",
  "caste",
  "orichalcum",
  "moonsilver",
  "jade",
  "starmetal",
  "soulsteel",
  "adamant",
  "black-lead",
  "vegetative",
  "wyld",
];

const from = (ids: readonly string[], prefix: string) => () => optionsOf(ids, prefix);
const materials = from(MATERIALS, "EH.Worx.Grant.Material");
const elements = from(ELEMENTS, "EH.Worx.Caste");
const excellencies = from(EXCELLENCY_TYPES, "EH.Worx.Kind");
const hybrid = (label: "Option" | "Only") => ({ id: HYBRID, label: say(`EH.Worx.Shape.Hybrid${label}`) });
const aspects = () => [
  ...elements(),
  { id: "caste", label: say("EH.Worx.Grant.CasteElement") },
  { id: "chosen", label: say("EH.Worx.Grant.ChosenElement") },
];
export const pathOptions = (paths: Discipline[]): Option[] =>
  paths.map(({ key, name }) => ({ id: key, label: name }));

const AMOUNT: Form = { inputs: ["amount"] };

export const GRANT_FORMS: Record<GrantKind, Form> = {
  health: AMOUNT,
  healthByBody: {},
  healthByEssence: {},
  dyingByBody: {},
  dyingByEssence: {},
  healing: AMOUNT,
  armour: AMOUNT,
  naturalWeapon: {},
  weapon: {
    inputs: ["amount", "label"],
    choices: from(["ranged", "shock", "piercing", "area"], "EH.Worx.Grant.Weapon"),
  },
  immune: { choices: from(IMMUNITIES, "EH.Worx.Grant.Immunity") },
  foresight: AMOUNT,
  breath: { ...AMOUNT, choices: from(REALMS, "EH.Worx.Realm") },
  pool: { choices: from(REALMS, "EH.Worx.Realm") },
  attune: { choices: materials },
  material: { ...AMOUNT, choices: materials },
  summon: { choices: materials },
  lotus: { inputs: ["amount", "price", "essence", "needsStory"] },
  magic: {
    inputs: ["amount", "price", "scope", "essence", "needsStory"],
    choices: from(MAGIC_KINDS, "EH.Worx.Magic"),
  },
  virtues: {
    inputs: ["price"],
    choices: (paths) => pathOptions(paths.filter(({ group }) => group === "virtue")),
  },
  anyVirtue: { inputs: ["amount", "price", "firstRankFree"] },
  excellency: { choices: excellencies },
  foreignExcellency: AMOUNT,
  forceLearn: {},
  aspect: { choices: aspects },
  aspectPrice: { inputs: ["price"], choices: aspects },
  groupPrice: { inputs: ["price"], choices: from(GROUPS, "EH.Worx.Group") },
  shapeshifter: {},
  shapes: {
    ...AMOUNT,
    choices: () => [
      ...optionsOf(SHAPE_KINDS, "EH.Worx.Shape.Kind"),
      hybrid("Option"),
      { id: SLOW, label: say("EH.Worx.Shape.SlowOption") },
    ],
  },
  shapeStats: { ...AMOUNT, choices: () => [...optionsOf(STATS, "EH.Worx.Stat"), hybrid("Only")] },
  shapeArmour: { ...AMOUNT, choices: () => [hybrid("Only")] },
  shapeDamage: { ...AMOUNT, choices: () => [hybrid("Only")] },
  shapeHands: {},
  drain: { ...AMOUNT, choices: from(SKILL_KEYS, "EH.Worx.Skill") },
  drainByVirtue: { ...AMOUNT, choices: from(SKILL_KEYS, "EH.Worx.Skill") },
  retrofit: {},
  raisedStats: AMOUNT,
  raisedSkills: AMOUNT,
  roundUp: {},
  stuntMotes: AMOUNT,
  stuntSurge: AMOUNT,
  stuntDice: AMOUNT,
  stuntBank: {},
  stuntVirtue: {},
  problem: { inputs: ["label"] },
};

export const REQUIREMENT_FORMS: Record<(typeof REQUIREMENT_KINDS)[number], Form> = {
  essence: AMOUNT,
  stat: { ...AMOUNT, choices: from(STATS, "EH.Worx.Stat") },
  skill: { ...AMOUNT, choices: from(SKILL_KEYS, "EH.Worx.Skill") },
  pool: {},
  aspect: { choices: elements },
  shapeshifter: {},
  excellency: { choices: excellencies },
  caste: { choices: from([...new Set(Object.values(CASTES).flat())], "EH.Worx.Caste") },
  kind: { choices: from(CHARACTER_KINDS, "EH.Worx.Kind") },
  path: AMOUNT,
};
