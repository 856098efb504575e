/** Taking and equipping gear, and taking another Exaltation. */
import {
  armourIn,
  artifactIn,
  isGear,
  weaponIn,
  type GearItem as SharedGear,
} from "../../../common/gear/models/held.ts";
import { factLine, refusal, say } from "../../../documents/language.ts";
import { findItem } from "../../../documents/lookup.ts";
import { has, itemById, itemsOf, type GameItem } from "../../../documents/models.ts";
import { copyOf, type ItemData } from "../../../documents/writes.ts";
import { changeKind } from "../../../rolls/change.ts";
import { isExalt } from "../models/beings.ts";
import type { Exalt, ExaltData } from "../models/exalt.ts";
import { ExaltationItem, GearItem } from "../models/items.ts";

export async function requireItem({ uuid, name }: { uuid: string; name: string }): Promise<GameItem> {
  const item = await findItem(uuid);
  if (!item) throw refusal("EH.Reincarnated.Error.Gone", { name });
  return item;
}

/** A weapon, armour or artifact of the shared packs as this game plays it: a class, and for an artifact one bonus. */
function converted(item: SharedGear): ItemData {
  const [weapon, armour] = [weaponIn(item), armourIn(item)];
  const weight = (weapon ?? armour)?.weight ?? "none";
  const bonus = weapon ? (weapon.tags.piercing ? "piercing" : "damage") : armour ? "soak" : "";
  // A held item may be on its way out, so the link goes to where it came from.
  const source = item.actor ? item._stats.compendiumSource : item.uuid;
  return {
    type: "reincarnated-gear",
    name: item.name,
    img: item.img,
    system: {
      description: item.system.description + (source ? `<p>@UUID[${source}]</p>` : ""),
      form: weapon ? "weapon" : armour ? "armour" : "other",
      weight: weapon?.tags.natural ? "none" : weight,
      attribute: weight === "light" || (weapon?.ranged && weight !== "heavy") ? "dexterity" : "strength",
      isRanged: weapon?.ranged ?? false,
      bonus: artifactIn(item) ? bonus : "",
    },
  };
}

export const gearFrom = (item: GameItem): ItemData => (isGear(item) ? converted(item) : copyOf(item));

export const isArmour = (item: GameItem | undefined): boolean =>
  item && isGear(item)
    ? !weaponIn(item) && Boolean(armourIn(item))
    : has(item, GearItem) && item.system.form === "armour";

/** What an Exalt gets when it is given gear. Armour arrives unworn, as the Exalt may already wear a suit. */
export function asGift(item: GameItem): ItemData {
  if (!isGear(item) && !has(item, GearItem))
    throw refusal("EH.Reincarnated.Error.NoUse", { name: item.name });
  const data = gearFrom(item);
  return { ...data, system: { ...data.system, isEquipped: !isArmour(item) } };
}

export const suitsOf = (exalt: Exalt) => itemsOf(exalt, GearItem).filter(isArmour);

/** Nobody wears two suits. */
function takeOffArmour(draftOf: (itemId: string) => object, exalt: Exalt): void {
  for (const { id } of suitsOf(exalt)) Object.assign(draftOf(id), { isEquipped: false });
}

export const takeGear = changeKind({
  id: "reincarnated.takeGear",
  args: { uuid: "", name: "", isArmour: false },
  accepts: isExalt,
  describe: ({ name, isArmour }) =>
    say(isArmour ? "EH.Reincarnated.Change.Wear" : "EH.Reincarnated.Change.Take", { name }),
  grants: async (args) => [gearFrom(await requireItem(args))],
  editItems(draftOf, { isArmour }, exalt: Exalt) {
    if (isArmour) takeOffArmour(draftOf, exalt);
  },
});

export const equip = changeKind({
  id: "reincarnated.equip",
  args: { id: "", name: "", isEquipped: true },
  accepts: isExalt,
  describe({ id, name, isEquipped }, exalt: Exalt) {
    if (!isEquipped) return say("EH.Reincarnated.Change.Stow", { name });
    return say(
      isArmour(itemById(exalt, id)) ? "EH.Reincarnated.Change.Wear" : "EH.Reincarnated.Change.Ready",
      { name },
    );
  },
  editItems(draftOf, { id, isEquipped }, exalt: Exalt) {
    if (isEquipped && isArmour(itemById(exalt, id))) takeOffArmour(draftOf, exalt);
    Object.assign(draftOf(id), { isEquipped });
  },
});

export const changeExaltation = changeKind({
  id: "reincarnated.changeExaltation",
  args: { uuid: "", name: "" },
  accepts: isExalt,
  describe: ({ name }, _exalt, edits = []) =>
    factLine(
      say("EH.Reincarnated.Change.Exalt", { name }),
      edits.some(({ path }) => path === "caste") && say("EH.Reincarnated.Change.NoCaste"),
    ),
  grants: async (args) => [copyOf(await requireItem(args))],
  revokes: (_args, exalt: Exalt) => itemsOf(exalt, ExaltationItem).map(({ id }) => id),
  apply: (draft: ExaltData) => void (draft.caste = ""),
});

export default [takeGear, equip, changeExaltation];
