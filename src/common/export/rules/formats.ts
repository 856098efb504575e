import { filled, type Entry, type NamedProfile, type Note, type Section } from "./profile.ts";

export const FORMATS = ["text", "markdown", "bbcode"] as const;
export type Format = (typeof FORMATS)[number];

/** All but `escape` take text that is already escaped. */
interface Markup {
  escape(text: string): string;
  title(text: string): string;
  heading(text: string): string;
  strong(text: string): string;
  emphasis(text: string): string;
  list(items: string[]): string;
  /** What starts a new line inside a paragraph. */
  lineBreak: string;
}

const asIs = (text: string) => text;
const underlined = (mark: string) => (text: string) => `${text}\n${mark.repeat(Math.min(text.length, 72))}`;

const MARKUPS: Record<Format, Markup> = {
  text: {
    escape: asIs,
    title: underlined("="),
    heading: underlined("-"),
    strong: asIs,
    emphasis: asIs,
    list: (items) => items.join("\n"),
    lineBreak: "\n",
  },
  markdown: {
    escape: (text) =>
      text
        .replace(/[\\`*_[\]~|#]|^[-+=>](?!\d)|(?<=^\d+)[.)](?= |$)/g, "\\$&")
        .replace(/&(?=#?\w+;|\\#)/g, "&amp;")
        .replaceAll("<", "&lt;"),
    title: (text) => `# ${text}`,
    heading: (text) => `## ${text}`,
    strong: (text) => `**${text}**`,
    emphasis: (text) => `*${text}*`,
    list: (items) => items.map((item) => `- ${item}`).join("\n"),
    lineBreak: "  \n",
  },
  bbcode: {
    // Forums share no escape, but none takes a bracket for a tag if a zero-width space follows it.
    escape: (text) => text.replaceAll("[", "[\u200b"),
    title: (text) => `[size=5][b]${text}[/b][/size]`,
    heading: (text) => `[b][u]${text}[/u][/b]`,
    strong: (text) => `[b]${text}[/b]`,
    emphasis: (text) => `[i]${text}[/i]`,
    list: (items) => ["[list]", ...items.map((item) => `[*]${item}`), "[/list]"].join("\n"),
    lineBreak: "\n",
  },
};

class Formatter {
  private readonly markup: Markup;

  constructor(format: Format) {
    this.markup = MARKUPS[format];
  }

  profile({ name, subtitle, sections }: NamedProfile): string {
    const blocks = [
      this.markup.title(this.words(name)),
      this.aside(subtitle),
      ...filled(sections).flatMap((section) => this.section(section)),
    ];
    return `${blocks.filter(Boolean).join("\n\n")}\n`;
  }

  private words(text: string): string {
    return this.markup.escape(text.replace(/\s+/g, " ").trim());
  }

  private aside(text = ""): string {
    return text.trim() && this.markup.emphasis(this.words(text));
  }

  private note({ label, text }: Note): string {
    return `${this.markup.strong(this.words(`${label}:`))} ${this.words(text)}`;
  }

  private entry({ name, rating, facts, paragraphs = [] }: Entry): string {
    const title = this.words(rating === undefined ? name : `${name} ${rating}`);
    return [
      title && this.markup.strong(title),
      this.aside(facts),
      ...paragraphs.map((text) => this.words(text)),
    ]
      .filter(Boolean)
      .join(this.markup.lineBreak);
  }

  private section({ heading, figures, ratings, notes, entries, paragraphs }: Required<Section>): string[] {
    const rated = ratings.map(({ label, rating, note }) => `${label} ${rating}${note ? ` (${note})` : ""}`);
    return [
      this.markup.heading(this.words(heading)),
      this.words(figures.map(({ label, value }) => `${label} ${value}`).join(" · ")),
      this.words(rated.join(", ")),
      notes.length ? this.markup.list(notes.map((note) => this.note(note))) : "",
      ...entries.map((entry) => this.entry(entry)),
      ...paragraphs.map((text) => this.words(text)),
    ];
  }
}

export const writeProfile = (profile: NamedProfile, format: Format): string =>
  new Formatter(format).profile(profile);
