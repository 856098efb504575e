/** The Storyteller's awards during play, to the whole party at once. */
import template from "#templates/games/reincarnated/advancement/awards.hbs";
import { award, chronicle } from "../../../common/ledger/changes.ts";
import { refusal, say } from "../../../documents/language.ts";
import { playersActors } from "../../../documents/lookup.ts";
import { iconPath } from "../../../documents/system-id.ts";
import { announce } from "../../../rolls/notice.ts";
import type { Page, View } from "../../../ui/view.ts";
import { openWindow } from "../../../ui/window.ts";
import { reward } from "../changes/purchases.ts";
import { isExalt } from "../models/beings.ts";
import type { Exalt } from "../models/exalt.ts";
import { MOMENT_XP, SOURCE_WORTH } from "../rules/advancement.ts";

interface Gift {
  xp?: number;
  resources?: number;
  keystones?: number;
}

const party = (): Exalt[] => playersActors().filter(isExalt);

const isIncluded = ({ state }: Page<unknown>, { id }: Exalt) => !state[`without-${id}`];

async function give(exalts: Exalt[], reason: string, { xp = 0, resources = 0, keystones = 0 }: Gift) {
  if (!exalts.length) throw refusal("EH.Ledger.Nobody");
  const terms = { entry: foundry.utils.randomID(), amount: xp, reason, at: Date.now(), ...chronicle() };
  await announce(undefined, {
    title: reason,
    img: iconPath("laurels"),
    changes: exalts.flatMap(({ uuid }) => [
      ...(xp ? [award.on(uuid, terms)] : []),
      ...(resources || keystones ? [reward.on(uuid, { resources, keystones })] : []),
    ]),
  });
}

const giveAll = (page: Page<unknown>, reason: string, gift: Gift) =>
  give(
    party().filter((exalt) => isIncluded(page, exalt)),
    reason,
    gift,
  );

/** The XP and Resources that a character lacks beside whoever has most XP. Undefined if it lacks no XP. */
function catchUpFor({ system }: Exalt): Gift | undefined {
  const [leader] = party().toSorted((a, b) => b.system.totalXp - a.system.totalXp);
  if (!leader || leader.system.totalXp <= system.totalXp) return undefined;
  return {
    xp: leader.system.totalXp - system.totalXp,
    resources: Math.max(0, leader.system.resourcesEarned - system.resourcesEarned),
  };
}

const sumOfSources = ({ state }: Page<unknown>): number =>
  Object.keys(SOURCE_WORTH).reduce((sum, source) => sum + Number(state[source] ?? 0), 0);

const view: View<undefined> = {
  render: (page) =>
    template({
      momentXp: MOMENT_XP,
      moment: page.state.moment,
      sum: sumOfSources(page),
      party: party().map((exalt) => {
        const { essence, totalXp, resources, keystones } = exalt.system;
        const { id, name } = exalt;
        return {
          id,
          name,
          essence,
          totalXp,
          resources,
          keystones,
          isIncluded: isIncluded(page, exalt),
          lag: catchUpFor(exalt),
        };
      }),
      sources: Object.entries(SOURCE_WORTH).map(([id, worths]) => ({
        id,
        label: say(`EH.Reincarnated.Award.Source.${id}`),
        value: page.state[id],
        options: worths.map((worth) => ({
          id: `${worth}`,
          label: `${say(`EH.Reincarnated.Worth.${id}${worth}`)} (${worth})`,
        })),
      })),
    }),

  actions: {
    include: ({ state }, { exalt, value }) => void (state[`without-${exalt}`] = value ? "" : "on"),
    sources: (page) =>
      giveAll(page, say("EH.Reincarnated.Merit.ResourcesLabel"), { resources: sumOfSources(page) }),
    keystone: (page) => giveAll(page, say("EH.Reincarnated.Merit.KeystonesLabel"), { keystones: 1 }),

    async moment(page) {
      await giveAll(page, page.state.moment?.trim() || say("EH.Reincarnated.Award.Moment"), {
        xp: MOMENT_XP,
      });
      page.state.moment = "";
      page.redraw();
    },

    async level(_page, data) {
      const exalt = party().find(({ id }) => id === data.exalt);
      const lag = exalt && catchUpFor(exalt);
      if (lag) await give([exalt], say("EH.Reincarnated.Award.Level"), lag);
    },
  },
};

export const openAwards = () =>
  openWindow({
    id: "reincarnated-awards",
    title: say("EH.Reincarnated.Award.Title"),
    size: { width: 640, height: "auto" },
    subject: undefined,
    view,
  });
