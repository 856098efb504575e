import template from "#templates/games/reincarnated/sheets/exalt/powers.hbs";
import { factLine, say } from "../../../documents/language.ts";
import { has, itemById, type GameActor } from "../../../documents/models.ts";
import { announce } from "../../../rolls/notice.ts";
import type { Tray } from "../../../rolls/roller.ts";
import { shortened } from "../../../ui/long-lists.ts";
import { enrich, paragraph } from "../../../ui/rich-text.ts";
import type { Actions, Page } from "../../../ui/view.ts";
import { release } from "../changes/essence.ts";
import { isExalt } from "../models/beings.ts";
import type { Exalt } from "../models/exalt.ts";
import { essenceOfBeing } from "../models/held-powers.ts";
import { PowerItem } from "../models/items.ts";
import { stateIn } from "../models/state.ts";
import { preview } from "../rolling/plans.ts";
import { poolsOf } from "../rolling/pools.ts";
import { powerButton } from "../rolling/power-buttons.ts";
import { chipOf, powersOf, priceText, type HeldPower } from "../rolling/powers.ts";
import { countermagicRolls, SPELL_CHIP } from "../rolling/sorcery.ts";
import { controlOf } from "../rules/effect-kinds.ts";
import { STRIFE_MOTES } from "../rules/motes.ts";
import { powerFacts, powerKind, powerNeeds } from "../words.ts";

/** A description is enriched only while its row is open, since that is slow. */
async function detailsOf(being: GameActor, { id, system }: HeldPower) {
  const item = itemById(being, id);
  if (!has(item, PowerItem))
    return { kind: say("EH.Reincarnated.Deed.castePower"), description: paragraph(system.description) };
  return {
    kind: factLine(powerKind(item.system), powerNeeds(item.system)),
    description: await enrich(system.description, item, item.isOwner),
  };
}

async function powerRow(page: Page<GameActor>, power: HeldPower, tray: Tray, essence: number) {
  const being = page.subject;
  const { id, name, img, system } = power;
  const { active, used } = stateIn(being.system);
  const isOpen = Boolean(page.state[`holding.${id}`]);
  const uuid = itemById(being, id)?.uuid;
  const control = controlOf(system);
  const facts = powerFacts(
    isExalt(being) ? system : { ...system, cost: { ...system.cost, motes: 0 } },
    essence,
  );
  return {
    ...{ id, uuid, name, img, isOpen, editing: page.editing },
    details: isOpen && (await detailsOf(being, power)),
    facts: factLine(!uuid && say("EH.Reincarnated.Deed.castePower"), facts),
    cost: priceText(being, power),
    where: (control === "defence" || control === "reroll") && say(`EH.Reincarnated.Use.Where.${control}`),
    button: powerButton(being, power),
    isActive: active[id],
    isUsed: used[id],
    mayReuse: isExalt(being) && system.oncePer !== "story",
    chip: control === "chip" && chipOf(power),
    isArmed: tray.on(chipOf(power)),
  };
}

function featsOf(exalt: Exalt, tray: Tray) {
  const { casteRow, heldMerits } = exalt.system;
  const isSorcerer = heldMerits.some(({ item }) => item.system.unlocks === "spell");
  const occult = isSorcerer && poolsOf(exalt).find(({ id }) => id === "occult");
  return {
    shape: occult && preview(exalt, "shape", occult, tray),
    spells: tray.chips.flatMap((chip) => (chip.id === SPELL_CHIP && "options" in chip ? chip : [])),
    counters: countermagicRolls(exalt),
    strife: say("EH.Reincarnated.Cost.motes", { amount: STRIFE_MOTES }),
    // A caste whose power has no effects is played from its words.
    castePower: !casteRow?.powers.length && casteRow?.power,
  };
}

/** For an Exalt or a foe. */
export async function renderPowers(page: Page<GameActor>, tray: Tray): Promise<string> {
  const being = page.subject;
  const essence = essenceOfBeing(being);
  const { rows, more } = shortened(page, "powers", powersOf(being), 2);
  return template({
    editing: page.editing,
    more,
    powers: await Promise.all(rows.map((power) => powerRow(page, power, tray, essence))),
    feats: isExalt(being) && essence > 0 && featsOf(being, tray),
  });
}

export const powerActions: Actions<GameActor> = {
  async releasePower({ subject }, { itemId }) {
    const power = powersOf(subject).find(({ id }) => id === itemId);
    if (!power) return;
    const { id, name, img } = power;
    await announce(subject, { title: name, img, changes: [release.on(subject.uuid, { id, name })] });
  },
};
