/** Gear changing hands. The two halves are costs of one card, so they are applied and undone together. */
import { listed, refusal, say } from "../../documents/language.ts";
import { findActor, nameOf } from "../../documents/lookup.ts";
import type { GameActor, GameItem } from "../../documents/models.ts";
import { copyOf, type ItemData } from "../../documents/writes.ts";
import { changeKind } from "../../rolls/change.ts";
import { announce } from "../../rolls/notice.ts";
import { owns } from "../../rolls/rights.ts";
import { confirm } from "../../ui/dialogs.ts";
import { sheetTypes } from "../../ui/sheet-content.ts";
import { isHolder } from "../holder/models/state.ts";
import { looseStones, requireItem } from "./changes.ts";
import { armourOf } from "./models/carried.ts";
import { armourIn, artifactIn, isGear, type GearItem } from "./models/held.ts";

/** Attunement and switches belong to the last bearer, and nobody wears two suits of armour. */
export function copyFor(actor: GameActor, item: GearItem): ItemData {
  const copy = structuredClone(copyOf(item));
  const system = copy.system as GearItem["system"] & { powers?: object; stones?: object };
  system.bond = "none";
  system.equipped = !(armourIn(item) && armourOf(actor));
  for (const power of Object.values({ ...system.powers, ...system.stones }) as { on: boolean }[])
    power.on = false;
  return copy;
}

/** What the receiver gets, or a refusal if its game has no use for the item. */
async function receivedBy(actor: GameActor, item: GameItem): Promise<ItemData> {
  const [ofItem, ofActor] = [item, actor].map(({ type }) => sheetTypes.get(type));
  const fits = isHolder(actor) && ofItem?.give && (!ofItem.game || ofItem.game === ofActor?.game);
  if (!fits) throw refusal("EH.Gear.Give.CannotHold", { name: nameOf(actor), item: item.name });
  if (ofActor?.convertGear) return ofActor.convertGear(item);
  return isGear(item) ? copyFor(actor, item) : copyOf(item);
}

/** In words, what a game with gear of its own kind cannot keep of a piece of shared gear. */
export function lostInConversion(item: GearItem): string[] {
  const { powers = {}, charms = {}, stones = {}, reservoir } = artifactIn(item) ?? {};
  const lost = [
    item.system.material.name,
    ...[powers, charms, stones].flatMap((parts) =>
      Object.values<{ name: string }>(parts).map(({ name }) => name),
    ),
    reservoir?.motes ? say("EH.Gear.Reservoir") : "",
  ].filter(Boolean);
  return [
    say("EH.Gear.Give.Converted", { item: item.name }),
    ...(lost.length ? [say("EH.Gear.Give.Drops", { parts: listed(lost) })] : []),
  ];
}

export const partWith = changeKind({
  id: "holdings.partWith",
  args: { id: "", name: "", keepsStones: false },
  accepts: () => true,
  describe: ({ name, keepsStones }) =>
    say(keepsStones ? "EH.Gear.Change.PartKeepingStones" : "EH.Gear.Change.Part", { name }),
  grants: ({ id, keepsStones }, actor) =>
    keepsStones ? [...looseStones(requireItem(actor, id)).values()] : [],
  revokes: ({ id }, actor) => [requireItem(actor, id).id],
});

/** `giver` is the UUID of the actor who holds the item of this `id`. */
export const receive = changeKind({
  id: "holdings.receive",
  args: { giver: "", id: "", name: "" },
  accepts: isHolder,
  allows: (user, { giver }) => owns(user, findActor(giver)),
  describe: ({ name }) => say("EH.Gear.Change.Receive", { name }),
  async grants({ giver: uuid, id }, actor) {
    const giver = findActor(uuid);
    if (!giver) throw refusal("EH.Error.ActorGone");
    return [await receivedBy(actor, requireItem(giver, id))];
  },
});

/** Moves an item from the actor who holds it. Hearthstones that the receiver's game cannot use stay behind. */
export async function give(item: GameItem, receiver: GameActor): Promise<void> {
  const giver = item.actor as GameActor;
  const { id, name, img } = item;
  if (!giver.isOwner) throw refusal("EH.Gear.Give.NotYours", { name: nameOf(giver), item: name });
  const isConverted = (await receivedBy(receiver, item)).type !== item.type;
  const lines = isConverted && isGear(item) ? lostInConversion(item) : [];
  const keepsStones = isConverted && looseStones(item).size > 0;
  if (keepsStones) lines.push(say("EH.Gear.Give.StonesStay"));
  const question = say("EH.Gear.Give.Question", { item: name, name: nameOf(receiver) });
  if (isConverted && !(await confirm(name, question, lines))) return;
  const changes = [
    partWith.on(giver.uuid, { id, name, keepsStones }),
    receive.on(receiver.uuid, { giver: giver.uuid, id, name }),
  ];
  await announce(giver, { title: say("EH.Gear.Give.Title", { item: name }), img, lines, changes });
}
