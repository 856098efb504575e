import path from "node:path";
import type { Data, Report } from "../project.ts";
import { renderMarkdown, type Scope } from "./content.ts";
import { sectionsOf, type Section } from "./doc-pages.ts";
import { embed, textPage } from "./documents.ts";
import { glossaryOf } from "./glossary.ts";
import { childId } from "./ids.ts";
import { readShape } from "./shape.ts";
import type { Source } from "./sources.ts";

interface Page extends Section {
  readonly name: string;
  readonly id: string;
  readonly uuid: string;
}

const DOC_LINK = /<a href="(?!https?:)([^"#]*)(?:#([^"]*))?">(.*?)<\/a>/gs;
const RULINGS_HEADING = /^Our (rulings|readings)\b/;
const RULING = /<p>(?:<(?:em|strong)>)?Our (?:ruling|reading)\b.*?<\/p>/gs;
const OURS =
  "The sources are silent or unclear on what follows. These are this system's rulings, and your table may overrule them.";

const textsIn = (list: unknown): string[] => (Array.isArray(list) ? list.map(String) : []);

function pagesOf({ project }: Scope, book: Source): Page[] {
  const sections = textsIn(book.data.docs)
    .filter((file) => project.has(file))
    .flatMap((file) => sectionsOf(file, project.read(file)));
  return sections.map((section) => {
    const isFirst = sections.find(({ heading }) => heading === section.heading) === section;
    const title = sections.find(({ file }) => file === section.file)?.heading;
    const name = isFirst ? section.heading : `${section.heading} (${title})`;
    const id = childId(book.reference, "pages", name);
    return { ...section, name, id, uuid: `${book.uuid}.JournalEntryPage.${id}` };
  });
}

function glossaryPage({ language, report }: Scope, book: Source): Page[] {
  const groups = textsIn(book.data.glossary);
  if (!groups.length) return [];
  const { heading, markdown } = glossaryOf(language, groups, report);
  const id = childId(book.reference, "pages", heading);
  const uuid = `${book.uuid}.JournalEntryPage.${id}`;
  return [{ file: "", heading, name: heading, level: 1, anchors: [], markdown, id, uuid }];
}

/** A link to a page that no journal holds keeps its words and loses its link. */
function mendLinks(html: string, from: string, everyPage: Page[]): string {
  return html.replace(DOC_LINK, (_link, address: string, anchor: string | undefined, label: string) => {
    const file = address ? path.posix.join(path.posix.dirname(from), address) : from;
    const target = everyPage.find((page) => page.file === file && (!anchor || page.anchors.includes(anchor)));
    return target ? `@UUID[${target.uuid}]{${label.replace(/<[^>]*>/g, "").replace(/\s+/g, " ")}}` : label;
  });
}

function markRulings(html: string, heading: string): string {
  const marked = (inner: string) => `<blockquote class="eh-ruling">${inner}</blockquote>`;
  return RULINGS_HEADING.test(heading)
    ? marked(`<p><strong>${OURS}</strong></p>${html}`)
    : html.replace(RULING, marked);
}

/** The id of the page that each sub-type's Rulebook link opens. "other" stands for the unlisted types. */
function pagesByType({ subTypes }: Scope, explains: Data, pages: Page[], report: Report): Data {
  const known = ["other", ...[...subTypes.values()].flatMap((types) => [...types.keys()])];
  const entries = Object.entries(explains).flatMap(([name, types]) => {
    const page = pages.find((candidate) => candidate.name === name);
    if (!page) report(`explains names "${name}", which is no heading in its docs`);
    return textsIn(types).map((type) => {
      if (!known.includes(type)) report(`explains names the unknown type "${type}"`);
      return [type, page?.id] as const;
    });
  });
  return Object.fromEntries(entries);
}

/** A journal made of pages of the manual, with a journal page for each heading. */
export function rulebook(scope: Scope, book: Source): Data | undefined {
  const { project, report } = scope;
  const optional = { glossary: "a list", explains: "a mapping" } as const;
  const source = readShape(book.data, { name: "text", docs: "a list" }, optional, report);
  if (!source) return undefined;
  for (const file of textsIn(source.docs)) if (!project.has(file)) report(`${file} does not exist`);
  const pages = [...pagesOf(scope, book), ...glossaryPage(scope, book)];
  const everyPage = [...scope.sources.values()].flatMap((other) => pagesOf(scope, other));
  return {
    name: source.name,
    pages: embed(scope, book, "pages", pages, (place, { name, heading, level, file, markdown }, sort) => {
      const html = mendLinks(renderMarkdown(place, markdown), file, everyPage);
      return textPage(name, markRulings(html, heading), sort, level);
    }),
    flags: { [project.manifest.id]: { explains: pagesByType(scope, source.explains ?? {}, pages, report) } },
  };
}
