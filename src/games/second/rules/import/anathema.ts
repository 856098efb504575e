/** Reads a character that Anathema saved. Every section of the file is optional. */
import { spelledOut } from "../../../../common/text/rules/exact.ts";
import { PHYSICAL } from "../forms.ts";
import type { Tier } from "../health.ts";
import { circleIn } from "../paste/spells.ts";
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
import { TIER_OF, virtueOf } from "./figures.ts";

/** An XML element, with the text that is its own and not its children's. */
export interface Tag {
  name: string;
  attributes: Record<string, string | undefined>;
  text: string;
  children: Tag[];
}

const all = (tag: Tag | undefined, ...path: string[]): Tag[] =>
  path.reduce(
    (tags, name) =>
      tags.flatMap(({ children }) => children.filter((child) => name === "*" || child.name === name)),
    tag ? [tag] : [],
  );
const one = (tag: Tag | undefined, ...path: string[]) => all(tag, ...path)[0];
const textOf = (tag: Tag | undefined, ...path: string[]) => one(tag, ...path)?.text ?? "";

/** The names and words in a part of the file that has no place on the sheet. */
function wordsIn(tag: Tag): string[] {
  const rating = tag.attributes.experiencedValue ?? tag.attributes.creationValue;
  const own = [tag.attributes.name, tag.text, Number(rating) > 0 && `${spelledOut(tag.name)} ${rating}`];
  return [...own.filter((word): word is string => Boolean(word)), ...tag.children.flatMap(wordsIn)];
}

const ORDINALS: Record<string, string> = { "1st": "First", "2nd": "Second", "3rd": "Third" };

/** "Solar.1stExcellency.MartialArts" as "First Excellency (Martial Arts)". An id leaves out words such as "of". */
function nameFromId(id: string): string {
  const parts = id.split(".");
  const [name = "", ...of] = parts.slice(parts.length > 1 ? 1 : 0).map(spelledOut);
  const spelt = name.replace(/^(?:1st|2nd|3rd)/, (ordinal) => ORDINALS[ordinal] ?? ordinal);
  return of.length ? `${spelt} (${of.join(", ")})` : spelt;
}

const PROSE = ["Periphrase", "Characterization", "PhysicalDescription", "Notes"];
const READ_DETAILS = ["CharacterName", "Concept", "Anima"];
const READ_SECTIONS =
  "Rules CharacterType CharacterConcept Essence Willpower Virtues Attributes Abilities Backgrounds Charms Combos Spells Experience AdditionalModels".split(
    " ",
  );

class Reader {
  readonly problems = new Problems();
  readonly character: Character;

  constructor(root: Tag) {
    const name = textOf(root, "Description", "CharacterName") || root.attributes.repositoryPrintName;
    this.character = blankCharacter(name ?? "");
    this.character.concept = textOf(root, "Description", "Concept");
    this.character.banner = textOf(root, "Description", "Anima");
    for (const { name, text } of all(root, "Description", "*")) {
      if (text && !READ_DETAILS.includes(name))
        this.character.notes.push(PROSE.includes(name) ? text : `${name}: ${text}`);
    }
  }

  keep(label: string, words: string[]): void {
    keep(this.character, this.problems, label, words.join(", "));
  }

  rating(tag: Tag | undefined): number | undefined {
    const { creationValue, experiencedValue } = tag?.attributes ?? {};
    // Some versions write -1 for a trait that has not changed in play.
    const text =
      experiencedValue === undefined || experiencedValue === "-1" ? creationValue : experiencedValue;
    if (!tag || text === undefined) return undefined;
    if (/^\d+$/.test(text)) return this.problems.rating(spelledOut(tag.name), Number(text));
    this.problems.add("number", { label: spelledOut(tag.name), text });
    return undefined;
  }

