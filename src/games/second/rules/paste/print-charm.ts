/** Prints a Charm as the books lay it out, in a form that `parseCharms` reads back unchanged. */
import { exactly, spelledOut } from "../../../../common/text/rules/exact.ts";
import { protect } from "../../../../common/text/rules/lines.ts";
import type { Cost } from "../charms.ts";
import { parseCharms, type PastedCharm } from "./parse-charms.ts";

type Printed = Omit<PastedCharm, "kinds"> & { kinds: string[] };

const NONE = "None";

const joined = (parts: (string | false | 0)[]): string => protect(parts.filter(Boolean).join(", "));

const motesLine = ({ motes, per, base = 0, options = [] }: Cost): string =>
  (base ? `${base}m + ` : "") +
  [motes, ...options].map((price) => `${price}m`).join(" or ") +
  (per && ` per ${per}`);

/** The reader leaves out the parts of a cost that few Charms have. */
const asRead = ({ base, options, ...cost }: Cost): Cost => ({
  ...cost,
  ...(base && { base }),
  ...(options?.length && { options }),
});

const costLine = ({ willpower, health, healthKind, xp, text }: Cost, motes: string | 0): string =>
  joined([
    motes,
    willpower && `${willpower}wp`,
    health && `${health}${healthKind.charAt(0)}hl`,
    xp && `${xp}xp`,
    text,
  ]);

function typeLine({ type, step, speed, dvPenalty, typeNote }: Printed): string {
  const notes = joined([
    step && `Step ${step}`,
    speed !== null && `Speed ${speed}`,
    dvPenalty !== null && `DV -${Math.abs(dvPenalty)}`,
    typeNote,
  ]);
  return spelledOut(type) + (notes && ` (${notes})`);
}

/** Any further keys of `charm` are fields of its item that no line of the layout holds. */
export function printCharm(charm: Printed): string {
  const { trait, minTrait, minEssence, otherMins, kinds, cost } = charm;
  const mins = joined([trait && `${spelledOut(trait)} ${minTrait}`, `Essence ${minEssence}`, otherMins]);
  const needs = joined([...charm.prerequisites, ...kinds.map((kind) => `${spelledOut(kind)}s only`)]);
  const head = [
    protect(charm.name),
    `Cost: ${costLine(cost, cost.motes && motesLine(cost)) || NONE}; Mins: ${mins}; Type: ${typeLine(charm)}`,
    `Keywords: ${joined(charm.keywords) || NONE}`,
    `Duration: ${protect(charm.duration)}`,
    `Prerequisite Charms: ${needs || NONE}`,
  ].join("\n");
  const prose = charm.description.split("\n").filter(Boolean).map(protect);
  const wordings = [[head, ...prose].join("\n\n"), head, "Charm\nCost: None; Type: Simple"];
  return exactly({ ...charm, cost: asRead(cost) }, wordings, (text) => parseCharms(text).charms);
}
