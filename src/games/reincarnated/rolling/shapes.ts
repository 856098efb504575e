/** Changing shape, and what a shape's boons and banes do to a roll. */
import type { PoolBonus } from "../../../common/pools/rules/effects.ts";
import { say, signed } from "../../../documents/language.ts";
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

/** "Wings: +2 successes on Athletics". */
export const featureText = (feature: ShapeFeature): string =>
  say(feature.ability ? "EH.Reincarnated.Shape.FeatureOn" : "EH.Reincarnated.Shape.Feature", {
    name: feature.name,
    ability: feature.ability,
    amount: signed(successesOf(feature)),
  });

/** One that names an Ability starts armed, and counts only on that Ability's rolls. */
export const shapeChips = (being: GameActor): Chip[] =>
  (showingShape(being)?.features ?? []).map((feature, index) => ({
    id: `feature-${index}`,
    label: feature.name,
    hint: feature.ability || say("EH.Reincarnated.Shape.WhenItMatters"),
    badge: signed(successesOf(feature)),
    value: Boolean(feature.ability),
  }));

export function shapeBonuses(features: ShapeFeature[], { ability }: Pool, tray: Tray): PoolBonus[] {
  const armed = features.filter((_feature, index) => tray.on(`feature-${index}`));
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
