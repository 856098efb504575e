import { Collection } from "../core/collection.js";
import { CONST, LEVELS } from "../core/constants.js";
import { game, getDocumentClass } from "../core/game.js";
import { Hooks } from "../core/hooks.js";
import { strict } from "../core/strict.js";
import { SHARED_SOURCE } from "../data/data-model.js";
import { BooleanField, NumberField, ObjectField, SchemaField, StringField } from "../data/fields.js";
import { deepClone, getProperty, mergeObject } from "../data/objects.js";
import * as shared from "./document-fields.js";
import { Document } from "./document.js";

const number = (initial) => new NumberField({ required: true, nullable: false, initial });

function barField(manifestKey) {
  const initial = () => game.system[manifestKey] ?? null;
  return new SchemaField({ attribute: new StringField({ nullable: true, blank: false, initial }) });
}

/** The fields that a token shares with an actor's prototype token. */
export const tokenFields = () => ({
  name: shared.textField(),
  actorLink: new BooleanField(),
  displayName: shared.integerField(0),
  displayBars: shared.integerField(0),
  disposition: shared.integerField(CONST.TOKEN_DISPOSITIONS.HOSTILE),
  width: number(1),
  height: number(1),
  lockRotation: new BooleanField(),
  texture: new SchemaField({
    src: shared.imageField(CONST.DEFAULT_TOKEN),
    scaleX: number(1),
    scaleY: number(1),
  }),
  sight: new SchemaField({ enabled: new BooleanField(), range: number(0) }),
  light: new SchemaField({
    dim: number(0),
    bright: number(0),
    color: new StringField({ nullable: true, initial: null }),
    alpha: number(0.5),
    animation: new SchemaField({
      type: new StringField({ nullable: true, initial: null }),
      speed: number(5),
      intensity: number(5),
    }),
  }),
  rotation: number(0),
  bar1: barField("primaryTokenAttribute"),
  bar2: barField("secondaryTokenAttribute"),
  flags: new ObjectField(),
});

/** The delta can only add and override, so a key that the base actor has always comes back. */
function applyDelta(base, { items = [], effects = [], ...delta }) {
  const merged = (inherited, own) => {
    const byId = new Map([...inherited, ...own].map((child) => [child._id, child]));
    return [...byId.values()].filter((child) => !child._tombstone);
  };
  const source = mergeObject(deepClone(base), delta);
  return { ...source, items: merged(base.items, items), effects: merged(base.effects, effects) };
}

export class TokenDocument extends Document {
  static documentName = "Token";

  static defineSchema() {
    return {
      _id: new shared.DocumentIdField(),
      ...tokenFields(),
      actorId: new shared.DocumentIdField(),
      delta: new ObjectField(),
      x: number(0),
      y: number(0),
      level: new shared.DocumentIdField(),
      elevation: number(0),
      hidden: new BooleanField(),
    };
  }

  #synthetic = null;
  #builtFrom = "";
  #object;

  /** A new token is prepared once its constructor has run, since preparing it may ask for its actor. */
  constructor(...args) {
    super(...args);
    if (!args[1]?.[SHARED_SOURCE]) this.prepareData();
  }

