/** What play does to the gear that an actor holds. `id` is the item's, and `name` its name at the time. */
import { refusal, say } from "../../documents/language.ts";
import { nameOf } from "../../documents/lookup.ts";
import { has, itemById, type GameActor, type GameItem } from "../../documents/models.ts";
import type { ItemData } from "../../documents/writes.ts";
import { oneOfArg } from "../../rolls/args.ts";
import { changeKind } from "../../rolls/change.ts";
import { isHolder } from "../holder/models/state.ts";
import { Artifact } from "./models/artifact.ts";
import { BONDS } from "./rules/attunement.ts";

type GearData = ReturnType<Artifact["toObject"]>;
type Stone = GearData["stones"][string];

export function requireItem(actor: GameActor, id: string): GameItem {
  const item = itemById(actor, id);
  if (!item) throw refusal("EH.Error.ItemGone", { name: nameOf(actor) });
  return item;
}

export const attune = changeKind({
  id: "holdings.attune",
  args: { id: "", name: "", bond: oneOfArg(BONDS, "attuned") },
  accepts: isHolder,
  describe: ({ name, bond }) => say(`EH.Gear.Change.Bond.${bond}`, { name }),
  editItems(draftOf, { id, bond }) {
    (draftOf(id) as GearData).bond = bond;
  },
});

export const equip = changeKind({
  id: "holdings.equip",
  args: { id: "", name: "", equipped: true },
  accepts: isHolder,
  describe: ({ name, equipped }) => say(equipped ? "EH.Gear.Change.Equip" : "EH.Gear.Change.Stow", { name }),
  editItems: (draftOf, { id, equipped }) => void ((draftOf(id) as GearData).equipped = equipped),
});

/** `power` is the id of one of the artifact's powers or hearthstones. */
export const switchPower = changeKind({
  id: "holdings.switchPower",
  args: { id: "", power: "", isStone: false, name: "", on: true },
  accepts: isHolder,
  describe: ({ name, on }) => say(on ? "EH.Gear.Change.SwitchOn" : "EH.Gear.Change.SwitchOff", { name }),
  editItems(draftOf, { id, power, isStone, name, on }) {
    const { powers = {}, stones = {} } = draftOf(id) as Partial<GearData>;
    const switched = (isStone ? stones : powers)[power];
    if (!switched) throw refusal("EH.Gear.Error.PartGone", { name });
    switched.on = on;
  },
});

/** `charm` is the id of one of the artifact's Charms. The bearer's game judges its minimums. */
export const learnCharm = changeKind({
  id: "holdings.learnCharm",
  args: { id: "", charm: "", name: "", learned: true },
  accepts: isHolder,
  describe: ({ name, learned }) => say(learned ? "EH.Gear.Change.Learn" : "EH.Gear.Change.Unlearn", { name }),
  editItems(draftOf, { id, charm, name, learned }) {
    const held = (draftOf(id) as Partial<GearData>).charms?.[charm];
    if (!held) throw refusal("EH.Gear.Error.PartGone", { name });
    held.learned = learned;
  },
});

/** Gives an item a new material, as JSON. That ends any attunement. */
export function remake(draft: object, material: string): void {
  Object.assign(draft, { material: JSON.parse(material) as unknown, bond: "none" });
}

export const reforge = changeKind({
  id: "holdings.reforge",
  args: { id: "", name: "", material: "{}" },
  accepts: isHolder,
  describe: ({ name }) => say("EH.Gear.Change.Reforge", { name }),
  editItems: (draftOf, { id, material }) => remake(draftOf(id), material),
});

/** `stone` is JSON. */
export function fillSocket(draft: object, socket: string, stone: string): void {
  (draft as GearData).stones[socket] = JSON.parse(stone) as Stone;
}

export const setStone = changeKind({
  id: "holdings.setStone",
  args: { id: "", name: "", socket: "", stone: "{}", stoneName: "" },
  accepts: isHolder,
  describe: ({ name, stoneName }) => say("EH.Gear.Change.SetStone", { name, stone: stoneName }),
  editItems: (draftOf, { id, socket, stone }) => fillSocket(draftOf(id), socket, stone),
});

/** The hearthstones set in an item, each as an item of its own, by socket. */
export function looseStones(item: GameItem): Map<string, ItemData> {
  const stones = has(item, Artifact) ? (item.system as Artifact).toObject().stones : {};
  return new Map(
    Object.entries(stones).map(([socket, { name, img, description, rating, aspect, mode, effects }]) => [
      socket,
      {
        type: "hearthstone",
        name,
        system: { description, rating, aspect, mode, effects },
        ...(img && { img }),
      },
    ]),
  );
}

export const takeStone = changeKind({
  id: "holdings.takeStone",
  args: { id: "", name: "", socket: "", stoneName: "" },
  accepts: isHolder,
  describe: ({ name, stoneName }) => say("EH.Gear.Change.TakeStone", { name, stone: stoneName }),
  grants({ id, socket, stoneName }, actor) {
    const stone = looseStones(requireItem(actor, id)).get(socket);
    if (!stone) throw refusal("EH.Gear.Error.PartGone", { name: stoneName });
    return [stone];
  },
  editItems: (draftOf, { id, socket }) => void delete (draftOf(id) as GearData).stones[socket],
});
