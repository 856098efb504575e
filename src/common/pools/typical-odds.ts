import { percent, say } from "../../documents/language.ts";

/**
 * For `common/pools/typical-odds`, which stands in for the odds against a defence that this user may not see.
 * `chanceAgainst` must owe nothing to the target.
 */
export const typicalOdds = (
  name: string,
  defences: readonly number[],
  chanceAgainst: (defence: number) => number,
) =>
  defences.map((value) => ({
    defence: say("EH.Forecast.Typical", { name, value }),
    chance: percent(chanceAgainst(value)),
  }));
