/** The journal entry that holds a night's recap. It follows from the night's card, and comes and goes with it. */
import { digestOf } from "../../documents/digest.ts";
import type { Card } from "../../rolls/card.ts";
import type { Step } from "../../rolls/writer/step.ts";
import type { NightCard } from "./index.ts";

export const journalOf = ({ id }: { id: string }) => game.journal.get(digestOf(id));

function entryFor({ id, data: { recap } }: Card<NightCard>) {
  const { name, content } = recap;
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  return { _id: digestOf(id), name, ownership, pages: [{ name, type: "text", text: { content } }] };
}

export function addJournal(card: Card<NightCard>, step: Step): void {
  if (card.data.recap.name) step.setJournal(entryFor(card), true);
}

/** An entry that anyone has edited is theirs, and stays. */
export function removeJournal(card: Card<NightCard>, step: Step): void {
  const { name, content } = card.data.recap;
  const entry = journalOf(card);
  const [page, another] = entry?.pages.contents ?? [];
  const isAsWritten = entry?.name === name && page?.name === name && page.text.content === content;
  if (isAsWritten && !another) step.setJournal(entryFor(card), false);
}
