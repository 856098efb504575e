import { typeIcons } from "../documents/actor.ts";
import type { GameActor, GameItem } from "../documents/models.ts";
import { write } from "../documents/writes.ts";

/** Gives an actor one of `tokens` as portrait and token, unless its user has chosen a picture already. */
export async function wearToken(actor: GameActor, emblem: string, tokens: string[]): Promise<void> {
  const unchosen = [typeIcons.get(actor.type), ...tokens];
  const pictures = { img: actor.img, "prototypeToken.texture.src": actor.prototypeToken.texture.src };
  const paths = Object.entries(pictures).flatMap(([path, src]) => (unchosen.includes(src ?? "") ? path : []));
  if (!actor.isToken) await write(actor, Object.fromEntries(paths.map((path) => [path, emblem])));
}

/** Gives an actor the one of `tokens` that has the same picture as an item's icon. */
export async function wearEmblem(
  actor: GameActor,
  item: GameItem | undefined,
  tokens: string[],
): Promise<void> {
  const emblem = tokens.find((token) => token.replace("/tokens/", "/icons/") === item?.img);
  if (emblem) await wearToken(actor, emblem, tokens);
}
