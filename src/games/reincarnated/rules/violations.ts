/** The rules that a finished character can break in play. */
import { ledgerViolations } from "../../../common/ledger/rules/violations.ts";
import { plainWord } from "../../../common/text/rules/plain-word.ts";
import type { Violation } from "../../../dice/violation.ts";
import { capOf, powerViolations } from "./advancement.ts";
import { violationIf, type Character } from "./character.ts";

/** Ties violations to the one trait or item that they are about. */
const about = (subject: string, violations: Violation[], size = 1): Violation[] =>
  violations.map((violation) => ({
    ...violation,
    id: [violation.id, subject, violation.terms?.ability].filter(Boolean).join(":"),
    size,
  }));

function heldTraitViolations({ traits, essence, data }: Character): Violation[] {
  const cap = capOf(essence);
  return traits.flatMap(({ id, name, rating, isOpen }) => {
    const specialties = data.extraSpecialties[id]?.length ?? 0;
    return [
      ...about(id, violationIf(rating > cap, "trait-cap", { name, cap }), rating - cap),
      ...about(id, violationIf(!isOpen, "ability-access", { name }), rating),
      ...about(id, violationIf(specialties && !rating, "specialty-dot", { name }), specialties),
    ];
  });
}

function heldPowerViolations(character: Character): Violation[] {
  const copies = new Map<string, number>();
  return character.powers.flatMap((power) => {
    const word = plainWord(power.name);
    const earlier = copies.get(word) ?? 0;
    copies.set(word, earlier + 1);
    return [
      ...about(`${word}:${earlier}`, violationIf(earlier, "power-twice", { name: power.name })),
      ...about(power.id, powerViolations(character, power)),
    ];
  });
}

function meritViolations({ data: { resources }, merits }: Character): Violation[] {
  return [
    ...about("", violationIf(resources < 0, "resource-budget", { over: -resources }), -resources),
    ...merits.flatMap(({ id, name, debt, loan }) => {
      const owed = Math.min(debt, loan);
      return about(id, violationIf(owed, "keystone-loan", { name, owed }), owed);
    }),
  ];
}

export const violationsInPlay = (character: Character): Violation[] => [
  ...heldTraitViolations(character),
  ...heldPowerViolations(character),
  ...meritViolations(character),
  ...ledgerViolations(character.data.ledger),
];
