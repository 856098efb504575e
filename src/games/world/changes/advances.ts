import { listed, refusal, say, signed } from "../../../documents/language.ts";
import { findItem, nameOf } from "../../../documents/lookup.ts";
import { has } from "../../../documents/models.ts";
import { copyOf } from "../../../documents/writes.ts";
import { changeKind } from "../../../rolls/change.ts";
import { isExalt } from "../models/beings.ts";
import { standingOf } from "../models/legend.ts";
import type { Exalt, ExaltData } from "../models/exalt.ts";
import { Enlightenment, Move } from "../models/items.ts";
import { violationOf, type Advance } from "../rules/advances.ts";

export const playbookSlots = (exalt: Exalt) =>
  exalt.system.playbook?.system.advances.map((advance, index) => ({ slot: `playbook-${index}`, advance })) ??
  [];

export const bringsMove = ({ kind }: Advance): boolean => kind === "ownMove" || kind === "otherMove";

/** Refuses a change made for another playbook, whose slots hold other advances. Older cards name none, and pass. */
function requirePlaybook(exalt: Exalt, id: string): void {
  if (id && exalt.system.playbook?.id !== id)
    throw refusal("EH.World.Error.OtherPlaybook", { name: nameOf(exalt) });
}

/** With the GM's leave, only a slot that is already marked is refused. */
function spend(draft: ExaltData, exalt: Exalt, slot: string, hasLeave: boolean, advance?: Advance): void {
  const violation = violationOf(slot, standingOf(exalt, draft), advance);
  if (violation && (!hasLeave || violation === "Marked")) throw refusal(`EH.World.Advance.Lock.${violation}`);
  draft.unspentAdvances = Math.max(0, draft.unspentAdvances - 1);
}

export const advance = changeKind({
  id: "world.advance",
  recap: { topic: "purchases" },
  args: { slot: "", label: "", move: "", playbook: "", hasLeave: false },
  accepts: isExalt,
  describe: ({ label }) => say("EH.World.Change.Advance", { label }),
  async grants({ move: uuid }, exalt: Exalt) {
    if (!uuid) return [];
    const move = await findItem(uuid);
    if (!has(move, Move)) throw refusal("EH.World.Error.MoveMissing");
    if (exalt.system.moves.some(({ system }) => system.key === move.system.key)) {
      throw refusal("EH.World.Error.MoveKnown", { name: exalt.name, move: move.name });
    }
    return [copyOf(move)];
  },
  apply(draft: ExaltData, { slot, playbook, hasLeave }, exalt: Exalt, [itemId = ""]) {
    requirePlaybook(exalt, playbook);
    const taken = playbookSlots(exalt).find((entry) => entry.slot === slot)?.advance;
    if (!taken || bringsMove(taken) !== Boolean(itemId)) throw refusal("EH.World.Error.MoveMissing");
    spend(draft, exalt, slot, hasLeave, taken);
    draft.advances[slot] = { ...taken, isEnlightenment: false, itemId, answers: [] };
    if (taken.kind === "change") draft.answers[taken.trait] = [];
  },
});

export const enlighten = changeKind({
  id: "world.enlighten",
  recap: { topic: "purchases" },
  args: { slot: "", label: "", uuid: "", answers: [], retires: false, hasLeave: false },
  accepts: isExalt,
  describe: ({ label, retires }) =>
    listed([say("EH.World.Change.Advance", { label }), ...(retires ? [say("EH.World.Change.Retire")] : [])]),
  async grants({ uuid }) {
    const item = await findItem(uuid);
    if (!has(item, Enlightenment)) throw refusal("EH.World.Error.MoveMissing");
    return [copyOf(item)];
  },
  apply(draft: ExaltData, { slot, label, answers, retires, hasLeave }, exalt: Exalt, [itemId = ""]) {
    spend(draft, exalt, slot, hasLeave);
    const plain = { kind: "boon", stat: "wrathful", trait: "", amount: 0, prompt: "" } as const;
    draft.advances[slot] = { ...plain, label, isEnlightenment: true, itemId, answers };
    draft.isRetired ||= retires;
  },
});

/** Advances that the GM gives or takes away, beyond those that a broken Limit earns. */
export const earn = changeKind({
  id: "world.earn",
  args: { amount: 1 },
  accepts: isExalt,
  describe: ({ amount }) => say("EH.World.Advance.Earns", { amount: signed(amount) }),
  apply: (draft: ExaltData, { amount }) => void (draft.unspentAdvances += amount),
});

export const retire = changeKind({
  id: "world.retire",
  recap: { topic: "purchases" },
  args: { isRetired: true },
  accepts: isExalt,
  describe: ({ isRetired }) => say(isRetired ? "EH.World.Change.Retire" : "EH.World.Change.Return"),
  apply(draft: ExaltData, { isRetired }) {
    draft.isRetired = isRetired;
    if (!isRetired) draft.isDead = false;
  },
});

/** Takes an advance back. It is needed when the advance's card, which has the Undo button, has been deleted. */
export const unmark = changeKind({
  id: "world.unmark",
  args: { slot: "", label: "", playbook: "" },
  accepts: isExalt,
  describe: ({ label }) => say("EH.World.Change.Unmark", { label }),
  revokes: ({ slot }, exalt: Exalt) => [exalt.system.advances[slot]?.itemId ?? ""],
  apply(draft: ExaltData, { slot, playbook }, exalt: Exalt) {
    requirePlaybook(exalt, playbook);
    if (!Object.hasOwn(draft.advances, slot)) throw refusal("EH.World.Error.NotMarked");
    delete draft.advances[slot];
    delete draft.answers[slot];
    draft.unspentAdvances += 1;
  },
});
