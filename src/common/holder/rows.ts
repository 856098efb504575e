import type { GameItem } from "../../documents/models.ts";
import { enrich } from "../../ui/rich-text.ts";
import type { Page } from "../../ui/view.ts";
import type { HoldingActor } from "./models/state.ts";

export type HolderPage = Page<HoldingActor>;

/** For `common/holder/row`. A description is enriched only while its row is open, since that is slow. */
export async function rowOf(page: HolderPage, item: GameItem & { system: { description: string } }) {
  const { id, uuid, name, img } = item;
  const isOpen = Boolean(page.state[`holding.${id}`]);
  const description = isOpen ? await enrich(item.system.description, item, item.isOwner) : "";
  return { id, uuid, name, img, isOpen, description, editing: page.editing };
}
