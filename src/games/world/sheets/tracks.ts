import template from "#templates/games/world/exalt/tracks.hbs";
import { requireChoice, requireInteger } from "../../../dice/limits.ts";
import { say, signed } from "../../../documents/language.ts";
import { revise } from "../../../documents/writes.ts";
import { announce } from "../../../rolls/notice.ts";
import { post } from "../../../rolls/post.ts";
import type { Actions, Page } from "../../../ui/view.ts";
import { curse, endDeferral, lastChoices } from "../changes/harm.ts";
import { curseOf, standingOf } from "../models/legend.ts";
import type { Exalt } from "../models/exalt.ts";
import { harmPlan } from "../rolling/npc-roller.ts";
import type { Stakes } from "../rolling/stakes.ts";
import { STATS } from "../rules/stats.ts";
import { statName } from "../words.ts";

export function renderTracks({ subject: exalt, editing }: Page<Exalt>, stakes: Stakes): string {
  const { currentStats, harm, capacity, deferredHarm, isCursed, isNightEnding } = exalt.system;
  // An edit shows the stat with its advances, but without what Active Effects add.
  const { stats } = standingOf(exalt);
  return template({
    editing,
    harm,
    capacity,
    deferredHarm,
    isCursed,
    isNightEnding,
    stats: STATS.map((id) => ({
      id,
      label: statName(id),
      stored: stats[id],
      shown: signed(currentStats[id]),
      odds: stakes.ofRoll(id).odds,
    })),
    curse: curseOf(exalt),
    lastChoices: lastChoices(exalt),
  });
}

export const trackActions: Actions<Exalt> = {
  /** The typed number includes advances, so they are subtracted before the base stat is stored. */
  setStat({ subject: exalt }, data) {
    const stat = requireChoice("stat", data.stat, STATS);
    const wanted = requireInteger(statName(stat), Number(data.value));
    return revise(exalt, (draft) => {
      draft.stats[stat] += wanted - standingOf(exalt, draft).stats[stat];
    });
  },

  takeHarm: ({ subject: exalt }) => post(exalt, { ...harmPlan(1, false), targets: [exalt.uuid] }),

  endDeferral: ({ subject: exalt }) =>
    announce(exalt, {
      title: say("EH.World.Harm.Label"),
      img: exalt.img,
      changes: [endDeferral.on(exalt.uuid, { amount: exalt.system.deferredHarm })],
    }),

  setCurse({ subject: exalt }, { value }) {
    const changes = [curse.on(exalt.uuid, { isRunning: Boolean(value) })];
    return announce(exalt, { title: say("EH.World.Curse.Label"), img: exalt.img, changes });
  },

  openNight: async ({ subject }) => (await import("./night.ts")).openNight(subject),
};
