/** A template can mark a large keyed element as a part, which is not parsed again while its HTML stays the same. */

/** The whole of a part, then its opening tag without the closing bracket, then that tag's name. */
const PART = /<!--part-->\s*((<(\w+)\b[^>]* data-key="[^>]*)>.*?)\s*<!--\/part-->/gs;

/** Marks the empty element that stands for a part. */
export const UNCHANGED = "data-unchanged";

/** New HTML, with an empty element for each part that is the same in the HTML on show. */
export const withoutUnchanged = (html: string, shown = ""): string =>
  html.replace(PART, (marked, whole: string, opening: string, tag: string) =>
    shown.includes(marked) ? `${opening} ${UNCHANGED}></${tag}>` : whole,
  );
