import { say } from "../../../documents/language.ts";
import { tokenPath } from "../../../documents/system-id.ts";
import { write } from "../../../documents/writes.ts";
import { makeChanges } from "../../../rolls/intents.ts";
import { wearForm } from "../changes/tracks.ts";
import type { Exalt } from "../models/exalt.ts";
import type { Form } from "../rules/forms.ts";

const USUAL_TOKENS = { spirit: tokenPath("wolf-head", "silver"), war: tokenPath("werewolf", "silver") };

const wornToken = (actor: Exalt) => (actor.token ?? actor.prototypeToken).texture.src ?? actor.img;

/** The human form's token is whatever the character had before they changed shape. */
export function tokenOf(actor: Exalt, form: Form): string {
  const { forms } = actor.system;
  if (form !== "human") return forms[form].token || USUAL_TOKENS[form];
  return forms.worn === "human" ? wornToken(actor) : forms.human.token || actor.img;
}

const placedTokens = (actor: Exalt) =>
  actor.token
    ? [actor.token]
    : game.scenes.contents.flatMap(({ tokens }) =>
        tokens.filter(({ actorLink, actorId }) => actorLink && actorId === actor.id),
      );

/** Gives the character's tokens the look of the form that is worn, whether by a click or by an undo. */
export async function matchTokens(actor: Exalt): Promise<void> {
  const { forms } = actor.system;
  const src = forms.worn === "human" ? forms.human.token || actor.img : tokenOf(actor, forms.worn);
  await Promise.all([
    actor.token ? undefined : write(actor, { "prototypeToken.texture.src": src }),
    ...placedTokens(actor).map((token) => token.update({ texture: { src } })),
  ]);
}

export async function wear(actor: Exalt, form: Form): Promise<void> {
  const human = tokenOf(actor, "human");
  // Just after a change back to human, the token may still show the last form.
  const isOwnLook = human !== tokenOf(actor, "spirit") && human !== tokenOf(actor, "war");
  if (isOwnLook && human !== actor.system.forms.human.token)
    await write(actor, { "system.forms.human.token": human });
  await makeChanges(say("EH.Second.Tab.forms"), [wearForm.on(actor.uuid, { form })]);
}
