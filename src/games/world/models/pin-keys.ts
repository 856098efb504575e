/**
 * A player's answers are stored under keys made from names. Before a rename, the old key is saved as an identifier so
 * that they are not lost.
 */
import { isCopyOf, sourceFinder } from "../../../common/sources/find.ts";
import { worldActors } from "../../../documents/lookup.ts";
import type { GameActor, GameItem } from "../../../documents/models.ts";
import { traitKey, type Trait } from "../rules/traits.ts";

interface Keyed {
  traits: Trait[];
  key?: string;
  identifier?: string;
}

interface Holdings {
  answers?: object;
  toggles?: object;
  records?: Record<string, { move: string }>;
}

export interface Renaming {
  name?: string;
  system?: Partial<Keyed>;
}

/** The actors that would lose track of an item if its key changed: its holder, or all who hold a copy of it. */
function holdersOf(item: GameItem): GameActor[] {
  if (item.actor) return [item.actor as GameActor];
  return worldActors().filter((actor) =>
    (actor.items.contents as GameItem[]).some((held) => isCopyOf(held, item)),
  );
}

export function pinKeys(item: GameItem, own: Keyed, changes: Renaming) {
  if (!changes.name && !changes.system?.traits) return;
  const holdings = holdersOf(item).map(({ system }) => system as Holdings);
  const traits = changes.system?.traits ?? own.traits;
  const pins: Partial<Keyed> = {};
  if (traits.length === own.traits.length) {
    const used = new Set(holdings.flatMap(({ answers, toggles }) => Object.keys({ ...answers, ...toggles })));
    const keys = own.traits.map((trait) => (trait.identifier ? "" : traitKey(item, trait)));
    if (keys.some((key) => used.has(key)))
      pins.traits = traits.map((trait, index) => ({
        ...trait,
        identifier: trait.identifier || (keys[index] ?? ""),
      }));
  }
  const hasRecords = holdings.some(({ records = {} }) =>
    Object.values(records).some(({ move }) => move === own.key),
  );
  const hasTwin = item.actor ? Boolean(sourceFinder()(item)) : holdings.length > 0;
  const isUnpinned = own.key && !own.identifier && changes.system?.identifier === undefined;
  if (changes.name && changes.name !== item.name && isUnpinned && (hasRecords || hasTwin))
    pins.identifier = own.key;
  if (Object.keys(pins).length) changes.system = { ...changes.system, ...pins };
}
