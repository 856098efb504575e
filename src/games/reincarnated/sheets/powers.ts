import template from "#templates/games/reincarnated/sheets/exalt/powers.hbs";
import { factLine } from "../../../common/holder/amounts.ts";
import { rowOf } from "../../../common/holder/rows.ts";
import { say } from "../../../documents/language.ts";
import { itemById } from "../../../documents/models.ts";
import { announce } from "../../../rolls/notice.ts";
import type { Tray } from "../../../rolls/roller.ts";
import type { Actions, Page } from "../../../ui/view.ts";
import { release } from "../changes/essence.ts";
import type { Exalt } from "../models/exalt.ts";
import { preview } from "../rolling/plans.ts";
import { poolsOf } from "../rolling/pools.ts";
import {
  chipOf,
  helpsRolls,
  isInstant,
  motesFor,
  powersOf,
  strengthOf,
  type HeldPower,
} from "../rolling/powers.ts";
import { countermagicRolls, SPELL_CHIP } from "../rolling/sorcery.ts";
import { STRIFE_MOTES } from "../rules/motes.ts";
import { DEFENCES } from "../rules/statics.ts";
import { costText, powerFacts, powerKind, powerNeeds } from "../words.ts";

async function powerRow(page: Page<Exalt>, power: HeldPower, tray: Tray) {
  const exalt = page.subject;
  const { id, system } = power;
  const isChip = isInstant(power) && helpsRolls(power);
  return {
    ...(await rowOf(page, power)),
    facts: powerFacts(system),
    kind: factLine(powerKind(system), powerNeeds(system)),
    cost: costText({ ...system.cost, motes: motesFor(exalt, power) }),
    isDefence: isInstant(power) && DEFENCES.some((defence) => strengthOf(power, defence, exalt)),
    isPermanent: system.activation === "permanent",
    isActive: exalt.system.active[id],
    isUsed: exalt.system.used[id],
    chip: isChip && chipOf(power),
    isArmed: tray.on(chipOf(power)),
  };
}

export async function renderPowers(page: Page<Exalt>, tray: Tray): Promise<string> {
  const exalt = page.subject;
  const { essence, casteRow, heldMerits } = exalt.system;
  const isSorcerer = heldMerits.some(({ item }) => item.system.unlocks === "spell");
  const occult = isSorcerer && poolsOf(exalt).find(({ id }) => id === "occult");
  return template({
    editing: page.editing,
    powers: await Promise.all(powersOf(exalt).map((power) => powerRow(page, power, tray))),
    shape: occult && preview(exalt, "shape", occult, tray),
    spells: tray.chips.flatMap((chip) => (chip.id === SPELL_CHIP && "options" in chip ? chip : [])),
    counters: countermagicRolls(exalt),
    strife: essence > 0 && say("EH.Reincarnated.Cost.motes", { amount: STRIFE_MOTES }),
    castePower: casteRow?.power,
  });
}

export const powerActions: Actions<Exalt> = {
  async releasePower({ subject }, { itemId }) {
    const power = itemById(subject, itemId);
    if (!power) return;
    const { id, name, img } = power;
    await announce(subject, { title: name, img, changes: [release.on(subject.uuid, { id, name })] });
  },
};