  nature(statistics: Tag): void {
    const { character } = this;
    const type = textOf(statistics, "CharacterType");
    const kind = kindOf(type);
    character.essence = this.rating(one(statistics, "Essence"));
    character.willpower = this.rating(one(statistics, "Willpower"));
    character.kind = kind ?? "enlightened";
    if (kind === "mortal" && (character.essence ?? 1) > 1) character.kind = "enlightened";
    if (!kind) this.problems.add("kindUnknown", { text: type });
    const caste = one(statistics, "CharacterConcept", "Caste")?.attributes.type ?? "";
    character.caste = casteOf(character.kind, spelledOut(caste));
    character.motivation = textOf(statistics, "CharacterConcept", "Motivation");
  }

  trait(tag: Tag): void {
    const { character, problems } = this;
    const [key, virtue] = [traitOf(tag.name), virtueOf(tag.name)];
    const rating = this.rating(tag);
    if (virtue) return void (character.virtues[virtue] = rating);
    if (!key) return this.keep(spelledOut(tag.name), rating ? [String(rating)] : []);
    if (tag.attributes.favored === "true") character.favoured.push(key);
    if (isAttribute(key)) return void (character.attributes[key] = rating);
    rateAbility(character, problems, key, rating ?? 0);
    for (const field of all(tag, "subTrait")) {
      const dots = this.rating(field) ?? 0;
      rateAbility(character, problems, key, dots);
      if (dots) character.notes.push(`${tag.name} (${textOf(field, "traitName")}): ${dots}`);
    }
    for (const specialty of [...all(tag, "Specialty"), ...all(tag, "subTrait", "Specialty")]) {
      const name = specialty.attributes.name ?? "";
      character.specialties.push({ name, ability: key, rating: this.rating(specialty) ?? 0 });
    }
  }

  background(tag: Tag): void {
    const background = backgroundOf(tag.text || spelledOut(tag.name), this.rating(tag) ?? 0);
    const detail = [background.detail, textOf(tag, "Description")].filter(Boolean).join(", ");
    this.character.backgrounds.push({ ...background, detail });
  }

  /** A tag such as "Category.-1-2x2" counts the purchases of one −1 level and two −2 levels. */
  levels(charm: Tag): Partial<Record<Tier, number>> | undefined {
    const categories = all(charm, "Special", "Categories", "*");
    const levels: Partial<Record<Tier, number>> = {};
    for (const category of categories) {
      const bought = this.rating(category) ?? 0;
      const gains = [...category.name.matchAll(/-([0124])(?:x(\d))?/g)];
      if (bought && !gains.length) this.problems.add("levels", { text: category.name });
      for (const [, penalty = "", times = 1] of gains) {
        const tier = TIER_OF[penalty] ?? "two";
        levels[tier] = (levels[tier] ?? 0) + bought * Number(times);
      }
    }
    return categories.length ? levels : undefined;
  }

  charms(statistics: Tag): void {
    const { character } = this;
    const nameOf = (tag: Tag) => nameFromId(tag.attributes.name ?? "");
    for (const group of all(statistics, "Charms", "CharmGroup")) {
      const { name: filed = "" } = group.attributes;
      const trait = traitOf(filed) ?? (/style$/i.test(filed) ? "martialArts" : "");
      for (const charm of all(group, "Charm")) {
        character.charms.push({ name: nameOf(charm), isSpell: false, trait, levels: this.levels(charm) });
        const options = all(charm, "Special", "Subeffects", "Subeffect")
          .filter(({ attributes: has }) => has.creationlearned === "true" || has.experiencelearned === "true")
          .map(({ attributes }) => spelledOut(attributes.id ?? ""));
        this.keep(nameOf(charm), [...all(charm, "Special", "LearnCount").flatMap(wordsIn), ...options]);
      }
    }
    for (const combo of [
      ...all(statistics, "Charms", "Combos", "Combo"),
      ...all(statistics, "Combos", "Combo"),
    ])
      character.combos.push({ name: textOf(combo, "Name"), charms: all(combo, "Charm").map(nameOf) });
    for (const spell of all(statistics, "Spells", "Spell")) {
      const found = circleIn(spell.attributes.name?.split(".")[0] ?? "");
      const circle = found && { art: found.art ?? "sorcery", circle: found.circle };
      character.charms.push({ name: nameOf(spell), isSpell: true, circle });
    }
  }

