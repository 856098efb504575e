/** The rules that a character's purchases can break. */
import { debtOf, type Ledger } from "../../../common/ledger/rules/ledger.ts";
import { ledgerViolations } from "../../../common/ledger/rules/violations.ts";
import { VIRTUES } from "../../../common/principles/rules/principles.ts";
import { Style } from "../../../common/styles/models/style.ts";
import { say } from "../../../documents/language.ts";
import { has, type GameItem } from "../../../documents/models.ts";
import type { Violation, Violations } from "../../../rolls/violations.ts";
import type { ExaltData } from "../models/exalt.ts";
import { Charm, Spell } from "../models/items.ts";
import { ceilingOf } from "../rules/learning.ts";
import type { Rated } from "../rules/prices.ts";
import { abilityKeys, ATTRIBUTES, dotsIn, isAttribute } from "../rules/traits.ts";
import { traitName } from "../words.ts";
import { circleViolations } from "./circles.ts";
import { artifactCharmViolations } from "./artifact-charms.ts";
import { needsOf } from "./eligibility.ts";
import { shapeViolations } from "./shapes.ts";

function overCeiling({ kind, essence }: ExaltData, of: Rated, name: string, rating: number): Violation[] {
  const most = ceilingOf(of, kind, essence);
  const size = rating - most;
  return size > 0
    ? [{ id: `ceiling:${name}`, key: "EH.Second.Xp.Ceiling", terms: { name, most }, size }]
    : [];
}

const traitViolations = (data: ExaltData, traits: readonly string[]): Violation[] =>
  traits.flatMap((trait) =>
    overCeiling(data, isAttribute(trait) ? "attribute" : "ability", traitName(trait), dotsIn(data, trait)),
  );

/** In words, those of some Attributes and Abilities that are rated too highly. */
export const ceilingViolations = (data: ExaltData, traits: readonly string[]): string[] =>
  traitViolations(data, traits).map(({ key, terms }) => say(key, terms));

function unmetNeeds(data: ExaltData, items: GameItem[]): Violation[] {
  const charms = items.filter((item) => has(item, Charm)).filter(({ system }) => !system.isUnlearnt);
  const needs = needsOf(data, charms);
  return charms.flatMap(({ id, name, system }) =>
    needs(system).map(({ text, short }) => ({
      id: `needs:${id}:${text}`,
      key: "EH.Second.Violation.Needs",
      terms: { name, need: text },
      size: short,
    })),
  );
}

/** One violation for each name that is listed more than once. */
const repeats = (key: string, names: string[]): Violation[] =>
  [...Map.groupBy(names, (name) => name)].flatMap(([name, { length }]) =>
    length > 1 ? { id: `${key}:${name}`, key, terms: { name }, size: length - 1 } : [],
  );

const heldTwice = (items: GameItem[]): Violation[] =>
  [
    items.flatMap((item) => (has(item, Charm) && !item.system.hasKeyword("stackable") ? item.name : [])),
    items.flatMap((item) => (has(item, Spell) ? item.name : [])),
    items.flatMap((item) => (has(item, Style) ? item.system.title : [])),
  ].flatMap((names) => repeats("EH.Second.Violation.HeldTwice", names));

/** For an item that was on the sheet before it was bought, such as a pasted Charm. */
function paidTwice(ledger: Ledger): Violation[] {
  const entries = Object.values(ledger).filter(
    ({ kind, trait }) => kind !== "refunded" && trait.startsWith("held:"),
  );
  return [...Map.groupBy(entries, ({ trait }) => trait).values()].flatMap((same) =>
    repeats(
      "EH.Second.Violation.PaidTwice",
      same.map(() => same[0]?.reason ?? ""),
    ),
  );
}

function twoForms({ sustained }: ExaltData, items: GameItem[]): Violation[] {
  const size =
    items.filter((item) => item.id in sustained && has(item, Charm) && item.system.isForm).length - 1;
  return size > 0 ? [{ id: "forms", key: "EH.Second.Effects.Error.TwoForms", terms: {}, size }] : [];
}

function debts(ledger: Ledger): Violation[] {
  const amount = debtOf(ledger);
  return amount ? [{ id: "debt", key: "EH.Second.Violation.Debt", terms: { amount }, size: amount }] : [];
}

export default ((data, items) => [
  ...ledgerViolations(data.ledger),
  ...debts(data.ledger),
  ...heldTwice(items),
  ...twoForms(data, items),
  ...paidTwice(data.ledger),
  ...unmetNeeds(data, items),
  ...circleViolations(data, items),
  ...shapeViolations(data, items),
  ...artifactCharmViolations(data, items),
  ...traitViolations(data, [...ATTRIBUTES, ...abilityKeys(data.isClassic)]),
  ...overCeiling(data, "essence", say("EH.Second.Sheet.Essence"), data.essence),
  ...VIRTUES.flatMap((virtue) =>
    overCeiling(data, "virtue", say(`EH.Principle.Virtue.${virtue}`), data.virtues[virtue]),
  ),
]) satisfies Violations<ExaltData>;
