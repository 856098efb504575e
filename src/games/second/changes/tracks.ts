/** What a click on the sheet's tracks does. Each is relative, so that two users' clicks both count. */
import { DAMAGE_KINDS } from "../../../common/second-combat/rules/damage.ts";
import { requireChoice, requireInteger } from "../../../dice/limits.ts";
import { say, signed } from "../../../documents/language.ts";
import { addWounds, clearLightest, woundAt } from "../rules/health.ts";
import { POOLS, poolsOf } from "../rules/motes.ts";
import { exaltChange } from "./exalt-change.ts";
import { fallIn } from "./results.ts";

const within = (value: number, most: number) => Math.max(0, Math.min(most, value));

export const shiftMotes = exaltChange({
  id: "second.shiftMotes",
  args: { pool: "personal", by: 0 },
  describe: ({ pool, by }, _actor, edits) =>
    say("EH.Second.Motes.Shift", {
      pool: say(`EH.Second.Motes.Pool.${pool}`),
      by: signed(fallIn(edits, [`motes.${pool}`], by)),
    }),
  apply(draft, args, { system }) {
    const pool = requireChoice("pool", args.pool, POOLS);
    const { value, max, committed } = poolsOf(draft, system.capacity)[pool];
    const usable = Math.max(0, max - committed);
    draft.motes[pool] = usable - within(value + args.by, usable);
  },
});

export const shiftWillpower = exaltChange({
  id: "second.shiftWillpower",
  args: { by: 0 },
  describe: ({ by }, _actor, edits) =>
    say("EH.Second.Sheet.WillpowerShift", { by: signed(fallIn(edits, ["willpower.spent"], by)) }),
  apply({ willpower }, { by }, { system }) {
    // The rating in play may be raised by an Active Effect.
    const { rating } = system.willpower;
    willpower.spent = within(Math.min(willpower.spent, rating) - by, rating);
  },
});

/** What a click makes of a marked box. */
const WORSENS = { bashing: "lethal", lethal: "aggravated", aggravated: undefined } as const;

export const markBox = exaltChange({
  id: "second.markBox",
  args: { box: 0 },
  describe: ({ box }) => say("EH.Second.Health.Marks", { number: box + 1 }),
  apply({ wounds }, { box }, { system: { body } }) {
    requireInteger("box", box, 0, body.levels.length + body.stamina + 1);
    const kind = woundAt(wounds, box);
    const taken = DAMAGE_KINDS.reduce((sum, each) => sum + wounds[each], 0);
    if (!kind) return addWounds(wounds, body, box + 1 - taken, "bashing");
    wounds[kind]--;
    const worse = WORSENS[kind];
    if (worse) wounds[worse]++;
  },
});

export const clearWound = exaltChange({
  id: "second.clearWound",
  args: {},
  describe: () => say("EH.Second.Health.Clears"),
  apply: ({ wounds }) => clearLightest(wounds, 1),
});

export const trackChanges = [shiftMotes, shiftWillpower, markBox, clearWound];
