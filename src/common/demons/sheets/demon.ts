/** The sheet of every demon. The face that it shows draws the tracks and the numbers. */
import template from "#templates/common/demons/sheet.hbs";
import { inform, say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import { revise } from "../../../documents/writes.ts";
import { makeChanges } from "../../../rolls/intents.ts";
import { renderTray, trayActions } from "../../../rolls/tray-panel.ts";
import { trayOn } from "../../../rolls/tray.ts";
import { openSheet } from "../../../ui/common-actions.ts";
import { richField, sheetContext } from "../../../ui/context.ts";
import type { Actions, View } from "../../../ui/view.ts";
import { holdingActions, holdingDrop, renderHoldings } from "../../holdings/panel.ts";
import { entranceActions, entranceOf } from "../../gm-screen/entrances.ts";
import { wield } from "../changes.ts";
import { demonFaces, type FaceView } from "../faces.ts";
import { handOver } from "../handover.ts";
import { worldFace, type DemonActor } from "../models/demon.ts";
import type { Attribute } from "../rules/demon.ts";
import { faceOf } from "../shown-face.ts";
import { charmRows } from "./charms.ts";
import { flagsOf } from "./figures.ts";
import { renderForm } from "./form.ts";
import { renderService, serviceActions } from "./service.ts";
import { useLabel } from "./summary.ts";

const faceLabel = (id: string) => say(demonFaces.get(id)?.label ?? id);

const actions: Actions<DemonActor> = {
  ...trayActions,
  ...holdingActions,
  ...entranceActions,
  ...serviceActions,

  addStyle: ({ subject }, data) =>
    revise(subject, (draft) => {
      const attribute = data.attribute as Attribute;
      const name = say("EH.Demon.NewStyle");
      draft.styles.push({ id: foundry.utils.randomID(), name, attribute, rating: draft[attribute] + 3 });
    }),

  wield({ subject }, data) {
    const index = Number(data.index);
    const name = subject.system.arms[index]?.name ?? "";
    return makeChanges(name, [wield.on(subject.uuid, { index, name })]);
  },

  async handOver(page, { value = "" }) {
    const name = nameOf(page.subject);
    const bound = await handOver(page.subject, value);
    const player = game.users.get(value)?.name;
    inform(player ? say("EH.Demon.Handed", { name, player }) : say("EH.Demon.TakenBack", { name }));
    if (bound === page.subject) return;
    await openSheet(bound);
    page.close();
  },

  exportText: async ({ subject }) => (await import("./export.ts")).openExport([subject]),
};

/**
 * Adds a face's actions to the sheet once it has loaded. Faces may share an action's name, so a click goes to the face
 * that is showing.
 */
function adoptActionsOf(face: FaceView<DemonActor>): void {
  for (const name of Object.keys(face.actions ?? {})) {
    actions[name] ??= async (page, data) => (await faceOf(page.subject)).actions?.[name]?.(page, data);
  }
}

export default {
  async render(page) {
    const demon = page.subject;
    const { system } = demon;
    const [face, tray] = await Promise.all([faceOf(demon), trayOn(page)]);
    adoptActionsOf(face);
    const body = await face.body(page, tray);
    const nature = say(`EH.Demon.Nature.${system.nature}`);
    return template({
      ...sheetContext(page),
      isOwner: demon.isOwner,
      subtitle: system.epithet || nature,
      nature,
      uses: system.uses.map(useLabel),
      faces: [...demonFaces.keys()].map((id) => ({ id, label: faceLabel(id) })),
      followsWorld: say("EH.Demon.FollowsWorld", { face: faceLabel(worldFace()) }),
      players: game.users.filter((user) => !user.isGM).map(({ id, name }) => ({ id, label: name })),
      summoner: game.users.get(system.summoner)?.name,
      entrance: !demon.pack && !demon.hasPlayerOwner && !demon.isToken && entranceOf(demon),
      hasFigures: system.hasFigures,
      flags: system.hasFigures ? flagsOf(system) : [],
      service: renderService(page),
      tracks: await face.tracks(page),
      body: page.editing ? renderForm(demon, body) : body,
      charms: charmRows(demon),
      principles: await renderHoldings(page, ["principles"]),
      belongings: await renderHoldings(page, ["styles", "gear"]),
      description: await richField(page, "system.description", system.description),
      tray: renderTray(page, tray),
    });
  },
  actions,
  drop: holdingDrop,
} satisfies View<DemonActor>;
