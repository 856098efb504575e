/** Chooses how long downtime lasts, and shows what it will do. */
import template from "#templates/common/gm-screen/downtime.hbs";
import { say } from "../../documents/language.ts";
import { nameOf } from "../../documents/lookup.ts";
import { subjectOf } from "../../rolls/rights.ts";
import { rehearse } from "../../rolls/rehearse.ts";
import type { Page, View } from "../../ui/view.ts";
import { openWindow } from "../../ui/window.ts";
import { DAYS_PER_WEEK, DOWNTIMES } from "../calendar/rules/days.ts";
import { durationText } from "../calendar/words.ts";
import { downtimeChanges, LONGEST_DOWNTIME, passDowntime } from "./passage.ts";

const daysOn = ({ state }: Page<null>): number => Number(state.days ?? DAYS_PER_WEEK);

async function resultsOf(days: number) {
  const byActor = Map.groupBy(await downtimeChanges(days), subjectOf);
  const results = [];
  for (const [actor, changes] of byActor) {
    if (!actor) continue;
    const { edits } = await rehearse(actor, changes);
    results.push({
      name: nameOf(actor),
      img: actor.img,
      lines: changes.map(({ kind, args }) => kind.describe(args, actor, edits)),
    });
  }
  return results;
}

const view: View<null> = {
  async render(page) {
    const days = daysOn(page);
    return template({
      days,
      most: LONGEST_DOWNTIME,
      time: durationText(days),
      lengths: DOWNTIMES.map((each) => ({ days: each, label: durationText(each), isChosen: each === days })),
      results: await resultsOf(days),
    });
  },

  actions: {
    async pass(page) {
      // A double click must not pass the time twice.
      if (page.state.isPassing) return;
      page.state.isPassing = "yes";
      await passDowntime(daysOn(page)).finally(() => (page.state.isPassing = ""));
      page.close();
    },
  },
};

export const openDowntime = (): Promise<void> =>
  openWindow({
    id: "downtime",
    title: say("EH.Downtime.Title"),
    size: { width: 560, height: 500 },
    subject: null,
    view,
  });
