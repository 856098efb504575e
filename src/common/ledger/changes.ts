import { factLine, refusal, say, signed } from "../../documents/language.ts";
import type { ActorWith, GameActor } from "../../documents/models.ts";
import { SYSTEM_ID } from "../../documents/system-id.ts";
import { changeKind } from "../../rolls/change.ts";
import { announce } from "../../rolls/notice.ts";
import { balanceOf, owedOn, recordAward, type Entry, type Ledger } from "./rules/ledger.ts";
import { payInstalment } from "./rules/training.ts";

interface Draft {
  ledger: Ledger;
}

/** An actor's model may add a note to an award's card, such as that the award raised Essence. */
interface Earner {
  noteOnAward?(entry: string): string | undefined;
}

export type LedgerActor = ActorWith<Draft>;

export const hasLedger = (actor: GameActor): actor is LedgerActor => "ledger" in actor.system;

/** The story and game night that awards are now filed under. */
export const chronicle = () => ({
  story: game.settings.get(SYSTEM_ID, "story"),
  night: game.settings.get(SYSTEM_ID, "night"),
});

export const worldTime = (): number => Math.floor(game.time.worldTime);

export function requireEntry(ledger: Ledger, id: string, kinds: string[]): Entry {
  const entry = ledger[id];
  if (!entry || !kinds.includes(entry.kind)) throw refusal("EH.Ledger.Gone");
  return entry;
}

export function requireXp(ledger: Ledger, amount: number, { name }: GameActor): void {
  const held = balanceOf(ledger);
  if (amount > 0 && amount > held) throw refusal("EH.Ledger.TooLittle", { name, amount, held });
}

export const award = changeKind({
  id: "ledger.award",
  args: { entry: "", amount: 0, reason: "", at: 0, story: "", night: 0 },
  accepts: hasLedger,
  describe: ({ amount, entry }, { system }: ActorWith<Earner>) =>
    factLine(say("EH.Ledger.Xp", { amount: signed(amount) }), system.noteOnAward?.(entry)),
  apply: (draft: Draft, { entry, ...terms }) => recordAward(draft.ledger, entry, terms),
});

export const pay = changeKind({
  id: "ledger.pay",
  args: { entry: "", instalment: "", amount: 0, at: 0, now: 0 },
  accepts: hasLedger,
  describe: ({ amount }) => say("EH.Ledger.Pays", { amount }),
  apply({ ledger }: Draft, { entry: id, instalment, amount, at, now }, actor) {
    const entry = requireEntry(ledger, id, ["goal", "purchase"]);
    if (amount < 1 || amount > owedOn(entry)) throw refusal("EH.Ledger.BadPayment", { most: owedOn(entry) });
    requireXp(ledger, amount, actor);
    payInstalment(entry, instalment, amount, at, now);
  },
});

export const train = changeKind({
  id: "ledger.train",
  args: { entry: "", from: 0 },
  accepts: hasLedger,
  describe: () => say("EH.Ledger.Trains"),
  apply: ({ ledger }: Draft, { entry, from }) =>
    void (requireEntry(ledger, entry, ["goal"]).trainedFrom = from),
});

export const abandon = changeKind({
  id: "ledger.abandon",
  args: { entry: "", at: 0 },
  accepts: hasLedger,
  describe: () => say("EH.Ledger.Abandons"),
  apply: ({ ledger }: Draft, { entry, at }) =>
    void Object.assign(requireEntry(ledger, entry, ["goal"]), { kind: "refunded", refundedAt: at }),
});

export const LARGEST_AWARD = 100_000;

/** The arguments of an award that is made now. */
export const awardTerms = (amount: number, reason: string) => ({
  entry: foundry.utils.randomID(),
  amount,
  reason,
  at: Date.now(),
  ...chronicle(),
});

/** Awards XP on a card, where the table sees it and it can be undone. */
export function awardXp(actors: GameActor[], amount: number, reason: string) {
  const args = awardTerms(amount, reason);
  return announce(actors.length === 1 ? actors[0] : undefined, {
    title: say("EH.Ledger.Title"),
    lines: [reason],
    changes: actors.map(({ uuid }) => award.on(uuid, args)),
  });
}

export default [award, pay, train, abandon];
