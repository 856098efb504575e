import { DAMAGE_KINDS } from "../../../../common/second-combat/rules/damage.ts";
import type { ItemWith } from "../../../../documents/models.ts";
import { optionsOf, richField, sheetContext } from "../../../../ui/context.ts";
import type { Page } from "../../../../ui/view.ts";

type Described = Page<ItemWith<{ description: string }>>;

export const describedContext = async (page: Described) => ({
  ...sheetContext(page),
  description: await richField(page, "system.description", page.subject.system.description),
});

/** For `games/second/sheets/items/cost`. */
export const costedContext = async (page: Described) => ({
  ...(await describedContext(page)),
  woundKinds: optionsOf(DAMAGE_KINDS, "EH.Second.Health.Wound"),
});
