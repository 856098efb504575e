/** Works a character that was read into the data of an actor. Nothing is stored here. */
import { setStart, type Ledger } from "../../../../common/ledger/rules/ledger.ts";
import { ABILITY_KEYS, abilityOf } from "../../../../common/styles/rules/abilities.ts";
import { toHtml } from "../../../../common/text/rules/prose.ts";
import { fromFoundry, toFoundry } from "../../../../documents/foundry-casts.ts";
import { listed, say } from "../../../../documents/language.ts";
import { worldActors } from "../../../../documents/lookup.ts";
import type { GameItem } from "../../../../documents/models.ts";
import type { ItemData } from "../../../../documents/writes.ts";
import { itemViolationRules } from "../../../../rolls/registries.ts";
import violationsOf from "../../advancement/violations.ts";
import type { Exalt } from "../../models/exalt.ts";
import { traitsOfCaste } from "../../rules/castes.ts";
import { refused, type Character, type ImportProblem } from "../../rules/import/character.ts";
import { ATTRIBUTES, CLASSIC_ABILITIES, isAttribute, type Attribute } from "../../rules/traits.ts";
import { traitName } from "../../words.ts";
import { EMBLEMS } from "../nature.ts";
import { adjustmentsFor } from "./adjustments.ts";
import { armourOf, belongingsOf, isResources } from "./belongings.ts";
import { charmItems } from "./charms.ts";
import { nameOrUnnamed, type Tell } from "./words.ts";

const HELD = [
  "charms",
  "combos",
  "specialties",
  "backgrounds",
  "principles",
  "flaws",
  "shapes",
  "attacks",
  "armour",
  "gear",
] as const;
const MOST_ITEMS = 500;
const USUAL = { attribute: 2, essence: 1, willpower: 5 };

function traitsOf(character: Character, tell: Tell) {
  const { kind, caste, virtues, essence = USUAL.essence, willpower = USUAL.willpower } = character;
  const written = Object.entries(character.abilities);
  const isClassic = written.every(([key]) => CLASSIC_ABILITIES.includes(key));
  const onList = (key: string) => (isClassic || isAttribute(key) ? key : (abilityOf(key) ?? key));
  const abilities = Object.fromEntries((isClassic ? CLASSIC_ABILITIES : ABILITY_KEYS).map((key) => [key, 0]));
  for (const [key, rating] of written) abilities[onList(key)] = Math.max(abilities[onList(key)] ?? 0, rating);
  const attributes = Object.fromEntries(
    ATTRIBUTES.map((key) => [key, character.attributes[key] ?? USUAL.attribute]),
  );
  const assumed = [
    ...ATTRIBUTES.flatMap((key) =>
      character.attributes[key] === undefined ? `${traitName(key)} ${USUAL.attribute}` : [],
    ),
    ...(character.essence === undefined ? [`${say("EH.Second.Sheet.Essence")} ${essence}`] : []),
    ...(character.willpower === undefined ? [`${say("EH.Second.Sheet.Willpower")} ${willpower}`] : []),
  ];
  if (assumed.length) tell("assumed", { traits: listed(assumed) });
  const casteTraits = traitsOfCaste(kind, caste, isClassic) ?? [];
  const rated = Object.entries(virtues).filter(([, rating]) => rating !== undefined);
  return {
    ...{
      kind,
      caste,
      casteTraits,
      isClassic,
      abilities,
      essence,
      attributes: attributes as Record<Attribute, number>,
    },
    favoured: [...new Set(character.favoured.map(onList))].filter((key) => !casteTraits.includes(key)),
    keepsVirtues: rated.length > 0,
    virtues: Object.fromEntries(rated),
    willpower: { rating: willpower, spent: character.spent.willpower },
  };
}

/** An NPC's tokens are hostile copies. A player's character gets the usual token when it is created. */
function tokenOf({ kind, isNpc }: Character) {
  const { OWNER, HOVER } = CONST.TOKEN_DISPLAY_MODES;
  const copies = { actorLink: false, disposition: CONST.TOKEN_DISPOSITIONS.HOSTILE, lockRotation: true };
  return {
    texture: { src: EMBLEMS[kind] },
    ...(isNpc && { ...copies, displayBars: OWNER, displayName: HOVER }),
  };
}

/** An actor that is never stored, from which derived figures can be read. */
const unsaved = (data: object) =>
  fromFoundry<Exalt>(new Actor.implementation(toFoundry(structuredClone(data))));

const placed = (items: ItemData[]) =>
  items.map((item, index) => ({
    ...item,
    _id: item._id ?? foundry.utils.randomID(),
    sort: (index + 1) * CONST.SORT_INTEGER_DENSITY,
  }));

export interface Draft {
  data: object;
  actor: Exalt;
}

export async function draftOf(character: Character): Promise<{ draft: Draft; problems: ImportProblem[] }> {
  const { backgrounds, armour, spent } = character;
  if (HELD.flatMap((list): unknown[] => character[list]).length > MOST_ITEMS)
    throw refused("TooMuch", { most: MOST_ITEMS });
  const problems: ImportProblem[] = [];
  const tell: Tell = (kind, data) => problems.push({ key: `EH.Second.Import.Problem.${kind}`, data });
  const name = nameOrUnnamed(character.name);
  if (!character.name) tell("unnamed", {});
  if (worldActors().some((actor) => actor.name === name)) tell("namesake", { name });

  const traits = traitsOf(character, tell);
  const items = [...(await charmItems(character, tell)), ...(await belongingsOf(character, traits, tell))];
  const dataWith = (system: object) => ({
    ...{
      name,
      type: "second-exalt",
      img: EMBLEMS[character.kind],
      prototypeToken: { name, ...tokenOf(character) },
    },
    system: { ...traits, built: true, ...system },
    items: placed([...armour.map(armourOf), ...items]),
  });

  const { hide, ...adjustments } = adjustmentsFor(unsaved(dataWith({})), character, tell);
  if (hide.lethal || hide.bashing) {
    const worn = armour.find(({ isStowed }) => !isStowed) ?? { name: say("EH.Second.Import.Hide"), line: {} };
    if (!armour.includes(worn)) armour.unshift(worn);
    for (const kind of ["lethal", "bashing"] as const)
      worn.line[kind] = (worn.line[kind] ?? 0) + (hide[kind] ?? 0);
  }
  const ledger: Ledger = {};
  if (character.unspentXp) setStart(ledger, character.unspentXp);
  const { concept, motivation, banner, limit, wounds, isExtra } = character;
  const data = dataWith({
    ...{ ...adjustments, concept, motivation, banner, limit, wounds, isExtra, ledger },
    description: toHtml(character.notes.join("\n")),
    motes: { personal: spent.personal, peripheral: spent.peripheral },
    wealth: { resources: Math.max(0, ...backgrounds.filter(isResources).map(({ rating }) => rating)) },
  });

  const actor = unsaved(data);
  const held = actor.items.contents as GameItem[];
  const broken = violationsOf(actor.system.toObject(), held);
  for (const load of itemViolationRules) broken.push(...(await load()).default(actor, held));
  for (const { key, terms } of broken) tell("breaks", { rule: say(key, terms) });
  return { draft: { data, actor }, problems };
}
