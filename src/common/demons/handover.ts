import { refusal } from "../../documents/language.ts";
import { nameOf } from "../../documents/lookup.ts";
import { write } from "../../documents/writes.ts";
import { readdressCards, readdressed } from "../../rolls/readdress.ts";
import type { DemonActor } from "./models/demon.ts";

const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;

/** A bound demon is one individual, whose tokens are linked; every other demon actor stands for a breed. */
const isBound = (demon: DemonActor) => !demon.pack && !demon.isToken && demon.prototypeToken.actorLink;

async function rebind(demon: DemonActor, summoner: string): Promise<DemonActor> {
  const disposition = summoner ? FRIENDLY : HOSTILE;
  const former = demon.system.summoner;
  await write(demon, {
    "system.summoner": summoner,
    "prototypeToken.disposition": disposition,
    "prototypeToken.sight.enabled": Boolean(summoner),
    ...(game.users.has(former) && { [`ownership.${former}`]: NONE }),
    ...(summoner && { [`ownership.${summoner}`]: OWNER }),
  });
  const tokens = game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter((token) => token.actor === demon),
  );
  for (const token of tokens) await write(token, { disposition, "sight.enabled": Boolean(summoner) });
  return demon;
}

/**
 * Gives one demon to a user, or with a blank id takes it back. Owning a breed's actor would give the user every
 * token of it, so the demon becomes an actor of its own, wounds and all, and its token and cards follow.
 */
export async function handOver(demon: DemonActor, userId: string): Promise<DemonActor> {
  if (!game.user.isGM) throw refusal("EH.Error.NotYours");
  if (isBound(demon) || !userId) return rebind(demon, userId);
  const { folder, prototypeToken, ...rest } = demon.toObject();
  const { token, uuid } = demon;
  const _id = foundry.utils.randomID();
  const name = nameOf(demon);
  const link = { actorLink: true, disposition: FRIENDLY };
  const data = {
    ...(token ? readdressed(rest, uuid, `Actor.${_id}`) : rest),
    _id,
    name,
    system: { ...demon.system.toObject(), summoner: userId },
    prototypeToken: { ...prototypeToken, ...link, name, sight: { ...prototypeToken.sight, enabled: true } },
    ownership: { default: NONE, [userId]: OWNER },
  };
  const bound = (await Actor.implementation.create(data, { keepId: true })) as DemonActor | undefined;
  if (!bound) throw refusal("EH.Demon.NotHanded", { name });
  if (!token) return bound;
  await write(token, { ...link, actorId: bound.id, "sight.enabled": true });
  await readdressCards(uuid, bound.uuid);
  return bound;
}
