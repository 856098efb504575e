export const STATS = ["body", "coordination", "sense", "knowledge", "command", "charm"] as const;
export type Stat = (typeof STATS)[number];

/** Each skill's default stat. Any other stat may stand in for it. */
export const SKILLS = {
  athletics: "body",
  fight: "body",
  parry: "body",
  vigor: "body",
  dodge: "coordination",
  dominion: "coordination",
  expert: "coordination",
  stealth: "coordination",
  awareness: "sense",
  empathy: "sense",
  intuition: "sense",
  scrutinize: "sense",
  language: "knowledge",
  lore: "knowledge",
  medicine: "knowledge",
  strategy: "knowledge",
  student: "knowledge",
  tactics: "knowledge",
  haggle: "command",
  inspire: "command",
  instruct: "command",
  integrity: "command",
  intimidate: "command",
  perform: "command",
  fascinate: "charm",
  graces: "charm",
  jest: "charm",
  lie: "charm",
  plead: "charm",
} as const satisfies Record<string, Stat>;
export type Skill = keyof typeof SKILLS;
export const SKILL_KEYS = Object.keys(SKILLS) as Skill[];

/** Skills that are learned once per topic, such as Expert: Sail. */
export const OPEN_SKILLS: readonly Skill[] = ["expert", "language", "student", "perform"];

export const EXCELLENCY_TYPES = [
  "solar",
  "infernal",
  "abyssal",
  "lunar",
  "sidereal",
  "terrestrial",
  "alchemical",
] as const;
export type ExcellencyType = (typeof EXCELLENCY_TYPES)[number];

export const MAGIC_KINDS = ["sorcery", "necromancy", "shaping", "astrology", "weaving"] as const;
export type MagicKind = (typeof MAGIC_KINDS)[number];

export const INTERVALS = ["round", "minute", "hour", "day"] as const;

export const PASSIONS = ["mission", "duty", "craving"] as const;

export const REALMS = ["creation", "wyld", "underworld", "malfeas", "heaven", "autochthonia"] as const;

export const SHAPE_KINDS = ["beast", "tiny", "giant", "swarm", "person", "marvel"] as const;
export type ShapeKind = (typeof SHAPE_KINDS)[number];

export const CHARACTER_KINDS = [
  "mortal",
  ...EXCELLENCY_TYPES,
  "dragonKing",
  "commonRaksha",
  "nobleRaksha",
  "jadeborn",
  "god",
  "elemental",
  "ghost",
  "godBlooded",
] as const;
export type CharacterKind = (typeof CHARACTER_KINDS)[number];

/** Every kind of Exalt has excellency dice of its own name, and nothing else has. */
export const isExalt = (kind: string): kind is ExcellencyType =>
  EXCELLENCY_TYPES.some((type) => type === kind);
