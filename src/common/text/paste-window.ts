/** The window that turns pasted text into documents: paste, check the preview, confirm. */
import template from "#templates/common/text/paste.hbs";
import { RuleError } from "../../dice/limits.ts";
import { say, type Terms } from "../../documents/language.ts";
import type { Page, View } from "../../ui/view.ts";
import { openWindow } from "../../ui/window.ts";

export interface PasteProblem<Entry> {
  /** Absent where the text has no lines to speak of, as in a program's file. */
  readonly line?: number;
  /** The language key of its message, and what fills that in. */
  readonly key: string;
  readonly data: Terms;
  /** The index of the entry that it is shown beside. */
  readonly entry?: number;
  /** Another reading of that entry, which the user may tick. One that gives nothing leaves the entry out. */
  readonly fix?: { label: string; apply(entry: Entry): Entry | undefined };
}

export interface Read<Entry> {
  entries: Entry[];
  problems: PasteProblem<Entry>[];
}

export interface Paste<Entry> {
  id: string;
  title: string;
  hint: string;
  /** Shown in the empty box. */
  example?: string;
  accent?: string;
  read(text: string): Read<Entry> | Promise<Read<Entry>>;
  /** Offers files as well as the box. `accept` lists their endings. */
  files?: { accept: string; read(files: File[]): Promise<Read<Entry>> };
  /** HTML that shows what was read. */
  preview(entry: Entry): string;
  /** For entries that usually have many problems, which would push the preview out of sight. */
  isPreviewFirst?: boolean;
  /** Shows a box, ticked at first, for letting players see what is created. */
  mayShare?: boolean;
  /** If it throws, the window keeps the text. */
  create(entries: Entry[], isShared: boolean): Promise<void>;
}

const MAX_SHOWN_PROBLEMS = 200;
/** Past these, only the entries with a problem are previewed. */
const ALWAYS_PREVIEWED = 50;

/** A text that is refused whole, such as one too long, is a problem like any other. */
async function readOrRefuse<Entry>(read: () => Read<Entry> | Promise<Read<Entry>>): Promise<Read<Entry>> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    return { entries: [], problems: [{ key: error.key, data: error.data }] };
  }
}

/** Holds one window's last reading, since every redraw asks for it. */
class Reading<Entry> {
  isCreating = false;
  /** The files that were read, until something is typed in their place. */
  fileNames: string[] = [];
  #text = "";
  #read: Read<Entry> | Promise<Read<Entry>> = { entries: [], problems: [] };
  readonly #ticked = new Set<string>();

  constructor(readonly paste: Paste<Entry>) {}

  tick(id: string, isTicked: boolean): void {
    if (isTicked) this.#ticked.add(id);
    else this.#ticked.delete(id);
  }

  /** Reads files in place of the text, which stays in its box. */
  choose(chosen: File[], text = ""): void {
    const { files } = this.paste;
    if (!files || !chosen.length) return;
    this.fileNames = chosen.map(({ name }) => name);
    this.#text = text;
    this.#read = readOrRefuse(() => files.read(chosen));
  }

  /** An entry that is left out keeps its place, as `undefined`. */
  async of(text = "") {
    if (text !== this.#text) {
      this.#read = text.trim() ? readOrRefuse(() => this.paste.read(text)) : { entries: [], problems: [] };
      this.fileNames = [];
    }
    this.#text = text;
    const read = await this.#read;
    const entries: (Entry | undefined)[] = [...read.entries];
    const problems = read.problems.map(({ line, key, data, entry, fix }) => {
      // A ticked fix stays ticked when other text is edited, and is cleared when its own problem changes.
      const id = fix ? JSON.stringify([entry, key, data]) : "";
      const isTicked = this.#ticked.has(id);
      const own = entries[entry ?? -1];
      if (fix && isTicked && own && entry !== undefined) entries[entry] = fix.apply(own);
      return { line, key, data, entry, id, isTicked, fix: fix?.label };
    });
    return { entries, kept: entries.filter((entry) => entry !== undefined), problems };
  }
}

async function render<Entry>({ subject: reading, state }: Page<Reading<Entry>>): Promise<string> {
  const { entries, kept, problems } = await reading.of(state.text);
  const shown = problems
    .slice(0, MAX_SHOWN_PROBLEMS)
    .map((each) => ({ ...each, message: say(each.key, each.data) }));
  const beside = Map.groupBy(shown, ({ entry }) => entry);
  const { paste } = reading;
  const previews = entries.flatMap((entry, index) =>
    index < ALWAYS_PREVIEWED || beside.has(index)
      ? { html: entry ? paste.preview(entry) : "", problems: beside.get(index) }
      : [],
  );
  return template({
    hint: paste.hint,
    example: paste.example,
    accent: paste.accent,
    text: state.text,
    isPreviewFirst: paste.isPreviewFirst,
    accept: paste.files?.accept,
    fileNames: reading.fileNames.join(", "),
    mayShare: paste.mayShare,
    isShared: state.share !== "",
    problems: beside.get(undefined),
    previews,
    count: kept.length,
    unpreviewed: entries.length - previews.length,
    total: problems.length,
    unshown: problems.length - shown.length,
  });
}

export function openPasteWindow<Entry>(paste: Paste<Entry>): Promise<void> {
  const view: View<Reading<Entry>> = {
    render,
    actions: {
      tick: ({ subject }, { problem = "", value }) => subject.tick(problem, Boolean(value)),
      chooseFiles: ({ subject, files = [], state }) => subject.choose(files, state.text),
      async create(page) {
        const reading = page.subject;
        if (reading.isCreating) return;
        reading.isCreating = true;
        try {
          await paste.create((await reading.of(page.state.text)).kept, page.state.share !== "");
          page.close();
        } finally {
          reading.isCreating = false;
        }
      },
    },
  };
  const { id, title } = paste;
  return openWindow({ id, title, size: { width: 900, height: 660 }, subject: new Reading(paste), view });
}
