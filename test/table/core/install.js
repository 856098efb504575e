import { ActorSheetV2, ItemSheetV2 } from "../applications/sheets.js";
import { ApplicationV2, instances } from "../applications/application.js";
import { ChatLog } from "../applications/chat-commands.js";
import { detached } from "../applications/detached.js";
import { DialogV2 } from "../applications/dialog.js";
import { DocumentSheetV2 } from "../applications/document-sheet.js";
import { FormDataExtended } from "../applications/form-data.js";
import { registerHelpers } from "../applications/handlebars-helpers.js";
import { DocumentSheetConfig } from "../applications/sheet-config.js";
import { TextEditor } from "../applications/text-editor.js";
import { DataModel, TypeDataModel } from "../data/data-model.js";
import * as fields from "../data/fields.js";
import { mapValues } from "../data/objects.js";
import { _del, _replace, ForcedDeletion, ForcedReplacement } from "../data/operators.js";
import { Die, Roll } from "../dice/roll.js";
import { Document } from "../documents/document.js";
import * as documents from "../documents/index.js";
import { canvas } from "./canvas.js";
import { CONST } from "./constants.js";
import { CONFIG, game, getDocumentClass, ui } from "./game.js";
import { Hooks } from "./hooks.js";
import { i18n } from "./i18n.js";
import { settings } from "./settings.js";
import { createTime } from "./time.js";
import { socket } from "./socket.js";
import { notProvided, strict } from "./strict.js";
import * as utils from "./utils.js";

const OPTIONAL_MANIFEST_KEYS = [
  "grid",
  "initiative",
  "packFolders",
  "primaryTokenAttribute",
  "secondaryTokenAttribute",
];

const ABSENT_GLOBALS = [
  ...["mergeObject", "getProperty", "setProperty", "deepClone", "duplicate", "randomID", "Die", "DiceTerm"],
  ...["renderTemplate", "loadTemplates", "TextEditor", "Actors", "Items", "Dialog", "Application"],
];

function namespace(path, members) {
  const nest = (member, key) =>
    member.constructor === Object ? namespace(`${path}.${key}`, member) : member;
  return strict(path, mapValues(members, nest));
}

/** Everything that the table offers under `foundry`. To add an API, write it and list it here. */
export const foundry = namespace("foundry", {
  abstract: { DataModel, Document, TypeDataModel },
  applications: {
    api: { ApplicationV2, DialogV2, DocumentSheetV2 },
    apps: { DocumentSheetConfig },
    detached,
    instances,
    sheets: { ActorSheetV2, ItemSheetV2 },
    sidebar: { tabs: { ChatLog } },
    ux: { FormDataExtended, TextEditor },
  },
  CONST,
  data: { fields: { ...fields }, operators: { ForcedDeletion, ForcedReplacement } },
  dice: { Roll, terms: { Die } },
  documents: { ...documents },
  utils: { ...utils },
});

/** Sets up the globals that a system finds when its module is first evaluated. Touches no DOM. */
export function installGlobals(manifest, Handlebars) {
  for (const DocumentClass of Object.values(documents)) {
    CONFIG[DocumentClass.documentName].documentClass = DocumentClass;
  }
  CONFIG.Dice.rolls = [Roll];

  const optional = Object.fromEntries(OPTIONAL_MANIFEST_KEYS.map((key) => [key, undefined]));
  const system = strict("game.system", { ...optional, ...manifest, api: undefined });
  const declared = { Actor: {}, Item: {}, ...manifest.documentTypes };
  Object.assign(game, { system, i18n, settings, socket, documentTypes: mapValues(declared, Object.keys) });
  for (const [name, types] of Object.entries(game.documentTypes)) {
    for (const type of types) CONFIG[name].typeLabels[type] = `TYPES.${name}.${type}`;
  }
  settings.register("core", "messageMode", { type: String, default: "public" });
  game.time = createTime();
  registerHelpers(Handlebars);

  const { fromUuid, fromUuidSync } = utils;
  Object.assign(globalThis, documents, { foundry, game, ui, CONFIG, CONST, Hooks, Handlebars, Roll });
  Object.assign(globalThis, {
    canvas,
    fromUuid,
    fromUuidSync,
    getDocumentClass,
    _del,
    _replace,
    _loc: i18n.localize,
  });
}

/** Gives a clear error for globals that v14 removed or deprecated, or that the table lacks. */
export function refuseAbsentGlobals() {
  for (const name of ABSENT_GLOBALS) {
    const get = () => {
      throw notProvided(`the global ${name}`);
    };
    Object.defineProperty(globalThis, name, { get, configurable: true });
  }
}
