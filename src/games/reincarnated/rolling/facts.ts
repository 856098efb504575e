/** Facts and merits, whose ratings are rolled in place of an Ability. */
import { say } from "../../../documents/language.ts";
import type { Tray } from "../../../rolls/roller.ts";
import type { Exalt } from "../models/exalt.ts";
import type { armedRoll } from "./armed.ts";
import type { Pool } from "./pools.ts";

export const FACT_RATING = 3;

export const factPools = ({ system: { facts } }: Exalt): Pool[] =>
  Object.entries(facts)
    .filter(([, text]) => text)
    .map(([id, text]) => ({
      id: `fact-${id}`,
      name: say("EH.Reincarnated.Facts.Named", { text }),
      attribute: "intelligence",
      isFact: true,
      rating: FACT_RATING,
      parts: [{ label: say("EH.Reincarnated.Facts.One"), dice: FACT_RATING }],
    }));

type Armed = ReturnType<typeof armedRoll>;

/**
 * A Fact or a merit simply succeeds at a task whose difficulty is below its rating. No dice are rolled, so what waits for
 * the next roll goes on waiting, and nothing is paid unless it is what brought the difficulty down.
 */
export function withCertainty(
  armed: Armed,
  { rating = 0 }: Pool,
  tray: Tray,
): Armed & { isCertain: boolean } {
  const { fields } = armed;
  const isCertain = fields.act === "check" && fields.difficulty < rating;
  if (!isCertain) return { ...armed, isCertain };
  const sure = {
    ...armed,
    isCertain,
    dice: 0,
    bonuses: [],
    fields: { ...fields, automatic: fields.difficulty },
  };
  if (tray.amount("difficulty") >= rating) return sure;
  return { ...sure, costs: [], fields: { ...sure.fields, riders: [], tricks: [], isExcellent: false } };
}
