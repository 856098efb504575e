/** Changes to a draft of a character's data, for the kinds of change. Each refuses what cannot be paid. */
import type { DamageKind } from "../../../common/second-combat/rules/damage.ts";
import { refusal } from "../../../documents/language.ts";
import type { Exalt, ExaltData } from "../models/exalt.ts";
import { addWounds } from "../rules/health.ts";
import { motesLeft, spend, type Commitment } from "../rules/spending.ts";

export function spendMotes(
  draft: ExaltData,
  { name, system: { capacity } }: Exalt,
  amount: number,
  { commit }: { commit?: Commitment } = {},
): void {
  const held = motesLeft(draft, capacity);
  if (amount > held) throw refusal("EH.Second.Motes.TooFew", { name, amount, held });
  spend(draft, capacity, Math.max(0, amount), commit);
}

export const wound = (draft: ExaltData, actor: Exalt, levels: number, kind: DamageKind): void =>
  addWounds(draft.wounds, actor.system.body, Math.max(0, levels), kind);
