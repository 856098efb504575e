import {
  count,
  flag,
  group,
  list,
  record,
  richText,
  rows,
  text,
  type Schema,
  type Stored,
} from "../documents/fields.ts";
import { dataModel } from "../documents/models.ts";
import { SYSTEM_ID } from "../documents/system-id.ts";
import type { CardMessage } from "./card.ts";

/** On a message: the key of the step that pays for it. */
export const POST_KEY = `flags.${SYSTEM_ID}.postKey`;

const sharedFields = () => ({
  /** The UUID of the roller; blank on a card that no actor posts. */
  actor: text(),
  targets: list(text()),
  title: text(),
  img: text(),
  modifiers: list(group({ label: text(), value: text() })),
  /** The ids of the options picked, by question. */
  answers: rows(list(text())),
  follows: text(),
});

export type CardData = Stored<typeof sharedFields>;

/** The base class for a card's data. A card stores inputs and never updates, because its author can edit it. */
export const cardModel = <S extends Schema>(schema: () => S) =>
  dataModel<CardMessage>()(() => ({ ...sharedFields(), ...schema() }));

export const noticeFields = () => ({
  description: richText(),
  /** The UUID of the item that the description is from, for its relative links. */
  describes: text(),
  lines: list(text()),
  choices: list(group({ id: text(), prompt: text(), options: list(text()), count: count(1) })),
  changes: list(group({ actor: text(), kind: text(), args: record(), waits: flag(), needsLeave: flag() })),
});

/** A card without dice: some text, and changes named by kind. */
export class NoticeData extends cardModel(noticeFields) {}
