/**
 * Macros call `parseDemons` without waiting, but the reader is too large for start-up. It is fetched beside start-up
 * for whoever may call it: a GM, or anyone in a world with a macro that names it.
 */
import { refusal } from "../../documents/language.ts";
import type * as Reader from "./rules/parse.ts";

let reader: typeof Reader | undefined;

const fetchReader = (): void =>
  void import("./rules/parse.ts").then((loaded) => (reader = loaded), console.warn);

const callsReader = ({ command }: { command: string }) => command.includes("parseDemons");

export function fetchDemonReaderIfWanted(): void {
  if (game.user.isGM || game.macros.some(callsReader)) return fetchReader();
  for (const hook of ["createMacro", "updateMacro"] as const) {
    Hooks.on(hook, (macro: { command: string }) => void (callsReader(macro) && fetchReader()));
  }
}

export function parseDemons(text: string) {
  if (reader) return reader.parseDemons(text);
  fetchReader();
  throw refusal("EH.Script.NotYet");
}
