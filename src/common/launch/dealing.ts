/** Gives a starter's characters to the players. */
import { say } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import { oneAtATime } from "../../documents/one-at-a-time.ts";
import { write } from "../../documents/writes.ts";
import { castOf } from "./starters.ts";

const { NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
const inTurn = oneAtATime();

export const playerOf = (actor: GameActor) =>
  game.users.players.find((user) => actor.testUserPermission(user, "OWNER"));

/** Makes a player the character's only owner and sends them a link to it. Without a player, it goes back to the GM. */
export async function handOver(actor: GameActor, player: User.Stored | undefined): Promise<void> {
  const others = game.users.players.filter((user) => user !== player && actor.ownership[user.id] === OWNER);
  const levels = [...others.map(({ id }) => [id, NONE]), ...(player ? [[player.id, OWNER]] : [])];
  await write(actor, { ownership: Object.fromEntries(levels) });
  for (const user of others) if (user.character?.id === actor.id) await write(user, { character: null });
  if (!player) return;
  if (!player.character) await write(player, { character: actor.id });
  const content = `<p>${say("EH.Launch.Handed", { character: `@UUID[${actor.uuid}]` })}</p>`;
  await ChatMessage.create({ content, whisper: [player.id] });
}

/** Pairs each unowned starter character with a player who has none of them, taking players who are online first. */
export function pairsToDeal(starter: Adventure): [GameActor, User.Stored][] {
  const characters = castOf(starter, "characters");
  const waiting = game.users.players
    .filter((user) => !characters.some((actor) => actor.testUserPermission(user, "OWNER")))
    .sort((a, b) => Number(b.active) - Number(a.active));
  return characters
    .filter((actor) => !playerOf(actor))
    .flatMap((actor, index) => (waiting[index] ? [[actor, waiting[index]]] : []));
}

export const deal = (starter: Adventure): Promise<void> =>
  inTurn("", async () => {
    for (const [actor, player] of pairsToDeal(starter)) await handOver(actor, player);
  });
