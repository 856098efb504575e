import { SchemaField } from "./container-fields.js";
import { applyChanges, deepClone, effectiveChanges, expandObject } from "./objects.js";

const schemas = new WeakMap();

/** Construction option: the data is already clean and is part of the parent's source, so share it. */
export const SHARED_SOURCE = Symbol("shared source");

export class DataModel {
  static LOCALIZATION_PREFIXES = [];

  constructor(data = {}, { parent = null, ...options } = {}) {
    const given = data instanceof DataModel ? data.toObject() : data;
    const source = options[SHARED_SOURCE] ? given : this._initializeSource(given);
    Object.defineProperties(this, { _source: { value: source, writable: true }, parent: { value: parent } });
    this._configure(options);
    this._initialize(options);
  }

  static defineSchema() {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema() {
    if (!schemas.has(this)) schemas.set(this, new SchemaField(this.defineSchema()));
    return schemas.get(this);
  }

  static migrateData(source) {
    return source;
  }

  static validateJoint() {}

  static cleanData(source = {}, { path = this.name } = {}) {
    const cleaned = this.schema.clean(source, { path });
    this.validateJoint(cleaned);
    return cleaned;
  }

  static _migrate(source) {
    if (this.migrateData(source) === source) return source;
    throw new Error(`${this.name}.migrateData must change and return the object that it is given.`);
  }

  static _load(data, options) {
    return this.cleanData(this._migrate(deepClone(data)), options);
  }

  get schema() {
    return this.constructor.schema;
  }

  _initializeSource(data) {
    return this.constructor._load(data);
  }

  _configure() {}

  _initialize() {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], this);
      if (typeof value !== "function") this[name] = value;
      else Object.defineProperty(this, name, { get: value, configurable: true });
    }
  }

  reset() {
    this._initialize();
  }

  /** Changes the source locally and returns what really changed. `migrateData` sees the partial changes. */
  updateSource(changes = {}, { dryRun = false } = {}) {
    const migrated = this._migrateChanges(expandObject(changes));
    const spared = this._sparedBy(migrated);
    const rest = Object.fromEntries(Object.entries(this._source).filter(([name]) => !(name in spared)));
    const next = { ...this.constructor.cleanData(applyChanges(deepClone(rest), migrated)), ...spared };
    const diff = effectiveChanges(migrated, this._source, next);
    if (!dryRun) {
      Object.assign(this._source, next);
      this._initialize();
    }
    return diff;
  }

  /** The parts of the source that some changes leave alone, and that need no cleaning again. */
  _sparedBy() {
    return {};
  }

  _migrateChanges(changes) {
    return this.constructor._migrate(changes);
  }

  clone(changes = {}, context = {}) {
    return new this.constructor(applyChanges(this.toObject(), changes), { parent: this.parent, ...context });
  }

  toObject(source = true) {
    if (source) return deepClone(this._source);
    return Object.fromEntries(this.schema.keys().map((name) => [name, preparedData(this[name])]));
  }

  toJSON() {
    return this.toObject();
  }
}

function preparedData(value) {
  if (value instanceof DataModel) return value.toObject(false);
  if (value instanceof Set || value instanceof Map) return [...value.values()].map(preparedData);
  return deepClone(value);
}

export class TypeDataModel extends DataModel {
  prepareBaseData() {}
  prepareDerivedData() {}
  async _preCreate() {}
  async _preUpdate() {}
  async _preDelete() {}
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}
