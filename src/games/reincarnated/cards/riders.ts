/** What the Powers that were armed for a roll do once its dice are down. */
import { findActor } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import type { Change } from "../../../rolls/change.ts";
import { receiptsFrom } from "../../../rolls/receipts.ts";
import { changesFrom, spoken } from "../rolling/deeds.ts";
import { hasSecretRival, placingOn } from "./contest.ts";
import { resultOf, type RolledCard } from "./result.ts";

/** Which occasions have come, and the targets that a success falls on. */
function occasionsOn(card: RolledCard, aimedAt: string[]) {
  const { act, marks, reaches, succeeds, isRolled } = resultOf(card);
  if (act === "contest" && card.targets.length) {
    // The GM's client can see a rival's private roll, and would give its result away by acting on it.
    const placing = card.data.botch ? "lost" : !hasSecretRival(card) && placingOn(card);
    return { success: placing === "won", failure: placing === "lost", reached: aimedAt };
  }
  if (!marks.length)
    return { success: succeeds && (act !== "strike" || isRolled), failure: !succeeds, reached: aimedAt };
  const reached = marks
    .filter((mark) => reaches(mark) && mark.answer !== "refused")
    .map(({ target }) => target);
  // Until a Strike's damage is rolled, its target may still turn it aside.
  return { success: reached.length > 0 && (act !== "strike" || isRolled), failure: !reached.length, reached };
}

/** A rival's card can turn a contest round. What this one has applied by then keeps its row, so that it can be undone. */
const outlivesResult = ({ id: source, data, message }: RolledCard, to: GameActor, id: string): boolean =>
  data.act === "contest" &&
  // Only on the card as it is stored: an amendment must still be able to take the row back.
  Object.is(data, message.system) &&
  receiptsFrom(to, source).some((receipt) => receipt.id === id && receipt.state === "applied");

export function riderChanges(card: RolledCard): Change[] {
  const { data, roller } = card;
  if (!roller) return [];
  const aimedAt = data.marks.length ? data.marks.map(({ target }) => target) : data.riderTargets;
  const { reached, ...isDue } = { use: true, ...occasionsOn(card, aimedAt) };
  return data.riders.flatMap((rider, index) => {
    const { when, isOnSelf, isOnTargets } = rider;
    const targets = isOnTargets ? (when === "success" ? reached : aimedAt) : [];
    const recipients = new Set([...(isOnSelf ? [data.actor] : []), ...targets]);
    return [...recipients].flatMap((uuid) => {
      const to = findActor(uuid);
      const id = `rider-${index}-${aimedAt.indexOf(uuid) + 1}`;
      const timing = when === "use" && uuid === data.actor ? "cost" : "outcome";
      const isShown = to && (isDue[when] || outlivesResult(card, to, id));
      const changes = isShown ? changesFrom(spoken(rider, roller), to, data.actor) : [];
      return changes.map((change): Change => ({ ...change, id, timing }));
    });
  });
}
