import { count, flag, group, list, text, whole } from "../../../documents/fields.ts";
import { cardModel } from "../../../rolls/card-model.ts";
import { rulesFields } from "./move-fields.ts";

/** The key of the rolls that used a forward which an opponent keeps. */
export const openingKey = (row: string): string => `world-opening-${row}`;

/** A move's card stores the move as it was when rolled, including other moves' alterations to it. */
export class MoveCard extends cardModel(() => ({
  move: text(),
  prompt: text(),
  ...rulesFields(),
  bonus: whole(),
  excellency: flag(),
  /** The forwards that the roll used. `holder` is the UUID of the opponent who kept one, if any did. */
  spent: list(group({ id: text(), label: text(), holder: text() })),
  /** The Harm that the roll answers. */
  incoming: count(),
  /** The roller's `recoveries` when that Harm was answered. */
  recoveries: count(),
  /** The id of the record, such as a fetish, that the roll draws on. */
  record: text(),
  /** The roll is part of a summoning, which names and records the spirit, so the move does neither. */
  isSummoning: flag(),
  shift: whole(),
  note: text(),
})) {
  get indexKeys(): string[] {
    return this.spent.flatMap(({ id, holder }) => (holder ? openingKey(id) : []));
  }
}

export class HarmCard extends cardModel(() => ({ amount: count(), isGrievous: flag() })) {}

/** An NPC's Advantage or Disadvantage being spent. */
export class ConsequenceCard extends cardModel(() => ({
  npc: text(),
  edge: text(),
  cause: text(),
  consequence: text(),
})) {}
