/**
 * Works out an actor's data as if some changes had never been made. It winds the later changes back, leaves those
 * out, and runs the rest again. A later change that would now do something else depended on them. No Foundry in here.
 */
import { gainOf, overlaps, redo, same, setAt, valueAt, type Edit } from "../../documents/edits.ts";

export interface Past {
  edits: Edit[];
  /** It cannot be run again, but is known to have only added to its numbers. */
  isAdditive?: boolean;
}

/** The edits that a past change makes when it is run on some data; undefined if it refuses, or cannot be run. */
export type Rerun<Entry> = (entry: Entry, data: object) => Edit[] | undefined;

export type Replay<Entry> =
  /** `revised` holds the edits of later changes, which now start from other values. */
  | { data: object; revised: Map<Entry, Edit[]> }
  /** The obstacle is undefined when it is a direct edit on the sheet and not a later change. */
  | { obstacle: Entry | undefined };

const isSameEffect = (a: Edit, b: Edit): boolean =>
  a.path === b.path &&
  (gainOf(a) === undefined ? same(a.before, b.before) && same(a.after, b.after) : gainOf(a) === gainOf(b));

const includesAll = (edits: Edit[], wanted: Edit[]): boolean =>
  wanted.every((edit) => edits.some((other) => isSameEffect(edit, other)));

export const haveSameEffect = (a: Edit[], b: Edit[]): boolean => a.length === b.length && includesAll(a, b);

const touches = (edits: Edit[], paths: string[]): boolean =>
  edits.some((edit) => paths.some((path) => overlaps(edit.path, path)));

/** The data before the first entry, and the corrections that were written directly after each. */
function windBack<Entry extends Past>(current: object, history: Entry[]) {
  const start = structuredClone(current);
  const corrections = new Map<Entry, Edit[]>();
  for (const entry of history.toReversed()) {
    const drift = entry.edits.map(({ path, after }) => ({
      path,
      before: after,
      after: valueAt(start, path),
    }));
    corrections.set(entry, structuredClone(drift.filter(({ before, after }) => !same(before, after))));
    for (const { path, before } of entry.edits) setAt(start, path, structuredClone(before));
  }
  return { start, corrections };
}

/** What a later change does without the undone ones, unless it depended on them. */
function editsWithout<Entry extends Past>(
  entry: Entry,
  timelines: { real: object; without: object },
  undonePaths: string[],
  rerun: Rerun<Entry>,
): Edit[] | undefined {
  const edits = rerun(entry, timelines.without);
  if (edits && includesAll(edits, entry.edits)) {
    // The later change may now make an edit that the undone one had made for it, as when two changes both set the
    // Great Curse.
    const extra = edits.filter(({ path }) => !entry.edits.some((edit) => edit.path === path));
    if (extra.every((edit) => touches([edit], undonePaths))) return edits;
  }
  // If rerunning it on the true history gives other edits too, reruns prove nothing. It then counts as dependent only
  // if it touched the same fields.
  const control = rerun(entry, timelines.real);
  const isRepeatable = control && haveSameEffect(control, entry.edits);
  const fixed = entry.edits.filter((edit) => !entry.isAdditive || gainOf(edit) === undefined);
  return isRepeatable || touches(fixed, undonePaths) ? undefined : entry.edits;
}

/** `history` is every applied change from the oldest of `undone` on, in order. */
export function replayWithout<Entry extends Past>(
  current: object,
  history: Entry[],
  undone: Set<Entry>,
  rerun: Rerun<Entry>,
): Replay<Entry> {
  const { start, corrections } = windBack(current, history);
  const timelines = { real: structuredClone(start), without: start };
  const undonePaths: string[] = [];
  const revised = new Map<Entry, Edit[]>();
  let obstacle: { obstacle: Entry | undefined } | undefined;
  for (const entry of history) {
    if (undone.has(entry)) undonePaths.push(...entry.edits.map(({ path }) => path));
    const edits = undone.has(entry) ? [] : editsWithout(entry, timelines, undonePaths, rerun);
    if (!edits) return { obstacle: entry };
    if (!undone.has(entry) && !same(edits, entry.edits)) revised.set(entry, edits);

    const later = corrections.get(entry) ?? [];
    const rewritten = later.filter((edit) => gainOf(edit) === undefined);
    if (touches(rewritten, undonePaths)) obstacle = { obstacle: undefined };
    for (const edit of [...entry.edits, ...later]) redo(timelines.real, edit);
    for (const edit of [...edits, ...later]) redo(timelines.without, edit);
  }
  const data = structuredClone(current);
  for (const path of undonePaths) setAt(data, path, valueAt(timelines.without, path));
  return obstacle ?? { data, revised };
}
