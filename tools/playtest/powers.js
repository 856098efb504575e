/** `--powers`: how often each Power of Reincarnated wins a duel against a twin who lacks it. Half is no help at all. */
import { fought } from "./trial.js";

const RATING = 4;
const ESSENCE = { lesser: 2, greater: 3, capstone: 5 };

/** What the bots can play. They make no choice on a card, spend no action on a Power, and arm one only for a Strike. */
const ON_ATTACKS = ["dice", "success", "damage", "piercing", "undodgeable"];
const WHILE_IT_LASTS = [...ON_ATTACKS, "wounding", "evasion", "soak", "health", "initiative", "closeWeapon"];

const lasts = ({ activation, duration }) => activation === "permanent" || duration !== "instant";

const isTried = (power) =>
  !["influence", "check"].includes(power.rolls) &&
  (lasts(power) || (power.activation === "supplemental" && power.rolls !== "maneuver" && !power.oncePer)) &&
  power.effects.some(({ kind }) => (lasts(power) ? WHILE_IT_LASTS : ON_ATTACKS).includes(kind)) &&
  (!power.abilities.length || power.abilities.some((ability) => ability.endsWith("Combat")));

export async function printPowers(stage, options) {
  const { ATTRIBUTES } = stage.module("games/reincarnated/rules/constants");
  const { STANDARD_ABILITIES } = stage.module("games/reincarnated/rules/traits");
  const gear = await stage.packed("reincarnated-gear");
  const rated = (keys) => Object.fromEntries(keys.map((key) => [key, RATING]));

  function twin(power, held) {
    const kind = power.abilities.includes("Ranged Combat") ? "Medium ranged weapon" : "Medium weapon";
    const weapon = gear.find(({ name }) => name === kind).toObject();
    const system = {
      fixedEssence: ESSENCE[power.tier],
      attributes: rated(ATTRIBUTES),
      abilities: rated(Object.keys(STANDARD_ABILITIES)),
      // A lasting Power is already running, as if it had been used before the fight.
      active: Object.fromEntries(held.map(({ _id }) => [_id, lasts(power)])),
    };
    return stage.unsaved({ name: "Twin", type: "reincarnated-exalt", system, items: [weapon, ...held] });
  }

  const wanted = options.powers.toLowerCase();
  const rows = [];
  for (const item of await stage.packed("reincarnated-powers")) {
    const power = item.system.toObject();
    if (!isTried(power) || (wanted !== "all" && !item.name.toLowerCase().includes(wanted))) continue;
    const [holder, rival] = [twin(power, [item.toObject()]), twin(power, [])];
    const { won } = await fought(stage, { party: [holder], foes: [{ actor: rival, count: 1 }] }, options);
    rows.push({ name: item.name, tier: power.tier, motes: power.cost.motes + power.cost.sorcerous, won });
  }
  for (const { name, tier, motes, won } of rows.sort((a, b) => b.won - a.won))
    console.log(
      `${(100 * won).toFixed(0).padStart(3)}%  ${String(motes).padStart(2)} motes  ${tier.padEnd(8)}  ${name}`,
    );
}
