/** The panel of a shapeshifter's shapes. It loads only for those who have any, or could. */
import template from "#templates/games/reincarnated/sheets/exalt/shapes.hbs";
import { rowOf } from "../../../common/holder/rows.ts";
import { listed, refusal, say } from "../../../documents/language.ts";
import { catalogue, findItem, nameOf } from "../../../documents/lookup.ts";
import type { GameItem } from "../../../documents/models.ts";
import { makeChanges } from "../../../rolls/intents.ts";
import { announce } from "../../../rolls/notice.ts";
import type { Page } from "../../../ui/view.ts";
import { learnShape } from "../changes/shapes.ts";
import type { Exalt } from "../models/exalt.ts";
import { ShapeItem } from "../models/shape.ts";
import { shapesOf, spiritShapeOf, wornShape, type Shape } from "../models/shapes.ts";
import { featureLine, featureText, OWN_BODY } from "../rolling/shapes.ts";
import { blendOf } from "../rules/shapes.ts";
import { weaponText } from "./shape.ts";

const blendText = ({ system }: Shape, isDeep: boolean): string =>
  listed(blendOf(system.features, isDeep).map(({ name }) => name));

export async function renderShapes(page: Page<Exalt>, most: number): Promise<string> {
  const exalt = page.subject;
  const { tell, isDeepBlend } = exalt.system;
  const [shapes, spirit, worn] = [shapesOf(exalt), spiritShapeOf(exalt), wornShape(exalt)];
  const mayLearn = page.editable && (shapes.length < most || game.user.isGM);
  const offered = mayLearn ? await catalogue("reincarnated-shape", ShapeItem) : [];
  const rows = shapes.map(async (shape) => ({
    ...(await rowOf(page, shape)),
    facts: featureLine(shape.system.features),
    lines: [...shape.system.features.map(featureText), weaponText(shape.system)],
    isSpirit: shape === spirit,
    isWorn: shape === worn,
    roll: `shift:${shape === worn ? OWN_BODY : shape.id}`,
  }));
  return template({
    editing: page.editing,
    tell,
    isDeepBlend,
    count: say("EH.Reincarnated.Shape.Count", { known: shapes.length, most }),
    shapes: await Promise.all(rows),
    offers: offered
      .filter(({ name }) => !shapes.some((shape) => shape.name === name))
      .map(({ uuid, name }) => ({ id: uuid, label: name })),
    spirit: spirit && {
      value: spirit.id,
      options: shapes.map(({ id, name }) => ({ id, label: name })),
      blend: blendText(spirit, isDeepBlend),
    },
  });
}

/** In play the table hears of a new shape, since it is won in the story. */
export async function learn(exalt: Exalt, { uuid, name, img }: GameItem): Promise<void> {
  if (shapesOf(exalt).some((shape) => shape.name === name))
    throw refusal("EH.Reincarnated.Error.Known", { exalt: nameOf(exalt), name });
  const changes = [learnShape.on(exalt.uuid, { uuid, name })];
  if (exalt.system.isBuilt && !exalt.pack) await announce(exalt, { title: name, img, changes });
  else await makeChanges(name, changes);
}

export async function learnByUuid(exalt: Exalt, uuid: string | undefined): Promise<void> {
  const item = await findItem(uuid);
  if (item) await learn(exalt, item);
}
