/** Lets sheets and tokens call the writer, which they may not import. Start-up sets the loader. */
import type { FieldEdit } from "./field-edit.ts";
import type { GameActor, GameItem } from "./models.ts";
import type { ItemData } from "./writes.ts";

export interface TrackCalls {
  /** Edits a field of the actor's system data, or of its item's. `label` names the change for its undo. */
  editField(
    actor: GameActor,
    field: { label: string; path: string; item: string },
    edit: FieldEdit,
  ): Promise<void>;
  gainItem(actor: GameActor, data: ItemData): Promise<void>;
  loseItem(actor: GameActor, item: GameItem): Promise<void>;
  moveBar(actor: GameActor, bar: string, amount: number, isRelative: boolean): Promise<void>;
  openRecentChanges(actor: GameActor): Promise<void>;
}

export const tracks = {} as { load(): Promise<{ default: TrackCalls }> };
