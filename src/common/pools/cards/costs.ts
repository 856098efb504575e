/** The changes that a card stores by kind: what a roll or a defence costs, and what it earns. */
import { reviveChange, type Change } from "../../../rolls/change.ts";
import type { PoolCard, PoolData } from "./outcome.ts";
import { riderChanges, type Victim } from "./riders.ts";

type StoredChange = PoolData["costs"][number];

export const stored = (changes: Change[] = []): StoredChange[] =>
  changes.map(({ kind, args }) => ({ kind: kind.id, args }));

/** Stored changes as changes to one actor, numbered after `name`. */
export const revived = (changes: StoredChange[], actor: string, name: string, timing: Change["timing"]) =>
  Promise.all(changes.map((change, index) => reviveChange({ ...change, actor }, `${name}-${index}`, timing)));

/** Marks changes as the price of a choice on the card, so that undoing one also takes the choice back. */
export const undoneBy = (amendment: string, value: string, changes: Change[]): Change[] =>
  changes.map((change) => ({ ...change, undoneBy: { amendment, value } }));

export const isReward = ({ id }: Pick<Change, "id">): boolean => id.startsWith("reward-");

/**
 * What a roll costs its roller, and earns them if it succeeded, and its riders. `struck` holds those whom
 * it beat. A success that came to nothing brings no rider: then `hasLanded` is false.
 */
export const ownChanges = async (
  { data }: PoolCard,
  hasSucceeded: boolean,
  struck?: Victim[],
  hasLanded = hasSucceeded,
): Promise<Change[]> => [
  ...(await revived(data.costs, data.actor, "cost", "cost")),
  ...undoneBy(
    "dropReroll",
    "",
    await revived(data.reroll.isUsed ? data.reroll.costs : [], data.actor, "reroll", "click"),
  ),
  ...(await revived(hasSucceeded ? data.rewards : [], data.actor, "reward", "outcome")),
  ...(await riderChanges(data.riders, hasLanded, struck)),
];
