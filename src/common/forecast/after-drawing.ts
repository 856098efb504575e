/** Verdicts take longer than a frame, so a window is drawn with those that it has, and again when the rest are known. */
import { same } from "../../documents/edits.ts";
import { report } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import { versionOf } from "../../documents/prepared.ts";
import type { Page } from "../../ui/view.ts";

/** Long enough for the window to be painted, and for one attack's several writes to arrive. */
const PAUSE_MS = 50;

/** How many questions are answered before the browser gets a turn. */
const BATCH = 3;

export interface Question<Answer> {
  id: string;
  /** An answer stands until one of these, the current fight or a setting changes. */
  actors: GameActor[];
  /** It is never drawn blank, so the drawing waits for its first answer. */
  isUrgent?: boolean;
  work(): Promise<Answer>;
}

type Asked<Answer> = Question<Answer> & { basis: unknown[] };

/** One window's answers. An outdated one is shown until its successor is ready, so that nothing flickers. */
interface Backlog<Answer> {
  known: Map<string, { answer: Answer; basis: unknown[] }>;
  /** Each drawing starts a new list. */
  waiting: Asked<Answer>[];
}

function isAnswered<Answer>({ known }: Backlog<Answer>, { id, basis }: Asked<Answer>): boolean {
  const last = known.get(id)?.basis;
  return last?.length === basis.length && basis.every((part, at) => part === last[at]);
}

/** The result says whether the window needs a redraw. It gives up if the window closes or is drawn again. */
async function catchUp<Answer>(page: Page<unknown>, backlog: Backlog<Answer>, showsBusy: boolean) {
  const { known, waiting } = backlog;
  const isWanted = () => backlog.waiting === waiting && !page.isClosed;
  let isNews = showsBusy;
  for (const [index, question] of waiting.entries()) {
    if (index % BATCH === 0) await new Promise((resolve) => setTimeout(resolve, index ? 0 : PAUSE_MS));
    if (!isWanted()) return false;
    const answer = await question.work();
    if (!isWanted()) return false;
    isNews ||= !same(answer, known.get(question.id)?.answer);
    known.set(question.id, { answer, basis: question.basis });
  }
  return isNews;
}

/**
 * Makes the function that a view calls as it draws, with all its questions of one kind. With `showsBusy`, the window
 * is redrawn when the work ends even if no answer has changed.
 */
export function answeredAfterDrawing<Answer>({ showsBusy = false } = {}) {
  const backlogs = new WeakMap<Page<unknown>, Backlog<Answer>>();

  return async (page: Page<unknown>, questions: Question<Answer>[]) => {
    const backlog: Backlog<Answer> = backlogs.get(page) ?? { known: new Map(), waiting: [] };
    backlogs.set(page, backlog);
    const { known } = backlog;
    const fight = JSON.stringify(game.combat?.toObject());
    const asked = questions.map((one) => ({ ...one, basis: [fight, ...one.actors.map(versionOf)] }));
    for (const one of asked)
      if (one.isUrgent && !known.has(one.id))
        known.set(one.id, { answer: await one.work(), basis: one.basis });

    backlog.waiting = asked.filter((one) => !isAnswered(backlog, one));
    const isBusy = backlog.waiting.length > 0;
    if (isBusy)
      catchUp(page, backlog, showsBusy)
        .then((isNews) => isNews && page.redraw())
        .catch(report);
    return { answers: asked.map(({ id }) => known.get(id)?.answer), isBusy };
  };
}
