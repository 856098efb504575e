/** From what was read to what is created, for the window and for macros alike. */
import { createPasted } from "../../../../common/text/create-pasted.ts";
import type { Read } from "../../../../common/text/paste-window.ts";
import { toFoundry } from "../../../../documents/foundry-casts.ts";
import { refusal, say } from "../../../../documents/language.ts";
import { refused, type Found, type ImportProblem } from "../../rules/import/character.ts";
import type { Pasted } from "../../rules/paste/parse-charms.ts";
import { itemDataOf, leavingOut, namesakesIn } from "../paste.ts";
import { draftOf, type Draft } from "./draft.ts";
import { readFiles, readText } from "./sources.ts";

/** A character, or a Charm or spell for the Items sidebar. */
export type Imported = Draft | { item: Pasted };

const MOST_CHARACTERS = 50;

export async function prepare(found: Found[]): Promise<Read<Imported>> {
  if (found.filter((each) => "character" in each).length > MOST_CHARACTERS)
    throw refused("TooMuch", { most: MOST_CHARACTERS });
  const read: Read<Imported> = { entries: [], problems: [] };
  const isInWorld = namesakesIn();
  for (const [entry, each] of found.entries()) {
    const report = (problems: ImportProblem[], fix?: ReturnType<typeof leavingOut>) =>
      problems.forEach((problem) => read.problems.push({ ...problem, entry, fix }));
    report(each.problems);
    if ("item" in each) {
      const detail = each.item.name;
      read.entries.push({ item: each.item });
      if (isInWorld(detail))
        report([{ key: "EH.Second.Paste.Problem.inWorld", data: { detail } }], leavingOut());
    } else {
      const { draft, problems } = await draftOf(each.character);
      read.entries.push(draft);
      report(problems);
    }
  }
  return read;
}

function requireGM(): void {
  if (!game.user.isGM) throw refusal("EH.Second.Import.Error.OnlyGM");
}

/** Gives the actors that were made. */
export async function create(entries: Imported[]): Promise<Actor[]> {
  requireGM();
  const items = entries.flatMap((entry) => ("item" in entry ? itemDataOf(entry.item) : []));
  const drafts = entries.flatMap((entry) => ("data" in entry ? structuredClone(entry.data) : []));
  const actors = drafts.length ? await Actor.implementation.createDocuments(toFoundry(drafts)) : [];
  if (actors.length < drafts.length) throw refusal("EH.Second.Import.Error.Short", { count: actors.length });
  if (items.length) await createPasted(items, undefined, true);
  return actors;
}

/** For `game.system.api`. An export that holds only Charms or spells makes those, and gives no actor. */
export async function importCharacter(source: unknown) {
  requireGM();
  if (typeof source !== "string" && !(source instanceof Blob))
    throw refusal("EH.Second.Import.Error.NotSource");
  const found = typeof source === "string" ? readText(source) : await readFiles([source]);
  if (found.filter((each) => "character" in each).length > 1) throw refusal("EH.Second.Import.Error.Several");
  const { entries, problems } = await prepare(found);
  const [actor = null] = await create(entries);
  const messageOf = ({ line, key, data }: (typeof problems)[number]) =>
    line ? `${say("EH.Paste.Line", { line })} ${say(key, data)}` : say(key, data);
  return { actor, problems: problems.map((problem) => ({ message: messageOf(problem) })) };
}
