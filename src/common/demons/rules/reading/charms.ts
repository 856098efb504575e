import { chatterIndex, isChatter } from "../../../text/rules/chatter.ts";
import { unguard, type Line } from "../../../text/rules/lines.ts";
import { isTitleCase, paragraphsOf } from "../../../text/rules/prose.ts";
import { blankCharm, SCOPES, type Charm } from "../demon.ts";
import { kindOf } from "./arms.ts";
import { labelOf, type Row } from "./blocks.ts";
import type { Report } from "./problems.ts";
import { withoutStyles } from "./stray-styles.ts";
import { titleOf, titleRank } from "./titles.ts";
import { isNone, remark } from "./tokens.ts";

const UNNAMED = "Unnamed Charm";
const scopeOf = (word = "") => SCOPES.find((scope) => scope === word.toLowerCase()) ?? "all";
const SCOPE = `(?: (${SCOPES.join("|")}))?`;

/** The clauses of a Mechanics line, which is this system's addition to the stat block. */
const CLAUSES: [RegExp, (charm: Charm, found: (string | undefined)[]) => void][] = [
  [/^ease (\d{1,2})$/i, (charm, [steps]) => (charm.ease = Number(steps))],
  [/^resist (?:with )?(.+)$/i, (charm, [trait = ""]) => (charm.resist = unguard(trait))],
  [
    /^difficulty (\d{1,2})(?:,? (?:or )?(\d{1,2}) ?(?:wp|willpower))?( ?\(.*)?$/i,
    (charm, [difficulty, willpower = 0, label = ""]) =>
      charm.cases.push({
        label: remark(label),
        difficulty: Number(difficulty),
        willpower: Number(willpower),
      }),
  ],
  [
    new RegExp(`^penalty -?(\\d{1,2})${SCOPE}$`, "i"),
    (charm, [dice, scope]) => Object.assign(charm, { penalty: Number(dice), scope: scopeOf(scope) }),
  ],
  [
    new RegExp(`^bonus \\+?(\\d{1,2})${SCOPE}$`, "i"),
    (charm, [dice, scope]) => Object.assign(charm, { bonus: Number(dice), bonusScope: scopeOf(scope) }),
  ],
  [
    /^wounds (\d{1,2}) ?([bla])$/i,
    (charm, [levels, kind]) => Object.assign(charm, { levels: Number(levels), kind: kindOf(kind) }),
  ],
];

function readMechanics(charm: Charm, text: string, report: Report): void {
  for (const clause of text.split(";").map((part) => part.trim())) {
    const [pattern, read] = CLAUSES.find(([pattern]) => pattern.test(clause)) ?? [];
    if (read) read(charm, pattern?.exec(clause)?.slice(1) ?? []);
    else if (clause) report("unread", { text: unguard(clause) });
  }
}

/** A Charm while its lines are still being read. */
interface Draft {
  readonly charm: Charm;
  readonly title: Line;
  readonly text: Line[];
  /** Its name has a line to itself. */
  readonly isHeaded?: boolean;
  hasKeywords?: boolean;
  /** Its text is in a list without bullets, which runs from a colon to the next gap or sentence. */
  isListing?: boolean;
}

const reworded = (line: Line, guarded: string): Line => ({
  ...line,
  guarded,
  text: unguard(guarded),
  gap: true,
});

const INLINE_KEYWORDS = /^(.{1,90}?)[ ,;:–—-]{0,3}[([]?key ?words?: ?([^)\]]{0,200})[)\]]?[ :–—-]{0,3}(.*)$/i;
const INLINE_TEXT = /^([^:.]{1,60}?)(?::| [-–—]) (.+)$/;
const RUN_IN = /^((?:\p{Lu}[\p{L}’'-]{0,20} ){1,5}\p{Lu}[\p{L}’'-]{0,20})\. (.+)$/u;
const AFTERTHOUGHT = /^(?:edit|source|summoning)$/i;
/** Headings inside a Charm, as the published layout has them. */
const DETAIL = /^(?:cost|mins?|type|duration|prereq|effect|system|special|note|example|damage|range|roll)/i;

const KEYWORD =
  "(?:obvious|emotion|compulsion|illusion|servitude|shaping|touch|poison|sickness|crippling|holy|social)";
const BRACKETED_KEYWORDS = new RegExp(`^(.+?) \\((${KEYWORD}(?:, ${KEYWORD}){0,8})\\)$`, "i");

/** Keywords end where a sentence begins, as in "Emotion. Listeners fall asleep." */
function splitKeywords(written: string): { keywords: string; prose: string } {
  const [, own = written, prose = ""] = /^([^.]{1,100})\. (\p{Lu}\S*(?: \S+){2}.*)$/u.exec(written) ?? [];
  return { keywords: isNone(own) ? "" : unguard(own), prose };
}

/** A Charm set on one line, as "Name (Keywords: Obvious): text", "Name: text" or, among its like, "Name. Text". */
function inlineCharm(line: Line, open: Draft | undefined): Draft | undefined {
  const underHeading = open?.isHeaded && !open.text.length;
  const mayRunIn = !open || (RUN_IN.test(open.title.guarded) && open.text.at(-1)?.text.endsWith("."));
  const plain = INLINE_TEXT.exec(line.guarded) ?? (mayRunIn && RUN_IN.exec(line.guarded));
  const [, titled, keywords = "", after] = INLINE_KEYWORDS.exec(line.guarded) ?? [];
  const [, name = titled, words = after] = (!titled && !underHeading && plain) || [];
  if (!name || titleRank(reworded(line, name)) === 0) return undefined;
  if (!titled && (DETAIL.test(name) || (open?.isHeaded && AFTERTHOUGHT.test(name)) || !isTitleCase(name)))
    return undefined;
  const [, own = name, bracketed = keywords] = (!titled && BRACKETED_KEYWORDS.exec(name)) || [];
  const split = splitKeywords(bracketed);
  const text = [split.prose, words].filter(Boolean).join(" ");
  const charm = { ...blankCharm(unguard(own)), keywords: split.keywords };
  return { charm, title: line, text: text ? [reworded(line, text)] : [] };
}

const isDetail = ({ line }: Row) => /^\w+:/.test(line.text) && DETAIL.test(line.text);

/** The Charm that a row begins, if any. A name is the line above "Keywords", or any line set out as a title. */
function opening(rows: readonly Row[], index: number, row: Row, open: Draft | undefined): Draft | undefined {
  const { line } = row;
  const named = { charm: blankCharm(titleOf(line)), text: [], title: line, isHeaded: true };
  if (labelOf(rows[index + 1]) === "keywords" && !(isDetail(row) && open && !open.hasKeywords)) return named;
  // A list inside a Charm is part of it, however its items are capitalised.
  if (row.entries.length || (line.bullet && open && !open.title.bullet)) return undefined;
  const awaitsText = open?.text.length === 0;
  const inline = inlineCharm(line, open);
  if (inline) return inline;
  const rank = titleRank(line, rows[index - 1]?.line);
  const isListed = open?.isListing && !line.gap;
  const leadsText =
    !open ||
    (!awaitsText && !isListed && index + 1 < rows.length && !line.bullet && !line.text.endsWith(":"));
  return rank === 2 || (rank === 1 && leadsText) ? named : undefined;
}

/** Takes a post's closing remarks off the end, whether they were read as text or as one more Charm. */
function takeChatter(drafts: Draft[], rows: readonly Row[]): Line[] {
  const remarks = drafts.splice(
    drafts.findLastIndex((each) => each.hasKeywords || !isChatter(each.title)) + 1,
  );
  const text = drafts.at(-1)?.text ?? [];
  const lines = rows.map(({ line }) => line);
  return [
    ...text.splice(chatterIndex(text, lines)),
    ...remarks.flatMap(({ title, text }) => [title, ...text]),
  ];
}

/** `styles` are the names of the demon's Styles. */
export function readCharms(
  section: readonly Row[],
  styles: readonly string[],
  reportAt: (line: Line) => Report,
): Charm[] {
  const rows = withoutStyles(section, styles, reportAt);
  const drafts: Draft[] = [];
  for (const [index, row] of rows.entries()) {
    const { line } = row;
    const { label, value = "" } = row.entries[0] ?? {};
    let open = drafts.at(-1);
    if (label === "keywords") {
      if (!open || open.hasKeywords) {
        reportAt(line)("charmName", { name: UNNAMED });
        open = { charm: blankCharm(UNNAMED), text: [], title: line };
        drafts.push(open);
      }
      open.hasKeywords = true;
      const { keywords, prose } = splitKeywords(value);
      open.charm.keywords = keywords;
      if (prose) open.text.push(reworded(line, prose));
    } else if (label === "mechanics" && open) readMechanics(open.charm, value, reportAt(line));
    else {
      const begun = opening(rows, index, row, open);
      if (begun) drafts.push(begun);
      else if (open) {
        open.text.push(line);
        open.isListing = line.text.endsWith(":") || (open.isListing && !line.gap && !line.text.endsWith("."));
      } else reportAt(line)("unread", { text: line.text });
    }
  }
  for (const line of takeChatter(drafts, rows)) reportAt(line)("chatter", { text: line.text });
  return drafts.map(({ charm, text }) => ({ ...charm, text: paragraphsOf(text).join("\n") }));
}

/** The Charms of "Fast Charms: One, Another", which names them and no more. */
export const listedCharms = (text: string): Charm[] =>
  isNone(text)
    ? []
    : text.split(/[,;]/).flatMap((name) => (name.trim() ? blankCharm(unguard(name).trim()) : []));
