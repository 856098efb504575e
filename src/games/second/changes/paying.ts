/** Changes to a draft of a character's data, for the kinds of change. Each refuses what cannot be paid. */
import type { DamageKind } from "../../../common/second-combat/rules/damage.ts";
import { refusal } from "../../../documents/language.ts";
import type { Exalt, ExaltData } from "../models/exalt.ts";
import { powerOf } from "../rules/anima.ts";
import { addWounds } from "../rules/health.ts";
import { flares, motesLeft, spend, type Commitment } from "../rules/spending.ts";

export function spendMotes(
  draft: ExaltData,
  { name, system: { capacity } }: Exalt,
  amount: number,
  { commit }: { commit?: Commitment } = {},
): void {
  const held = motesLeft(draft, capacity);
  const isMuted = draft.isMuted && powerOf(draft)?.mutes && flares(draft, capacity, amount);
  const { anima } = draft;
  const due = amount + (isMuted ? 1 : 0);
  if (due > held) throw refusal("EH.Second.Motes.TooFew", { name, amount: due, held });
  spend(draft, capacity, Math.max(0, amount), commit);
  if (!isMuted) return;
  spend(draft, capacity, 1);
  draft.anima = anima;
}

export const wound = (draft: ExaltData, actor: Exalt, levels: number, kind: DamageKind): void =>
  addWounds(draft.wounds, actor.system.body, Math.max(0, levels), kind);
