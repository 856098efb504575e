import { RuleError } from "../../../dice/limits.ts";
import { corrected, takeExactLines } from "../../text/rules/exact.ts";
import { readPaste } from "../../text/rules/forum.ts";
import type { Line } from "../../text/rules/lines.ts";
import { continues, paragraphsOf } from "../../text/rules/prose.ts";
import { abilityOf, sharesAbility } from "./abilities.ts";
import { FIGHTING_ABILITIES } from "./fit.ts";
import { namesTask, opensLikeBonus, readBonus, secondBonusIn } from "./read-bonus.ts";
import { readAbilities, readDetail, readHeader, readRanked, readTitle, splitRanks } from "./read-line.ts";
import { MAX_RANK, NO_BONUS, type StyleDetails, type StyleText } from "./style.ts";

export const MAX_STYLES = 500;
const LONGEST_NAME = 160;

export interface StyleProblem {
  line: number;
  kind:
    | "unread"
    | "noAbilities"
    | "unknownAbility"
    | "missingBonus"
    | "extraBonus"
    | "textBonus"
    | "taskBonus"
    | "secondBonus";
  /** The text or rank at fault. */
  detail: string;
}

export interface PastedStyle extends StyleText, Partial<StyleDetails> {
  line: number;
  /** Its three ranks are grades of fluency. */
  isLanguage: boolean;
}

interface Draft {
  title: Line;
  abilitiesLine?: Line;
  name: string;
  abilities: string[];
  prose: Line[];
  details?: Partial<StyleDetails>;
  bonuses: Map<number, { lines: Line[]; numbered: boolean }>;
}

