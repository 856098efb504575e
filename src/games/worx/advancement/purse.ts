import template from "#templates/games/worx/advancement/purse.hbs";
import { balanceOf } from "../../../common/ledger/rules/ledger.ts";
import type { Page } from "../../../ui/view.ts";
import type { Exalt } from "../models/exalt.ts";
import type { Character } from "../rules/character.ts";
import { traitViolationsOf } from "../rules/purchases.ts";
import { traitViolationText } from "../words.ts";
import { isBuilding } from "./shop.ts";

/** What heads a tab where XP is spent. The builder's frame shows the same things itself. */
export function renderPurse(page: Page<Exalt>, character: Character): string {
  if (isBuilding(page)) return "";
  return template({
    balance: balanceOf(character.ledger),
    violations: traitViolationsOf(character).map((breach) => traitViolationText(character, breach)),
    mayGive: page.editable && game.user.isGM,
    isFree: page.state.isFree,
  });
}
