/** `--charms`: how often each attack Charm of Second Edition wins a duel against a twin who lacks it. Half is no help. */
import { fought } from "./trial.js";

/** The effects that the bots carry out. A Charm with any other is left untried. */
const FOUGHT = new Set([
  ...["dice", "success", "damage", "doubling", "piercing", "sunder", "minimum", "aggravated", "unsoakable"],
  ...["targetDv", "certain", "speed", "touch", "firstExcellency", "secondExcellency"],
]);
const ATTRIBUTES = { strength: 3, dexterity: 4, stamina: 3, wits: 3 };
const ABILITIES = { melee: 4, ranged: 4, athletics: 3, awareness: 3 };
const ESSENCE = 3;

const isTried = ({ type, system }) =>
  type === "charm" &&
  system.duration === "Instant" &&
  !system.isOncePerScene &&
  !system.needsActive &&
  system.effects.length > 0 &&
  system.effects.every(({ kind, who }) => FOUGHT.has(kind) && !who) &&
  (system.serves === "any" || ["", "melee", "martialArts", "ranged", "dexterity"].includes(system.trait));

export async function printCharms(stage, options) {
  const [charms, armoury] = [await stage.packed("second-charms"), await stage.packed("armoury")];
  const gear = (...names) =>
    armoury.filter(({ name }) => names.includes(name)).map((item) => item.toObject());
  const rows = [];
  for (const item of charms.filter(isTried)) {
    const charm = item.toObject();
    charm.system.trait ||= "melee";
    const kit = gear(charm.system.trait === "ranged" ? "Long Bow" : "Daiklave", "Lamellar");
    const traits = {
      attributes: ATTRIBUTES,
      abilities: ABILITIES,
      essence: ESSENCE,
      willpower: { rating: 6 },
    };
    const system = { ...traits, built: true, kind: charm.system.kinds[0] ?? "solar" };
    const twin = (items) => stage.unsaved({ name: "Twin", type: "second-exalt", system, items });
    const matchUp = { party: [twin([...kit, charm])], foes: [{ actor: twin(kit), count: 1 }] };
    // Archers in armour often fight to a standstill, so only the duels that someone wins are counted.
    const { won, fallen } = await fought(stage, matchUp, options);
    rows.push({ won: won / (won + fallen), charm });
  }
  for (const { won, charm } of rows.sort((a, b) => b.won - a.won)) {
    const { motes, willpower, per } = charm.system.cost;
    const price = `${motes}m${per && " each"}${willpower ? `, ${willpower}wp` : ""}`;
    console.log(`${(100 * won).toFixed(0).padStart(3)}%  ${price.padEnd(8)}  ${charm.name}`);
  }
}
