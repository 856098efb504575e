/** What a character is saving or training for, and what they still owe. */
import { say } from "../../../documents/language.ts";
import type { Change } from "../../../rolls/change.ts";
import { announce } from "../../../rolls/notice.ts";
import type { ActionData, Actions, Page } from "../../../ui/view.ts";
import { durationText } from "../../calendar/words.ts";
import { abandon, pay, requireEntry, train, worldTime, type LedgerActor } from "../changes.ts";
import { balanceOf, owedOn, paidOn, type Entry, type Ledger } from "../rules/ledger.ts";
import { isReady, trainingOf } from "../rules/training.ts";
import { labelOf } from "../words.ts";

/** The suggested payment: the character's XP, up to what is owed, and at least 1. */
const usualPayment = (ledger: Ledger, entry: Entry) =>
  Math.max(1, Math.min(owedOn(entry), balanceOf(ledger)));

export function goalRows({ subject: { system }, state }: Page<LedgerActor>) {
  const now = worldTime();
  return Object.entries(system.ledger)
    .filter(([, entry]) => entry.kind === "goal" || owedOn(entry))
    .sort(([, a], [, b]) => a.at - b.at)
    .map(([id, entry]) => {
      const isGoal = entry.kind === "goal";
      const training = trainingOf(entry, now);
      const owed = owedOn(entry);
      return {
        id,
        label: labelOf(entry),
        isGoal,
        owed,
        share: entry.price ? paidOn(entry) / entry.price : 1,
        progress: say("EH.Ledger.Paid", { paid: paidOn(entry), price: entry.price }),
        status: isGoal
          ? say(`EH.Ledger.Training.${training.state}`, { time: durationText(training.days) })
          : say("EH.Ledger.Owed", { owed }),
        payment: state[`pay.${id}`] ?? usualPayment(system.ledger, entry),
        mayTrain: isGoal && ["unstarted", "lapsed"].includes(training.state),
        isReady: isGoal && isReady(entry, now),
        mayForce: isGoal && game.user.isGM,
      };
    });
}

async function post(
  { subject }: Page<LedgerActor>,
  { entry: id = "" }: ActionData,
  change: (entry: Entry, id: string) => Change,
): Promise<void> {
  const entry = requireEntry(subject.system.ledger, id, ["goal", "purchase"]);
  await announce(subject, { title: labelOf(entry), changes: [change(entry, id)] });
}

export const goalActions: Actions<LedgerActor> = {
  async payToward(page, data) {
    const { uuid, system } = page.subject;
    const key = `pay.${data.entry}`;
    await post(page, data, (entry, id) => {
      const amount = Number(page.state[key] ?? usualPayment(system.ledger, entry));
      return pay.on(uuid, {
        entry: id,
        instalment: foundry.utils.randomID(),
        amount,
        at: Date.now(),
        now: worldTime(),
      });
    });
    page.state[key] = undefined;
    page.redraw();
  },

  startTraining: (page, data) =>
    post(page, data, (_, entry) => train.on(page.subject.uuid, { entry, from: worldTime() })),

  abandonGoal: (page, data) =>
    post(page, data, (_, entry) => abandon.on(page.subject.uuid, { entry, at: Date.now() })),
};
