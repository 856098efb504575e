import { game } from "../core/game.js";
import { ArrayField, BooleanField, NumberField, SchemaField, StringField } from "../data/fields.js";
import * as shared from "./document-fields.js";
import { Document } from "./document.js";
import { gridFrom } from "./grid.js";

const number = (initial, options) =>
  new NumberField({ required: true, nullable: false, initial, ...options });
const text = (initial) => new StringField({ required: true, initial });

/** v14 keeps a scene's picture on a level. The table stores levels and does not treat them as documents. */
const levelField = () =>
  new SchemaField({
    _id: new shared.DocumentIdField(),
    name: shared.nameField(),
    background: new SchemaField({ color: text("#999999"), src: shared.imageField() }),
    elevation: new SchemaField({ bottom: number(0), top: number(20) }),
    sort: shared.integerField(0),
  });

export class Scene extends Document {
  static documentName = "Scene";

  static defineSchema() {
    return {
      ...shared.directoryFields(),
      active: new BooleanField(),
      navigation: new BooleanField({ initial: true }),
      thumb: shared.imageField(),
      width: shared.integerField(4000, { min: 1 }),
      height: shared.integerField(3000, { min: 1 }),
      padding: number(0.25, { min: 0, max: 0.5 }),
      grid: new SchemaField({
        type: shared.integerField(() => game.system.grid?.type ?? 1),
        size: shared.integerField(100, { min: 20 }),
        distance: number(() => game.system.grid?.distance ?? 1),
        units: text(() => game.system.grid?.units ?? ""),
        color: text("#000000"),
        alpha: number(0.2, { min: 0, max: 1 }),
      }),
      tokenVision: new BooleanField({ initial: true }),
      environment: new SchemaField({ globalLight: new SchemaField({ enabled: new BooleanField() }) }),
      levels: new ArrayField(levelField()),
      initialLevel: new shared.DocumentIdField(),
      journal: new shared.ForeignDocumentField("JournalEntry"),
      tokens: new shared.EmbeddedCollectionField("Token"),
    };
  }

  prepareBaseData() {
    this.grid = gridFrom(this._source.grid);
  }

  /** One write, so that no client ever finds two active scenes or none. */
  async activate() {
    const changes = game.scenes.map(({ id }) => ({ _id: id, active: id === this.id }));
    await this.constructor.updateDocuments(changes);
    return this;
  }
}
