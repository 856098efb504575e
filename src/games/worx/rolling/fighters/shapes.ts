/** The changes of shape that an Exalt can make now. */
import { say } from "../../../../documents/language.ts";
import { itemsOf } from "../../../../documents/models.ts";
import type { Exalt } from "../../models/actors.ts";
import type { ShapeItem } from "../../models/forms.ts";
import { WorxShape } from "../../models/shape.ts";
import { priceOfShape } from "../../rules/shapes.ts";
import type { Action } from "./fighter.ts";

export interface Shift {
  item: ShapeItem;
  isHybrid: boolean;
  motes: number;
}

export const shiftsOf = (actor: Exalt, isQuick = false): Shift[] =>
  itemsOf(actor, WorxShape).flatMap((item) =>
    [false, true].flatMap((isHybrid) => {
      const { shape } = actor.system;
      const motes = priceOfShape(actor.system, item.system.kind, isHybrid, isQuick);
      const isWorn = shape.id === item.id && shape.isHybrid === isHybrid;
      return motes === undefined || isWorn ? [] : { item, isHybrid, motes };
    }),
  );

export const shapeName = (name: string, isHybrid: boolean): string =>
  isHybrid ? say("EH.Worx.Shape.HybridName", { name }) : name;

/** A change needs dice only beside other actions, whose pool it shares. It names no skill, so no rank serves it. */
export const shiftActions = (actor: Exalt, { parts }: Pick<Action, "parts">): Action[] =>
  shiftsOf(actor, true).map(({ item: { id, name, img }, isHybrid, motes }) => ({
    parts,
    id: `shape:${id}${isHybrid ? "-hybrid" : ""}`,
    label: say("EH.Worx.Shape.Become", { name: shapeName(name, isHybrid) }),
    img,
    task: "shape",
    shape: { id, name, isHybrid },
    motes,
  }));
