import { CASTES } from "../../../../src/games/worx/rules/castes.ts";
import { EXCELLENCY_TYPES } from "../../../../src/games/worx/rules/traits.ts";
import { PATHS } from "../../worx/paths/ranks.js";
import { ledgerBalance } from "./support.js";

/** Restricted and martial paths are this game's Charms. */
const CHARMS = new Set(PATHS.map(({ key }) => `path_${key}`));

/** With the Exalt's own path, this takes nearly all of creation's 1,500 XP. */
const START = [
  ...["essence:3", "path_exalted:2", "path_conviction:3", "path_healer:3", "path_lotus:3", "stat_charm:2"],
  ...["body", "coordination", "sense", "knowledge", "command"].map((stat) => `stat_${stat}:3`),
  ...["fight", "parry", "vigor", "awareness", "lore", "medicine", "tactics", "inspire", "integrity"].map(
    (skill) => `skill_${skill}:4`,
  ),
];

async function build({ table, tab }, kind) {
  const system = { kind, caste: CASTES[kind][0], ledger: { start: { kind: "start", amount: 1500 } } };
  const uuid = await table.createActor({ name: kind, type: "worx-exalt", system });
  const paths = await tab.module("games/worx/advancement/shop.ts").onOffer();
  const { trade } = tab.module("games/worx/changes/purchases.ts");
  const changes = [...START, `path_${kind}:5`].map((wanted) => {
    const [trait, rating] = wanted.split(":");
    const source = paths.get(trait.replace("path_", ""))?.uuid ?? "";
    return trade.on(uuid, { trait, rating: Number(rating), name: trait, source });
  });
  await tab.finish(tab.module("rolls/out-of-play.ts").applyDirectly(tab.actor(uuid), changes));
  return uuid;
}

export default {
  title: "WORX",
  settings: { game: "worx" },
  kinds: EXCELLENCY_TYPES,
  /** The usual 30, with a story's end every fifth night. */
  xpPerNight: 40,
  build,
  balanceOf: ledgerBalance,
  choicesAmong: (offers) => offers.filter(({ offer }) => CHARMS.has(offer.split(":")[0])),
};
