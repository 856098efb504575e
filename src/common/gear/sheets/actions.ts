import { findActor, findItem } from "../../../documents/lookup.ts";
import { has, itemById, type GameActor, type GameItem } from "../../../documents/models.ts";
import type { Change } from "../../../rolls/change.ts";
import { makeChanges } from "../../../rolls/intents.ts";
import { announce } from "../../../rolls/notice.ts";
import { paragraph } from "../../../ui/rich-text.ts";
import type { ActionData, Actions, Page } from "../../../ui/view.ts";
import { attune, equip, learnCharm, switchPower } from "../changes.ts";
import { give } from "../giving.ts";
import { Artifact } from "../models/artifact.ts";
import { gearHeldBy } from "../models/carried.ts";
import { Material } from "../models/gear.ts";
import { armourIn, artifactIn, isGear, powersIn, type GearItem } from "../models/held.ts";
import { BONDS } from "../rules/attunement.ts";
import { KEPT_MATERIAL, remakeIn, takeOutStone, workInto } from "./crafting.ts";
import { charmFacts, holderOf, powerLines, powerText, treatmentOf } from "./details.ts";

/** Makes quiet changes to gear that somebody holds. `changesFor` is given the holder's UUID. */
async function changeHeld(item: GearItem, changesFor: (holder: string) => Change[]): Promise<void> {
  const holder = holderOf(item);
  if (holder) await makeChanges(item.name, changesFor(holder.uuid));
}

/** Putting on armour takes off any other. */
function equipOrStow(item: GearItem, equipped: boolean): Promise<void> {
  const holder = holderOf(item);
  const suits = holder && equipped && armourIn(item) ? gearHeldBy(holder).filter(armourIn) : [];
  const doffed = suits.filter((other) => other !== item && other.system.equipped);
  return changeHeld(item, (uuid) => [
    ...doffed.map(({ id, name }) => equip.on(uuid, { id, name, equipped: false })),
    equip.on(uuid, { id: item.id, name: item.name, equipped }),
  ]);
}

const powerAt = (item: GearItem, path: string | undefined) => {
  const artifact = artifactIn(item);
  return artifact && powersIn(artifact).find((power) => power.path === path);
};

async function postPower(item: GearItem, { path }: ActionData): Promise<void> {
  const power = powerAt(item, path);
  const holder = holderOf(item);
  if (!power) return;
  const lines = treatmentOf(holder).usesGearFigures ? powerLines(power, holder) : [];
  await announce(holder, {
    title: power.name,
    img: item.img,
    description: powerText(power),
    describes: item,
    lines,
  });
}

const handlers: Record<string, (item: GearItem, data: ActionData) => unknown> = {
  attune(item, { value }) {
    const bond = BONDS.find((known) => known === value) ?? "none";
    return changeHeld(item, (uuid) => [attune.on(uuid, { id: item.id, name: item.name, bond })]);
  },

  equip: (item, { value }) => equipOrStow(item, value === "true"),

  /** A power that touches anyone else is announced as it comes on. */
  async switchPower(item, data) {
    const power = powerAt(item, data.path);
    if (!power) return;
    const on = data.value === "true";
    const args = { id: item.id, power: power.id, isStone: !("test" in power), name: power.name, on };
    await changeHeld(item, (uuid) => [switchPower.on(uuid, args)]);
    const touchesOthers =
      power.effects.some(({ who }) => who !== "bearer") || ("test" in power && power.test.virtue);
    if (on && touchesOthers) await postPower(item, data);
  },

  async learnCharm(item, { path = "", value }) {
    const charm = path.replace("charms.", "");
    const args = { id: item.id, charm, name: artifactIn(item)?.charms[charm]?.name, learned: Boolean(value) };
    await changeHeld(item, (uuid) => [learnCharm.on(uuid, args)]);
  },

  postPower,

  async postCharm(item, { path }) {
    const [, charm] =
      Object.entries(artifactIn(item)?.charms ?? {}).find(([id]) => `charms.${id}` === path) ?? [];
    if (!charm) return;
    const lines = charmFacts(charm).map(({ label, text }) => `${label}: ${text}`);
    await announce(holderOf(item), {
      title: charm.name,
      img: item.img,
      description: paragraph(charm.description),
      describes: item,
      lines,
    });
  },

  takeStone: (item, { stone = "" }) => has(item, Artifact) && takeOutStone(item, stone),

  /** Adds a material or hearthstone that was chosen from a list, for users who cannot drag. */
  async workIn(item, { value }) {
    const part = await findItem(value);
    if (part) await workInto(item, part);
  },

  async chooseMaterial(item, { value }) {
    const material = value === KEPT_MATERIAL ? undefined : await findItem(value);
    if (!value || has(material, Material))
      await remakeIn(item, has(material, Material) ? material : undefined);
  },
};

const itemAt = (subject: GameActor | GameItem, { itemId }: ActionData) =>
  subject instanceof Actor ? itemById(subject, itemId) : subject;

/** The controls of gear, on its own sheet or on a row of its bearer's. */
export const gearActions: Actions<GameActor | GameItem> = {
  ...Object.fromEntries(
    Object.entries(handlers).map(([name, handler]) => [
      name,
      ({ subject }: Page<GameActor | GameItem>, data: ActionData) => {
        const item = itemAt(subject, data);
        return isGear(item) && handler(item, data);
      },
    ]),
  ),

  /** Gives without dragging, and to an actor whose sheet this user cannot open. */
  async giveItem({ subject, state }, data) {
    const item = itemAt(subject, data);
    const receiver = findActor(state[`receiver.${item?.id}`]);
    if (item && receiver) await give(item, receiver);
  },
};
