/**
 * Foundry lets an author edit their own card, and so forge another user's answer on it. The GM's client removes such
 * answers and then "signs" the card by being the last to write to it. With no GM online the author's client really
 * does store others' answers, so whoever gave one "vouches" for it by recording it on their own User.
 */
import { same, setAt, valueAt } from "../documents/edits.ts";
import { SYSTEM_ID } from "../documents/system-id.ts";
import { cleaned, draftOf, revise, write } from "../documents/writes.ts";
import { findCard, kindOf, type Card } from "./card.ts";
import { digestOf } from "../documents/digest.ts";
import { mayAnswer, owns } from "./rights.ts";

const VOUCHED = `flags.${SYSTEM_ID}.vouched`;

/** Enough for many sessions of play without a GM. */
const VOUCHES_KEPT = 500;

/** Foundry's server records who last wrote to a document. */
function isSigned({ _stats: { lastModifiedBy } }: ChatMessage): boolean {
  return game.users.get(lastModifiedBy ?? "")?.isGM ?? true;
}

/** The paths at which a card holds something that its author may not decide. */
export async function othersAnswers(card: Card): Promise<string[]> {
  const { author } = card.message;
  if (!author) return [];
  const kind = await kindOf(card);
  const theirs = (kind.questions?.(card) ?? []).filter((question) => !mayAnswer(author, question));
  const paths = [...theirs.map(({ id }) => `answers.${id}`), ...(kind.othersFields ?? [])];
  const blank = cleaned(card.message, {});
  return paths.filter((path) => !same(valueAt(card.data, path) ?? [], valueAt(blank, path) ?? []));
}

const vouchFor = ({ id, data }: Card, path: string) =>
  digestOf(JSON.stringify([id, path, valueAt(data, path)]));

function vouchesOf(user: User): unknown[] {
  const stored = valueAt(user, VOUCHED);
  return Array.isArray(stored) ? stored : [];
}

/** Others' answers for which neither a target's owner nor a chooser has vouched. */
export async function unvouchedAnswers(card: Card): Promise<string[]> {
  const questions = (await kindOf(card)).questions?.(card) ?? [];
  const mayVouch = (user: User) =>
    user !== card.message.author &&
    (card.targets.some((target) => owns(user, target)) || questions.some((asked) => mayAnswer(user, asked)));
  const vouches = game.users.filter(mayVouch).flatMap(vouchesOf);
  return (await othersAnswers(card)).filter((path) => !vouches.includes(vouchFor(card, path)));
}

/** Vouches for the answers that this user's amendment changed on another's card. */
export async function vouchForAnswers(card: Card, before: object): Promise<void> {
  const given = (await othersAnswers(card)).filter(
    (path) => !same(valueAt(card.data, path), valueAt(before, path)),
  );
  const vouches = [...vouchesOf(game.user), ...given.map((path) => vouchFor(card, path))];
  if (given.length) await write(game.user, { [VOUCHED]: vouches.slice(-VOUCHES_KEPT) });
}

/** `written` is the system data that the author sent. */
export async function strikeForgeries(messageId: string, written: object): Promise<void> {
  const card = findCard(messageId);
  if (!card) return;
  const { message } = card;
  const [held, unvouched] = [await othersAnswers(card), await unvouchedAnswers(card)];
  const blank = cleaned(message, {});
  await revise(message, (draft: object) => {
    for (const path of unvouched)
      if (valueAt(written, path) !== undefined) setAt(draft, path, valueAt(blank, path));
  });
  // The author's own answers are signed too. If their character were deleted, those would look like someone else's.
  if (!isSigned(message) && (held.length || Object.keys(message.system.answers).length))
    await write(message, { [`flags.${SYSTEM_ID}.signedAt`]: Date.now() });
}

/** For what was written while no GM was online. */
export async function strikeUnsigned(): Promise<void> {
  for (const message of game.messages.filter((other) => !isSigned(other))) {
    // One unreadable card must not stop the others from being checked.
    if (findCard(message.id)) await strikeForgeries(message.id, draftOf(message)).catch(console.warn);
  }
}
