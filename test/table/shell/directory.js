import { h, iconButton } from "../applications/dom.js";
import { LEVELS, WORLD_COLLECTIONS } from "../core/constants.js";
import { game, getDocumentClass, ui } from "../core/game.js";
import { Hooks } from "../core/hooks.js";
import { strict } from "../core/strict.js";
import { placeToken } from "./token-strip.js";
import * as widgets from "./widgets.js";

const { ask, labelled, select } = widgets;
const LEVEL_NAMES = {
  [LEVELS.NONE]: "None",
  [LEVELS.LIMITED]: "Limited",
  [LEVELS.OBSERVER]: "Observer",
  [LEVELS.OWNER]: "Owner",
};

async function configureOwnership(entry) {
  const row = (user) =>
    labelled(
      user.name,
      select({ name: user.id, "data-dtype": "Number" }, LEVEL_NAMES, entry.getUserLevel(user)),
    );
  const ownership = await ask(`Ownership of ${entry.name}`, "Save", game.users.players.map(row));
  if (ownership) await entry.update({ ownership });
}

async function deleteEntry(entry) {
  if (await widgets.confirm(`Delete ${entry.name}`, "This cannot be undone. Are you sure?"))
    await entry.delete();
}

function exportEntry(entry) {
  const href = `data:application/json,${encodeURIComponent(JSON.stringify(entry.toObject(), null, 2))}`;
  h("a", { href, download: `${entry.name}.json` }).click();
}

function importInto(entry) {
  const onchange = async ({ target }) => entry.importFromJSON(await target.files[0].text());
  h("input", { type: "file", accept: ".json", onchange }).click();
}

/** Foundry has these in the entry's context menu. */
async function transfer(entry) {
  const ways = { export: "Export this actor", import: "Replace this actor with a file" };
  const answer = await ask(
    `Data of ${entry.name}`,
    "Continue",
    labelled("Action", select({ name: "way" }, ways)),
  );
  if (answer) (answer.way === "export" ? exportEntry : importInto)(entry);
}

function row(entry) {
  const { documentName, name } = entry;
  const control = (glyph, label, act) =>
    game.user.isGM && iconButton(glyph, label, { onclick: () => act(entry) });
  return widgets.entryRow(
    documentName,
    entry,
    documentName === "Actor" && control("chess-pawn", `Place a token of ${name}`, placeToken),
    documentName === "Actor" && control("file-code", `Export or import ${name}`, transfer),
    control("user-lock", `Ownership of ${name}`, configureOwnership),
    control("trash", `Delete ${name}`, deleteEntry),
  );
}

/** A directory redraws for some keys only: foundryvtt.com/api/v14/interfaces/foundry._DocumentDirectoryConfiguration.html */
const RENDER_UPDATE_KEYS = ["name", "img", "ownership", "sort", "folder"];

/** The header outlives a redraw, as it does a partial render in Foundry, and the hook fires each time. */
export function renderDirectory(panel, documentName, heading = `${documentName}s`) {
  const key = WORLD_COLLECTIONS[documentName];
  const create =
    game.user.isGM &&
    documentName in game.documentTypes &&
    widgets.textButton("plus", `Create ${documentName}`, () => getDocumentClass(documentName).createDialog());
  const list = h("ol.directory-list");
  const title = h("div.panel-header", {}, h("h2", {}, heading));
  panel.append(
    h("div.directory-header", {}, title, h("div.header-actions.action-buttons", {}, create)),
    list,
  );

  const draw = () => {
    const folders = game.folders.filter(({ type }) => type === documentName);
    const rows = widgets.folderTree(
      folders,
      game[key].filter(({ visible }) => visible),
      row,
    );
    const hint = game.user.isGM
      ? `${create ? "Create one, or drop" : "Drop"} one here from a compendium.`
      : "The GM has shared none with you.";
    return rows.length ? rows : h("li.empty", {}, `No ${heading.toLowerCase()} yet. ${hint}`);
  };
  ui[key] = strict(`ui.${key}`, { element: panel, collection: game[key], render: () => redraw() });
  const announce = () => Hooks.callAll(`render${documentName}Directory`, ui[key], panel, {}, {});
  const hooks = [`delete${documentName}`, "updateFolder", "deleteFolder"];
  const redraw = widgets.keepDrawn(list, hooks, draw, announce);
  for (const hook of [`create${documentName}`, "createFolder"]) {
    Hooks.on(hook, (_document, { render = true }) => void (render && redraw()));
  }
  Hooks.on(`update${documentName}`, (_document, changed) => {
    if (RENDER_UPDATE_KEYS.some((name) => name in changed)) redraw();
  });

  widgets.acceptDrops(panel, documentName, async (dropped) => {
    if (!game.user.isGM) ui.notifications.warn(`Only the GM can add ${key} to the world.`);
    else if (dropped.pack || dropped.parent)
      await getDocumentClass(documentName).create(game[key].fromCompendium(dropped));
  });
}
