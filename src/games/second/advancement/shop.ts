import { xpShortfall } from "../../../common/buying/prices.ts";
import type { Shop } from "../../../common/buying/shop.ts";
import { durationText } from "../../../common/calendar/words.ts";
import { worldTime } from "../../../common/ledger/changes.ts";
import { balanceOf } from "../../../common/ledger/rules/ledger.ts";
import { refusal, say } from "../../../documents/language.ts";
import { SYSTEM_ID } from "../../../documents/system-id.ts";
import { optionsOf } from "../../../ui/context.ts";
import { ask } from "../../../ui/dialogs.ts";
import { buy } from "../changes/purchases.ts";
import type { Exalt } from "../models/exalt.ts";
import { lastingAmount } from "../models/lasting.ts";
import { xpWithoutTraining } from "../rules/trades.ts";
import { lessonsFor, type Lesson } from "./offers.ts";

const WAYS = ["free", "credit", "save", "train"] as const;

/** Named and priced by the player. */
const somethingElse = (): Lesson => ({
  ...{ id: "other:", reason: "", rating: 0, price: 0, days: 0, violations: [] },
  label: say("EH.Second.Xp.Shelf.other"),
  category: say("EH.Second.Xp.Shelf.other"),
  facts: [say("EH.Second.Xp.OtherHint")],
  needsAnswer: true,
});

export default {
  async offers(actor) {
    const { isGM } = game.user;
    const held = balanceOf(actor.system.ledger);
    const instant = xpWithoutTraining(actor.system.ledger);
    const takesTime = game.settings.get(SYSTEM_ID, "secondTraining");
    const goals = Object.values(actor.system.ledger).filter(({ kind }) => kind === "goal");
    const ways = optionsOf(WAYS, "EH.Second.Xp.Way").filter(
      ({ id }) => isGM || id === "save" || id === "train",
    );
    const pace = 1 + lastingAmount(actor, "study");
    const times = new Map<number, string>();
    const timeOf = (days: number) => {
      if (!times.has(days)) times.set(days, say("EH.Second.Xp.Training", { time: durationText(days) }));
      return times.get(days) ?? [];
    };
    return [...(await lessonsFor(actor)), somethingElse()].map((lesson) => {
      const { id, reason, price, facts = [], violations } = lesson;
      const days = takesTime && price > instant ? Math.ceil(lesson.days / pace) : 0;
      const isGoal = goals.some((goal) => goal.trait === id && goal.reason === reason);
      return {
        ...lesson,
        days,
        facts: facts.concat(days ? timeOf(days) : []),
        violations: isGoal ? [...violations, say("EH.Second.Xp.Already", { name: reason })] : violations,
        shortfall: xpShortfall(price, held),
        mayReprice: isGM || lesson.needsAnswer,
        ways: ways.filter((way) => days || way.id !== "train"),
      };
    });
  },

  async grant({ uuid, system }, { id: trait, rating, days, img, ...lesson }, { price, way, hasLeave }) {
    if (!price && way !== "free") throw refusal("EH.Second.Xp.Incomplete");
    const reason = lesson.needsAnswer ? await ask(lesson.label, say("EH.Second.Xp.What")) : lesson.reason;
    if (!reason) return undefined;
    const inHand = Math.max(0, Math.min(price, balanceOf(system.ledger)));
    const payments: Record<string, object> = {
      free: { price: 0, gains: true },
      credit: { paid: inHand, gains: true },
      save: {},
      train: { trains: true },
    };
    // The GM's leave waives the training, and lends the XP that is missing.
    const usual = hasLeave ? payments.credit : { paid: price, trains: days > 0, gains: !days };
    const terms = { entry: foundry.utils.randomID(), trait, rating, reason, price, days, at: Date.now() };
    const change = buy.on(uuid, { ...terms, now: worldTime(), ...(payments[way ?? ""] ?? usual) });
    return { title: say("EH.Ledger.Title"), img, change };
  },
} satisfies Shop<Exalt, Lesson>;
