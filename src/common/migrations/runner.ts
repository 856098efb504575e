/** Documents are migrated and mended in memory as they load. The runner stores the result, once. */
import { carry } from "../../documents/carry.ts";
import { valueAt } from "../../documents/edits.ts";
import type { GameEffect } from "../../documents/effects.ts";
import { explain, inform, listed, say } from "../../documents/language.ts";
import { allTokens } from "../../documents/lookup.ts";
import { mendSystem, UNREADABLE, type Unreadable } from "../../documents/mend.ts";
import { renames } from "../../documents/renames.ts";
import { SYSTEM_ID } from "../../documents/system-id.ts";
import { RECEIPTS } from "../../documents/undo-record.ts";
import { draftOf, type Writable } from "../../documents/writes.ts";
import { currentFormat, formatOf } from "./format.ts";
import { linkingDocuments, ownChildren, relink } from "./relink.ts";

const SET_ASIDE = `flags.${SYSTEM_ID}.setAside`;
const MAX_NAMED = 5;

type Stored = Writable & { readonly name?: string; toObject(): object };

/** A token's changes are stored apart from its base actor, and must stay apart. */
interface Entry {
  document: Stored;
  token?: TokenDocument;
}

const deltaOf = (token: TokenDocument) => (token.toObject().delta ?? {}) as { system?: object };

/**
 * Yields documents one at a time. Base actors come first, because a token must be read after its base actor is stored.
 */
function* entries(): Generator<Entry> {
  const owned = game.actors.contents.flatMap((actor) => actor.items.contents);
  const documents = [...game.actors, ...owned, ...game.items, ...game.messages] as Stored[];
  for (const document of documents) yield { document };
  for (const token of allTokens()) {
    if (token.actorLink || !token.actor) continue;
    yield { document: token.actor, token };
    for (const item of ownChildren(token, "items")) yield { document: item };
  }
}

async function store(document: object, changes: object): Promise<void> {
  const written = document as { update(changes: object, options: object): Promise<unknown> };
  if (!(await written.update(changes, { diff: false }))) throw new Error(say("EH.Stored.Refused"));
}

function receiptsOf({ document, token }: Entry): object | undefined {
  const loaded = document.toObject();
  // A token stores only its own receipts, and those may name items that it inherits.
  const source = token ? { ...loaded, flags: valueAt(deltaOf(token), "flags") } : loaded;
  if (token) carry("Actor", { ...source });
  return valueAt(source, RECEIPTS) as object | undefined;
}

function effectsOf({ document, token }: Entry): GameEffect[] {
  if (token) return ownChildren(token, "effects") as GameEffect[];
  return document instanceof Actor || document instanceof Item
    ? (document.effects.contents as GameEffect[])
    : [];
}

/** Stores a document whole. An ordinary update would send nothing, because the data in memory is already migrated. */
export async function rewrite(entry: Entry, unreadable?: string): Promise<void> {
  const { document, token } = entry;
  const receipts = receiptsOf(entry);
  const system = token ? (deltaOf(token).system ?? {}) : draftOf(document);
  if (token) mendSystem("Actor", token.actor?.type, system);
  const root = token ? "delta." : "";
  const changes = {
    [`${root}system`]: _replace(system),
    ...(receipts && { [root + RECEIPTS]: _replace(receipts) }),
    ...(unreadable && {
      [`${root}${SET_ASIDE}.${foundry.utils.randomID()}`]: unreadable,
      [root + UNREADABLE]: _del,
    }),
  };
  await store(token ?? document, changes);
  for (const effect of effectsOf(entry)) {
    const list = valueAt(effect.toObject(), "system.changes");
    if (Array.isArray(list) && list.length) await store(effect, { "system.changes": list });
  }
}

function warnOf(key: string, lines: string[]): void {
  if (!lines.length) return;
  console.warn(say(key, { count: lines.length, named: lines.join("\n") }));
  const message = say(key, { count: lines.length, named: lines.slice(0, MAX_NAMED).join("; ") });
  ui.notifications.warn(foundry.utils.escapeHTML(message), { permanent: true });
}

/** Receipts and effects name what other models hold, so any new format concerns every actor and item. */
function isOutdated(document: Stored, saved: number): boolean {
  if (!(document instanceof ChatMessage)) return saved < currentFormat();
  const isRenamed = renames.some(({ format, changes }) => changes && format > saved);
  return formatOf(document.system.constructor) > saved || (isRenamed && document.type !== "base");
}

/** Stores every document that was mended, or whose format has changed since `saved`. False if any failed. */
export async function rewriteWorld(saved: number): Promise<boolean> {
  const [mended, failed]: [string[], string[]] = [[], []];
  for (const entry of entries()) {
    const { document, token } = entry;
    const name = token?.name ?? document.name ?? say("EH.Stored.Unnamed");
    const unreadable = foundry.utils.getProperty(document, UNREADABLE) as string | undefined;
    if (!unreadable && !isOutdated(document, saved)) continue;
    try {
      await rewrite(entry, unreadable);
      const paths = (JSON.parse(unreadable ?? "[]") as Unreadable[]).map(({ path }) => path);
      if (paths.length) mended.push(`${name} (${listed(paths)})`);
    } catch (error) {
      failed.push(`${name} (${explain(error)})`);
    }
  }
  const due = renames.filter(({ format }) => format > saved);
  for (const document of due.length ? linkingDocuments() : []) {
    await relink(document, due).catch((error) =>
      failed.push(`${document.name ?? say("EH.Stored.Unnamed")} (${explain(error)})`),
    );
  }
  warnOf("EH.Stored.Mended", mended);
  warnOf("EH.Stored.Failed", failed);
  if (!failed.length && saved < currentFormat())
    inform(say("EH.Stored.Migrated", { format: currentFormat() }));
  return !failed.length;
}
