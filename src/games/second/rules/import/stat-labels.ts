/** Finds the labelled parts of a stat block's line: "Dodge DV: 4 Willpower: 6" is two. */

/** Longer labels come first. A number follows each, so its colon may be left out. */
const FIGURES = {
  joinBattle: "join battle|jb",
  retort: "parry mdv",
  ignore: "(?:dodge )?mdv|mental (?:dodge )?dv",
  dodge: "dodge dv|ddv",
  parry: "parry dv|pdv",
  lethal: "lethal soak",
  bashing: "bashing soak",
  soak: "(?:total )?soak",
  hardness: "hardness",
  levels: "health(?: levels?)?|hls?",
  personal: "personal(?: essence| motes)?(?: pool)?",
  peripheral: "peripheral(?: essence| motes)?(?: pool)?",
  other: "aggr(?:avated|\\.)? soak|committed(?: essence| motes)?|join (?:debate|war)",
  motes: "essence pool|mote pool|motes",
  essence: "(?:permanent )?essence",
  willpower: "(?:permanent )?willpower|wp",
  limit: "limit",
};

/** These begin a line, before a colon or alone as a heading. What follows may go on for several lines. */
const SECTIONS = {
  traits: "attributes|physical|social|mental|virtues|(?:(?:caste|favou?red|other) )?abilities|skills|traits",
  specialties: "speciali?ties",
  backgrounds: "backgrounds?",
  excellencies: "excellencies",
  charms: "(?:[a-z-]{2,15} ){0,2}charms|knacks",
  spells: "spells|sorcery|necromancy",
  attacks: "attacks?|weapons?|combat|defen[cs]es|essence and will",
  gear: "equipment|gear|panoply|possessions|artifacts?|armou?r",
  principles: "intimacies|principles",
  name: "(?:character )?name",
  kind: "type|exalt(?:ation| type)?|splat|kind",
  caste: "caste|aspect",
  concept: "concept",
  motivation: "motivation|urge",
  banner: "anima(?: banner)?",
  player: "player",
  unknown: "styles|combos|languages|mutations|merits|flaws|powers|experience|forms",
  prose: "(?:other )?notes|description|history|biography|personality",
};

export type FigureLabel = keyof typeof FIGURES;
export type SectionLabel = keyof typeof SECTIONS;

const groups = (labels: object) =>
  Object.entries(labels)
    .map(([label, pattern]) => `(?<${label}>${pattern})`)
    .join("|");
const FIGURE = new RegExp(`(?<=^|[ ;,|/])(?:${groups(FIGURES)})(?: ?[:=|] ?| (?=[\\d•●]|[–-]\\d))`, "gi");
const SECTION = new RegExp(`^(?:${groups(SECTIONS)})(?: ?: ?|$)`, "i");
const INNER_SECTION =
  /(?<=[\d)•●○][.;,]?) (?=(?:Attributes|Virtues|Abilities|Backgrounds|Charms|Attacks|Equipment|Motivation):)/;

const labelIn = <Label extends string>({ groups = {} }: RegExpExecArray) =>
  Object.keys(groups).find((label) => groups[label]) as Label;

/** A line as several, where its line ends were lost between sections. */
export const sectionsIn = (text: string): string[] =>
  text.replace(/(?<=\S) · (?=\p{L})/gu, "; ").split(INNER_SECTION);

export function sectionAt(text: string): { label: SectionLabel; written: string; rest: string } | undefined {
  const match = SECTION.exec(text);
  return match ? { label: labelIn(match), written: match[0], rest: text.slice(match[0].length) } : undefined;
}

/** The figures of a line, and what stands before the first. A label inside brackets belongs to the figure before it. */
export function figuresIn(text: string) {
  const outside = text.replace(/\([^()]*\)/g, (aside) => "_".repeat(aside.length));
  const found = [...outside.matchAll(FIGURE)];
  return {
    lead: text.slice(0, found[0]?.index).trim(),
    figures: found.map((match, place) => ({
      label: labelIn<FigureLabel>(match),
      written: match[0].replace(/[ :=|]+$/, ""),
      value: text.slice(match.index + match[0].length, found[place + 1]?.index).trim(),
    })),
  };
}

export interface Rated {
  name: string;
  rating: number;
  /** What stood in brackets, before or after the rating. */
  notes: string[];
  isMarked: boolean;
}

const DOTS = "\\d{1,3}(?!\\d)|[•●]{1,10}[○◦]{0,9}|[○◦]{1,10}";
const BRACKET = "[([]([^()[\\]]{0,200})[)\\]]";
const RATED = new RegExp(
  `([*†]?)(?<!\\p{L})(\\p{L}[\\p{L}'’ &-]{0,40}?)\\.?([*†]?)(?: ?${BRACKET})? ?[:=|–-]? ?\\+?(${DOTS}|\\((?:${DOTS})\\))([*†]?)(?: ?${BRACKET})?`,
  "gu",
);
const TRIPLE = /([a-z]{3,12})\/([a-z]{3,12})\/([a-z]{3,12}):? ?(\d\d?)\/(\d\d?)\/(\d\d?)/gi;

export const dotsOf = (written: string): number =>
  Number(/\d+/.exec(written)?.[0] ?? written.match(/[•●]/g)?.length ?? 0);

/** As in "Melee 3 (Boathook +1), Craft (Wood) ••" or "Str/Dex/Sta 3/3/4". `rest` is whatever had no rating. */
export function ratedIn(written: string): { rated: Rated[]; rest: string } {
  const text = written.replace(TRIPLE, "$1 $4, $2 $5, $3 $6");
  const rated = [...text.matchAll(RATED)].map(
    ([, before, name = "", after, first, dots = "", last, second]) => ({
      name: name.replace(/^and /, "").trim(),
      rating: dotsOf(dots),
      notes: [first, second].filter((note) => note !== undefined),
      isMarked: Boolean(before || after || last),
    }),
  );
  return {
    rated,
    rest: text
      .replace(RATED, "")
      .replace(/[ ;,|./]+/g, " ")
      .trim(),
  };
}