  /** An animal's name and figures may be attributes of its tag, or tags inside it. */
  shape(animal: Tag): void {
    const valueOf = (key: string) => animal.attributes[key] ?? textOf(animal, key);
    const name = valueOf("name");
    const attributes = PHYSICAL.flatMap((key) => {
      const text = valueOf(`animal${spelledOut(key)}`);
      if (/^\d+$/.test(text)) return [[key, Number(text)] as const];
      this.problems.add("number", { label: `${name}: ${spelledOut(key)}`, text });
      return [];
    });
    this.character.shapes.push({ name, attributes: Object.fromEntries(attributes) });
    const appearance = valueOf("animalAppearance");
    if (appearance) this.character.notes.push(`${name}: Appearance ${appearance}`);
  }

  model(model: Tag): void {
    const { character } = this;
    const { templateId: id = "" } = model.attributes;
    const flaw = one(model, "Content", "VirtueFlaw");
    const virtue = virtueOf(one(flaw, "RootVirtue")?.attributes.name ?? "");
    const animals = all(model, "Content", "HeartsBlood", "AnimalForm");
    if (virtue && textOf(flaw, "Name")) {
      const [name, trigger, behaviour] = [
        textOf(flaw, "Name"),
        textOf(flaw, "LimitBreak"),
        textOf(flaw, "Description"),
      ];
      character.flaws.push({ name, virtue, trigger, behaviour });
    } else if (animals.length) for (const animal of animals) this.shape(animal);
    else if (id === "Equipment") {
      for (const item of all(model, "Content", "item")) {
        const name = textOf(item, "templateId");
        if (name && name !== "Natural") character.gear.push(name);
        this.keep(
          name,
          [textOf(item, "customTitle"), textOf(item, "material"), textOf(item, "customDescription")].filter(
            Boolean,
          ),
        );
      }
    } else if (id === "Intimacies") {
      for (const { attributes } of all(model, "Content", "Intimacies", "Intimacy"))
        character.principles.push({
          name: attributes.name ?? "",
          rating: attributes.complete === "true" ? 2 : 1,
        });
    } else if (id === "Linguistics") this.keep("Languages", wordsIn(model).map(spelledOut));
    else {
      const label = /VirtueFlaw/.test(id)
        ? "VirtueFlaw"
        : (id
            .replace(/\.Template$/, "")
            .split(".")
            .at(-1) ?? id);
      this.keep(spelledOut(label), wordsIn(model));
    }
  }

  experience(statistics: Tag): void {
    const entries = all(statistics, "Experience", "Entry");
    const xp = entries.reduce((total, { attributes }) => total + (Number(attributes.points) || 0), 0);
    for (const entry of entries)
      this.character.notes.push(`${entry.attributes.points ?? 0} XP: ${textOf(entry, "Description")}`);
    if (xp) this.problems.add("awards", { xp });
  }
}

export function readAnathema(root: Tag): Found {
  const statistics = root.name === "ExaltedCharacter" ? one(root, "Statistics") : undefined;
  if (!statistics) throw refused("NotAnathema");
  const rules = one(statistics, "Rules", "RuleSet")?.attributes.name;
  const hasOldAbility = ["Brawl", "Endurance"].some((name) => one(statistics, "Abilities", name));
  if (rules === undefined ? hasOldAbility : rules !== "SecondEdition") throw refused("FirstEdition");

  const reader = new Reader(root);
  reader.nature(statistics);
  for (const path of [
    ["Virtues", "*"],
    ["Attributes", "*", "*"],
    ["Abilities", "*"],
  ])
    for (const tag of all(statistics, ...path)) reader.trait(tag);
  for (const tag of all(statistics, "Backgrounds", "*")) reader.background(tag);
  reader.charms(statistics);
  reader.experience(statistics);
  for (const model of all(statistics, "AdditionalModels", "Model")) reader.model(model);
  for (const tag of statistics.children)
    if (!READ_SECTIONS.includes(tag.name)) reader.keep(spelledOut(tag.name), wordsIn(tag));
  return { character: reader.character, problems: reader.problems.all };
}
