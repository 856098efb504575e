/** The party's experience side by side, by story and game night. */
import template from "#templates/common/ledger/party.hbs";
import { listed, say } from "../../../documents/language.ts";
import type { Page, View } from "../../../ui/view.ts";
import { openWindow } from "../../../ui/window.ts";
import { dayOf, DOWNTIMES, SECONDS_PER_DAY } from "../../calendar/rules/days.ts";
import { durationText } from "../../calendar/words.ts";
import { worldTime, type LedgerActor } from "../changes.ts";
import { debtOf, totalsOf } from "../rules/ledger.ts";
import { totalsByStory } from "../rules/stories.ts";
import { awardForm, chronicleActions, partyOf, submitAward } from "./awards.ts";

const SUMS = [
  ["earned", "EH.Ledger.Earned"],
  ["spent", "EH.Ledger.Spent"],
  ["balance", "EH.Ledger.Balance"],
  ["debt", "EH.Ledger.Debt"],
] as const;

const today = () => dayOf(worldTime());

const isAwarded = ({ state }: Page<unknown>, { id }: LedgerActor) => state[`to.${id}`] !== "";

const view: View<LedgerActor> = {
  render(page) {
    const party = partyOf(page.subject).filter((actor) => actor.visible);
    const ledgers = party.map(({ system }) => system.ledger);
    const totals = ledgers.map((ledger) => ({ ...totalsOf(ledger), debt: debtOf(ledger) }));
    return template({
      award: awardForm(page),
      party: party.map((actor) => ({
        id: actor.id,
        name: actor.name,
        img: actor.img,
        isAwarded: isAwarded(page, actor),
      })),
      stories: totalsByStory(ledgers).map(({ story, totals, running, nights }) => ({
        label: story || say("EH.Ledger.NoStory"),
        cells: totals.map((total, place) => ({ total, running: running[place] })),
        nights: nights.map(({ night, totals: cells, reasons }) => ({
          label: night ? say("EH.Ledger.NightOf", { night }) : say("EH.Ledger.Start"),
          reasons: listed(reasons),
          cells,
        })),
      })),
      sums: SUMS.map(([sum, label]) => ({ label: say(label), cells: totals.map((own) => own[sum]) })),
      day: today(),
      downtimes: game.user.isGM && DOWNTIMES.map((days) => ({ days, time: durationText(days) })),
    });
  },

  actions: {
    ...chronicleActions,
    awardXp: (page) =>
      submitAward(
        page,
        partyOf(page.subject).filter((actor) => isAwarded(page, actor)),
      ),
    passDays: async (_page, { days }) =>
      (await import("../../gm-screen/passage.ts")).passDowntime(Number(days)),
    // Only corrects the date. Unlike downtime, it posts no card.
    setDay: (_page, { value }) => game.time.advance((Number(value) - today()) * SECONDS_PER_DAY),
  },
};

export const openParty = (member: LedgerActor): Promise<void> =>
  openWindow({
    id: `party-${member.type}`,
    title: say("EH.Ledger.Party"),
    size: { width: 760, height: 620 },
    subject: member,
    view,
  });
