/** Finds the labelled fields on one line of a pasted Charm or spell. */
import { endsSentence, isTitleCase } from "../../../../common/text/rules/prose.ts";
import { TRAIT_NAME } from "./words.ts";

/** In the order of the usual layout. */
const LABELS = {
  cost: "(?:^(?:mote|essence|activation) )?costs?",
  circle: "(?:spell )?circle",
  target: "targets?",
  mins: "min(?:imum)?s?\\.?(?: (?:traits?|abilit(?:y|ies)|attributes?|requirements?)(?= ?:))?|required(?= essence)",
  type: "(?:charm |action )?type",
  keywords: "key ?words?|kw",
  duration: "duration|dur\\.?",
  needs: "requirements?|requires|reqs?\\.?",
  prerequisites:
    "pre[- ]?req(?:u?isites?|uistes?|s)?\\.?(?:\\(s\\))?(?: (?:charm|knack)(?:s|\\(s\\))?)?|required charms?",
};

export type Label = keyof typeof LABELS;
const ORDER = Object.keys(LABELS) as Label[];
export const rankOf = (label: Label): number => ORDER.indexOf(label);

const RATING = "(?:\\d{1,2}|[•●]{1,10})";
const FIELD_OF = "(?: ?\\([^()]{0,30}\\))?";
const RATED_TRAIT = `${TRAIT_NAME}${FIELD_OF}(?: min(?:imum)?)? ?[:=-]? ?${RATING}`;

/** A label needs no colon before a value that plainly is its own. */
const OWN_VALUES: Partial<Record<Label, RegExp>> = {
  cost: /^ ?(?:[\d–—-]|(?:none|varies|special)\b)/i,
  circle: /^ (?:terrestrial|celestial|solar|shadowlands?|labyrinth|void)\b/i,
  mins: new RegExp(`^ (?:${RATED_TRAIT}|[a-z]+(?: [a-z]+)?${FIELD_OF}: ?${RATING})`, "i"),
  type: /^ (?:reflexive|supplemental|simple|extra[ -]action|permanent|special)\b/i,
  keywords: /^ (?:none|combo|obvious|stackable|form)/i,
  duration: /^ (?:instant|permanent|indefinite|until|varies|special|one |\d)/i,
  prerequisites: /^(?:$| (?:[^\p{Ll}]|(?:any|none|no)\b))/u,
};

const ANY_LABEL = ORDER.map((label) => `(?<${label}>${LABELS[label]})`).join("|");
const LABEL = new RegExp(
  `(?<=^|[ ;,|.)/])(?:${ANY_LABEL})(?![a-z])(?<mark> ?[:=]| [-–—|](?= \\S))?|(?<=[;|] )(?=${RATED_TRAIT}\\b)`,
  "gi",
);
const ONLY_MINIMUMS = new RegExp(`^(?:${RATED_TRAIT}[,;/ ]{0,3}){1,4}$`, "i");
const AHEAD = 70;
export const LONGEST_NAME = 120;
const NOT_A_NAME = /^(?:additional|extra|total|xp|experience|base|upgrade|training|new|increased)$/i;

export interface Field {
  label: Label;
  text: string;
  /** One minimum of several that each have a label, as in "Minimum Lore: 2". */
  isPart: boolean;
}

interface Found {
  label: Label;
  start: number;
  end: number;
  isMarked: boolean;
}

/** `previous` is the label on the line above, after which the next in the usual layout needs no colon. */
export function labelsIn(text: string, previous?: Label): Found[] {
  const found: Found[] = [];
  for (const { groups = {}, index: start, 0: written } of text.matchAll(LABEL)) {
    const label = ORDER.find((known) => groups[known]) ?? "mins";
    const end = start + written.length;
    const isEveryday = label === "circle" || label === "target" || label === "needs";
    const isMarked = Boolean(groups.mark) && (!isEveryday || !start || written.endsWith(":"));
    const standsOut = !start || /^\p{Lu}/u.test(written) || /[;,|] ?$/.test(text.slice(start - 2, start));
    const isDue =
      !start && previous && !isEveryday && rankOf(label) > rankOf(previous) && !endsSentence(text);
    const isBare = isDue || (standsOut && OWN_VALUES[label]?.test(text.slice(end, end + AHEAD)));
    if (isMarked || isBare || (!written && found.length)) found.push({ label, start, end, isMarked });
  }
  return found;
}

/** Whether the words before a line's first label are a Charm's name, rather than a sentence that uses such a label. */
function isNamed(lead: string, found: Found[]): boolean {
  const [first] = found;
  const marked = found.filter(({ isMarked }) => isMarked).length;
  if (!first || lead.length > 2 * LONGEST_NAME || NOT_A_NAME.test(lead)) return false;
  if (first.label !== "cost")
    return marked > 2 || (marked > 0 && first.label === "prerequisites" && lead.endsWith(":"));
  return marked > 1 || (isTitleCase(lead) ? marked > 0 || found.length > 2 : marked > 0 && found.length > 1);
}

/** A line's fields, and any name before them. */
export function fieldsIn(written: string, previous?: Label): { lead: string; fields: Field[] } {
  // A wiki's marks for lists and indents.
  const text = written.replace(/^[*:;#]{1,4} ?/, "");
  if (text.length < LONGEST_NAME && ONLY_MINIMUMS.test(text))
    return { lead: "", fields: [{ label: "mins", text, isPart: true }] };
  const seen = new Set<Label>();
  const found = labelsIn(text, previous).filter(
    ({ label }) => label === "mins" || seen.size < seen.add(label).size,
  );
  const [first] = found;
  const lead = text.slice(0, first?.start).trim();
  const isProse =
    first && !first.isMarked && found.length === 1 && endsSentence(text) && text.split(" ", 7).length > 6;
  if (!first || isProse || (lead && !isNamed(lead, found))) return { lead: text, fields: [] };
  return {
    lead: lead.replace(/[ ;,|:(–—-]{1,9}$/, ""),
    fields: found.map(({ label, end, isMarked }, place) => ({
      label,
      text: text.slice(end, found[place + 1]?.start).trim(),
      isPart: label === "mins" && (!isMarked || /(?:y|ute|trait) ?:$/i.test(text.slice(end - 7, end))),
    })),
  };
}
