/** The second roll that a roller may buy. */
import { rehearse } from "../../../rolls/rehearse.ts";
import type { CardData } from "../../../rolls/card-model.ts";
import type { Amendment } from "../../../rolls/card.ts";
import { rollLater } from "../../../rolls/late-dice.ts";
import { owns } from "../../../rolls/rights.ts";
import { revived } from "./costs.ts";
import type { PoolCard, PoolData } from "./outcome.ts";
import type { Button } from "./rows.ts";

/** The roller's offer of a reroll, for `common/pools/rows`. */
export function rerollButtons({ data: { reroll }, roller }: PoolCard): Button[] {
  const isOpen = reroll.label && !reroll.isUsed && owns(game.user, roller);
  return isOpen ? [{ label: reroll.label, amendment: "reroll", value: "" }] : [];
}

export async function reroll(draft: PoolData, { data, roller, faces }: PoolCard): Promise<void> {
  if (!roller || !data.reroll.label || data.reroll.isUsed) return;
  await rehearse(roller, await revived(data.reroll.costs, data.actor, "reroll", "cost"));
  Object.assign(draft.reroll, { isUsed: true, faces: rollLater(faces[0]?.length ?? 0) });
}

export const dropReroll = (draft: PoolData): void =>
  void Object.assign(draft.reroll, { isUsed: false, faces: [] });

export const rerollAmendments = {
  reroll: {
    allows: (card, user) => owns(user, card.roller),
    revise: (draft, _value, card) => reroll(draft, card),
  },
  // Only a GM may take a reroll back. The roller could otherwise repeat it until they liked the result.
  dropReroll: { allows: (_card, user) => user.isGM, revise: dropReroll },
} satisfies Record<string, Amendment<CardData & PoolData>>;
