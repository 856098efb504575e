/** A threat, as its own line gives it: "Go for the throat (2 Harm)", "Crush you (grievous)". */
import { unguard } from "../../../text/rules/lines.ts";
import { MAX_HARM, type HardMove } from "../demon.ts";

const NOTES = /^(.*?) ?\((?:(\d{1,9}) harm(, grievous)?|(grievous))\)$/i;

export function readThreat(text: string): HardMove {
  const [, label = text, harm = "0", ...grievous] = NOTES.exec(text) ?? [];
  return {
    label: unguard(label).trim(),
    harm: Math.min(MAX_HARM, Number(harm)),
    isGrievous: grievous.some(Boolean),
  };
}

export const harmNotes = ({ harm, isGrievous }: HardMove): string =>
  [harm && `${harm} Harm`, isGrievous && "grievous"].filter(Boolean).join(", ");
