/** What a roll takes from its roller, and what a stunt gives back. */
import { gainAt, type Edit } from "../../../documents/edits.ts";
import { factLine, refusal, say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { changeKind, type Change } from "../../../rolls/change.ts";
import { isExaltActor, isFighter, stateOf, worthyStateOf, type Exalt } from "../models/actors.ts";
import { characterIn, trackOf } from "../models/body.ts";
import type { Price } from "../models/cards.ts";
import type { CharacterData } from "../rules/character.ts";
import { healthOf } from "../rules/combat/health.ts";
import { curseRankAt, markTics } from "../rules/curse.ts";
import { rewardStunt } from "../rules/motes.ts";
import { powersOf } from "../rules/powers.ts";
import { joined, priceText, withTopic } from "../words.ts";
import { spend } from "./effects.ts";

/** Refuses the dead, and anyone who is down. With `mayBeDown`, as for resting or resisting, it refuses only the dead. */
export function requireAble(actor: GameActor, draft: object, mayBeDown = false): void {
  const { condition } = healthOf(trackOf(actor, draft), worthyStateOf(actor, draft).wounds);
  if (condition === "dead" || (condition !== "standing" && !mayBeDown))
    throw refusal(condition === "dead" ? "EH.Error.Dead" : "EH.Worx.Power.Down", { name: nameOf(actor) });
}

export function requireMotes(
  actor: GameActor,
  needed: number,
  held = isExaltActor(actor) ? actor.system.motes.value : 0,
): void {
  if (needed > held) throw refusal("EH.Worx.Error.Motes", { name: nameOf(actor), needed, held });
}

/** The rank of the Great Curse that some edits brought, or 0. */
function curseRankGained(edits: readonly Edit[]): number {
  const edit = edits.find(({ path }) => path === "curseTics");
  const [before = 0, after = 0] = [edit?.before, edit?.after].map((tics) => curseRankAt(Number(tics ?? 0)));
  return after > before ? after : 0;
}

export function curseRankText(edits: readonly Edit[]): string {
  const rank = curseRankGained(edits);
  return rank ? `${say(`EH.Worx.Curse.Name.${rank}`)}. ${say(`EH.Worx.Curse.Text.${rank}`)}` : "";
}

export const pay = changeKind({
  id: "worx.pay",
  args: { motes: 0, tics: 0, fortunes: [], usesBank: false, name: "", isImposed: false },
  accepts: isFighter,
  describe({ motes, tics, fortunes, usesBank, name, isImposed }, _actor, edits) {
    const price = joined([
      priceText(motes, edits ? gainAt(edits, "curseTics") : tics),
      usesBank && say("EH.Worx.Change.Bank"),
      fortunes.length && say("EH.Worx.Change.Fortunes"),
    ]);
    const paid = say(`EH.Worx.Change.${isImposed ? "Marks" : name ? "PayFor" : "Pay"}`, { price, name });
    return factLine(paid, edits && curseRankText(edits));
  },
  apply(draft: CharacterData, { motes, tics, fortunes, usesBank, isImposed }, actor) {
    for (const id of fortunes) delete stateOf(actor, draft).fortunes[id];
    if (!isExaltActor(actor)) return;
    // A tic that a rank lays on someone may land just after the blow that killed them.
    if (!isImposed) requireAble(actor, draft, true);
    requireMotes(actor, motes, draft.motes.value);
    draft.motes.value -= Math.max(0, motes);
    if (usesBank) draft.stuntBank = 0;
    if (tics > 0) markTics(draft, tics);
  },
});

export const stuntReward = changeKind({
  id: "worx.stuntReward",
  args: { dice: 0, techniques: [] },
  accepts: isExaltActor,
  describe({ dice }, _actor, edits = []) {
    const [motes, rounds] = [gainAt(edits, "motes.value"), gainAt(edits, "inspired")];
    const gains = joined([
      priceText(motes),
      gainAt(edits, "stuntBank") && say("EH.Worx.Change.Banked"),
      rounds && say("EH.Worx.Change.Inspired", { rounds }),
    ]);
    return withTopic(say("EH.Worx.Change.Stunt", { dice }), gains);
  },
  apply: (draft: CharacterData, { dice, techniques }, actor: Exalt) =>
    rewardStunt(draft, powersOf(characterIn(actor, draft), say), dice, techniques),
});

export const costsOf = (roller: string, { motes, tics, fortunes, usesBank, spends }: Price): Change[] => [
  ...(motes || tics || fortunes.length || usesBank
    ? [pay.on(roller, { motes, tics, fortunes: [...fortunes], usesBank }, { timing: "cost" })]
    : []),
  ...spends.map((step, at) => spend.on(roller, { step }, { id: `spend-${at}`, timing: "cost" })),
];

/** For a roll that succeeded. Only some paths pay for stunts. */
export function rewardsOf(roller: GameActor | undefined, { stunt, techniques }: Price): Change[] {
  if (!stunt || !isExaltActor(roller) || !powersOf(roller.system, say).stuntRewards.length) return [];
  return [stuntReward.on(roller.uuid, { dice: stunt, techniques: [...techniques] })];
}
