import { readLines, type Line } from "./lines.ts";

const WRAPPED_LENGTH = 45;

/** Whether a line carries on a sentence that a PDF or a mail program broke at the margin. */
export const continues = (before: Line | undefined, line: Line): boolean =>
  before !== undefined &&
  !(line.gap || line.bullet || line.heading || before.heading) &&
  before.text.length >= WRAPPED_LENGTH &&
  !/[.!?…:]["”’')]?$/.test(before.text.slice(-2));

export const endsSentence = (text: string): boolean => /[.!?]["”’')]?$/.test(text.slice(-2));

const MINOR_WORD = /^(?:with|from|that|into|upon|over|under|without|between|beneath|against)$/;

/** Whether each word that matters begins with a capital. */
export const isTitleCase = (text: string): boolean =>
  /^\P{L}*\P{Ll}/u.test(text.replace(/^\P{L}+/u, "")) &&
  text.split(" ").every((word) => !/^\p{Ll}\p{L}{3}/u.test(word) || MINOR_WORD.test(word));

export function paragraphsOf(lines: readonly Line[]): string[] {
  const paragraphs: string[][] = [];
  for (const [index, line] of lines.entries()) {
    if (continues(lines[index - 1], line)) paragraphs.at(-1)?.push(line.text);
    else paragraphs.push([line.text]);
  }
  return paragraphs.map((parts) => parts.join(" "));
}

const escapeHtml = (text: string) => text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Plain text, a paragraph to a line, as the value of a rich-text field. */
export const toHtml = (text: string): string =>
  text
    .split("\n")
    .filter(Boolean)
    .map((paragraph) => `<p>${escapeHtml(paragraph)}</p>`)
    .join("");

/** The words of a rich-text field, a paragraph to a line. Its asterisks and brackets are not formatting. */
export const fromHtml = (html: string): string =>
  readLines(
    html
      .replace(/@\w+\[[^[\]]*\]\{([^{}]*)\}/g, "$1")
      .replace(/<(?!\/?(?:p|br|div|li|tr|h\d)\b)[^<>]*>/gi, "")
      .replace(/(?<=^|>)[^<]+/g, (words) =>
        words.replace(/[\\*_`'+[|=~:•◦▪‣·○●■–—-]|(?<!&)#/g, (mark) => `&#${mark.charCodeAt(0)};`),
      ),
  )
    .map((line) => line.text)
    .join("\n");
