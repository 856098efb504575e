/** The kinds of change that move the clocks that an actor keeps: by hand or by a card, and by the calendar. */
import { requireCount, requireInteger } from "../../dice/limits.ts";
import { setAt, type Edit } from "../../documents/edits.ts";
import { MOST } from "../../documents/fields.ts";
import { factLine, refusal, say, signed } from "../../documents/language.ts";
import type { ActorWith, GameActor } from "../../documents/models.ts";
import { changeKind, type Change } from "../../rolls/change.ts";
import { durationText } from "../calendar/words.ts";
import { countText, renderDial } from "./drawing.ts";
import { afterDays, followsCalendar, turned, type Clock } from "./rules/clock.ts";

export interface Keeper<Data> {
  accepts: (actor: GameActor) => boolean;
  /** The clocks in an actor's data, or in a draft of it, by id. */
  clocksIn: (data: Data, actor: GameActor) => Record<string, Clock>;
  /** The path of the group that stores a clock's `clockFields`. */
  pathOf: (id: string) => string;
  /** Its name for `filled`, if it has another. */
  filledKey?: string;
}

const filledPath = <Data>({ pathOf, filledKey = "filled" }: Keeper<Data>, id: string) =>
  `${pathOf(id)}.${filledKey}`;

/** A clock as some edits left it, and where they found it. Undefined if they did not fill or empty a step. */
function moveIn<Data>(keeper: Keeper<Data>, id: string, actor: ActorWith<Data>, edits: readonly Edit[] = []) {
  const clock = keeper.clocksIn(actor.system, actor)[id];
  const edit = edits.find(({ path }) => path === filledPath(keeper, id));
  return (
    clock && edit && { from: Number(edit.before), to: { ...clock, filled: Number(edit.after), days: 0 } }
  );
}

/** The words and the dial for a change that moves a clock. They tell only of steps that were reached. */
function telling<Data>(keeper: Keeper<Data>) {
  type Subject = ActorWith<Data>;
  function text(id: string, actor: Subject, edits: readonly Edit[] | undefined, otherwise: string): string {
    const move = moveIn(keeper, id, actor, edits);
    const name = keeper.clocksIn(actor.system, actor)[id]?.name;
    const told = move
      ? [countText(move.to), move.to.steps.slice(move.from, move.to.filled).join(" ")]
      : [otherwise];
    return factLine(name !== actor.name && name, ...told);
  }
  return {
    text,
    recap: {
      topic: "clocks" as const,
      words: ({ id }: { id: string }, actor: Subject, edits: readonly Edit[]) =>
        moveIn(keeper, id, actor, edits) && text(id, actor, edits, ""),
    },
    figure: ({ id }: { id: string }, actor: Subject, edits?: readonly Edit[]): string | undefined => {
      const move = moveIn(keeper, id, actor, edits);
      return move && renderDial(move.to);
    },
  };
}

/** For the `figure` of any other kind that moves one of a keeper's clocks. */
export const dialAfter = <Data>(keeper: Keeper<Data>) => telling(keeper).figure;

/** Likewise for its `recap`. */
export const clockRecap = <Data>(keeper: Keeper<Data>) => telling(keeper).recap;

function requireClock<Data>(keeper: Keeper<Data>, draft: Data, id: string, actor: GameActor): Clock {
  const clocks = keeper.clocksIn(draft, actor);
  const clock = Object.hasOwn(clocks, id) ? clocks[id] : undefined;
  if (!clock) throw refusal("EH.Clock.Gone");
  return clock;
}

/** Moves a clock by some steps. `cause` is the id of the card that prompted it, if one did. */
export function turnKind<Data extends object>(kindId: string, keeper: Keeper<Data>) {
  const { text, figure, recap } = telling(keeper);
  return changeKind({
    id: kindId,
    args: { id: "", by: 1, cause: "" },
    accepts: keeper.accepts,
    figure,
    recap,
    describe: ({ id, by }, actor: ActorWith<Data>, edits) =>
      text(id, actor, edits, say("EH.Clock.Turns", { by: signed(by) })),
    apply(draft: Data, { id, by }, actor) {
      const clock = requireClock(keeper, draft, id, actor);
      const { filled, name } = turned(clock, requireInteger("by", by));
      if (filled === turned(clock, 0).filled)
        throw refusal(by > 0 ? "EH.Clock.AlreadyFull" : "EH.Clock.AlreadyEmpty", { name });
      setAt(draft, filledPath(keeper, id), filled);
    },
  });
}

/** Lets days pass for a clock. `forAll` makes such a change for each of an actor's clocks that would notice. */
export function waitKind<Data extends object>(kindId: string, keeper: Keeper<Data>) {
  const { text, figure, recap } = telling(keeper);
  const kind = changeKind({
    id: kindId,
    args: { id: "", days: 1 },
    accepts: keeper.accepts,
    figure,
    recap,
    describe: ({ id, days }, actor: ActorWith<Data>, edits) =>
      text(id, actor, edits, say("EH.Clock.Waits", { time: durationText(days) })),
    apply(draft: Data, { id, days }, actor) {
      const later = afterDays(requireClock(keeper, draft, id, actor), requireCount("days", days, MOST));
      setAt(draft, filledPath(keeper, id), later.filled);
      setAt(draft, `${keeper.pathOf(id)}.daysPassed`, later.daysPassed);
    },
  });
  const forAll = (actor: ActorWith<Data>, days: number): Change[] =>
    Object.entries(keeper.clocksIn(actor.system, actor)).flatMap(([id, clock]) =>
      followsCalendar(clock) ? kind.on(actor.uuid, { id, days }) : [],
    );
  return { ...kind, forAll };
}
