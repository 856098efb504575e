/** Reads what the Foundry system exalted2e exports. Its fields change often, so any that is not known is reported. */
import { DAMAGE_KINDS } from "../../../../common/second-combat/rules/damage.ts";
import { spelledOut } from "../../../../common/text/rules/exact.ts";
import { POOLS } from "../motes.ts";
import { isPastedSpell } from "../paste/parse-charms.ts";
import { kindOf, traitOf } from "../paste/words.ts";
import { isAttribute } from "../traits.ts";
import {
  backgroundOf,
  blankCharacter,
  casteOf,
  keep,
  Problems,
  rateAbility,
  refused,
  type Character,
  type Found,
} from "./character.ts";
import { charmOrSpellOf } from "./exalted2e-charms.ts";
import { Fields, isRecord } from "./fields.ts";
import { levelsFrom, readAttack, tagsOf, virtueOf } from "./figures.ts";
import { rateFromPools } from "./pools.ts";

function readTraits(character: Character, system: Fields): void {
  const { problems } = system;
  for (const [name, trait] of [...system.members("attributes"), ...system.members("abilities")]) {
    const [key, written] = [traitOf(name), trait.number("value")];
    const rating = written === undefined ? undefined : problems.rating(spelledOut(name), written);
    if (key && trait.at("favored") === true) character.favoured.push(key);
    if (!key) keep(character, problems, spelledOut(name), rating ? String(rating) : "");
    else if (isAttribute(key)) character.attributes[key] = rating;
    else {
      for (const field of [trait, ...trait.rows("variants")]) {
        const dots = (field === trait ? rating : field.rating("value")) ?? 0;
        rateAbility(character, problems, key, dots);
        if (dots && field.text("name"))
          character.notes.push(`${spelledOut(key)} (${field.text("name")}): ${dots}`);
        for (const each of field.rows("specialties"))
          character.specialties.push({
            name: each.text("name"),
            ability: key,
            rating: each.rating("value") ?? 1,
          });
      }
    }
  }
  for (const [name, trait] of system.members("virtues")) {
    const virtue = virtueOf(name);
    if (virtue) character.virtues[virtue] = trait.rating("value");
  }
}

function readCharacter(character: Character, system: Fields): void {
  readTraits(character, system);
  character.caste = casteOf(character.kind, spelledOut(system.text("caste")));
  character.limit = system.rating(isRecord(system.at("limit")) ? "limit.value" : "limit") ?? 0;
  character.unspentXp = system.count("experience.value");
  for (const tier of ["zero", "one", "two"] as const)
    character.extra[tier] = system.count(`health.bonus.${tier}`);
  for (const pool of POOLS) {
    const [max, left] = [system.count(`motes.${pool}.max`), system.number(`motes.${pool}.value`)];
    character.extra[pool] = system.number(`motes.${pool}.bonus`) ?? 0;
    character.spent[pool] = Math.max(0, max - system.count(`motes.${pool}.committed`) - (left ?? max));
  }
  const earned = system.count("experience.total");
  if (earned) character.notes.push(`${earned} XP earned in all`);
  keep(character, system.problems, "Languages", system.texts("languages").map(spelledOut).join(", "));
}

function readNpc(character: Character, system: Fields): void {
  const figure = (name: string) => system.number(`combat.${name}`);
  const boxes = system.count("health.totalBoxes");
  character.printed = {
    ...{ joinBattle: figure("joinBattle"), dodge: figure("dodgeDV"), parry: figure("parryDV") },
    ...{ ignore: figure("dodgeMDV"), retort: figure("parryMDV"), hardness: figure("hardness") },
    ...{ lethal: figure("soak.lethal"), bashing: figure("soak.bashing"), motes: system.number("motes.max") },
    levels: boxes ? levelsFrom(boxes) : undefined,
  };
  character.spent.personal = Math.max(0, system.count("motes.max") - system.count("motes.value"));
  const pool = (name: string) => system.count(`pools.${name}`);
  rateFromPools(character, { combat: pool("combat"), social: pool("social"), physical: pool("physical") });
  system.problems.add("pools");
}

function readWeapon(character: Character, name: string, system: Fields): void {
  const modes = system.rows("modes");
  for (const mode of modes.length ? modes : [system]) {
    const range = mode.count("range");
    const tags = mode.texts("tags").join(" ");
    character.attacks.push({
      name: modes.length > 1 && mode.text("name") ? `${name} (${mode.text("name")})` : name,
      ...{
        isTotal: false,
        range,
        tags: tagsOf(name, range, tags),
        isStowed: system.at("equipped") === false,
      },
      ...{
        speed: mode.number("speed") ?? 5,
        rate: mode.number("rate") ?? 1,
        defence: mode.number("defense"),
      },
      ...{ accuracy: mode.number("accuracy") ?? 0, damage: mode.number("damage") ?? 0 },
      harm: DAMAGE_KINDS.find((kind) => kind === mode.text("damageType")) ?? "lethal",
      overwhelming: /overwhelming/i.test(tags) ? mode.count("overwhelming") : 0,
    });
  }
}

