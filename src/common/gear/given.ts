import type { SheetType } from "../../ui/sheet-content.ts";

/** For the item types that change hands. */
export const given: Pick<SheetType, "give"> = {
  give: async (item, receiver) => (await import("./giving.ts")).give(item, receiver),
};
