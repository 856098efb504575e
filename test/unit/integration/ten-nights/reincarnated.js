import { ledgerBalance } from "./support.js";

const KINDS = ["Solar", "Lunar", "Sidereal", "Dragonblooded", "Infernal", "Nocturnal", "Abyssal"];
const isPower = ({ offer }) => offer.includes(".reincarnated-powers.");

/** The suggested arrays, with the three free Powers. Creation's 15 XP is kept, to be spent with the rest. */
async function build({ table, tab }, kind) {
  const exaltation = await tab.window.fromUuid(await table.packUuid("reincarnated-exaltations", kind));
  const { castes, supernatural, curseIdeas } = exaltation.system.toObject();
  const granted = (castes[0].ability || supernatural[0] || "Awareness").toLowerCase();
  const favored = { closeCombat: 5, athletics: 3, endurance: 3, socialize: 2, lore: 1 };
  const system = {
    ...{
      caste: castes[0].name,
      granted,
      favored: Object.keys(favored),
      curse: curseIdeas[0],
      banner: "Fire",
    },
    attributes: { strength: 4, dexterity: 3, charisma: 3, insight: 3, intelligence: 2, wits: 1 },
    abilities: { [granted]: 4, ...favored, integrity: 3, command: 2, subterfuge: 2, occult: 1, craft: 1 },
    specialties: { closeCombat: "Swords", lore: "History", craft: "Boats" },
    intimacies: { tie: { text: "My town" }, drive: { text: "Justice" }, party: { text: "My friends" } },
    facts: { history: "Born on a barge", accomplishment: "Held the ford" },
    languages: { local: "Flametongue", shared: "Riverspeak" },
  };
  const uuid = await table.createActor({ name: kind, type: "reincarnated-exalt", system });
  await table.addItem(uuid, "reincarnated-exaltations", kind);
  const offers = await tab.module("games/reincarnated/advancement/offers.ts").powerOffers(tab.actor(uuid));
  const open = offers.filter(({ violations }) => !violations.length);
  const own = open.filter(({ item }) => item.system.lineage);
  for (const { label } of own.slice(0, 3)) await table.addItem(uuid, "reincarnated-powers", label);
  return uuid;
}

export default {
  title: "Reincarnated",
  settings: { game: "reincarnated" },
  kinds: KINDS,
  xpPerNight: 3,
  build,
  balanceOf: ledgerBalance,
  choicesAmong: (offers) => offers.filter(isPower),
};
