/** How a client asks for a change of play state: it sends what the user means, and shows the result meanwhile. */
import { RuleError } from "../dice/limits.ts";
import { expectEdits, forgetExpected } from "../documents/expected.ts";
import { refusal, say } from "../documents/language.ts";
import { findActor } from "../documents/lookup.ts";
import type { GameActor } from "../documents/models.ts";
import { confirm } from "../ui/dialogs.ts";
import { redrawOpenPages } from "../ui/pages.ts";
import { storedForm, type Change } from "./change.ts";
import { enqueue, isWriter, request } from "./queue.ts";
import type { Intent, Request } from "./requests.ts";
import { Step } from "./writer/step.ts";

/** The refusals that a GM may overrule, each with the question to ask. */
const QUESTIONS: Record<string, { title: string; question: string }> = {
  "EH.Error.BreaksRule": { title: "EH.Card.Allow", question: "EH.Card.AllowAnyway" },
  "EH.Error.LaterCard": { title: "EH.Card.Undo", question: "EH.Card.UndoAnyway" },
  "EH.Error.LaterEdit": { title: "EH.Card.Undo", question: "EH.Card.UndoAnyway" },
};

/**
 * Runs a job. If it is refused for a reason that a GM may overrule, a GM is asked, and on a yes it runs again with
 * `isAllowed`.
 */
export async function withLeave<Result>(job: (isAllowed: boolean) => Promise<Result>): Promise<Result> {
  try {
    return await job(false);
  } catch (error) {
    if (!(error instanceof RuleError) || !game.user.isGM) throw error;
    const asked = QUESTIONS[error.key];
    if (!asked) throw error;
    if (await confirm(say(asked.title), `${error.message} ${say(asked.question)}`)) return job(true);
    throw refusal("EH.Error.LeftAsItWas");
  }
}

/** Shows what a step would do to this user's actors, until `stopShowing`. The writer's own client just waits. */
export function showExpected(step: Step): void {
  const writes = step.writes();
  // A step that adds or removes items is not previewed, since its data could name an item that is not there yet.
  if (writes.some(({ type }) => type === "add" || type === "remove")) return;
  for (const write of writes) {
    const actor = write.type === "actor" && write.edits.length > 0 && findActor(write.uuid);
    if (!actor || !actor.isOwner || isWriter(actor)) continue;
    expectEdits(step.key, actor, write.edits);
    redrawOpenPages();
  }
}

export function stopShowing(key: string): void {
  if (forgetExpected(key)) redrawOpenPages();
}

/** Requests that are in flight, to tell a second click on Apply from a second change. */
const inFlight = new Set<string>();

async function send(asked: Request, actor: string | undefined): Promise<void> {
  const { key, isAllowed, ...intent } = asked;
  const gist = intent.op === "change" ? key : JSON.stringify(intent);
  const isRepeat = inFlight.has(gist);
  inFlight.add(gist);
  let isAnswered = false;
  const answer = request(asked, actor).finally(() => {
    isAnswered = true;
    inFlight.delete(gist);
    stopShowing(key);
  });
  if (intent.op !== "reserve" && intent.op !== "forget" && !isRepeat && !isWriter(findActor(actor))) {
    const step = new Step(key, game.user, { isAllowed, isPreview: true });
    // Only the writer's refusal counts, since this client may be behind.
    enqueue((writer) => writer.stage(step, intent)).then(
      () => isAnswered || showExpected(step),
      () => undefined,
    );
  }
  await answer;
}

/** Asks the writer. `actor` is the UUID of the actor that it is mainly about, who decides the writer when no GM does. */
export const intend = (intent: Intent, actor?: string, key = foundry.utils.randomID()): Promise<void> =>
  withLeave((isAllowed) => send({ ...intent, key, isAllowed }, actor));

/**
 * Makes changes that need no card, such as a tick on a track. They happen together or not at all, and the actor's
 * list of recent changes undoes them. A `key` of letters and digits makes a step that several clients may ask for
 * happen once.
 */
export async function makeChanges(title: string, changes: Change[], key?: string): Promise<void> {
  const [first] = changes;
  if (first?.actor.startsWith("Compendium.")) {
    const { applyDirectly } = await import("./out-of-play.ts");
    return applyDirectly((await foundry.utils.fromUuid(first.actor)) as GameActor, changes);
  }
  if (first) await intend({ op: "change", title, changes: changes.map(storedForm) }, first.actor, key);
}
