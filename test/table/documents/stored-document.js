import { EMBEDDED_FIELDS } from "../core/constants.js";
import { CONFIG, game, getDocumentClass } from "../core/game.js";
import { notProvided } from "../core/strict.js";
import { DataModel, SHARED_SOURCE, TypeDataModel } from "../data/data-model.js";
import { applyChanges, getProperty, isPlainObject } from "../data/objects.js";
import { _del } from "../data/operators.js";
import { createDocuments, deleteDocuments, updateDocuments } from "./operations.js";

function flagPath(scope, key) {
  if (["core", "world", game.system.id].includes(scope)) return `flags.${scope}.${key}`;
  throw new Error(`The flag scope "${scope}" is not valid.`);
}

/** The half of a document that holds data: identity, preparation and writes. */
export class StoredDocument extends DataModel {
  static documentName;

  static get implementation() {
    return getDocumentClass(this.documentName);
  }

  static migrateData(source) {
    if (this.schema.has("system") && isPlainObject(source.system)) {
      CONFIG[this.documentName].dataModels[source.type]?._migrate(source.system);
    }
    return source;
  }

  static createDocuments(data = [], operation = {}) {
    return createDocuments(this.documentName, data, operation);
  }

  static updateDocuments(updates = [], operation = {}) {
    return updateDocuments(this.documentName, updates, operation);
  }

  static deleteDocuments(ids = [], operation = {}) {
    return deleteDocuments(this.documentName, ids, operation);
  }

  static async create(data, operation) {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }

  get documentName() {
    return this.constructor.documentName;
  }

  get id() {
    return this._source._id;
  }

  get uuid() {
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [prefix, this.documentName, this.id].filter(Boolean).join(".");
  }

  get isEmbedded() {
    return this.parent !== null;
  }

  get inCompendium() {
    return this.pack !== null;
  }

  get compendium() {
    return game.packs.get(this.pack) ?? null;
  }

  get _model() {
    return this.system instanceof TypeDataModel ? this.system : null;
  }

  get _children() {
    const names = Object.values(EMBEDDED_FIELDS[this.documentName] ?? {});
    return names.flatMap((name) => this[name].contents);
  }

  _configure({ pack = null }) {
    Object.defineProperty(this, "pack", { value: pack });
  }

  /** An embedded document waits for its parent to prepare it. */
  _initialize(options = {}) {
    super._initialize();
    if (!options[SHARED_SOURCE]) this.prepareData();
  }

  _adopt(source, options) {
    this._source = source;
    this._initialize(options);
    return this;
  }

  _migrateChanges(changes) {
    if (!this.schema.has("system")) return super._migrateChanges(changes);
    const { type, ...others } = super._migrateChanges({ type: this._source.type, ...changes });
    if (type === this._source.type) return others;
    if (this.id) throw notProvided("a change of a stored document's type");
    return { type, ...others };
  }

  /** Foundry cleans the changes, not the children: foundryvtt.com/api/v14/classes/foundry.abstract.DataModel.html */
  _sparedBy(changes) {
    const names = Object.values(EMBEDDED_FIELDS[this.documentName] ?? {}).filter(
      (name) => !(name in changes),
    );
    return Object.fromEntries(names.map((name) => [name, this._source[name]]));
  }

  /** Children given by id are merged into those that exist, and others are added. */
  updateSource(changes = {}, options) {
    const merged = { ...changes };
    for (const name of Object.values(EMBEDDED_FIELDS[this.documentName] ?? {})) {
      if (!Array.isArray(changes[name])) continue;
      merged[name] = this.toObject()[name];
      for (const child of changes[name]) {
        const known = merged[name].find(({ _id }) => _id === child._id);
        if (known) applyChanges(known, child);
        else merged[name].push(child);
      }
    }
    return super.updateSource(merged, options);
  }

  prepareData() {
    this._model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this._model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData() {}

  prepareEmbeddedDocuments() {
    for (const child of this._children) child.prepareData();
  }

  prepareDerivedData() {}

  clone(changes = {}, { keepId = false, save = false } = {}) {
    const copy = super.clone(keepId ? changes : { ...changes, _id: null }, { pack: this.pack });
    return save ? this.constructor.create(copy, { parent: this.parent, pack: this.pack, keepId }) : copy;
  }

  async update(changes = {}, operation = {}) {
    const context = { ...operation, parent: this.parent, pack: this.pack };
    return (await this.constructor.updateDocuments([{ ...changes, _id: this.id }], context))[0];
  }

  async delete(operation = {}) {
    const context = { ...operation, parent: this.parent, pack: this.pack };
    return (await this.constructor.deleteDocuments([this.id], context))[0];
  }

  getEmbeddedCollection(type) {
    const name = EMBEDDED_FIELDS[this.documentName]?.[type];
    if (!name) throw notProvided(`${type} documents inside a ${this.documentName}`);
    return this[name];
  }

  getEmbeddedDocument(type, id, options) {
    return this.getEmbeddedCollection(type).get(id, options);
  }

  async createEmbeddedDocuments(type, data, operation) {
    return getDocumentClass(type).createDocuments(data, { ...operation, parent: this });
  }

  async updateEmbeddedDocuments(type, updates, operation) {
    return getDocumentClass(type).updateDocuments(updates, { ...operation, parent: this });
  }

  async deleteEmbeddedDocuments(type, ids, operation) {
    return getDocumentClass(type).deleteDocuments(ids, { ...operation, parent: this });
  }

  getFlag(scope, key) {
    return getProperty(this, flagPath(scope, key));
  }

  async setFlag(scope, key, value) {
    return this.update({ [flagPath(scope, key)]: value });
  }

  async unsetFlag(scope, key) {
    return this.update({ [flagPath(scope, key)]: _del });
  }
}
