/** A new item in the world is hidden from players, so their builders and lists do not offer it. */
import { findItem } from "../../documents/lookup.ts";
import type { GameItem } from "../../documents/models.ts";
import { write } from "../../documents/writes.ts";

const { NONE, LIMITED, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;

/** The `ownership` of an item that every player can read and choose. */
export const SHARED = { default: OBSERVER };

const isHidden = (item: GameItem): boolean =>
  !item.pack &&
  !item.parent &&
  (item.ownership.default ?? NONE) < LIMITED &&
  !game.users.players.some((player) => item.testUserPermission(player, "LIMITED"));

/** Which of an item and those that its model lists in `linkedItems`, such as a playbook's moves, no player can see. */
export async function hiddenParts(item: GameItem): Promise<GameItem[]> {
  const { linkedItems = [] } = item.system as { linkedItems?: string[] };
  const linked = await Promise.all(linkedItems.map(findItem));
  return [item, ...linked.filter((found) => found !== undefined)].filter(isHidden);
}

export async function share(item: GameItem): Promise<void> {
  await Promise.all(
    (await hiddenParts(item)).map((part) => write(part, { "ownership.default": SHARED.default })),
  );
}
