/** Changing shape, and what a shape's boons and banes do to a roll. */
import { amountText } from "../../../common/holder/amounts.ts";
import type { PoolBonus } from "../../../common/pools/rules/effects.ts";
import { factLine, say, signed } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import { noticePlan } from "../../../rolls/notice.ts";
import type { Chip, ListedRoll, Plan, Tray } from "../../../rolls/roller.ts";
import { takeShape } from "../changes/shapes.ts";
import { fallenRefusal } from "../models/conditions.ts";
import type { Exalt } from "../models/exalt.ts";
import { shapesOf, showingShape, wornShape } from "../models/shapes.ts";
import { BOON_SUCCESSES, featuresFor, type ShapeFeature } from "../rules/shapes.ts";
import type { Pool } from "./pools.ts";

/** In an action, in place of a shape's id. */
export const OWN_BODY = "own";

const successesOf = ({ isBane }: ShapeFeature): number => (isBane ? -BOON_SUCCESSES : BOON_SUCCESSES);

const termsOf = (feature: ShapeFeature) => ({
  name: feature.name,
  ability: feature.ability,
  amount: signed(successesOf(feature)),
});

/** "Wings: +2 successes on Athletics". */
export const featureText = (feature: ShapeFeature): string =>
  say(
    feature.ability ? "EH.Reincarnated.Shape.FeatureOn" : "EH.Reincarnated.Shape.Feature",
    termsOf(feature),
  );

const featureTag = (feature: ShapeFeature): string =>
  say(feature.ability ? "EH.Reincarnated.Shape.BriefOn" : "EH.Reincarnated.Shape.Brief", termsOf(feature));

/** "Successes: +2 Athletics · −2 Endurance". */
export const featureLine = (features: ShapeFeature[]): string =>
  features.length
    ? say("EH.Reincarnated.Shape.Line", { features: factLine(...features.map(featureTag)) })
    : "";

const SHAPE_CHIP = "shape";

/** Those that name an Ability share one chip, so that a shape does not fill the tray. */
const chipOf = ({ ability }: ShapeFeature, index: number): string =>
  ability ? SHAPE_CHIP : `feature-${index}`;

export function shapeChips(being: GameActor): Chip[] {
  const showing = showingShape(being);
  if (!showing) return [];
  const { shape, features } = showing;
  const named = features.filter(({ ability }) => ability);
  const shared: Chip = {
    id: SHAPE_CHIP,
    label: shape.name,
    does: featureLine(named),
    group: "effects",
    value: true,
  };
  const others = features.map((feature, index): Chip => ({
    id: chipOf(feature, index),
    label: feature.name,
    does: amountText("success", successesOf(feature)),
    group: "effects",
    value: false,
  }));
  return [...(named.length ? [shared] : []), ...others.filter(({ id }) => id !== SHAPE_CHIP)];
}

export function shapeBonuses(features: ShapeFeature[], { ability }: Pool, tray: Tray): PoolBonus[] {
  const armed = features.filter((feature, index) => tray.on(chipOf(feature, index)));
  return featuresFor(armed, ability).map((feature) => ({
    label: feature.name,
    effect: { success: successesOf(feature) },
  }));
}

export function shiftRolls(exalt: Exalt): ListedRoll[] {
  const worn = wornShape(exalt);
  return [
    ...(worn ? [{ action: `shift:${OWN_BODY}`, label: say("EH.Reincarnated.Shape.Return") }] : []),
    ...shapesOf(exalt)
      .filter((shape) => shape !== worn)
      .map(({ id, name, img }) => ({
        action: `shift:${id}`,
        label: say("EH.Integration.RollOf", { name: say("EH.Reincarnated.Shape.Take"), roll: name }),
        img,
      })),
  ];
}

export function shiftPlan(exalt: Exalt, id: string): Plan | undefined {
  const shape = shapesOf(exalt).find((each) => each.id === id);
  if (!shape && id !== OWN_BODY) return undefined;
  const fallen = shape && fallenRefusal(exalt);
  if (fallen) throw fallen;
  const { tell } = exalt.system;
  return noticePlan(exalt, {
    title: say("EH.Reincarnated.Shape.Title"),
    img: shape?.img ?? exalt.img,
    lines: shape && tell ? [say("EH.Reincarnated.Shape.TellShows", { tell })] : [],
    changes: [takeShape.on(exalt.uuid, { id: shape?.id, name: shape?.name })],
  });
}
