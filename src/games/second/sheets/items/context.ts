import { DAMAGE_KINDS } from "../../../../common/second-combat/rules/damage.ts";
import type { ItemWith } from "../../../../documents/models.ts";
import { optionsOf, richField, sheetContext } from "../../../../ui/context.ts";
import type { Page } from "../../../../ui/view.ts";

type Described = ItemWith<{ description: string }>;

export const describedContext = async <Subject extends Described>(page: Page<Subject>) => ({
  ...sheetContext(page),
  description: await richField(page, "system.description", page.subject.system.description),
});

/** For `games/second/sheets/items/cost`. */
export const costedContext = async <Subject extends Described>(page: Page<Subject>) => ({
  ...(await describedContext(page)),
  woundKinds: optionsOf(DAMAGE_KINDS, "EH.Second.Health.Wound"),
});
