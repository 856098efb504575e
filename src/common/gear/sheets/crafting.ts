/** Making gear of a material, and setting hearthstones in it. */
import { inform, refusal, say } from "../../../documents/language.ts";
import { has, type GameActor, type GameItem, type ItemWith } from "../../../documents/models.ts";
import { revise } from "../../../documents/writes.ts";
import { makeChanges } from "../../../rolls/intents.ts";
import { confirm } from "../../../ui/dialogs.ts";
import { fillSocket, looseStones, reforge, remake, setStone, takeStone } from "../changes.ts";
import { partWith } from "../giving.ts";
import type { Artifact } from "../models/artifact.ts";
import { Hearthstone, Material } from "../models/gear.ts";
import { armourIn, artifactIn, emptySockets, weaponIn, type GearItem } from "../models/held.ts";
import { materialRefusal, type Material as Stuff, type Workpiece } from "../rules/materials.ts";

/** In a list of materials, the one that a thing already has. */
export const KEPT_MATERIAL = "kept";

function workpieceOf(item: GearItem): Workpiece {
  const weapon = weaponIn(item);
  if (weapon) return { form: "weapon", weight: weapon.weight, natural: weapon.tags.natural };
  const armour = armourIn(item);
  return { form: armour ? "armour" : "wonder", weight: armour?.weight ?? "light", natural: false };
}

/** Why a thing cannot be of a material, if it cannot. */
export function materialError(item: GearItem, material: Stuff & { name: string }) {
  const cause = material.name ? materialRefusal(material, workpieceOf(item)) : undefined;
  return cause && refusal(`EH.Gear.Refuses.${cause}`, { material: material.name, name: item.name });
}

/** Remakes a thing in a material, or in common stuff. */
export async function remakeIn(item: GearItem, material: ItemWith<Material> | undefined): Promise<void> {
  const data: Stuff & { description?: string } = (material?.system ?? new Material()).toObject();
  delete data.description;
  const stuff = { ...data, name: material?.name ?? "" };
  const misfit = materialError(item, stuff);
  if (misfit) throw misfit;
  const { id, name, actor } = item;
  const args = { id, name, material: JSON.stringify(stuff) };
  if (actor) await makeChanges(name, [reforge.on(actor.uuid, args)]);
  else await revise(item, (draft) => remake(draft, args.material));
  if (material) inform(say("EH.Gear.Reforged", { name, material: material.name }));
}

/** A stone goes from an actor's hands into a held artifact. One from the sidebar or a compendium is copied. */
async function setInSocket(item: GearItem, stone: ItemWith<Hearthstone>): Promise<void> {
  const { id, name, actor } = item;
  if (!emptySockets(item)) throw refusal("EH.Gear.Error.NoSocket", { name });
  const set = JSON.stringify({ ...stone.system.toObject(), name: stone.name, img: stone.img, on: false });
  const socket = foundry.utils.randomID();
  if (!actor) return revise(item, (draft) => fillSocket(draft, socket, set));
  const giver = stone.actor === actor || !(stone.pack || item.pack) ? stone.actor : null;
  await makeChanges(name, [
    setStone.on(actor.uuid, { id, name, socket, stone: set, stoneName: stone.name }),
    ...(giver ? [partWith.on(giver.uuid, { id: stone.id, name: stone.name })] : []),
  ]);
}

/** The stone goes to the artifact's bearer. With no bearer it has nowhere to go, so the user is asked. */
export async function takeOutStone(item: ItemWith<Artifact>, socket: string): Promise<void> {
  const { id, name, actor } = item;
  const stoneName = looseStones(item).get(socket)?.name;
  if (stoneName === undefined) return;
  if (actor) return makeChanges(name, [takeStone.on(actor.uuid, { id, name, socket, stoneName })]);
  const terms = { name: stoneName };
  if (await confirm(say("EH.Sheet.Remove", terms), say("EH.Sheet.DeleteWarning", terms)))
    await revise(item, (draft) => void delete (draft as Artifact).stones[socket]);
}

/** Asks before replacing an artifact's material, in case the drop was an accident. */
async function mayRemake(item: GearItem, material: string): Promise<boolean> {
  const old = artifactIn(item) && item.system.material.name;
  return !old || confirm(item.name, say("EH.Gear.RemakeWarning", { name: item.name, old, material }));
}

/** Works a dropped material or hearthstone into a thing. False if what was dropped is neither. */
export async function workInto(item: GearItem, dropped: GameItem | GameActor): Promise<boolean> {
  const part = dropped as GameItem;
  if (has(part, Material)) {
    if (await mayRemake(item, part.name)) await remakeIn(item, part);
  } else if (has(part, Hearthstone)) await setInSocket(item, part);
  else return false;
  return true;
}
