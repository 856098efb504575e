/** Removes the formatting that forums and editors put in pasted text. Any other markup stays as text. */

/** Stands where bold or a heading was, until the line is known to be a title or not. */
export const EMPHASIS = "\u0001";

// Every repetition is bounded or stops at the next opener, so that no pattern rescans the text.
const tag = (names: string) =>
  new RegExp(`\\[/?(?:${names})(?:=[^[\\]]{0,500})?\\]|</?(?:${names})(?: [^<>]{0,500})?/?>`, "gi");

const BOLD = tag("b|strong|h[1-6]|heading|u|big");
const BREAK = tag("br|p|div|tr|hr|ul|ol|list|table|tbody|thead|blockquote|quote|spoiler|code|pre|details");
const PARAGRAPH = /^.\/?(?:p|hr)\b/i;
const CELL = tag("td|th");
const PLAIN = tag(
  "i|em|s|size|colou?r|font|span|a|url|cent(?:er|re)|left|right|indent|justify|small|summary",
);
/** What an author has struck out, as when a price is revised. Tildes round a whole title are only ornament. */
const STRUCK =
  /\[(s|strike|del)\][^[\]]{0,500}\[\/\1\]|<(s|strike|del)>[^<>]{0,500}<\/\2>|(?<=[^~] )~~(?![ ~])[^~]{1,500}(?<! )~~(?!~)/gi;
const ITEM = /\[\*\]|<li(?: [^<>]{0,500})?>/gi;
const TITLED_SPOILER = /\[spoiler="?([^[\]"]{1,200})"?\]/gi;
const BLOCK_END = /<\/(?:h[1-6]|li)>/gi;

/** One line of source as the lines that its tags draw. An empty one is a gap. */
export const withoutTags = (line: string): string[] => (/[[<~]/.test(line) ? drawn(line) : [line]);

const drawn = (line: string) =>
  line
    .replace(STRUCK, "")
    .replace(TITLED_SPOILER, `\n${EMPHASIS}$1${EMPHASIS}\n`)
    .replace(ITEM, "\n• ")
    .replace(BLOCK_END, (end) => (/li/i.test(end) ? "\n" : `${EMPHASIS}\n`))
    .replace(BOLD, EMPHASIS)
    .replace(BREAK, (found) => (PARAGRAPH.test(found) ? "\n\n" : "\n"))
    .replace(CELL, " | ")
    .replace(PLAIN, "")
    .split("\n");

const EDIT_LINK = / ?\[ ?edit(?: \| edit source| source)? ?\]/gi;

/** Wikis write their bold and headings in much the same way. */
export const withoutMarkdown = (line: string): string =>
  line
    .replace(/^(?:> ?){1,9}|^-{4,80} ?(?!-)/, "")
    .replace(/\[\[\[(?=\p{L})(?:[^[\]|]{1,200}\|)?([^[\]|]{1,200})\]\]\]/gu, "$1")
    .replace(/\[\[(?=\p{L})(?:[^[\]|]{1,200}\|)?([^[\]|]{1,200})\]\]/gu, "$1")
    .replace(EDIT_LINK, "")
    .replace(/^#{1,6} ?(?=[^#\d])(.*?)(?: #{1,6})?$/, `${EMPHASIS}$1${EMPHASIS}`)
    .replace(/^(?:={1,6} ?(?=\p{L}.*=$)|\+{2,6} )(.*?)(?: ?={1,6})?$/u, `${EMPHASIS}$1${EMPHASIS}`)
    .replace(/^[-*] (?!\d)|^[•◦▪‣·○●■–—] (?![•○●])/, "• ")
    .replace(/\[([^[\]]{1,200})\]\(https?:[^()[\] ]{1,500}\)/g, "$1")
    .replace(/\*{2,3}|'{3,5}|(?<!_)_{2,3}(?!_)/g, EMPHASIS)
    .replace(/(?<![\p{L}\p{N}*_])([*_])(?! )([^*_]{1,2000})(?<! )\1(?![\p{L}\p{N}])/gu, "$2")
    .replace(/`([^`]{1,2000})`/g, "$1");

/** A ruled line, a table's header rule or a code fence. */
export const isRule = (line: string): boolean => /^[-–—_=*~:| ]{3,}$|^```\w{0,20}$/.test(line);

const ENTITIES = new Map(
  Object.entries({
    ...{ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " ", minus: "-", hellip: "…" },
    ...{ ndash: "–", mdash: "—", lsquo: "‘", rsquo: "’", ldquo: "“", rdquo: "”", bull: "•" },
  }),
);

export const withoutEntities = (line: string): string =>
  line.replace(/&(#\d{1,6}|#x[\da-f]{1,5}|[a-z]{2,6});/gi, (whole, name: string) =>
    name.startsWith("#")
      ? String.fromCodePoint(Number(`0${name.slice(1)}`))
      : (ENTITIES.get(name.toLowerCase()) ?? whole),
  );
