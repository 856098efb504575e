/** The temporary conditions of a fight, such as being held or disarmed. */
import { refusal, say } from "../../../documents/language.ts";
import { findActor, nameOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { isConcealed } from "../../../documents/secrecy.ts";
import { statusesOf } from "../../../documents/vitals.ts";
import { BINDS, type Bind } from "../rules/constants.ts";
import { sourceOfEffect } from "./held-powers.ts";
import { wornShape } from "./shapes.ts";
import { stateIn } from "./state.ts";

const hasFallen = (being: GameActor): boolean => statusesOf(being).includes("incapacitated");

/** Why someone with no Health left cannot act; undefined for anyone else. */
export const fallenRefusal = (being: GameActor) =>
  hasFallen(being) ? refusal("EH.Reincarnated.Error.Fallen", { name: nameOf(being) }) : undefined;

const PROOF_AGAINST = { hold: "unbound", pace: "unbound", disarm: "grip" } as const;

/**
 * Whoever imposed an effect. It lapses if they are deleted, and a Power can make the being proof against it.
 * The fallen hold, follow and guard nobody, but a weapon that they knocked away stays where it lies.
 */
export function binderOf(being: GameActor, feat: Bind): GameActor | undefined {
  const binder = findActor(stateIn(being.system).binds[feat]);
  if (binder && feat !== "disarm" && hasFallen(binder)) return undefined;
  return binder && feat !== "guard" && sourceOfEffect(being, PROOF_AGAINST[feat]) ? undefined : binder;
}

export const bindsOn = (being: GameActor) =>
  BINDS.flatMap((feat) => {
    const binder = binderOf(being, feat);
    if (!binder) return [];
    const label = say(`EH.Reincarnated.Bound.${feat}`);
    // The hint is also posted on cards, so it names a hidden binder to nobody.
    const name = isConcealed(binder) ? say("EH.Reincarnated.Combat.Unseen") : nameOf(binder);
    const hint = say(`EH.Reincarnated.BoundHint.${feat}`, { name });
    return { feat, label, hint };
  });

/** A short label for each condition, for the tracker and the GM's screen. */
export const conditionsOf = (being: GameActor): string[] => [
  ...[wornShape(being) ?? []].flat().map(({ name }) => say("EH.Reincarnated.Shape.Wearing", { name })),
  ...bindsOn(being).map(({ label }) => label),
  ...(stateIn(being.system).held.isHeld ? [say("EH.Reincarnated.Turn.Holding")] : []),
  ...new Set(Object.values(stateIn(being.system).imposed).map(({ name }) => name)),
  ...(stateIn(being.system).isHindered ? [say("EH.Reincarnated.Chip.hindered")] : []),
];
