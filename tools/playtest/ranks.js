/** `--ranks`: how often each rank of WORX wins a duel against a twin who lacks it. Half is no help at all. */
import { duelOf } from "./bots/worx-duel.js";

const RATING = 4;
const GROUPS = ["restricted", "terrestrial", "celestial", "sidereal"];

/** Effects that do nothing in such a duel, or that need a choice on a card, which the bot never makes. */
const IDLE = new Set([
  ...[
    "ask",
    "establish",
    "shorten",
    "rout",
    "muster",
    "soothe",
    "tic",
    "channel",
    "motes",
    "burn",
    "recover",
  ],
  ...["swapStat", "swapSkill", "cover", "sweep", "morale", "cleanse", "dispel", "takeWounds"],
  ...["squish", "stretch", "salvage", "gobble", "speed", "armour", "invulnerable"],
]);

const isTried = ({ roll, grants }) =>
  roll.during !== "shaped" &&
  roll.skills.join() !== "integrity" &&
  (grants.some(({ kind }) => kind === "weapon") ||
    roll.effects.some(({ kind, option }) => !IDLE.has(kind) && option !== "passion"));

export async function printRanks(stage, { fights, seed, ranks: wanted }) {
  const { SKILL_KEYS, STATS } = stage.module("games/worx/rules/traits");
  const { motesFor } = stage.module("games/worx/rules/techniques");
  const [items, armoury] = [await stage.packed("worx-disciplines"), await stage.packed("worx-armoury")];
  const sword = armoury.find(({ name }) => name === "Broadsword").toObject();
  const rows = [];
  for (const item of items.filter(({ system }) => GROUPS.includes(system.group))) {
    if (wanted !== "all" && !item.name.toLowerCase().includes(wanted.toLowerCase())) continue;
    for (const [at, rank] of item.system.toObject().ranks.entries()) {
      if (!isTried(rank)) continue;
      // Both twins hold the rank alone, so what it gives for good cancels out, and only one of them uses it.
      const motes = motesFor({ path: item.system.discipline, number: at + 1, rank }, false);
      const path = { ...item.toObject(), system: { key: "trial", ranks: [{ ...rank, motes }] } };
      const system = {
        ...{ kind: "solar", essence: 3, motes: { value: 15 }, paths: { trial: { ranks: 1 } } },
        stats: Object.fromEntries(STATS.map((stat) => [stat, RATING])),
        skills: Object.fromEntries(SKILL_KEYS.map((skill) => [skill, { skill, rating: RATING }])),
      };
      const data = { name: "Twin", type: "worx-exalt", system, items: [sword, path] };
      const play = duelOf(stage, data, {
        id: "trial-1",
        path: { key: "trial", ranks: [rank] },
        rank,
        motes,
        curseTics: 0,
      });
      let won = 0;
      for (let run = 0; run < fights; run++) won += await play(`${seed} ${run}`);
      rows.push({ name: `${item.name} ${at + 1}: ${rank.name}`, motes, share: won / fights });
    }
  }
  for (const { name, motes, share } of rows.sort((a, b) => b.share - a.share))
    console.log(`${(100 * share).toFixed(0).padStart(3)}%  ${String(motes).padStart(2)} motes  ${name}`);
}
