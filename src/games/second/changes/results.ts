/** What an applied change really did, for its words. Before it is applied there are no edits, and its terms stand. */
import { gainAt, type Edit } from "../../../documents/edits.ts";
import { say } from "../../../documents/language.ts";

type Edits = readonly Edit[] | undefined;

/** How far some stored numbers fell in all. */
export const fallIn = (edits: Edits, paths: string[], intended: number): number =>
  edits ? paths.reduce((sum, path) => sum - gainAt(edits, path), 0) : intended;

export const motesRegained = (edits: Edits, intended: number): number =>
  fallIn(edits, ["motes.personal", "motes.peripheral"], intended);

export const willpowerRegained = (edits: Edits, intended: number): number =>
  fallIn(edits, ["willpower.spent"], intended);

export function animaNote(edits: Edits): string {
  const motes = gainAt(edits ?? [], "anima");
  return motes > 0 ? say("EH.Second.Motes.AnimaRises", { motes }) : "";
}
