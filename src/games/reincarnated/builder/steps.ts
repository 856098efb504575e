import abilitiesTemplate from "#templates/games/reincarnated/builder/abilities.hbs";
import animaTemplate from "#templates/games/reincarnated/builder/anima.hbs";
import attributesTemplate from "#templates/games/reincarnated/builder/attributes.hbs";
import budgetsTemplate from "#templates/games/reincarnated/builder/budgets.hbs";
import curseTemplate from "#templates/games/reincarnated/builder/curse.hbs";
import dotsTemplate from "#templates/games/reincarnated/builder/dots.hbs";
import exaltationTemplate from "#templates/games/reincarnated/builder/exaltation.hbs";
import factsTemplate from "#templates/games/reincarnated/builder/facts-fields.hbs";
import intimaciesTemplate from "#templates/games/reincarnated/builder/intimacies.hbs";
import meritsTemplate from "#templates/games/reincarnated/builder/merits.hbs";
import specialtiesTemplate from "#templates/games/reincarnated/builder/specialties.hbs";
import xpTemplate from "#templates/games/reincarnated/builder/xp.hbs";
import { totalsOf } from "../../../common/ledger/rules/ledger.ts";
import { say } from "../../../documents/language.ts";
import { catalogue } from "../../../documents/lookup.ts";
import type { ItemWith } from "../../../documents/models.ts";
import type { BuilderStep } from "../../../ui/builder.ts";
import { optionsOf } from "../../../ui/context.ts";
import { enrich } from "../../../ui/rich-text.ts";
import type { Page } from "../../../ui/view.ts";
import { renderGear } from "../advancement/gear.ts";
import { renderMerits } from "../advancement/merits.ts";
import { renderPowerShop, renderTraitShop } from "../advancement/shop.ts";
import { renderStatics } from "../combat/static-values.ts";
import { violationText, characterOf } from "../models/character.ts";
import { STARTING_RESOURCES, type Exalt } from "../models/exalt.ts";
import { ExaltationItem } from "../models/items.ts";
import { meaningOf } from "../models/trait-meanings.ts";
import { abilitiesOf, type Character } from "../rules/character.ts";
import {
  BUDGETS,
  creationViolations,
  dotsIn,
  freePowersOf,
  grantableAbilities,
  groupsOf,
  HIGHEST_DOTS,
  INTIMACY_PROMPTS,
  SUGGESTED,
  type Group,
  type CreationStep,
} from "../rules/creation.ts";
import { STANDARD_ABILITIES } from "../rules/traits.ts";

function renderDots(character: Character, group: Group): string {
  const traits = groupsOf(character)[group];
  return dotsTemplate({
    group,
    traits: traits.map((trait) => ({ ...trait, about: meaningOf(trait, character.data) })),
    highest: HIGHEST_DOTS,
    heading: say(`EH.Reincarnated.Builder.Budget.${group}`),
    spent: dotsIn(traits),
    budget: BUDGETS[group],
    lowest: group === "attributes" ? 1 : 0,
    array: SUGGESTED[group].join(", "),
  });
}

const blankLast = (a: ItemWith<ExaltationItem>, b: ItemWith<ExaltationItem>) =>
  Number(!a.system.lineage) - Number(!b.system.lineage);

async function renderExaltation({ subject: { name, system } }: Page<Exalt>): Promise<string> {
  const held = system.exaltation;
  return exaltationTemplate({
    name,
    caste: system.caste,
    exaltations: (await catalogue("reincarnated-exaltation", ExaltationItem))
      .toSorted(blankLast)
      .map((item) => ({
        uuid: item.uuid,
        name: item.name,
        img: item.img,
        isPicked: item.name === held?.name,
        summary: item.system.summary,
        accent: item.system.accent,
      })),
    held: held && {
      id: held.id,
      name: held.name,
      castes: held.system.castes,
      lore: await enrich(held.system.description, held),
    },
  });
}

const RENDERERS: Record<CreationStep, (page: Page<Exalt>, character: Character) => string | Promise<string>> =
  {
    exaltation: renderExaltation,
    intimacies: (_page, { data }) =>
      intimaciesTemplate({
        prompts: INTIMACY_PROMPTS.map((id) => ({
          id,
          label: say(`EH.Reincarnated.Builder.Prompt.${id}`),
          text: data.intimacies[id]?.text,
        })),
      }),
    anima: ({ subject: { system } }) =>
      animaTemplate({ banner: system.banner, idea: system.exaltation?.system.bannerIdea }),
    curse: ({ subject: { system } }) =>
      curseTemplate({ curse: system.curse, ideas: system.exaltation?.system.curseIdeas }),
    attributes: ({ subject }, character) =>
      attributesTemplate({ dots: renderDots(character, "attributes"), statics: renderStatics(subject) }),
    abilities: ({ subject }, character) =>
      abilitiesTemplate({
        statics: renderStatics(subject),
        granted: character.data.granted,
        grantable: grantableAbilities(character).map(({ id, name }) => ({ id, label: name })),
        abilities: abilitiesOf(character).filter(({ id }) => id !== character.data.granted),
        favored: renderDots(character, "favored"),
        others: renderDots(character, "others"),
      }),
    specialties: (_page, { traits, data }) =>
      specialtiesTemplate({
        abilities: traits
          .filter(({ kind, rating }) => kind === "trained" && rating)
          .map(({ id, name }) => ({
            id,
            name,
            specialty: data.specialties[id],
            ideas: id in STANDARD_ABILITIES && say(`EH.Reincarnated.SpecialtyIdeas.${id}`),
          })),
      }),
    powers: (page) => renderPowerShop(page, true),
    async xp(page) {
      const shop = page.state.shop ?? "traits";
      return xpTemplate({
        shop,
        shops: optionsOf(["traits", "powers"], "EH.Reincarnated.Shop.Part"),
        body: shop === "traits" ? renderTraitShop(page) : await renderPowerShop(page),
      });
    },
    arms: (page) => renderGear(page, true),
    facts: ({ subject }) => factsTemplate({ source: subject.system.toObject() }),
    merits: async (page) =>
      meritsTemplate({
        array: SUGGESTED.merits.join(", "),
        isPermitted: page.subject.system.isPermitted,
        isGM: game.user.isGM,
        merits: await renderMerits(page),
      }),
  };

export function stepsOf(page: Page<Exalt>): BuilderStep[] {
  const character = characterOf(page.subject);
  return Object.entries(creationViolations(character)).map(([id, violations]) => ({
    id,
    label: say(`EH.Reincarnated.Builder.Step.${id}`),
    problems: violations.map(violationText),
    render: () => RENDERERS[id as CreationStep](page, character),
  }));
}

export function renderBudgets(exalt: Exalt): string {
  const character = characterOf(exalt);
  const { ledger, resources, resourcesEarned } = exalt.system;
  const xp = totalsOf(ledger);
  const funds = STARTING_RESOURCES + resourcesEarned;
  const groups = Object.entries(groupsOf(character)) as [Group, Character["traits"]][];
  const budgets = [
    ...groups.map(([id, traits]) => ({ id, spent: dotsIn(traits), budget: BUDGETS[id] })),
    { id: "powers", spent: freePowersOf(character).length, budget: BUDGETS.powers },
    { id: "xp", spent: xp.spent, budget: xp.earned },
    { id: "resources", spent: funds - resources, budget: funds },
  ];
  return budgetsTemplate({
    budgets: budgets.map((row) => ({ ...row, label: say(`EH.Reincarnated.Builder.Budget.${row.id}`) })),
  });
}
