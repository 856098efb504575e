/** Changing form, with the tokens to match, and choosing the animals to change into. */
import { battleOf, requireStanding } from "../../../common/second-combat/battle.ts";
import { slotOf } from "../../../common/second-combat/slots.ts";
import { say } from "../../../documents/language.ts";
import { findItem } from "../../../documents/lookup.ts";
import { has, itemById, itemsOf } from "../../../documents/models.ts";
import { tokenPath } from "../../../documents/system-id.ts";
import { addItems, copyOf, write } from "../../../documents/writes.ts";
import { makeChanges } from "../../../rolls/intents.ts";
import { announce } from "../../../rolls/notice.ts";
import type { Page } from "../../../ui/view.ts";
import { huntShape, wearForm } from "../changes/shapes.ts";
import type { Exalt } from "../models/exalt.ts";
import { AnimalShape } from "../models/soul-items.ts";
import { shapingFault } from "../rolling/shaping.ts";
import { litPowers } from "../rules/anima.ts";
import { CHANGE_TIME, FORM_MOTES, type Form } from "../rules/forms.ts";

const USUAL_TOKENS = { spirit: tokenPath("wolf-head", "silver"), war: tokenPath("werewolf", "silver") };

const wornToken = (actor: Exalt) => (actor.token ?? actor.prototypeToken).texture.src ?? actor.img;

/** The human form's token is whatever the character had before they changed shape. */
export function tokenOf(actor: Exalt, form: Form): string {
  const { forms, shapes } = actor.system;
  if (form === "animal") return itemById(actor, forms.animal)?.img ?? USUAL_TOKENS.spirit;
  if (form === "spirit") return forms.spirit.token || (shapes.spirit.img ?? USUAL_TOKENS.spirit);
  if (form === "war") return forms.war.token || USUAL_TOKENS.war;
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

async function rememberHumanToken(actor: Exalt): Promise<void> {
  const human = tokenOf(actor, "human");
  // Just after a change back to human, the token may still show the last form.
  const isOwnLook = (["spirit", "war", "animal"] as const).every((form) => human !== tokenOf(actor, form));
  if (isOwnLook && human !== actor.system.forms.human.token)
    await write(actor, { "system.forms.human.token": human });
}

/** Someone with no motes at all, whom the GM has given forms, changes for nothing. */
function motesToWear({ system }: Exalt, form: Form): number {
  const { personal, peripheral } = system.capacity;
  const isFree = !(personal + peripheral) || litPowers(system).some(({ power }) => power.freesShapes);
  return isFree ? 0 : FORM_MOTES[form];
}

/** In a battle it is an action, which the table hears of. */
export async function wear(actor: Exalt, form: Form, shapeId?: string): Promise<void> {
  const shape = form === "animal" ? itemById(actor, shapeId) : undefined;
  const isWorn =
    form === "animal" ? !shape || shape === actor.system.wornShape : form === actor.system.forms.worn;
  if (isWorn) return;
  await rememberHumanToken(actor);
  const change = wearForm.on(actor.uuid, {
    form,
    shape: shape?.id,
    name: shape?.name,
    motes: motesToWear(actor, form),
  });
  if (!battleOf(actor)) return makeChanges(say("EH.Second.Tab.forms"), [change]);
  requireStanding(actor);
  const fault = shapingFault(actor);
  if (fault) throw fault;
  const step = slotOf(actor, { on: (chip) => chip === "continues", amount: () => 0 }, CHANGE_TIME);
  const img = shape?.img ?? tokenOf(actor, form);
  await announce(actor, { title: say("EH.Second.Shape.Changes"), img, changes: [change, ...step.changes] });
}

/** In edit mode and in the builder the shape is simply added. In play, the table hears of the hunt. */
export async function hunt({ subject, editing }: Page<Exalt>, source: string | undefined): Promise<void> {
  const shape = await findItem(source);
  if (!has(shape, AnimalShape)) return;
  const { name, img, uuid } = shape;
  if (editing) await addItems(subject, [copyOf(shape)]);
  else
    await announce(subject, {
      title: say("EH.Second.Shape.Hunted"),
      img,
      changes: [huntShape.on(subject.uuid, { source: uuid, name })],
    });
}

/** With no shape, the spirit shape is the one written on the sheet. */
export async function chooseTotem(actor: Exalt, uuid: string | undefined): Promise<void> {
  const chosen = await findItem(uuid);
  for (const shape of itemsOf(actor, AnimalShape))
    if (shape.system.isTotem !== (shape === chosen))
      await write(shape, { "system.isTotem": shape === chosen });
  if (!has(chosen, AnimalShape) || chosen.parent === actor) return;
  const copy = copyOf(chosen);
  await addItems(actor, [{ ...copy, system: { ...copy.system, isTotem: true } }]);
}
