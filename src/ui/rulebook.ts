import { refusal } from "../documents/language.ts";
import { SYSTEM_ID } from "../documents/system-id.ts";
import { besideActiveWindow } from "./detached.ts";

const RULES_PACK = /(^|-)rules$/;
const ANY_TYPE = "other";

/** The journals in the system's packs of these names. */
export async function rulebooks(packNames: string[]): Promise<JournalEntry[]> {
  const packs = packNames.flatMap((name) => game.packs.get(`${SYSTEM_ID}.${name}`) ?? []);
  const books: unknown[][] = await Promise.all(packs.map((pack) => pack.getDocuments()));
  return books.flat() as JournalEntry[];
}

/** The build notes in a rulebook's flags which page explains each sub-type. */
const pageFor = (book: JournalEntry, type = ""): string | undefined =>
  (book.flags as Record<string, { explains?: Record<string, string> }>)[SYSTEM_ID]?.explains?.[type];

/** Opens the page on a sub-type. The roller's type picks between books, and stands in for a type with no page. */
export async function openRulebook(type: string, rollerType?: string): Promise<void> {
  const names = game.packs
    .filter(({ metadata }) => metadata.packageName === SYSTEM_ID && RULES_PACK.test(metadata.name))
    .map(({ metadata }) => metadata.name);
  const books = await rulebooks(names);
  const explaining = books.filter((book) => pageFor(book, type));
  const rollers = books.find((book) => pageFor(book, rollerType));
  const general = books.find((book) => pageFor(book, ANY_TYPE));
  const book = explaining.find((candidate) => candidate === rollers) ?? explaining[0] ?? rollers ?? general;
  if (!book) throw refusal("EH.Rulebook.Missing");
  const pageId = pageFor(book, type) ?? pageFor(book, rollerType) ?? pageFor(book, ANY_TYPE);
  const sheet = book.sheet as { element?: HTMLElement; render(options: object): Promise<unknown> };
  await sheet.render({ force: true, pageId, ...besideActiveWindow(sheet) });
}
