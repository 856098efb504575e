/** What hits do. A card loads this only when it has some. */
import { findActor } from "../../../documents/lookup.ts";
import type { Change } from "../../../rolls/change.ts";
import { fortuneOn } from "../changes/fortunes.ts";
import { harms, hit } from "../changes/wounds.ts";
import type { Hit } from "../rules/combat/attack.ts";

export const hitChanges = (id: string, name: string, hits: { target: string; hit: Hit }[]): Change[] =>
  hits.flatMap(({ target, hit: blow }, at) => [
    ...(harms(blow, findActor(target)) ? [hit.on(target, { ...blow }, { id: `${id}-hit-${at}` })] : []),
    ...(blow.hinder ? [fortuneOn(target, `${id}-hinder-${at}`, { name, hinder: blow.hinder })] : []),
  ]);