  prepareData() {
    if (#synthetic in this) super.prepareData();
  }

  get baseActor() {
    return game.actors?.get(this.actorId) ?? null;
  }

  get isLinked() {
    return this.actorLink;
  }

  get actor() {
    if (this.actorLink || !this.baseActor) return this.baseActor;
    return this.#synthetic ?? this.#buildActor();
  }

  get combatant() {
    return game.combat?.combatants.find(({ tokenId }) => tokenId === this.id) ?? null;
  }

  get inCombat() {
    return this.combatant !== null;
  }

  /** The placeable that stands for this token in `game.user.targets`. */
  get object() {
    return (this.#object ??= placeableFor(this));
  }

  /** A bar is editable only if the schema stores its value. */
  getBarAttribute(barName, { alternative } = {}) {
    const attribute = alternative ?? this[barName].attribute;
    const data = attribute && this.actor && getProperty(this.actor.system, attribute);
    if (typeof data?.value !== "number" || typeof data.max !== "number") return null;
    const editable = Boolean(this.actor.system.schema.getField(`${attribute}.value`));
    return { type: "bar", attribute, value: data.value, max: data.max, editable };
  }

  getCenterPoint({ x = this.x, y = this.y, elevation = this.elevation } = {}) {
    const { size } = this.parent.grid;
    return { x: x + (this.width * size) / 2, y: y + (this.height * size) / 2, elevation };
  }

  get rendered() {
    return this.parent === game.scenes.current;
  }

  getUserLevel(user) {
    return this.baseActor?.getUserLevel(user) ?? LEVELS.NONE;
  }

  getEmbeddedCollection(type) {
    if (type !== "Actor") return super.getEmbeddedCollection(type);
    return new Collection(this.actor?.isToken ? [[this.actor.id, this.actor]] : []);
  }

  async toggleCombatant({ active = !this.inCombat } = {}) {
    if (!active) await this.combatant?.delete();
    else if (!this.inCombat) {
      const scene = this.parent.id;
      const combat = game.combat ?? (await getDocumentClass("Combat").create({ scene, active: true }));
      const combatant = { tokenId: this.id, sceneId: scene, actorId: this.actorId, hidden: this.hidden };
      await combat.createEmbeddedDocuments("Combatant", [combatant]);
    }
    return this.inCombat;
  }

  #ingredients() {
    return JSON.stringify([this.baseActor._source, this._source.delta]);
  }

  #buildActor({ keepsDeleted } = {}) {
    const Actor = getDocumentClass("Actor");
    const source = applyDelta(this.baseActor._source, this._source.delta);
    if (keepsDeleted) source.system = mergeObject(deepClone(this.#synthetic._source.system), source.system);
    this.#builtFrom = keepsDeleted ? "" : this.#ingredients();
    this.#synthetic =
      this.#synthetic?._adopt(this.#synthetic._initializeSource(source)) ??
      new Actor(source, { parent: this });
    return this.#synthetic;
  }

  /** Keeps the synthetic actor in step with the base actor and the delta. A base actor's deletion arrives late. */
  _refreshActor({ render, keepsDeleted }) {
    if (!this.#synthetic) return;
    if (this.actorLink || !this.baseActor) {
      this.#synthetic._closeApps();
      this.#synthetic = null;
    } else if (this.#ingredients() !== this.#builtFrom) {
      this.#buildActor({ keepsDeleted });
      if (render) this.#synthetic.render();
    }
  }

  /** Runs when the token's actor has changed. Nothing else redraws its bars, and its data is not prepared again. */
  _onRelatedUpdate() {
    this.object.renderFlags.set({ refreshBars: true });
  }

  /** A moved token turns to face the way that it went. */
  async _preUpdate(changes, options, user) {
    const [across, down] = [(changes.x ?? this.x) - this.x, (changes.y ?? this.y) - this.y];
    if (across || down)
      changes.rotation ??= (Math.round((Math.atan2(down, across) * 180) / Math.PI) + 270) % 360;
    return super._preUpdate(changes, options, user);
  }

  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    this.object.renderFlags.set({ refreshBars: true });
    if ("light" in changes || "hidden" in changes) this.object.initializeSources();
  }

  _onDelete(options, userId) {
    super._onDelete(options, userId);
    this.#synthetic?._closeApps();
    for (const user of game.users) user._target(this.object, false);
    if (userId === game.user.id) this.combatant?.delete().catch(reportError);
  }
}

function placeableFor(document) {
  const bars = () => ["bar1", "bar2"].map((name) => document.getBarAttribute(name));
  const light = () => deepClone(document.light);
  /** What a canvas would be showing, which changes only when it is told to redraw. */
  const drawn = { bars: bars(), light: light() };
  const redraw = (parts) => {
    Object.assign(drawn, parts);
    Hooks.callAll("refreshToken", document.object);
  };
  return strict("Token", {
    document,
    _drawn: drawn,
    renderFlags: strict("renderFlags", { set: ({ refreshBars }) => refreshBars && redraw({ bars: bars() }) }),
    initializeSources: () => redraw({ light: light() }),
    id: document.id,
    get name() {
      return document.name;
    },
    get actor() {
      return document.actor;
    },
    get isTargeted() {
      return game.user.targets.has(this);
    },
    controlled: false,
    control() {
      this.controlled = document.isOwner;
      Hooks.callAll("controlToken", this, this.controlled);
    },
    release() {
      this.controlled = false;
      Hooks.callAll("controlToken", this, false);
    },
    setTarget(targeted = true, { releaseOthers = true } = {}) {
      const others = releaseOthers ? [] : [...game.user.targets].filter((token) => token !== this);
      game.user._chooseTargets(targeted ? [...others, this] : others);
    },
  });
}
