/** The shape being worn, among the tracks, and the way to the Shapes tab, which few characters need. */
import template from "#templates/games/worx/sheets/shape-track.hbs";
import { say } from "../../../documents/language.ts";
import { itemsOf } from "../../../documents/models.ts";
import { announce } from "../../../rolls/notice.ts";
import { takeShape } from "../changes/shapes.ts";
import type { Exalt } from "../models/actors.ts";
import { wornForm } from "../models/forms.ts";
import { WorxShape } from "../models/shape.ts";
import { shapeName } from "../rolling/fighters/shapes.ts";
import type { Panel } from "../rolling/panel.ts";
import { isShapeshifter } from "../rules/shapes.ts";

export const hasShapes = (actor: Exalt): boolean =>
  isShapeshifter(actor.system) || itemsOf(actor, WorxShape).length > 0;

export const shapeTrack: Panel = {
  render({ subject: actor }) {
    const item = wornForm(actor)?.item;
    return item ? template({ img: item.img, name: shapeName(item.name, actor.system.shape.isHybrid) }) : "";
  },
  actions: {
    leaveShape: ({ subject }) =>
      announce(subject, {
        title: say("EH.Worx.Shape.Own"),
        img: subject.img,
        changes: [takeShape.on(subject.uuid)],
      }),
  },
};

const loadTab = () => import("./shapes.ts");

export const shapesPanel: Panel = {
  render: async (page) => (await loadTab()).renderShapes(page),
  actions: {
    takeShape: async (page, data) => (await loadTab()).shapeActions.takeShape(page, data),
    learnShape: async (page, data) => (await loadTab()).shapeActions.learnShape(page, data),
  },
};
