/** What keeps plights and hazards from a character. */
import type { Proof } from "../../../common/second-combat/defenders.ts";
import type { Exalt } from "../models/exalt.ts";
import { charmProofs } from "../rolling/charm-defences.ts";
import { animaProofs } from "../rolling/innate.ts";

const SOURCES: ((actor: Exalt) => Proof[])[] = [animaProofs, charmProofs];

export const proofsOf = (actor: Exalt): Proof[] => SOURCES.flatMap((source) => source(actor));
