/** Keeps a Power that is being written free of effects that could never happen. */
import { faultOf, hasWords } from "./effect-kinds.ts";
import type { PowerEffect, PowerUse } from "./effects.ts";

const faultsIn = (use: PowerUse) => use.effects.flatMap((effect) => faultOf(effect, use) ?? []);

/** A fault that more of the effects have than before. */
export function addedFault(before: PowerUse, after: PowerUse) {
  const [old, now] = [faultsIn(before), faultsIn(after)];
  const timesIn = (faults: string[], fault: string) => faults.filter((each) => each === fault).length;
  return now.find((fault) => timesIn(now, fault) > timesIn(old, fault));
}

const PLAIN = { on: "", when: "use", lasts: "" } as const;

/** The settings that are tried in turn on an effect of a new kind. */
const SETTINGS: Partial<PowerEffect>[] = [
  {},
  PLAIN,
  { ...PLAIN, lasts: "scene" },
  { ...PLAIN, when: "success" },
];

/**
 * Gives each effect that is new, or of a new kind, the first settings under which it works. `fillers` stand in for a
 * text that it cannot do without.
 */
export function fitNewEffects(
  before: PowerUse,
  after: PowerUse,
  fillers: { words: string; ability: string },
): void {
  if (after.effects.length < before.effects.length) return;
  for (const [index, effect] of after.effects.entries()) {
    if (effect.kind === before.effects[index]?.kind) continue;
    const filler = effect.kind === "swap" ? fillers.ability : hasWords(effect) ? fillers.words : "";
    const fitted = SETTINGS.flatMap((settings) =>
      [effect.text, effect.text || filler].map((text) => ({ ...effect, ...settings, text })),
    ).find((tried) => !addedFault(before, { ...after, effects: after.effects.with(index, tried) }));
    Object.assign(effect, fitted);
  }
}
