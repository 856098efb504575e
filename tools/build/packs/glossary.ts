import type { Language } from "../language.ts";
import type { Report } from "../project.ts";

export interface Term {
  readonly name: string;
  readonly text: string;
}

function termsUnder(language: Language, group: string, report: Report): Term[] {
  const strings = language.under(`EH.Term.${group}`);
  if (!strings.size) report(`glossary names "${group}", which has no terms under EH.Term`);
  const keys = new Set([...strings.keys()].map((key) => key.slice(0, key.lastIndexOf("."))));
  return [...keys].map((key) => {
    for (const part of ["Name", "Text"]) language.require(`${key}.${part}`, report);
    return { name: strings.get(`${key}.Name`) ?? "", text: strings.get(`${key}.Text`) ?? "" };
  });
}

/** The terms of these groups, by name. Where two groups share a name, the earlier one's meaning stands. */
export function termsOf(language: Language, groups: string[], report: Report): Term[] {
  const terms: Term[] = [];
  for (const group of groups) {
    const taken = new Set(terms.map(({ name }) => name));
    terms.push(...termsUnder(language, group, report).filter(({ name }) => !taken.has(name)));
  }
  return terms.sort((a, b) => a.name.localeCompare(b.name, "en"));
}

/** The last page of a rulebook, from the same texts that the sheets show as tooltips. */
export function glossaryOf(language: Language, groups: string[], report: Report) {
  const words = language.under("EH.Glossary");
  const entries = termsOf(language, groups, report).map(({ name, text }) => `**${name}.** ${text}`);
  return {
    heading: words.get("EH.Glossary.Title") ?? "",
    markdown: [words.get("EH.Glossary.Opening"), ...entries].join("\n\n"),
  };
}
