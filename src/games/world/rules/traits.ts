/** Something that a playbook, a move or an advance asks its player to name or pick. */
export interface Trait {
  identifier: string;
  label: string;
  /** How many picks, or how many blanks if there are no options. */
  count: number;
  options: string[];
  /** Labels a state that is on or off, such as a Hunger's Hardship. */
  toggle: string;
}

/** A text as a dot-free key. */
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

/** Picks an option or takes it back. With every pick used, the oldest makes way. */
export function toggled(picked: readonly string[], option: string, count: number): string[] {
  return picked.includes(option)
    ? picked.filter((other) => other !== option)
    : [...picked, option].slice(-count);
}
