/** Reads the lists of a stat block: traits, specialties, backgrounds and Charms. */
import { spelledOut } from "../../../../common/text/rules/exact.ts";
import { isTitleCase } from "../../../../common/text/rules/prose.ts";
import { circleIn } from "../paste/spells.ts";
import { partsOf, traitOf } from "../paste/words.ts";
import { isAttribute } from "../traits.ts";
import { keep, rateAbility, type Character, type Problems } from "./character.ts";
import { virtueOf } from "./figures.ts";
import { dotsOf, ratedIn } from "./stat-labels.ts";

/** Each gives back the words that it could not use. */
type ListReader = (character: Character, text: string, problems: Problems) => string[];

export const isTrait = (name: string): boolean => Boolean(traitOf(name) ?? virtueOf(name));

const readTraits: ListReader = (character, text, problems) => {
  const { rated, rest } = ratedIn(text.replace(/\b(?:physical|social|mental):/gi, ","));
  const unknown = rated.flatMap(({ name, rating: written, notes, isMarked }) => {
    const [key, virtue] = [traitOf(name), virtueOf(name)];
    if (!key && !virtue) return [`${name} ${written}`];
    const rating = problems.rating(name, written);
    if (virtue) character.virtues[virtue] = rating;
    else if (key && isAttribute(key)) character.attributes[key] = rating;
    else if (key) rateAbility(character, problems, key, rating);
    const isFavoured = (note: string) => /^(?:c|f|caste|favou?red)$/i.test(note);
    if (key && (isMarked || notes.some(isFavoured))) character.favoured.push(key);
    for (const note of notes.filter((each) => !isFavoured(each))) {
      const inner = ratedIn(note.replace(/^(\+\d) ([^,;+]+)$/, "$2 $1"));
      if (!key || isAttribute(key) || inner.rest || !inner.rated.length)
        keep(character, problems, name, note);
      else
        character.specialties.push(
          ...inner.rated.map(({ name, rating }) => ({ name, rating, ability: key })),
        );
    }
    return [];
  });
  return [...unknown, rest];
};

/** As in "Melee (Swords) 2" and "Melee: Swords +2". */
const readSpecialties: ListReader = (character, text) =>
  partsOf(text).filter((part) => {
    const [, trait = "", name = "", dots = "1"] =
      /^([a-z ]{2,20}?) ?[(:–—-] ?([^()\d+•●]{1,60}?)\)? ?\+?(\d|[•●]{1,5})?\)?$/i.exec(part) ?? [];
    const ability = traitOf(trait);
    if (ability)
      character.specialties.push({ name: name.trim(), ability, rating: Number(dots) || dots.length });
    return !ability;
  });

const readBackgrounds: ListReader = (character, text, problems) => {
  const { rated, rest } = ratedIn(text);
  for (const { name, rating, notes } of rated)
    character.backgrounds.push({ name, detail: notes.join(", "), rating: problems.rating(name, rating) });
  return [rest];
};

const ORDINALS = [/\b(?:first|1st)\b/i, /\b(?:second|2nd)\b/i, /\b(?:third|3rd)\b/i];
const ORDINAL_NAMES = ["First", "Second", "Third"];

/** Every Excellency in words such as "First and Second Melee Excellency" or "Melee (1st, 2nd)". */
function excellenciesIn(text: string) {
  const words = text.replace(/martial arts/gi, "MA").split(/\P{L}+/u);
  const traits = [...new Set(words.flatMap((word) => traitOf(word) ?? []))];
  return ORDINAL_NAMES.filter((_, place) => ORDINALS[place]?.test(text)).flatMap((ordinal) =>
    traits.map((trait) => ({ name: `${ordinal} Excellency (${spelledOut(trait)})`, isSpell: false, trait })),
  );
}

const LONGEST_NAME = 70;
const isName = (text: string) => text.length <= LONGEST_NAME && isTitleCase(text.replace(/ ?\(.*/, ""));

/** A line of names, perhaps after their trait or circle, or one name and then what it does. */
function readCharms(character: Character, text: string, isSpell: boolean): string[] {
  const [, head = "", after = ""] = /^([^:–—]{1,70}?)(?: ?[:–—] ?| - )(.+)/.exec(text) ?? [];
  const listed = /excellenc/i.test(head) ? excellenciesIn(text) : [];
  if (listed.length && after.length < 3 * LONGEST_NAME) {
    character.charms.push(...listed);
    return [];
  }
  const trait =
    traitOf(head) ?? (/ style$/i.test(head) && partsOf(after).every(isName) ? "martialArts" : undefined);
  const found = isSpell && /circle|^\w+$/i.test(head) ? circleIn(head) : undefined;
  const circle = found && { art: found.art ?? "sorcery", circle: found.circle };
  if (head && !trait && !circle && isName(head)) {
    character.charms.push({ name: head, isSpell, text: after });
    return [];
  }
  const parts = partsOf((trait ?? circle) ? after : text);
  if (parts.filter(isName).length * 2 < parts.length) return [text];
  return parts.filter((part) => {
    const excellencies = /excellenc/i.test(part) ? excellenciesIn(`${part} ${trait ?? ""}`) : [];
    const [, name = part, note = ""] =
      /^([^(]+?) ?(?:\((.*)\)|([x×] ?\d))$/.exec(part)?.filter(Boolean) ?? [];
    if (excellencies.length) character.charms.push(...excellencies);
    else if (isName(part)) character.charms.push({ name, isSpell, trait, circle, text: note });
    return !excellencies.length && !isName(part);
  });
}

export const LISTS = {
  traits: readTraits,
  specialties: readSpecialties,
  backgrounds: readBackgrounds,
  charms: (character, text) => readCharms(character, text, false),
  spells: (character, text) => readCharms(character, text, true),
  excellencies: (character, text) =>
    partsOf(text).filter((part) => {
      const found = excellenciesIn(part);
      character.charms.push(...found);
      return !found.length;
    }),
  gear(character, text) {
    for (const name of partsOf(text)) character.gear.push(name);
    return [];
  },
  principles(character, text) {
    for (const part of partsOf(text)) {
      const [, name = part, dots = "2"] = /^(.+?) \(?([1-5]|[•●]{1,5})\)?$/.exec(part) ?? [];
      character.principles.push({ name, rating: dotsOf(dots) });
    }
    return [];
  },
} satisfies Record<string, ListReader>;
