import { say } from "../documents/language.ts";
import { itemById, type GameActor } from "../documents/models.ts";
import { tracks } from "../documents/track-calls.ts";
import { confirm } from "./dialogs.ts";
import { editField } from "./field-edits.ts";
import { enter, type Openable } from "./focus.ts";
import { toggleHowToPlay } from "./how-to-play.ts";
import { gainItem, loseItem } from "./item-edits.ts";
import { openRulebook } from "./rulebook.ts";
import { sheetTypes } from "./sheet-content.ts";
import type { Actions, Page } from "./view.ts";

export function openSheet(document: object | null | undefined): unknown {
  const sheet = (document as { sheet: Openable | null } | null | undefined)?.sheet;
  return sheet && enter(sheet);
}

const actorOf = (page: Page<unknown>) => page.subject as GameActor;

/** The actions that every view has. */
export const commonActions: Actions<unknown> = {
  local(page, { local = "", value }) {
    page.state[local] = value;
    page.isLocalRedraw = true;
    page.redraw();
  },

  set: (page, data) => editField(page, data, { verb: "set", value: JSON.parse(data.value ?? "null") }),

  addRow: (page, data) =>
    editField(page, data, {
      verb: "append",
      value: JSON.parse(data.value ?? "{}"),
      key: foundry.utils.randomID(),
    }),

  removeRow: (page, data) => editField(page, data, { verb: "remove" }),

  recentChanges: async (page) => (await tracks.load()).default.openRecentChanges(actorOf(page)),

  open: async (_page, { uuid = "" }) => openSheet(await foundry.utils.fromUuid(uuid)),

  howToPlay: toggleHowToPlay,

  rulebook: ({ subject }) => openRulebook((subject as GameActor).type),

  share: (page) => sheetTypes.get(actorOf(page).type)?.share?.(actorOf(page)),

  openItem: (page, { itemId }) => openSheet(itemById(actorOf(page), itemId)),

  async createItem(page, { type = "" }) {
    openSheet(await gainItem(page, { type, name: say(`TYPES.Item.${type}`) }));
  },

  async deleteItem(page, { itemId }) {
    const item = itemById(actorOf(page), itemId);
    if (!item) return;
    const title = say("EH.Sheet.Delete", { name: item.name });
    if (await confirm(title, say("EH.Sheet.DeleteWarning", { name: item.name }))) {
      await loseItem(page, item);
    }
  },
};
