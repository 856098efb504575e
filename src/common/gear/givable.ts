import type { SheetType } from "../../ui/sheet-content.ts";

/** For the item types that move to another actor when dragged there, instead of being copied. */
export const givable: Pick<SheetType, "give"> = {
  give: async (item, receiver) => (await import("./giving.ts")).give(item, receiver),
};
