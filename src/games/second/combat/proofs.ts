/** What keeps plights and hazards from a character. */
import type { Proof } from "../../../common/second-combat/defenders.ts";
import type { Exalt } from "../models/exalt.ts";

const SOURCES: ((actor: Exalt) => Proof[])[] = [];

export const proofsOf = (actor: Exalt): Proof[] => SOURCES.flatMap((source) => source(actor));
