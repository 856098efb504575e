/** Something that a playbook, a move or an advance asks its player to name or pick. */
export interface Trait {
  identifier: string;
  label: string;
  /** How many picks, or how many blanks if there are no options. */
  count: number;
  options: string[];
  /** The label of an on/off switch, such as a Hunger's Hardship. */
  toggle: string;
}

/** Turns a text into a key that has no dots, so that it can be part of a data path. */
export const slug = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");

export const keyOf = (identifier: string, name: string): string => slug(identifier) || slug(name) || "-";

export const traitKey = (owner: { name: string }, trait: Trait): string =>
  keyOf(trait.identifier, `${owner.name} ${trait.label}`);

export const answersTo = (count: number, answers: readonly string[] = []): string[] =>
  answers.filter(Boolean).slice(0, count);

export const blanksOf = (count: number, answers: readonly string[] = []): string[] =>
  Array.from({ length: count }, (_, index) => answers[index] ?? "");

/** Picks or unpicks an option. If no pick is left, the oldest one is dropped. */
export function toggled(picked: readonly string[], option: string, count: number): string[] {
  return picked.includes(option)
    ? picked.filter((other) => other !== option)
    : [...picked, option].slice(-count);
}
