/** Finds the item that an actor's copy was made from. */
import { say } from "../../documents/language.ts";
import { findItem } from "../../documents/lookup.ts";
import type { GameItem } from "../../documents/models.ts";
import { originOf } from "../../documents/origin.ts";

const twinKey = ({ type, name, _stats }: GameItem) => `${type} ${_stats.compendiumSource ?? ""} ${name}`;

/**
 * Returns a function that gives the UUID of a copy's source. A copy that recorded none is matched by name to the
 * world's only item of that name, or else to its compendium entry.
 */
export function sourceFinder(): (copy: GameItem) => string | undefined {
  let twins: Map<string, GameItem[]> | undefined;
  return (copy) => {
    const recorded = originOf(copy)?.uuid;
    if (recorded) return recorded;
    twins ??= Map.groupBy(game.items.contents as GameItem[], twinKey);
    const [twin, another] = twins.get(twinKey(copy)) ?? [];
    return twin && !another ? twin.uuid : (copy._stats.compendiumSource ?? undefined);
  };
}

/** Two items of one name are different items, unless nothing but the name is known of the copy's source. */
export function isCopyOf(copy: GameItem | undefined, source: GameItem): boolean {
  if (copy?.type !== source.type) return false;
  const uuid = sourceFinder()(copy);
  if (!uuid) return copy.name === source.name;
  return uuid === source.uuid || (!originOf(copy) && copy._stats.compendiumSource === source.uuid);
}

/** A copy's source, if it still exists and this user may read it. */
export async function findSource(copy: GameItem, uuid = sourceFinder()(copy)): Promise<GameItem | undefined> {
  const source = await findItem(uuid);
  return source?.type === copy.type && !source.parent && source.visible ? source : undefined;
}

/** An item's name in a list, with where it is kept if another there has the same name. */
export function distinctName(item: GameItem, all: readonly GameItem[]): string {
  const { name, pack, folder } = item;
  if (!all.some((other) => other !== item && other.name === name)) return name;
  const place = pack ? game.packs.get(pack)?.title : folder?.name;
  return say("EH.Sources.Named", { name, place: place ?? say("EH.Sources.InWorld") });
}
