import { valueAt } from "../../documents/edits.ts";
import { refusal, say } from "../../documents/language.ts";
import { SYSTEM_ID } from "../../documents/system-id.ts";

export const PROMPTS = ["name", "person", "want", "place", "complication"] as const;
export type Prompt = (typeof PROMPTS)[number];

/** What the system's packs note of a document for its code to find it by. */
export const markOf = (document: object, mark: string): unknown =>
  valueAt(document, `flags.${SYSTEM_ID}.${mark}`);

export async function packed<Document>(name: string): Promise<Document[]> {
  const documents: unknown[] = (await game.packs.get(`${SYSTEM_ID}.${name}`)?.getDocuments()) ?? [];
  return documents as Document[];
}

/** A GM who has imported a table to change it is given their own. */
async function tableFor(prompt: Prompt): Promise<RollTable | undefined> {
  const isIts = (table: object) => markOf(table, "prompt") === prompt;
  return game.tables.find(isIts) ?? (await packed<RollTable>("prompts")).find(isIts);
}

/** Rolls without a word in the chat. */
export async function drawPrompt(prompt: Prompt): Promise<string> {
  const [result] = (await (await tableFor(prompt))?.roll())?.results ?? [];
  if (!result?.name) throw refusal("EH.Prompt.Empty", { table: say(`EH.Prompt.Kind.${prompt}`) });
  return result.name;
}
