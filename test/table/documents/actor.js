import { CONST } from "../core/constants.js";
import { game, getDocumentClass } from "../core/game.js";
import { notProvided } from "../core/strict.js";
import { BooleanField, SchemaField } from "../data/fields.js";
import { applyChanges } from "../data/objects.js";
import { applyChange, priorityOf } from "./active-effect.js";
import { _replace } from "../data/operators.js";
import * as shared from "./document-fields.js";
import { Document } from "./document.js";
import { tokenFields } from "./token.js";

export class Actor extends Document {
  static documentName = "Actor";
  static DEFAULT_ICON = CONST.DEFAULT_TOKEN;

  static defineSchema() {
    return {
      ...shared.directoryFields(),
      ...shared.typedFields("Actor"),
      img: shared.imageField((source) => this.implementation.getDefaultArtwork(source).img),
      prototypeToken: new SchemaField({
        ...tokenFields(),
        randomImg: new BooleanField(),
        appendNumber: new BooleanField(),
        prependAdjective: new BooleanField(),
      }),
      items: new shared.EmbeddedCollectionField("Item"),
      effects: new shared.EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  get isToken() {
    return this.parent !== null;
  }

  get token() {
    return this.parent;
  }

  get itemTypes() {
    const ofType = (type) => [type, this.items.filter((item) => item.type === type)];
    return Object.fromEntries(game.documentTypes.Item.map(ofType));
  }

  get inCombat() {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  getRollData() {
    return this.system;
  }

  getActiveTokens(linked = false, asDocuments = false) {
    const isMine = (token) => token.actorId === this.id && (token.actorLink || !linked);
    const tokens = this.isToken ? [this.token] : (game.scenes.current?.tokens.filter(isMine) ?? []);
    return asDocuments ? tokens : tokens.map((token) => token.object);
  }

  getDependentTokens() {
    if (this.isToken) return [this.token];
    return game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === this.id));
  }

  async getTokenDocument(data = {}, { parent } = {}) {
    const {
      appendNumber,
      randomImg: _random,
      prependAdjective: _adjective,
      ...source
    } = this.toObject().prototypeToken;
    if (appendNumber && !source.actorLink) {
      const taken = new Set(this.getActiveTokens().map(({ name }) => name));
      let number = 1;
      while (taken.has(`${source.name} (${number})`)) number++;
      source.name = `${source.name} (${number})`;
    }
    return new (getDocumentClass("Token"))(applyChanges({ ...source, actorId: this.id }, data), { parent });
  }

  /** Foundry's Import Data: the file replaces the actor, which keeps its id, owners and place. */
  async importFromJSON(json) {
    const imported = new this.constructor(JSON.parse(json)).toObject();
    const { name, type, img, system, flags, prototypeToken, items, effects } = imported;
    await this.deleteEmbeddedDocuments("ActiveEffect", [], { deleteAll: true });
    await this.createEmbeddedDocuments("ActiveEffect", effects, { keepId: true });
    await this.update({ name, type, img, prototypeToken, system: _replace(system), flags: _replace(flags) });
    await this.deleteEmbeddedDocuments("Item", [], { deleteAll: true });
    await this.createEmbeddedDocuments("Item", items, { keepId: true });
    return this;
  }

  prepareData() {
    this.statuses = null;
    super.prepareData();
    this.applyActiveEffects("final");
  }

  prepareBaseData() {
    this.statuses = new Set();
  }

  prepareEmbeddedDocuments() {
    if (!this.statuses) throw new Error("In v14, an Actor's prepareBaseData must call super.");
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects("initial");
  }

  *allApplicableEffects() {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter(({ transfer }) => transfer);
  }

  applyActiveEffects(phase) {
    if (!phase) throw new Error("In v14, applyActiveEffects needs its phase.");
    const effects = [...this.allApplicableEffects()].filter(({ active }) => active);
    for (const { statuses } of effects) for (const status of statuses) this.statuses.add(status);
    const changes = effects
      .flatMap(({ system }) => system.changes)
      .filter((change) => change.phase === phase);
    for (const change of changes.sort((a, b) => priorityOf(a) - priorityOf(b))) applyChange(this, change);
  }

  async toggleStatusEffect(statusId, { active } = {}) {
    const held = this.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(statusId));
    if (held.length && !active)
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        held.map(({ id }) => id),
      );
    if (held.length || active === false) return Boolean(active);
    const ActiveEffect = getDocumentClass("ActiveEffect");
    return ActiveEffect.create(await ActiveEffect.fromStatusEffect(statusId), { parent: this, keepId: true });
  }

  async modifyTokenAttribute(attribute) {
    throw notProvided(`core's own edit of the token attribute ${attribute}`);
  }

  async _preCreate(data, options, user) {
    const { name, texture } = this._source.prototypeToken;
    const artwork = this.constructor.getDefaultArtwork(this._source);
    const fallback = this.img === artwork.img ? (artwork.texture?.src ?? this.img) : this.img;
    const src = texture.src && texture.src !== CONST.DEFAULT_TOKEN ? texture.src : fallback;
    this.updateSource({ prototypeToken: { name: name || this.name, texture: { src } } });
    return super._preCreate(data, options, user);
  }
}
