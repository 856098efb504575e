/** Encounters: a goal behind Key Issues, on each of which both sides keep a track. */

export const SIDES = ["party", "rivals"] as const;
export type Side = (typeof SIDES)[number];

export const ISSUE_SIZES = [1, 3, 5, 7] as const;
export const MOST_ISSUES = 5;
const LARGE_TABLE = 5;

export interface Issue extends Record<Side, number> {
  size: number;
  /** Its size is somebody's Resolve, and does not grow with the table. */
  isPersuasion: boolean;
  holder: Side | "";
}

export const otherSide = (side: Side): Side => (side === "party" ? "rivals" : "party");

export const sizeOf = (
  { size, isPersuasion }: Pick<Issue, "size" | "isPersuasion">,
  players: number,
): number => size + (players >= LARGE_TABLE && size > 1 && !isPersuasion ? 2 : 0);

/** The length of a side's track. Seizing an issue takes one more than its size. */
export function trackLength(issue: Issue, side: Side, players: number): number {
  if (issue.holder === side) return issue[side];
  return sizeOf(issue, players) + Number(issue.holder === otherSide(side));
}

/** Our ruling: whoever loses an issue starts again. */
export function advanced(issue: Issue, side: Side, players: number): Issue {
  const next = { ...issue, [side]: issue[side] + 1 };
  if (next[side] < trackLength(issue, side, players)) return next;
  return { ...next, holder: side, ...(issue.holder && { [issue.holder]: 0 }) };
}

/** A holder who loses a step, which only the GM can cause, no longer holds the issue. */
export const setBack = (issue: Issue, side: Side, players: number): Issue =>
  issue.holder === side
    ? { ...issue, holder: "", [side]: sizeOf(issue, players) - 1 }
    : { ...issue, [side]: Math.max(0, issue[side] - 1) };

/** Whether a side may work on an issue, or with `isAgainst` remove a step of the other's. */
export const mayAct = (issue: Issue, side: Side, isAgainst: boolean): boolean =>
  isAgainst ? issue[otherSide(side)] > 0 && issue.holder !== otherSide(side) : issue.holder !== side;

/** How it ends for the party if the round ends now. Undefined while any issue is open. */
export function endingOf(issues: Issue[]): "won" | "lost" | "split" | undefined {
  if (!issues.length || issues.some(({ holder }) => !holder)) return undefined;
  if (issues.every(({ holder }) => holder === "party")) return "won";
  return issues.every(({ holder }) => holder === "rivals") ? "lost" : "split";
}