const isSentence = (line: Line) => /[.!?]["”’')]?$/.test(line.text.slice(-2));

/** Gathers lines into Styles. Prose waits in `pending` until a later line shows whose it is. */
class Reader {
  readonly drafts: Draft[] = [];
  readonly problems: StyleProblem[] = [];
  #pending: Line[] = [];
  /** The last pending line that could be a name. */
  #nameAt = -1;
  /** The lines of a bonus that the next line might carry on. */
  #openBonus: Line[] | undefined;

  read(line: Line): void {
    const ranked = readRanked(line.text);
    const header = ranked || opensLikeBonus(line.text) ? undefined : readHeader(line.text);
    const abilities = this.#nameAt < 0 ? undefined : readAbilities(line.text);
    const openBonus = this.#openBonus;
    const last = this.drafts.at(-1);
    const detail = last?.bonuses.size && !this.#pending.length && readDetail(line.text);
    this.#openBonus = undefined;
    if (detail) last.details = { ...last.details, ...detail };
    else if (ranked) this.#addBonus({ ...line, text: ranked.text }, line, ranked.rank);
    else if (openBonus?.at(-1)?.text === "" && !header) (this.#openBonus = openBonus).push(line);
    else if (abilities) this.#openPending(abilities, line);
    else if (header) this.#open(line, header.title, header.abilities);
    else if (this.#isUnrankedBonus(line)) this.#addBonus(line, line);
    else if (openBonus && carriesOn(openBonus.at(-1), line)) (this.#openBonus = openBonus).push(line);
    else this.#hold(line);
  }

  /** Gives the waiting prose to the last Style if it still needs a description, and reports the rest. */
  settle(): void {
    const draft = this.drafts.at(-1);
    const lines = this.#pending;
    const described = draft && !draft.prose.length ? lines.findLastIndex(isSentence) + 1 : 0;
    if (draft && described) draft.prose = lines.slice(0, described);
    for (const line of lines.slice(described)) this.report(line, "unread");
    this.#pending = [];
    this.#nameAt = -1;
  }

  report(line: Line, kind: StyleProblem["kind"], detail = line.text): void {
    this.problems.push({ line: line.number, kind, detail });
  }

  #isUnrankedBonus(line: Line): boolean {
    if (line.bullet) return true;
    return opensLikeBonus(line.text) && !continues(this.#pending.at(-1), line);
  }

  #hold(line: Line): void {
    const named = line.heading || /\b(?:style|form)$/i.test(line.text) || line.text.split(" ", 8).length < 8;
    const standsAlone = !isSentence(line) && !continues(this.#pending.at(-1), line);
    const isLabel = /^(?!(?:style )?name)[^:]*:/i.test(line.text) && !line.heading;
    if (named && standsAlone && !isLabel && line.text.length <= LONGEST_NAME)
      this.#nameAt = this.#pending.length;
    this.#pending.push(line);
  }

  #open(title: Line, name: string, abilities: string[], abilitiesLine?: Line): void {
    this.settle();
    if (this.drafts.length === MAX_STYLES) {
      throw new RuleError(
        "EH.Style.Paste.TooMany",
        { max: MAX_STYLES },
        `The text holds over ${MAX_STYLES} Styles.`,
      );
    }
    this.drafts.push({ title, abilitiesLine, name, abilities, prose: [], bonuses: new Map() });
  }

  #openPending(abilities: string[], abilitiesLine?: Line): void {
    const [title, ...after] = this.#pending.splice(this.#nameAt);
    if (title) this.#open(title, title.text, abilities, abilitiesLine);
    this.#pending = after;
  }

  #addBonus(bonus: Line, written: Line, rank?: number): void {
    const last = this.drafts.at(-1);
    const startsAnew = !last || (rank === undefined ? last.bonuses.has(MAX_RANK) : last.bonuses.has(rank));
    if (startsAnew && this.#nameAt >= 0) this.#openPending([]);
    const draft = this.drafts.at(-1);
    if (!draft) return this.#hold(written);
    if (rank === 1) returnBullets(draft);
    if (!draft.bonuses.size) draft.prose = draft.prose.concat(this.#pending.splice(0));
    this.settle();
    const place = rank ?? Math.max(0, ...draft.bonuses.keys()) + 1;
    if (place < 1 || place > MAX_RANK || draft.bonuses.has(place)) return this.report(written, "extraBonus");
    this.#openBonus = [bonus];
    draft.bonuses.set(place, { lines: this.#openBonus, numbered: rank !== undefined });
  }
}

function carriesOn(before: Line | undefined, line: Line): boolean {
  if (!before) return false;
  return (
    !line.gap &&
    !isSentence(before) &&
    (/^\p{Ll}/u.test(line.text) || (continues(before, line) && isSentence(line)))
  );
}

/** Bullets that come before a numbered bonus were part of the description after all. */
function returnBullets(draft: Draft): void {
  const earlier = [...draft.bonuses.values()];
  if (earlier.some(({ numbered }) => numbered)) return;
  draft.prose = draft.prose.concat(earlier.flatMap(({ lines }) => lines));
  draft.bonuses.clear();
}

function finish(
  { title, name, abilities: written, prose, details, bonuses: found }: Draft,
  reader: Reader,
): PastedStyle {
  const abilities = [...new Set(written.map((ability) => abilityOf(ability) ?? ability))];
  const fighting = sharesAbility(abilities, FIGHTING_ABILITIES);
  const names = readTitle(name);
  const bonuses = Array.from({ length: MAX_RANK }, (_, index) => {
    const lines = found.get(index + 1)?.lines ?? [];
    const text = lines.map((line) => line.text).join(" ");
    if (lines[0] && namesTask(text.trim(), fighting)) reader.report(lines[0], "taskBonus", text.trim());
    return text.trim() ? readBonus(text.trim(), fighting) : { ...NO_BONUS };
  });
  const isLanguage =
    /\b(?:language|tongue)$/i.test(names.name) && bonuses.every(({ kind }) => kind === "other");

  if (!abilities.length) reader.report(title, "noAbilities", names.name);
  for (const ability of written) if (!abilityOf(ability)) reader.report(title, "unknownAbility", ability);
  for (const [index, bonus] of bonuses.entries()) {
    const [{ kind, when }, second] = [bonus, secondBonusIn(bonus)];
    if (second) reader.report(found.get(index + 1)?.lines[0] ?? title, "secondBonus", second);
    if (kind !== "other" || isLanguage) continue;
    if (when) reader.report(found.get(index + 1)?.lines[0] ?? title, "textBonus", when);
    else reader.report(title, "missingBonus", String(index + 1));
  }
  return {
    ...names,
    ...details,
    abilities,
    description: paragraphsOf(prose).join("\n"),
    bonuses,
    isLanguage,
    line: title.number,
  };
}

/** Reads any number of Styles from pasted text. Every line is either used or named in `problems`. */
export function parseStyles(text: string): { styles: PastedStyle[]; problems: StyleProblem[] } {
  const reader = new Reader();
  const { rest, exact } = takeExactLines(text);
  for (const line of readPaste(rest)) {
    const parts = splitRanks(line.text);
    for (const part of parts)
      reader.read({ ...line, text: parts.length > 1 ? part.replace(/ [–—-]$/, "") : part });
  }
  reader.settle();
  const styles = reader.drafts.flatMap((draft) => {
    if (draft.prose.length || draft.bonuses.size) return [finish(draft, reader)];
    for (const line of [draft.title, draft.abilitiesLine]) if (line) reader.report(line, "unread");
    return [];
  });
  const starts = styles.map(({ line }) => line);
  return {
    styles: corrected(styles, starts, exact),
    problems: reader.problems.sort((a, b) => a.line - b.line),
  };
}
