import { castesOf, traitsOfCaste } from "../../../../src/games/second/rules/castes.ts";
import { EXALT_KINDS } from "../../../../src/games/second/rules/traits.ts";
import { ledgerBalance } from "./support.js";

const STARTING_CHARMS = 10;
const FAVOURED = ["melee", "athletics", "survival", "awareness", "presence", "ranged", "command"];

/** An Excellency's id ends in its trait. It only adds dice, so it is not counted as a choice. */
const isCharm = ({ offer }) => /^item:[^:]+\.second-charms\.[^:]+$/.test(offer);

/** Borrows a ready-made character's Attributes, Styles and Principles, and takes the kind's own Charms first. */
async function build({ table, tab }, kind) {
  const model = await tab.window.fromUuid(await table.packUuid("second-characters", "Ishara Vey"));
  const { items, system: borrowed } = model.toObject();
  const [caste] = castesOf(kind);
  const casteTraits = traitsOfCaste(kind, caste, false);
  const favoured = FAVOURED.filter((trait) => !casteTraits.includes(trait)).slice(0, 3);
  const skilled = [...new Set([...(kind === "lunar" ? [] : casteTraits), ...favoured, ...FAVOURED])];
  const abilities = Object.fromEntries([5, 4, 3, 3, 3, 2].map((dots, place) => [skilled[place], dots]));
  const uuid = await table.createActor({
    name: kind,
    type: "second-exalt",
    items: items.filter(({ type }) => type === "style" || type === "principle"),
    system: {
      ...{ kind, caste, casteTraits, favoured, abilities, attributes: borrowed.attributes },
      ...(kind === "lunar" && { forms: { spirit: { name: "Wolf" } } }),
    },
  });

  const { charmLessons } = tab.module("games/second/advancement/offers.ts");
  for (let taken = 0; taken < STARTING_CHARMS;) {
    const open = (await charmLessons(tab.actor(uuid), [])).filter(
      ({ isOwned, violations, item }) =>
        !isOwned && !violations.length && !item.system.hasKeyword("stackable"),
    );
    const own = open.filter(({ item }) => item.system.kinds.includes(kind));
    const copies = (own.length ? own : open).slice(0, STARTING_CHARMS - taken).map(({ item }) => {
      const copy = tab.module("documents/writes.ts").copyOf(item);
      const isNative = kind === "lunar" && taken < STARTING_CHARMS / 2;
      taken += 1;
      return isNative ? { ...copy, system: { ...copy.system, origin: "native" } } : copy;
    });
    if (!copies.length) throw new Error(`A new ${kind} can take only ${taken} Charms.`);
    await tab.finish(tab.actor(uuid).createEmbeddedDocuments("Item", copies));
  }
  return uuid;
}

export default {
  title: "Second Edition",
  /** Training would only delay each purchase. */
  settings: { game: "second", secondTraining: false },
  kinds: EXALT_KINDS,
  /** A long night, with an award for roleplay and one for a stunt. */
  xpPerNight: 8,
  build,
  balanceOf: ledgerBalance,
  choicesAmong: (offers, bought) => offers.filter((each) => isCharm(each) && !bought.includes(each.label)),
};
