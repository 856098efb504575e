import { count, flag, group, list, text } from "../../../documents/fields.ts";
import { cardModel, noticeFields } from "../../../rolls/card-model.ts";

/** A Charm that learns something: from the GM, or from its targets' sheets. */
export class ReadingCard extends cardModel(() => ({
  ...noticeFields(),
  questions: list(text()),
  reply: text(),
  /** How many of each target's Principles it reads, strongest first. */
  principles: count(),
  readsFigures: flag(),
  findings: list(group({ target: text(), lines: list(text()) })),
})) {}
