import { createDialog } from "../applications/create-dialog.js";
import { sheetClassFor } from "../applications/sheet-config.js";
import { LEVELS } from "../core/constants.js";
import { fromUuid } from "../core/from-uuid.js";
import { game } from "../core/game.js";
import { mayModify, ownershipLevel } from "../core/permissions.js";
import { expandObject } from "../data/objects.js";
import { StoredDocument } from "./stored-document.js";

/** The half of a document that faces users: permissions, sheets and the life cycle of a write. */
export class Document extends StoredDocument {
  static get TYPES() {
    return game.documentTypes[this.documentName];
  }

  static createDialog(...args) {
    return createDialog(this, ...args);
  }

  static async fromDropData({ uuid, data }) {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (document?.documentName === this.documentName) return document;
    throw new Error(`The dropped data does not resolve to a ${this.documentName}.`);
  }

  _configure(options) {
    super._configure(options);
    Object.defineProperties(this, { apps: { value: {} }, _sheet: { value: null, writable: true } });
  }

  getUserLevel(user = game.user) {
    if (this.pack) return this.compendium.getUserLevel(user);
    return this.parent ? this.parent.getUserLevel(user) : ownershipLevel(this.ownership, user.id);
  }

  testUserPermission(user, permission, { exact = false } = {}) {
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    const wanted = typeof permission === "string" ? LEVELS[permission] : permission;
    return exact ? level === wanted : level >= wanted;
  }

  canUserModify(user, action, changes = {}) {
    const owns = this.testUserPermission(user, "OWNER");
    const write = { type: this.documentName, action, owns, embedded: this.isEmbedded };
    return mayModify(user, { ...write, changes: expandObject(changes) });
  }

  static canUserCreate(user) {
    return mayModify(user, { type: this.documentName, action: "create", owns: true });
  }

  get permission() {
    return game.user.isGM ? LEVELS.OWNER : this.getUserLevel(game.user);
  }

  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited() {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible() {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get link() {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get sheet() {
    const Sheet = sheetClassFor(this);
    return (this._sheet ??= Sheet ? new Sheet({ document: this }) : null);
  }

  /** What a compendium holds, as dnd5e uses it in `applications/item/item-compendium.mjs`. */
  toCompendium() {
    return this.toObject();
  }

  toDragData() {
    return { type: this.documentName, uuid: this.uuid };
  }

  render(force = false, context = {}) {
    for (const app of Object.values(this.apps)) app.render({ ...context, force }).catch(reportError);
  }

  _closeApps() {
    for (const app of Object.values(this.apps)) app.close().catch(reportError);
    for (const child of this._children) child._closeApps();
  }

  static async _preCreateOperation() {}

  async _preCreate(data, options, user) {
    if (this.ownership && !this.parent) this.updateSource({ ownership: { [user.id]: LEVELS.OWNER } });
    return this._model?._preCreate(data, options, user);
  }

  async _preUpdate(changes, options, user) {
    return this._model?._preUpdate(changes, options, user);
  }

  async _preDelete(options, user) {
    return this._model?._preDelete(options, user);
  }

  _onCreate(data, options, userId) {
    if (options.renderSheet && userId === game.user.id)
      this.sheet?.render({ force: true }).catch(reportError);
    this._model?._onCreate(data, options, userId);
  }

  _onUpdate(changes, options, userId) {
    this._renderAfter(`update${this.documentName}`, changes, options);
    this._model?._onUpdate(changes, options, userId);
  }

  _onDelete(options, userId) {
    this._closeApps();
    this._model?._onDelete(options, userId);
  }

  _onCreateDescendantDocuments(_parent, collection, _documents, data, options) {
    this._renderAfter(`create${collection}`, data, options);
  }

  _onUpdateDescendantDocuments(_parent, collection, _documents, changes, options) {
    this._renderAfter(`update${collection}`, changes, options);
  }

  _onDeleteDescendantDocuments(_parent, collection, _documents, ids, options) {
    this._renderAfter(`delete${collection}`, ids, options);
  }

  _renderAfter(renderContext, renderData, options) {
    if (options.render !== false) this.render(false, { renderContext, renderData });
  }
}
