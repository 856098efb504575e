/** A foe without a token is kept from the players until the GM brings it in. */
import { findActor, nameOf } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import { write } from "../../documents/writes.ts";
import type { Actions } from "../../ui/view.ts";

const { NONE, LIMITED } = CONST.DOCUMENT_OWNERSHIP_LEVELS;

export const isShown = (actor: GameActor): boolean => (actor.ownership.default ?? NONE) >= LIMITED;

/** For `common/gm-screen/entrance`. */
export const entranceOf = (actor: GameActor) => ({
  uuid: actor.uuid,
  name: nameOf(actor),
  isShown: isShown(actor),
});

/** Limited permission lets players target a foe by name and read its description, but none of its numbers. */
export async function showFoe(uuid: string | undefined, shown: boolean): Promise<void> {
  const actor = findActor(uuid);
  if (actor && isShown(actor) !== shown) await write(actor, { "ownership.default": shown ? LIMITED : NONE });
}

export const entranceActions: Actions<unknown> = {
  showFoe: (_page, { uuid, value }) => showFoe(uuid, value === "true"),
};
