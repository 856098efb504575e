import template from "#templates/games/world/exalt/advances.hbs";
import { postPurchase } from "../../../common/buying/buy.ts";
import { say } from "../../../documents/language.ts";
import { catalogue } from "../../../documents/lookup.ts";
import { itemById } from "../../../documents/models.ts";
import { announce } from "../../../rolls/notice.ts";
import type { Actions, Page } from "../../../ui/view.ts";
import { bringsMove, playbookSlots, retire, unmark } from "../changes/advances.ts";
import { enlightenmentsOf, standingOf } from "../models/legend.ts";
import type { Exalt } from "../models/exalt.ts";
import { Enlightenment } from "../models/items.ts";
import { ADVANCES_BEFORE_ENLIGHTENMENT, violationOf, type Advance } from "../rules/advances.ts";
import { browseAdvances, openEnlightenment, takeOffer } from "./advance-windows.ts";

export async function renderAdvances({ subject: exalt, editing, editable }: Page<Exalt>): Promise<string> {
  const standing = standingOf(exalt);
  const line = (slot: string, label: string, listed?: Advance) => {
    const violation = violationOf(slot, standing, listed);
    const marked = standing.marked[slot];
    const note =
      (violation === "Ceiling" || violation === "NoTrait") && say(`EH.World.Advance.Lock.${violation}`);
    const brought = marked && !marked.isEnlightenment && itemById(exalt, marked.itemId)?.name;
    return { slot, label, isMarked: Boolean(marked), mayTake: !violation, note: brought || note };
  };
  const enlightenments = await catalogue("world-enlightenment", Enlightenment);
  return template({
    editing,
    editable,
    unspent: standing.unspent,
    advances: playbookSlots(exalt).map(({ slot, advance }) => line(slot, advance.label, advance)),
    enlightenments: enlightenments.map(({ uuid, name, system }) => ({
      uuid,
      ...line(system.slot, name),
      note: say(`EH.World.Retirement.${system.retirement}`),
    })),
    toEnlightenment: Math.max(0, ADVANCES_BEFORE_ENLIGHTENMENT - Object.keys(standing.marked).length),
    mayRetire: enlightenmentsOf(exalt).some(({ item }) => item.system.retirement !== "never"),
  });
}

export const advanceActions: Actions<Exalt> = {
  async takeAdvance(page, { slot, uuid }) {
    const exalt = page.subject;
    if (uuid) return openEnlightenment(exalt, uuid);
    const taken = playbookSlots(exalt).find((entry) => entry.slot === slot);
    if (!taken) return;
    await (bringsMove(taken.advance)
      ? browseAdvances(page, taken.advance.label)
      : takeOffer(page, taken.slot));
  },

  browseAdvances: (page) => browseAdvances(page),

  unmarkAdvance: ({ subject: exalt }, { slot, label }) =>
    postPurchase(exalt, {
      title: say("EH.World.Advance.Title"),
      img: exalt.img,
      change: unmark.on(exalt.uuid, { slot, label, playbook: exalt.system.playbook?.id }),
    }),

  retire({ subject: exalt }, { value }) {
    const changes = [retire.on(exalt.uuid, { isRetired: Boolean(value) })];
    return announce(exalt, {
      title: say(value ? "EH.World.Advance.Retire" : "EH.World.Advance.Return"),
      img: exalt.img,
      changes,
    });
  },
};
