import { count, flag, group, rows, text, type Stored } from "../../../documents/fields.ts";
import type { GameActor } from "../../../documents/models.ts";
import { rememberedFor } from "../../../documents/prepared.ts";
import type { Bearer } from "../rules/bearer.ts";

/** What play has used up, by item id. It is stored on the actor, where cards can change it and undo the change. */
export const holdingsSchema = () => ({
  holdings: group({
    /** Channels used in this story. */
    channels: rows(count()),
    suppressions: rows(count()),
    /** Principles that are suppressed until the scene ends. */
    silenced: rows(flag()),
    /** Principles that influence has raised or lowered in this scene, and those that it has called on to be acted on. */
    swayed: rows(flag()),
    stirred: rows(flag()),
    /** The Style that the actor defends with, and the rank of its chosen bonus. Attackers must see these. */
    guard: group({ style: text(), bonus: count() }),
  }),
});

export type HoldingsData = Stored<typeof holdingsSchema>;

/** The model of an actor that can hold these items. */
export interface Holder extends HoldingsData {
  readonly bearer: Bearer;
  toObject(): HoldingsData;
}

export type HoldingActor = GameActor & { system: Holder };

export const isHolder = (actor: GameActor | null | undefined): actor is HoldingActor =>
  !!actor && "holdings" in actor.system && "bearer" in actor.system;

export const bearerOf = (actor: GameActor): Bearer | undefined =>
  isHolder(actor) ? rememberedFor(actor, bearerOf, () => actor.system.bearer) : undefined;
