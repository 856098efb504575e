/** The GM's form for awards, on a sheet and in the party table. */
import { refusal } from "../../../documents/language.ts";
import { playersActors } from "../../../documents/lookup.ts";
import { SYSTEM_ID } from "../../../documents/system-id.ts";
import type { Actions, Page } from "../../../ui/view.ts";
import { awardXp, chronicle, hasLedger, LARGEST_AWARD, type LedgerActor } from "../changes.ts";

/** The characters of the same game that players own, and this one. */
export const partyOf = (actor: LedgerActor): LedgerActor[] =>
  [...new Set([...playersActors().filter(({ type }) => type === actor.type), actor])].filter(hasLedger);

/** For `common/ledger/award`. */
export const awardForm = ({ state, editable }: Page<unknown>) =>
  editable && game.user.isGM && { amount: state.awardAmount, reason: state.awardReason, ...chronicle() };

export async function submitAward(page: Page<unknown>, actors: LedgerActor[]): Promise<void> {
  const amount = Number(page.state.awardAmount);
  const reason = page.state.awardReason?.trim();
  if (!Number.isInteger(amount) || !amount || Math.abs(amount) > LARGEST_AWARD)
    throw refusal("EH.Ledger.BadAmount", { most: LARGEST_AWARD });
  if (!reason) throw refusal("EH.Ledger.NoReason");
  if (!actors.length) throw refusal("EH.Ledger.Nobody");
  await awardXp(actors, amount, reason);
  Object.assign(page.state, { awardAmount: "", awardReason: "" });
  page.redraw();
}

export const chronicleActions: Actions<unknown> = {
  nameStory: (_page, { value = "" }) => game.settings.set(SYSTEM_ID, "story", value.trim()),
  numberNight: (_page, { value }) => game.settings.set(SYSTEM_ID, "night", Number(value)),
};
