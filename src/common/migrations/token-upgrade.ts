/** Version 0.1 stored tokens without vision and free to turn. This runs once, so a GM's later choices stand. */
import { isCharacter } from "../../documents/models.ts";
import { SYSTEM_ID } from "../../documents/system-id.ts";

interface Token {
  actorLink: boolean;
  lockRotation: boolean;
  sight: { enabled: boolean };
}

function changesTo({ actorLink, lockRotation, sight }: Token, actor: Actor) {
  const isPlayed = actor.hasPlayerOwner || (actorLink && isCharacter(actor));
  const changes = {
    ...(!lockRotation && { lockRotation: true }),
    ...(isPlayed && !sight.enabled && { sight: { enabled: true } }),
  };
  return Object.keys(changes).length ? [changes] : [];
}

export async function upgradeTokens(): Promise<void> {
  const actors = game.actors.contents.flatMap((actor) =>
    changesTo(actor.prototypeToken, actor).map((prototypeToken) => ({ _id: actor.id, prototypeToken })),
  );
  if (actors.length) await Actor.implementation.updateDocuments(actors);
  for (const scene of game.scenes) {
    const tokens = scene.tokens.contents.flatMap((token) =>
      (token.actor ? changesTo(token, token.actor) : []).map((changes) => ({ _id: token.id, ...changes })),
    );
    if (tokens.length) await scene.updateEmbeddedDocuments("Token", tokens);
  }
  await game.settings.set(SYSTEM_ID, "tokensUpgraded", true);
}
