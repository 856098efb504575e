import type { HardMove } from "../../common/demons/rules/demon.ts";
import { factLine, listed, say, signed } from "../../documents/language.ts";
import { nameOf } from "../../documents/lookup.ts";
import { exaltById } from "./models/beings.ts";
import type { Exalt } from "./models/exalt.ts";
import type { Stat } from "./rules/stats.ts";

export const statName = (stat: Stat): string => say(`EH.World.Stat.${stat}`);

export const statNames = (stats: Stat[], type?: Intl.ListFormatType): string =>
  listed(stats.map(statName), type);

export const modifierName = ({ amount, isOngoing }: { amount: number; isOngoing: boolean }): string =>
  say(isOngoing ? "EH.World.Modifier.Ongoing" : "EH.World.Modifier.Forward", { amount: signed(amount) });

/** The Harm that a threat does, in words. Blank if it does none. */
export function harmName({ harm, isGrievous }: Omit<HardMove, "label">): string {
  if (isGrievous) return say("EH.World.Harm.Grievous");
  return harm ? say("EH.World.Harm.Amount", { amount: harm }) : "";
}

export const edgeName = (isAdvantage: boolean): string =>
  say(isAdvantage ? "EH.World.Edge.Advantage" : "EH.World.Edge.Disadvantage");

export const withCause = (text: string, cause: string): string => (cause ? `${text} (${cause})` : text);

export function nameById(id: string): string {
  const exalt = exaltById(id);
  return exalt ? nameOf(exalt) : say("EH.World.Intimacy.Departed");
}

export const natureOf = ({ system }: Exalt): string =>
  factLine(system.exaltation?.name, system.playbook?.name);
