/** What Powers add to a being's defences, beyond what an Exalt's own static values already count. */
import { listed } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import { isExalt, staticsOf } from "./beings.ts";
import { essenceOfBeing, powersOf, standingEffects } from "./held-powers.ts";
import { stateIn } from "./state.ts";

const PENALTY_TO: Record<string, string> = {
  evasion: "exposed",
  soak: "exposed",
  resolve: "shaken",
  guile: "shaken",
};

const sum = (shifts: { amount: number }[]) => shifts.reduce((total, { amount }) => total + amount, 0);

export function powerShifts(being: GameActor, value: string): { name: string; amount: number }[] {
  const { imposed, active } = stateIn(being.system);
  const penalty = PENALTY_TO[value];
  if (!penalty && value !== "dv") return [];
  const mayHaveOwn = !isExalt(being) || Object.values(active).includes(true);
  const own = (mayHaveOwn ? standingEffects(powersOf(being), active, essenceOfBeing(being)) : []).filter(
    ({ kind, on }) => (kind === "exposed" || kind === "shaken" ? on : !isExalt(being)),
  );
  const shiftsTo = (defence: string) =>
    [...own, ...Object.values(imposed)].flatMap(({ name, kind, amount }) => {
      if (kind === PENALTY_TO[defence]) return { name, amount: -amount };
      return kind === defence ? { name, amount } : [];
    });
  if (penalty) return shiftsTo(value);
  const [toEvasion, toSoak] = [shiftsTo("evasion"), shiftsTo("soak")];
  const names = new Set([...toEvasion, ...toSoak].map(({ name }) => name));
  if (!names.size) return [];
  const { evasion, soak, dv } = staticsOf(being);
  return [{ name: listed([...names]), amount: Math.max(evasion + sum(toEvasion), soak + sum(toSoak)) - dv }];
}
