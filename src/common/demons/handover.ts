/** The GM binds a demon to a player without a summoning. */
import { refusal, say } from "../../documents/language.ts";
import { nameOf, worldActors } from "../../documents/lookup.ts";
import { isCharacter, type GameActor } from "../../documents/models.ts";
import { imageOf } from "../../documents/secrecy.ts";
import { write } from "../../documents/writes.ts";
import { announce } from "../../rolls/notice.ts";
import { enqueue } from "../../rolls/queue.ts";
import { readdressCards, readdressed } from "../../rolls/readdress.ts";
import { withoutSecrets } from "../../ui/rich-text.ts";
import type { DemonActor } from "./models/demon.ts";
import { hasLapsed } from "./rules/service.ts";
import { bind, endService, serviceLines } from "./service.ts";

/** A summoned demon is one individual, whose tokens are linked; every other demon actor stands for a breed. */
const isIndividual = (demon: DemonActor) => !demon.pack && !demon.isToken && demon.prototypeToken.actorLink;

/**
 * Owning a breed's actor would give a user every token of it, so the demon becomes an actor of its own, wounds and
 * all, and its token and cards follow.
 */
async function singleOut(demon: DemonActor): Promise<DemonActor> {
  const { folder, prototypeToken, ...rest } = demon.toObject();
  const { token, uuid } = demon;
  const _id = foundry.utils.randomID();
  const name = nameOf(demon);
  const data = {
    ...(token ? readdressed(rest, uuid, `Actor.${_id}`) : rest),
    _id,
    name,
    // An owner can read an actor's secrets, so those stay with the breed.
    system: {
      ...demon.system.toObject(),
      summoner: "",
      description: withoutSecrets(demon.system.description),
    },
    prototypeToken: { ...prototypeToken, actorLink: true, name },
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE },
  };
  const single = (await Actor.implementation.create(data, { keepId: true })) as DemonActor | undefined;
  if (!single) throw refusal("EH.Demon.NotHanded", { name });
  if (!token) return single;
  await write(token, { actorLink: true, actorId: single.id });
  await readdressCards(uuid, single.uuid);
  return single;
}

/** The user's chosen character, or else the first that they own. */
function characterOf(user: User): GameActor | undefined {
  const isTheirs = (actor: GameActor) => isCharacter(actor) && actor.testUserPermission(user, "OWNER");
  const theirs = worldActors().filter(isTheirs);
  return theirs.find(({ id }) => id === user.character?.id) ?? theirs[0];
}

/** Binds one demon to a user, on the terms that its sheet has, or with a blank id sets it loose. */
export async function handOver(demon: DemonActor, userId: string): Promise<DemonActor> {
  if (!game.user.isGM) throw refusal("EH.Error.NotYours");
  const user = game.users.get(userId);
  if (!user) {
    const changes = [endService.on(demon.uuid, { ending: "loose" })];
    await announce(demon, { title: nameOf(demon), img: imageOf(demon), changes });
    return demon;
  }
  const single = isIndividual(demon) ? demon : await enqueue(() => singleOut(demon));
  const { service } = single.system;
  const master = characterOf(user);
  const name = master ? nameOf(master) : user.name;
  const until = hasLapsed(service, game.time.worldTime) ? 0 : service.until;
  await announce(single, {
    title: say("EH.Service.IsBound", { demon: nameOf(single), name }),
    img: imageOf(single),
    lines: serviceLines({ ...service, until }),
    changes: [bind.on(single.uuid, { summoner: userId, master: master?.uuid, name, until })],
  });
  return single;
}
