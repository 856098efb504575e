/** Static values as they stand now, each with the working behind it. */
import { Demon } from "../../../common/demons/models/demon.ts";
import { standingBonuses } from "../../../common/holdings/standing-bonuses.ts";
import { say, signed } from "../../../documents/language.ts";
import { has, type GameActor } from "../../../documents/models.ts";
import { essenceAt } from "../rules/essence.ts";
import { ARMOR, type StaticValues } from "../rules/statics.ts";
import { isBeing, isExalt, staticsOf } from "./beings.ts";
import { traitName } from "./character.ts";
import { binderOf } from "./conditions.ts";
import { bonusesOf } from "./derived.ts";
import type { Exalt } from "./exalt.ts";
import { sourceOfEffect } from "./held-powers.ts";
import { powerShifts } from "./power-shifts.ts";
import { stateIn } from "./state.ts";

export type Value = keyof StaticValues;

interface Shift {
  name: string;
  amount: number;
}

/** Temporary changes to a defence: a Dash, and a Style held in guard, whose dice count half. */
function temporaryShifts(being: GameActor, value: Value): Shift[] {
  const isPhysical = value === "dv" || value === "evasion" || value === "soak";
  const powered = powerShifts(being, value);
  if (!isPhysical && value !== "resolve") return powered;
  const guards = standingBonuses(being).flatMap(({ name, kind, value: amount }) => {
    if (kind === "cover") return { name, amount };
    return kind === (isPhysical ? "defence" : "mdv") ? { name, amount: Math.ceil(amount / 2) } : [];
  });
  guards.push(...powered);
  const isDashing = isPhysical && stateIn(being.system).isDashing && !sourceOfEffect(being, "sureFooted");
  return isDashing ? [...guards, { name: say("EH.Reincarnated.Deed.dash"), amount: -1 }] : guards;
}

const shifted = (base: number, shifts: Shift[]): number =>
  Math.max(
    0,
    shifts.reduce((sum, { amount }) => sum + amount, base),
  );

const ownValue = (being: GameActor, value: Value): number =>
  shifted(staticsOf(being)[value], temporaryShifts(being, value));

/** Whoever is guarded uses the guardian's DV, if that is higher. */
function shiftsTo(being: GameActor, value: Value): Shift[] {
  const shifts = temporaryShifts(being, value);
  const guardian = value === "dv" && binderOf(being, "guard");
  if (!guardian || !isBeing(guardian)) return shifts;
  const amount = Math.max(0, ownValue(guardian, "dv") - ownValue(being, "dv"));
  return [...shifts, { name: say("EH.Reincarnated.Bound.guard"), amount }];
}

export function valuesOf(being: GameActor): StaticValues {
  const entries = Object.entries(staticsOf(being)).map(([value, base]) => [
    value,
    shifted(base, shiftsTo(being, value as Value)),
  ]);
  return Object.fromEntries(entries) as StaticValues;
}

function exaltWorking({ system }: Exalt, value: Value): { formula: string; shifts: Shift[] } {
  const { essence, attributes, armour, statics } = system;
  const rating = (id: string) => system.abilities[id] ?? 0;
  const cunning = rating("subterfuge") > rating("socialize") ? "subterfuge" : "socialize";
  const abilities = ["athletics", "awareness", "endurance", "integrity"].map(
    (id) => [id, rating(id)] as const,
  );
  const terms = { ...statics, ...attributes, ...Object.fromEntries(abilities), essence };
  const worn = armour && (value === "evasion" || value === "soak") && ARMOR[armour.system.weight][value];
  return {
    formula: say(`EH.Reincarnated.Why.${value}`, {
      ...terms,
      ability: traitName(cunning),
      rating: rating(cunning),
    }),
    shifts: [
      ...(worn ? [{ name: armour.name, amount: worn }] : []),
      ...bonusesOf(system, system.items).filter(({ kind }) => kind === value),
    ],
  };
}

export function explain(being: GameActor, value: Value): string[] {
  // Only an Exalt's motes are explained, so a demon needs no words for them.
  const other = has(being, Demon)
    ? say<string>(`EH.Reincarnated.DemonWhy.${value}`)
    : say("EH.Reincarnated.Why.Set");
  const { formula, shifts } = isExalt(being) ? exaltWorking(being, value) : { formula: other, shifts: [] };
  const lines = [...shifts, ...shiftsTo(being, value)]
    .filter(({ amount }) => amount)
    .map(({ name, amount }) => `${signed(amount)} ${name || say("EH.Reincarnated.Why.Adjustment")}`);
  return [formula, ...lines];
}

export function essenceWhy({ system: { fixedEssence, totalXp, progress } }: Exalt): string {
  if (fixedEssence !== null) return say("EH.Reincarnated.Why.Set");
  const { essence, next } = essenceAt(totalXp, progress);
  return say("EH.Reincarnated.Why.essence", { totalXp, next, essence: essence + 1 });
}
