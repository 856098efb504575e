import { WORLD_COLLECTIONS } from "../core/constants.js";
import { game, getDocumentClass, ui } from "../core/game.js";
import { Hooks } from "../core/hooks.js";
import { DataField } from "../data/data-field.js";
import { HTMLField, SetField } from "../data/fields.js";
import * as shared from "./document-fields.js";
import { Document } from "./document.js";

const CONTENT_FIELDS = { folders: "Folder", actors: "Actor", journal: "JournalEntry", scenes: "Scene" };
const UNUSED_FIELDS = ["cards", "combats", "items", "macros", "playlists", "tables"];

/** A document inside an adventure. It is checked as the adventure loads, and has none of a document's methods. */
class ContentField extends DataField {
  constructor(documentName) {
    super();
    this.documentName = documentName;
  }

  _cleanType(source, { path }) {
    return getDocumentClass(this.documentName)._load(source, { path });
  }
}

export class Adventure extends Document {
  static documentName = "Adventure";

  static defineSchema() {
    const { ownership: _ownership, ...fields } = shared.directoryFields();
    const contents = Object.entries(CONTENT_FIELDS).map(([name, documentName]) => [
      name,
      new SetField(new ContentField(documentName)),
    ]);
    return {
      ...fields,
      ...Object.fromEntries(contents),
      ...Object.fromEntries(UNUSED_FIELDS.map((name) => [name, shared.alwaysEmpty()])),
      img: shared.imageField(),
      caption: new HTMLField(),
      description: new HTMLField(),
    };
  }

  /** The whole workflow, with its hooks and its redraw. `mayOverwrite` stands for Foundry's dialog. */
  async import({ mayOverwrite = () => true, ...options } = {}) {
    const data = await this.prepareImport(options);
    if (Hooks.call("preImportAdventure", this, options, data.toCreate, data.toUpdate) === false) return;
    if (Object.keys(data.toUpdate).length && !(await mayOverwrite())) return;
    const { created, updated } = await this.importContent(data);
    for (const directory of ["actors", "items", "journal"]) ui[directory].render();
    Hooks.callAll("importAdventure", this, options, created, updated);
  }

  async prepareImport() {
    const data = { toCreate: {}, toUpdate: {}, documentCount: 0 };
    const source = this.toObject();
    for (const [field, documentName] of Object.entries(CONTENT_FIELDS)) {
      for (const entry of source[field]) {
        const exists = game[WORLD_COLLECTIONS[documentName]].has(entry._id);
        (data[exists ? "toUpdate" : "toCreate"][documentName] ??= []).push(entry);
        data.documentCount += 1;
      }
    }
    return data;
  }

  /** Documents keep their ids, one that the world already has is overwritten, and no directory is redrawn. */
  async importContent({ toCreate, toUpdate }) {
    const result = { created: {}, updated: {} };
    const options = { keepId: true, render: false };
    for (const [name, sources] of Object.entries(toCreate)) {
      result.created[name] = await getDocumentClass(name).createDocuments(sources, options);
    }
    for (const [name, sources] of Object.entries(toUpdate)) {
      await getDocumentClass(name).deleteDocuments(sources.map(({ _id }) => _id));
      result.updated[name] = await getDocumentClass(name).createDocuments(sources, options);
    }
    return result;
  }
}
