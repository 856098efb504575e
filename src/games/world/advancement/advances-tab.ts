import template from "#templates/games/world/exalt/advances.hbs";
import { say } from "../../../documents/language.ts";
import { catalogue } from "../../../documents/lookup.ts";
import { itemById } from "../../../documents/models.ts";
import { announce } from "../../../rolls/notice.ts";
import type { Actions, Page } from "../../../ui/view.ts";
import { advance, bringsMove, playbookSlots, retire, unmark } from "../changes/advances.ts";
import { enlightenmentsOf, standingOf } from "../models/legend.ts";
import type { Exalt } from "../models/exalt.ts";
import { Enlightenment } from "../models/items.ts";
import { ADVANCES_BEFORE_ENLIGHTENMENT, violationOf, type Advance } from "../rules/advances.ts";
import { announceAdvance, openEnlightenment, openMoveChoice } from "./advance-windows.ts";

export async function renderAdvances({ subject: exalt, editing }: Page<Exalt>): Promise<string> {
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
    if (bringsMove(taken.advance)) return openMoveChoice(page, taken.slot, taken.advance);
    await announceAdvance(
      page,
      advance.on(exalt.uuid, { slot, label: taken.advance.label, playbook: exalt.system.playbook?.id }),
    );
  },

  unmarkAdvance: ({ subject: exalt }, { slot, label }) =>
    announce(exalt, {
      title: say("EH.World.Advance.Title"),
      img: exalt.img,
      changes: [unmark.on(exalt.uuid, { slot, label, playbook: exalt.system.playbook?.id })],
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
