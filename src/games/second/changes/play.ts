/** What rolls and defences cost a character, and what they earn. */
import { named } from "../../../common/second-combat/plight-changes.ts";
import { DAMAGE_KINDS } from "../../../common/second-combat/rules/damage.ts";
import { requireChoice, requireCount } from "../../../dice/limits.ts";
import { factLine, refusal, say } from "../../../documents/language.ts";
import type { Exalt, ExaltData } from "../models/exalt.ts";
import { reservoirsOf } from "../models/reservoirs.ts";
import { regainWillpower, spendWillpower } from "../models/will.ts";
import { COMBO_WILLPOWER } from "../rules/charms.ts";
import { regain } from "../rules/spending.ts";
import { priceText } from "../words.ts";
import { exaltChange } from "./exalt-change.ts";
import { spendMotes, wound } from "./paying.ts";
import { animaNote, fallIn, motesRegained, willpowerRegained } from "./results.ts";

export const patternKey = (flurry: string, charm: string): string => `${flurry}-${charm}`;

function enterPeriod(draft: ExaltData, period: string): void {
  if (!period || draft.charmUse.period === period) return;
  draft.charmUse = { period, combo: "", used: {}, late: {}, lasting: {} };
  draft.patterns = {};
}

/** Takes what an artifact can lend towards a price, and returns the rest. */
function borrow(draft: ExaltData, actor: Exalt, id: string, motes: number): number {
  const lender = reservoirsOf(actor).find((each) => each.id === id);
  if (!lender) return motes;
  const drawn = draft.drawn[id] ?? 0;
  const lent = Math.max(0, Math.min(motes, Math.floor((lender.size - drawn) / lender.exchange)));
  draft.drawn[id] = drawn + lent * lender.exchange;
  return motes - lent;
}

const kindOf = (kind: string) => requireChoice("kind", kind, DAMAGE_KINDS);

export const useCharm = exaltChange({
  id: "second.useCharm",
  args: {
    id: "",
    name: "",
    motes: 0,
    willpower: 0,
    health: 0,
    healthKind: "lethal",
    lender: "",
    sustains: false,
    lasts: false,
    period: "",
    isCounted: false,
    isLate: false,
    flurry: "",
    place: 1,
    steps: 1,
    isRepeat: false,
    isOnce: false,
  },
  describe(args, actor, edits) {
    const lender = reservoirsOf(actor).find(({ id }) => id === args.lender);
    return factLine(
      `${args.name}: ${priceText(args, args.health, kindOf(args.healthKind))}`,
      args.isRepeat && say("EH.Second.Play.Patterned"),
      args.isLate && say("EH.Second.Play.Late"),
      args.sustains && say("EH.Second.Play.Committed"),
      lender && say("EH.Second.Play.Lent", { name: lender.name }),
      animaNote(edits),
    );
  },
  apply(draft, args, actor) {
    const { id, name, period, flurry, place, steps } = args;
    if (args.isOnce && draft.usedThisScene[id]) throw refusal("EH.Second.Effects.Error.UsedUp", { name });
    if (args.isOnce) draft.usedThisScene[id] = true;
    const motes = borrow(draft, actor, args.lender, requireCount("motes", args.motes));
    spendMotes(draft, actor, motes, args.sustains ? { commit: { id, name } } : {});
    spendWillpower(draft, actor, args.willpower);
    wound(draft, actor, args.health, kindOf(args.healthKind));
    enterPeriod(draft, period);
    if (period && args.isCounted) draft.charmUse.used[id] = true;
    if (period && args.isLate) draft.charmUse.late[id] = true;
    if (period && args.lasts) draft.charmUse.lasting[id] = true;
    if (flurry) draft.patterns[patternKey(flurry, id)] = { place, steps };
  },
});

export const openCombo = exaltChange({
  id: "second.openCombo",
  args: { id: "", name: "", period: "" },
  describe: ({ name }) => `${name}: ${priceText({ motes: 0, willpower: COMBO_WILLPOWER })}`,
  apply(draft, { id, period }, actor) {
    spendWillpower(draft, actor, COMBO_WILLPOWER);
    enterPeriod(draft, period);
    if (period) draft.charmUse.combo = id;
  },
});

export const buySuccess = exaltChange({
  id: "second.buySuccess",
  args: {},
  describe: () => say("EH.Second.Play.BuysSuccess"),
  apply: (draft, _args, actor) => spendWillpower(draft, actor, 1),
});

export const stuntEarns = exaltChange({
  id: "second.stunt",
  args: { motes: 0, willpower: 0 },
  describe(args, _actor, edits) {
    const gained = {
      motes: motesRegained(edits, args.motes),
      willpower: willpowerRegained(edits, args.willpower),
    };
    return say("EH.Second.Play.StuntEarns", {
      price: priceText(gained.motes || gained.willpower ? gained : args),
    });
  },
  apply(draft, { motes, willpower }) {
    regain(draft, requireCount("motes", motes));
    regainWillpower(draft, requireCount("willpower", willpower));
  },
});

export const wake = exaltChange({
  id: "second.wake",
  args: { successes: 0 },
  describe: ({ successes }, _actor, edits) =>
    say("EH.Second.Play.Wakes", { successes: willpowerRegained(edits, successes) }),
  apply: (draft, { successes }) => regainWillpower(draft, requireCount("successes", successes)),
});

export const refill = exaltChange({
  id: "second.refill",
  args: { id: "", name: "", motes: 0 },
  describe: ({ id, name, motes }, _actor, edits) =>
    say("EH.Second.Play.Refills", { name, motes: fallIn(edits, [`drawn.${id}`], motes) }),
  apply({ drawn }, { id, motes }) {
    if (drawn[id]) drawn[id] = Math.max(0, drawn[id] - motes);
  },
});

export const raiseWard = exaltChange({
  id: "second.ward",
  args: { name: "", battle: "", until: 0 },
  describe: ({ until }) => say("EH.Second.Play.Wards", { tick: until - 1 }),
  apply: (draft, ward) => void (draft.ward = ward),
});

export const coordinate = exaltChange({
  id: "second.coordinate",
  args: { target: "", name: "", action: "", attackers: 0, successes: 0 },
  describe: ({ target, attackers, successes }) =>
    say("EH.Second.Play.Coordinates", { name: named(target), amount: Math.min(attackers, successes) }),
  apply(draft, { target, action, attackers, successes }) {
    draft.coordination = { target, action, amount: Math.min(attackers, successes) };
  },
});

export const playChanges = [useCharm, openCombo, buySuccess, stuntEarns, wake, refill, raiseWard, coordinate];
