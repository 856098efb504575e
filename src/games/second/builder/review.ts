/** A new character against its budgets: what is spent, and which rules each step still breaks. */
import { Artifact } from "../../../common/gear/models/artifact.ts";
import { principlesOf } from "../../../common/principles/models/held.ts";
import { STARTING_PRINCIPLES } from "../../../common/principles/rules/principles.ts";
import { styleDots } from "../../../common/styles/sheets/panel.ts";
import { listed, say, type Terms } from "../../../documents/language.ts";
import { itemsOf } from "../../../documents/models.ts";
import { lacking } from "../advancement/eligibility.ts";
import { isMisplaced, isPattern } from "../advancement/excellencies.ts";
import { totemProblems } from "../advancement/shapes.ts";
import { ceilingViolations } from "../advancement/violations.ts";
import type { Exalt } from "../models/exalt.ts";
import { Background, charmsOf, Spell } from "../models/items.ts";
import { castesOf } from "../rules/castes.ts";
import { accountsOf, attributeAccounts, bonusSpent, type NewCharacter } from "../rules/creation.ts";
import { rankOf } from "../rules/hoard.ts";
import { SPELL_TRAIT } from "../rules/prices.ts";
import { ATTRIBUTES } from "../rules/traits.ts";
import { budgetFor } from "./budgets.ts";

function newCharacterOf(actor: Exalt): NewCharacter {
  const { wealth } = actor.system;
  const rated = [...itemsOf(actor, Background), ...itemsOf(actor, Artifact)];
  return {
    ...actor.system.toObject(),
    backgrounds: [wealth.resources, rankOf(wealth.hoard), ...rated.map(({ system }) => system.rating)],
    charms: [
      ...charmsOf(actor).map(({ system }) => system.trait),
      ...itemsOf(actor, Spell).map(() => SPELL_TRAIT),
    ],
  };
}

export function tallyOf(actor: Exalt) {
  const character = newCharacterOf(actor);
  const budget = budgetFor(character.kind);
  const accounts = accountsOf(character, budget);
  const dots = styleDots(actor);
  const { attributes, abilities, virtues, backgrounds } = accounts;
  return {
    budget,
    accounts,
    /** The dots that are left to place, which the player may trade for XP. */
    unplaced:
      attributes.left + abilities.left + virtues.left + backgrounds.left + Math.max(0, budget.styles - dots),
    groups: attributeAccounts(character, budget),
    favoured: character.isClassic ? budget.classicFavoured : budget.favoured,
    styleDots: dots,
    principles: principlesOf(actor).filter(({ survival }) => !survival).length,
    bonusLeft: budget.bonus - bonusSpent(accounts),
  };
}

export type Tally = ReturnType<typeof tallyOf>;

const unless = (isKept: boolean, rule: string, terms: Terms = {}) =>
  isKept ? [] : [say(`EH.Second.Builder.Rule.${rule}`, terms)];

function charmViolations(actor: Exalt): string[] {
  const lacks = lacking(actor);
  const problems = charmsOf(actor).flatMap(({ name, system }) => {
    if (!isPattern(system) && isMisplaced(actor, system)) return unless(false, "excellency", { name });
    const needs = isPattern(system) ? [say("EH.Second.Charm.ItsTrait")] : lacks(system);
    return unless(!needs.length, "lacks", { name, needs: listed(needs) });
  });
  return [...new Set(problems)];
}

function formViolations(actor: Exalt): string[] {
  const charms = charmsOf(actor);
  const native = charms.filter(({ system }) => system.origin === "native").length;
  const half = Math.floor(charms.length / 2);
  return [
    ...unless(actor.system.shapes.spirit.name !== "", "spiritShape"),
    ...totemProblems(actor),
    ...unless(actor.system.kind !== "lunar" || Math.abs(charms.length - 2 * native) <= 1, "native", {
      half,
      native,
    }),
  ];
}

/** Unspent Charms, backgrounds and bonus points break no rule. */
export function adviceOn(step: string, { accounts, bonusLeft }: Tally): string[] {
  const left =
    { backgrounds: accounts.backgrounds.left, charms: accounts.charms.left, finish: bonusLeft }[step] ?? 0;
  return left > 0 ? [say(`EH.Second.Builder.Unspent.${step}`, { left })] : [];
}

export function violationsByStep(actor: Exalt, tally: Tally): Record<string, string[] | undefined> {
  const { system } = actor;
  const { accounts, budget, styleDots: dots, principles } = tally;
  const { abilities, virtues, willpower } = accounts;
  const { min, max } = STARTING_PRINCIPLES;
  const { tradesDots } = system;
  return {
    nature: unless(system.caste !== "" || !castesOf(system.kind).length, "caste"),
    attributes: [
      ...unless(tradesDots || !accounts.attributes.left, "attributes", { left: accounts.attributes.left }),
      ...ceilingViolations(system, ATTRIBUTES),
    ],
    abilities: [
      ...unless(system.favoured.length === tally.favoured, "favoured", {
        wanted: tally.favoured,
        chosen: system.favoured.length,
      }),
      ...unless(!abilities.favouredShort, "favouredDots", { least: abilities.reserved }),
      ...unless(tradesDots || !abilities.left, "abilities", { left: abilities.left }),
      ...ceilingViolations(system, system.abilityKeys),
    ],
    styles: unless(tradesDots ? dots <= budget.styles : dots === budget.styles, "styles", {
      wanted: budget.styles,
      taken: dots,
    }),
    principles: system.keepsVirtues
      ? unless(tradesDots || !virtues.left, "virtues", { left: virtues.left })
      : unless(principles >= min && principles <= max, "principles", { min, max, taken: principles }),
    charms: charmViolations(actor),
    forms: formViolations(actor),
    finish: [
      ...unless(!willpower.left, "willpower", { least: willpower.allowed }),
      ...unless(system.kind !== "mortal" || !accounts.essence.bonus, "mortalEssence"),
      ...unless(tally.bonusLeft >= 0, "bonus", { over: -tally.bonusLeft }),
    ],
  };
}
