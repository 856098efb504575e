export interface Searchable {
  label: string;
  category: string;
  group?: string;
  facts?: string[];
  text?: string;
}

/** Lower case, without accents, tags or punctuation. */
const plain = (text: string): string =>
  text
    .normalize("NFD")
    .replace(/<[^>]*>|&\w+;/g, " ")
    .replace(/[^\p{L}\p{N}\s]/gu, "")
    .toLowerCase();

/** Reads the entries once. The function that it gives finds those with every word, matches by name first. */
export function searchOver<Entry extends Searchable>(entries: Entry[]): (query: string) => Entry[] {
  const index = entries.map((entry) => {
    const { label, category, group = "", facts = [], text = "" } = entry;
    return { entry, name: plain(label), all: plain([label, category, group, ...facts, text].join(" ")) };
  });
  return (query) => {
    const words = plain(query).split(/\s+/);
    const hasAll = (text: string) => words.every((word) => text.includes(word));
    const byName: Entry[] = [];
    const byText: Entry[] = [];
    for (const { entry, name, all } of index) if (hasAll(all)) (hasAll(name) ? byName : byText).push(entry);
    return [...byName, ...byText];
  };
}
