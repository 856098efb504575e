import { RuleError } from "../../../dice/limits.ts";
import { EMPHASIS, isRule, withoutEntities, withoutMarkdown, withoutTags } from "./markup.ts";

export const MAX_PASTE_BYTES = 1_000_000;

export interface Line {
  /** Its place in the pasted text, from 1. Lines that tags split apart share a number. */
  readonly number: number;
  readonly text: string;
  /**
   * The text with each backslash-escaped character replaced by a stand-in that no pattern matches. `unguard` restores
   * them.
   */
  readonly guarded: string;
  /** The whole line was bold, underlined or a heading. */
  readonly heading: boolean;
  readonly bullet: boolean;
  /** What stands before its first tab, which is how a word processor's table is copied. */
  readonly cell?: string;
  /** A blank or ruled line came before it. */
  readonly gap: boolean;
}

// The stand-ins for escaped characters come from this private-use block of Unicode.
const GUARD_BLOCK = 0xf700;
const GUARDED_LINE = String.fromCharCode(GUARD_BLOCK);

const guard = (line: string) =>
  line
    .replace(/\\([!-/:-@[-`{-~])/g, (_, mark: string) =>
      String.fromCharCode(GUARD_BLOCK + mark.charCodeAt(0)),
    )
    .replace(/^\\ ?|(?<=[ ([])\\(?! |$)/g, GUARDED_LINE);

/** The plain text of any part of a line's `guarded`. */
export const unguard = (guarded: string): string =>
  guarded.replace(/[\uf700-\uf77f]/g, (mark) =>
    mark === GUARDED_LINE ? "" : String.fromCharCode(mark.charCodeAt(0) - GUARD_BLOCK),
  );

/** Whether a backslash began the line, which asks for it to be taken as prose. */
export const isLiteral = (line: Line): boolean => line.guarded.startsWith(GUARDED_LINE);

const evenlySpaced = (line: string) => line.replace(/\s{2,}|[^\S ]/g, " ").trim();

const plainCharacters = (text: string) =>
  text
    .normalize("NFC")
    .replace(/[\ufb00-\ufb06\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[\u2010-\u2012\u2212]/g, "-")
    .replace(/[\uf0a7\uf0b7]/g, "•")
    .replace(/(?![\t\n\v\f\r\u0085])\p{Cc}|[\u00ad\u200b\u200e\u200f\u2060\ufeff]/gu, "");

function requirePaste(text: unknown): string {
  if (typeof text !== "string") throw new RuleError("EH.Paste.NotText", {}, "Only text can be read.");
  if (text.length <= MAX_PASTE_BYTES && new TextEncoder().encode(text).length <= MAX_PASTE_BYTES) return text;
  throw new RuleError("EH.Paste.TooLong", {}, "The text is over 1 MB. Paste it in smaller parts.");
}

/** Most lines are blank or have no formatting at all, and need none of the slow patterns. */
const UNMARKED = /^(?:(?!.*''')[\p{L}\d][^\\[<*_`&|~\uf700-\uf77f]*)?$/u;

const FIRST_CELL = /^[^\t]{1,30}(?=\t)/;

/** The non-blank lines of pasted text, without their formatting. Throws a RuleError past the size limit. */
export function readLines(pasted: string): Line[] {
  const lines: Line[] = [];
  let gap = false;
  const rows = plainCharacters(requirePaste(pasted)).split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/);
  for (const [index, row] of rows.entries()) {
    const even = evenlySpaced(row);
    const number = index + 1;
    const cell = FIRST_CELL.exec(row)?.[0].trim();
    if (UNMARKED.test(even)) {
      if (even) lines.push({ number, cell, text: even, guarded: even, heading: false, bullet: false, gap });
      gap = !even;
      continue;
    }
    const parts = withoutTags(guard(even)).map(evenlySpaced);
    for (const [place, part] of parts.entries()) {
      const marked = isRule(part) ? "" : withoutMarkdown(part);
      const bullet = marked.startsWith("• ");
      const body = (bullet ? marked.slice(2) : marked).replace(/^(?:\| ?){1,9}|(?: ?\|){1,9}$/g, "");
      const guarded = evenlySpaced(withoutEntities(body.replaceAll(EMPHASIS, "")));
      const text = unguard(guarded).trim();
      if (text) {
        const heading = body.startsWith(EMPHASIS) && body.endsWith(EMPHASIS) && !/[:;] /.test(guarded);
        lines.push({ number, cell, text, guarded, heading, bullet, gap });
        gap = false;
      } else if (parts.length === 1 || (place > 0 && place < parts.length - 1)) gap = true;
    }
  }
  return lines;
}

/** One line of text, escaped so that `readLines` gives it back unchanged. */
export const protect = (text: string): string =>
  evenlySpaced(text).replace(/[\\*_`[<|]|&(?=#?\w{1,7};)|'(?='')|~(?=~)|^[-+#>=~:•◦▪‣·○●■–—]/g, "\\$&");

/** The same, with every word and mark escaped, so that no reader finds syntax in its `guarded`. */
export const protectFully = (text: string): string =>
  evenlySpaced(text).replace(/[!-/:-@[-`{-~]|(?<=^| )[^ ]/g, "\\$&");
