/** What the Powers that were armed for a roll do once its dice are down. */
import { findActor } from "../../../documents/lookup.ts";
import type { Change } from "../../../rolls/change.ts";
import { changesFrom, spoken } from "../rolling/deeds.ts";
import { resultOf, type RolledCard } from "./result.ts";

export function riderChanges(card: RolledCard): Change[] {
  const { data, roller } = card;
  if (!roller) return [];
  const { act, marks, reaches, succeeds, isRolled } = resultOf(card);
  const aimedAt = marks.length ? marks.map(({ target }) => target) : data.riderTargets;
  const reached = marks.length ? marks.filter(reaches).map(({ target }) => target) : succeeds ? aimedAt : [];
  const hasWorked = marks.length ? reached.length > 0 : succeeds;
  // Until a Strike's damage is rolled, its target may still turn it aside.
  const isDue = { use: true, success: hasWorked && (act !== "strike" || isRolled), failure: !hasWorked };
  return data.riders.flatMap((rider, index) => {
    const { when, isOnSelf, isOnTargets } = rider;
    const targets = isOnTargets ? (when === "success" ? reached : aimedAt) : [];
    const recipients = isDue[when] ? new Set([...(isOnSelf ? [data.actor] : []), ...targets]) : [];
    return [...recipients].flatMap((uuid) => {
      const to = findActor(uuid);
      const id = `rider-${index}-${aimedAt.indexOf(uuid) + 1}`;
      const timing = when === "use" && uuid === data.actor ? "cost" : "outcome";
      const changes = to ? changesFrom(spoken(rider, roller), to, data.actor) : [];
      return changes.map((change): Change => ({ ...change, id, timing }));
    });
  });
}
