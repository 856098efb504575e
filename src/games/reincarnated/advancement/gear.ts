/** Arms and armour, on the sheet and in the builder. */
import template from "#templates/games/reincarnated/advancement/gear.hbs";
import { lostInConversion } from "../../../common/gear/giving.ts";
import { isGear } from "../../../common/gear/models/held.ts";
import { inform, say } from "../../../documents/language.ts";
import { catalogue, findItem } from "../../../documents/lookup.ts";
import { itemById, itemsOf, type GameItem } from "../../../documents/models.ts";
import { addItems, removeItems } from "../../../documents/writes.ts";
import { makeChanges } from "../../../rolls/intents.ts";
import { optionsOf } from "../../../ui/context.ts";
import { shortened } from "../../../ui/long-lists.ts";
import type { Actions, Page } from "../../../ui/view.ts";
import { equip, gearFrom, isArmour, suitsOf, takeGear } from "../changes/items.ts";
import { characterOf } from "../models/character.ts";
import type { Exalt } from "../models/exalt.ts";
import { GearItem } from "../models/items.ts";
import { ATTRIBUTES, GEAR_BONUSES } from "../rules/constants.ts";
import { ARMOR_CLASSES } from "../rules/statics.ts";
import { allows } from "../rules/weapons.ts";
import { gearFacts, gearLine } from "../words.ts";

/** For `games/reincarnated/advancement/gear-fields`. */
export const gearFields = (gear: GearItem) => ({
  ...gear.toObject(),
  isWeapon: gear.form === "weapon",
  isClassed: gear.form !== "other",
  weights: optionsOf(
    ARMOR_CLASSES,
    gear.form === "armour" ? "EH.Reincarnated.ArmourClass" : "EH.Reincarnated.WeaponClass",
  ),
  attributes: optionsOf(ATTRIBUTES, "EH.Reincarnated.Trait"),
  bonuses: optionsOf(GEAR_BONUSES, "EH.Reincarnated.Bonus"),
});

export async function renderGear(page: Page<Exalt>, editing: boolean): Promise<string> {
  const exalt = page.subject;
  // A piece that was just added is the last, and must be there to edit.
  const held = itemsOf(exalt, GearItem);
  const { rows, more } = editing ? { rows: held, more: undefined } : shortened(page, "gear", held, 1 / 3);
  const { weapons, traits } = characterOf(exalt);
  const misfits = new Set(weapons.filter((weapon) => !allows(weapon)).map(({ id }) => id));
  const offered = editing ? await catalogue("reincarnated-gear", GearItem) : [];
  const place = ({ form, isRanged, weight }: GearItem) =>
    (form === "armour" ? 2 : Number(isRanged)) * ARMOR_CLASSES.length + ARMOR_CLASSES.indexOf(weight);
  return template({
    editing,
    offers: offered
      .filter(({ system }) => system.form !== "other" && !system.bonus)
      .sort((a, b) => place(a.system) - place(b.system))
      .map(({ uuid, name, system }) => ({ uuid, name, line: gearLine(system) })),
    listId: `specialties-${exalt.id}`,
    specialties: traits.filter(({ id }) => id.endsWith("Combat")).flatMap((trait) => trait.specialties),
    more,
    gear: rows.map(({ id, uuid, name, img, system }) => ({
      id,
      uuid,
      name,
      img,
      isEquipped: system.isEquipped,
      ...(editing && gearFields(system)),
      facts: gearFacts(system),
      fault: misfits.has(id) && say("EH.Reincarnated.Rule.weapon-attribute", { name }),
    })),
  });
}

/** Before a character is finished, new armour replaces the old. Afterwards the old suit is kept, unworn. */
export async function addGear(exalt: Exalt, item: GameItem): Promise<void> {
  const { uuid, name } = item;
  if (isGear(item)) inform(lostInConversion(item).join(" "));
  if (exalt.system.isBuilt)
    return makeChanges(name, [takeGear.on(exalt.uuid, { uuid, name, isArmour: isArmour(item) })]);
  const replaced = isArmour(item) ? suitsOf(exalt).map(({ id }) => id) : [];
  await addItems(exalt, [gearFrom(item)]);
  await removeItems(exalt, replaced);
}

export const gearActions: Actions<Exalt> = {
  async takeGear({ subject }, { uuid }) {
    const item = await findItem(uuid);
    if (item) await addGear(subject, item);
  },

  async equip({ subject }, { itemId, value }) {
    const item = itemById(subject, itemId);
    if (!item) return;
    const { id, name } = item;
    await makeChanges(name, [equip.on(subject.uuid, { id, name, isEquipped: Boolean(value) })]);
  },
};
