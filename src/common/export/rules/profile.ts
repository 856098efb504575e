/** A character as it is shared. Every string is plain text, which each format escapes in its own way. */

export interface Figure {
  label: string;
  value: string | number;
}

export interface Rating {
  label: string;
  rating: number;
  /** A word or two beside it, such as a specialty. */
  note?: string;
}

export interface Note {
  label: string;
  text: string;
}

/** Something with a name of its own, such as a Charm or a sword. */
export interface Entry {
  name: string;
  rating?: number;
  facts?: string;
  paragraphs?: string[];
}

/** Its parts are shown in this order. */
export interface Section {
  heading: string;
  figures?: Figure[];
  ratings?: Rating[];
  notes?: Note[];
  entries?: Entry[];
  paragraphs?: string[];
}

export interface Profile {
  /** What the character is: "Dawn Solar". */
  subtitle: string;
  sections: Section[];
}

export type NamedProfile = Profile & { name: string };

/** The sections that have anything to say, without their blank notes and paragraphs. */
export const filled = (sections: Section[]): Required<Section>[] =>
  sections
    .map(({ heading, figures = [], ratings = [], notes = [], entries = [], paragraphs = [] }) => ({
      heading,
      figures: figures.filter(({ value }) => value !== ""),
      ratings,
      notes: notes.filter(({ text }) => text.trim()),
      entries: entries.map((entry) => ({ ...entry, paragraphs: entry.paragraphs?.filter(Boolean) })),
      paragraphs: paragraphs.filter(Boolean),
    }))
    .filter(({ heading, ...parts }) => Object.values(parts).some(({ length }) => length));
