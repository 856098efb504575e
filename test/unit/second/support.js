import { unfolded } from "../support/cards.js";
import { openTable } from "../support/table.js";

export const openSecond = (options = {}) =>
  openTable({ ...options, settings: { game: "second", ...options.settings } });

export const charm = (name, motes, type, effects, more = {}) => ({
  name,
  type: "charm",
  system: { cost: { motes }, type, effects, keywords: ["Combo-OK"], duration: "Instant", ...more },
});

export const excellency = (ordinal, trait) =>
  charm(`${ordinal} ${trait}`, 1, "reflexive", [{ kind: `${ordinal}Excellency` }], { trait });

/** With a daiklave: 11 dice, 8L, Parry DV 6 and Dodge DV 5. Fifteen personal and 35 peripheral motes. */
export async function createSolar(table, owner, items = [], system = {}, name = "Aata") {
  const attributes = { strength: 3, dexterity: 4, stamina: 3, charisma: 3, wits: 3, intelligence: 2 };
  const abilities = { melee: 5, athletics: 3, awareness: 2, presence: 2, command: 2, lore: 2 };
  const traits = { built: true, caste: "dawn", essence: 3, willpower: { rating: 6 }, attributes, abilities };
  const data = { name, type: "second-exalt", system: { ...traits, ...system }, items };
  const uuid = await table.createActor(data, owner ? { owner } : {});
  await table.addItem(uuid, "armoury", "Daiklave");
  return uuid;
}

/** Faces for a pool of `dice` that score `successes`. */
export const facesFor = (dice, successes) =>
  Array.from({ length: dice }, (_, at) => (at < successes ? 8 : 3));

export const itemNamed = (tab, uuid, name) => tab.actor(uuid).items.find((item) => item.name === name);

/** The action or chip that names one of an actor's items, such as "attack:<id>". */
export const idOf = (tab, uuid, name) => itemNamed(tab, uuid, name).id;

export const swing = (tab, uuid, target, faces, chips, weapon = "Daiklave") =>
  tab.roll(uuid, `attack:${idOf(tab, uuid, weapon)}`, { targets: [target], faces, chips });

export function spentBy(tab, uuid) {
  const { motes, willpower } = tab.actor(uuid).system;
  return { motes: motes.personal + motes.peripheral, willpower: willpower.spent };
}

/** Begins a battle, which each `[tab, actor, successes]` joins. */
export async function beginBattle(gm, ...joiners) {
  await gm.finish(gm.window.Combat.implementation.create({ active: true }));
  for (const [tab, uuid, successes] of joiners)
    await tab.roll(uuid, "joinBattle", { faces: facesFor(5, successes) });
}

export const wheelOf = (tab) => tab.game.combat.turns.map(({ name, initiative }) => `${name} ${initiative}`);

export const clickOn = async (tab, message, control, options) =>
  (await unfolded(tab, message)).click(control, options);

export const textOn = async (tab, message) => (await tab.card(message)).text;
