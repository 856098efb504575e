/** Macros call `parseDemons` without waiting. The reader is large, so it is fetched beside start-up and not in it. */
import { refusal } from "../../documents/language.ts";
import type * as Reader from "./rules/parse.ts";

let reader: typeof Reader | undefined;

export const fetchDemonReader = (): void =>
  void import("./rules/parse.ts").then((loaded) => (reader = loaded), console.warn);

export function parseDemons(text: string) {
  if (reader) return reader.parseDemons(text);
  fetchDemonReader();
  throw refusal("EH.Script.Failed");
}
