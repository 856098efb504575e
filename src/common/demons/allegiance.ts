/** A demon's ownership and its tokens' side follow its summoner, in the same update, so that an undo restores them. */
import { allTokens } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import { write } from "../../documents/writes.ts";

const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;

/** The token settings of a demon that a user plays, or with a blank id of one that the GM does. */
export const sideOf = (summoner: string) => ({
  disposition: summoner ? FRIENDLY : HOSTILE,
  sight: { enabled: Boolean(summoner) },
});

/** Adds to an update that is about to be sent. Only a GM may change who owns an actor. */
export async function followSummoner(demon: GameActor, former: string, changes: object): Promise<void> {
  const summoner = String(foundry.utils.getProperty(changes, "system.summoner"));
  if (summoner === former || !game.user.isGM || demon.isToken || demon.pack) return;
  const ownership = {
    ...(game.users.has(former) && { [former]: NONE }),
    ...(game.users.has(summoner) && { [summoner]: OWNER }),
  };
  foundry.utils.mergeObject(changes, { ownership, prototypeToken: sideOf(summoner) });
  const tokens = allTokens().filter((token) => token.actor === demon);
  for (const token of tokens) await write(token, sideOf(summoner));
}