function readArmour(character: Character, name: string, system: Fields): void {
  const size = (path: string) => Math.abs(system.number(path) ?? 0);
  const soak = { lethal: size("soak.lethal"), bashing: size("soak.bashing"), hardness: size("hardness") };
  const line = { ...soak, mobility: 0 - size("mobilityPenalty"), fatigue: size("fatiguePenalty") };
  character.armour.push({ name, line, isStowed: system.at("equipped") === false });
}

const INTENSITIES = ["minor", "major", "defining"];

/** Gives the fields of its Charms and spells that were not read. */
function readItems(character: Character, items: Fields[], problems: Problems): string[] {
  const systemOf = (item: Fields) => new Fields(item.at("system"), problems);
  const names = new Map(items.map((item) => [systemOf(item).text("charmUid"), item.text("name")]));
  return items.flatMap((item) => {
    const [type, name, system] = [item.text("type"), item.text("name"), systemOf(item)];
    const written = charmOrSpellOf(type, name, system);
    if (written) {
      character.charms.push({ name, isSpell: isPastedSpell(written), written });
      return system.unread;
    }
    const prose = system.prose("description");
    if (type === "weapon") readWeapon(character, name, system);
    else if (type === "armor") readArmour(character, name, system);
    else if (type === "background")
      character.backgrounds.push(backgroundOf(name, system.rating("value") ?? 1));
    else if (type === "intimacy")
      character.principles.push({
        name,
        rating: 2 + Math.max(0, INTENSITIES.indexOf(system.text("intensity"))),
      });
    else if (type === "combo")
      character.combos.push({ name, charms: system.texts("charmUids").map((id) => names.get(id) ?? id) });
    else keep(character, problems, spelledOut(type), name);
    if (prose) character.notes.push(`${name}: ${prose}`);
    if (system.at("artifact") === true) problems.add("artifact", { name });
    return [];
  });
}

function readActor(document: Fields, system: Fields): { character: Character; unread: string[] } {
  const { problems } = system;
  const character = blankCharacter(document.text("name"));
  character.isNpc = document.text("type") === "npc";
  character.essence = system.rating("essence.value");
  character.willpower = system.rating("willpower.max") ?? system.rating("willpower.value");
  character.spent.willpower = Math.max(
    0,
    (character.willpower ?? 0) - (system.number("willpower.value") ?? Infinity),
  );
  character.concept = system.text("concept");
  character.motivation = system.text("motivation");
  for (const kind of DAMAGE_KINDS) character.wounds[kind] = system.count(`health.${kind}`);

  const type = system.text(character.isNpc ? "npcType" : "exaltType");
  const kind = kindOf(type) ?? (/^(?:beast|animal|extra|heroic)$/i.test(type) ? "mortal" : undefined);
  character.kind = kind ?? (character.isNpc ? "spirit" : "enlightened");
  if (kind === "mortal" && (character.essence ?? 1) > 1) character.kind = "enlightened";
  if (!kind) problems.add("kindUnknown", { text: spelledOut(type) });
  (character.isNpc ? readNpc : readCharacter)(character, system);

  for (const paragraph of ["biography", "powers", "notes"].flatMap((field) =>
    system.prose(field).split("\n"),
  )) {
    const attack = character.isNpc ? readAttack(paragraph, problems) : undefined;
    if (attack) character.attacks.push(attack);
    else if (paragraph) character.notes.push(paragraph);
  }
  return { character, unread: readItems(character, document.rows("items"), problems) };
}

function readDocument(data: unknown): Found {
  const problems = new Problems();
  const document = new Fields(data, problems);
  const [type, origin] = [document.text("type"), document.text("_stats.systemId")];
  const system = new Fields(document.at("system"), problems);
  if (!isRecord(system.data) || (origin && origin !== "exalted2e")) throw refused("NotExalted2e");
  const item = charmOrSpellOf(type, document.text("name"), system);
  const isActor = (type === "npc" && system.at("pools")) || (type === "character" && system.at("attributes"));
  if (!item && !isActor) throw refused("NotExalted2e");
  const { unread = [], ...found } = item ? { item, unread: [] } : readActor(document, system);
  const fields = [...new Set([...system.unread, ...unread])].map(spelledOut).join(", ");
  if (fields) problems.add("unknownFields", { fields });
  if (document.list("effects").length) problems.add("unknownFields", { fields: "Active Effects" });
  return { ...found, problems: problems.all };
}

const MOST_DOCUMENTS = 2000;

/** One actor, Charm or spell, or a list of them. */
export function readExalted2e(json: string): Found[] {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    throw refused("BrokenJson");
  }
  const documents: unknown[] = Array.isArray(data) ? data : [data];
  if (!documents.length) throw refused("NotExalted2e");
  if (documents.length > MOST_DOCUMENTS) throw refused("TooMuch", { most: MOST_DOCUMENTS });
  return documents.map(readDocument);
}
