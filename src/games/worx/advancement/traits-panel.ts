/** Stats, Essence, skills and excellency dice, as dots that XP buys. */
import template from "#templates/games/worx/advancement/traits.hbs";
import { say } from "../../../documents/language.ts";
import { optionsOf } from "../../../ui/context.ts";
import { ask } from "../../../ui/dialogs.ts";
import type { Page } from "../../../ui/view.ts";
import { addTopic } from "../changes/purchases.ts";
import type { Exalt } from "../models/exalt.ts";
import type { Panel } from "../rolling/panel.ts";
import type { Character } from "../rules/character.ts";
import { WORX } from "../rules/constants.ts";
import {
  floorOf,
  idOf,
  maximumOf,
  offerFor,
  openExcellencies,
  ratingOf,
  type Trait,
} from "../rules/prices.ts";
import { excellenciesOf } from "../rules/requirements.ts";
import { OPEN_SKILLS, SKILL_KEYS, SKILLS, STATS, type Stat } from "../rules/traits.ts";
import { traitName } from "../words.ts";
import { shopActions } from "./offers.ts";
import { renderPurse } from "./purse.ts";
import { choose, shopFor, withBegunPaths } from "./shop.ts";

function dotsOf(character: Character, trait: Trait, most: number) {
  const value = ratingOf(character, trait);
  const label = traitName(character, trait);
  return {
    label,
    value,
    max: Math.max(most, value),
    min: floorOf(trait),
    field: idOf(trait),
    dotAction: "trade",
  };
}

function skillRow(character: Character, key: string, type: string | undefined, isTopic: boolean) {
  const trait = { of: "skill", key } as const;
  const { rating = 0, excellency = {} } = character.skills[key] ?? {};
  const dice = type
    ? dotsOf(character, { of: "excellency", key, type }, Math.min(rating, character.essence))
    : undefined;
  return {
    key,
    hint: say(`EH.Term.worx.trait.${character.skills[key]?.skill ?? key}.Text`),
    dots: dotsOf(character, trait, maximumOf(character, trait)),
    dice: dice?.max ? dice : undefined,
    isRemovable: isTopic && !rating && !Object.keys(excellency).length,
  };
}

function statGroup(character: Character, stat: Stat, type: string | undefined) {
  const trait = { of: "stat", key: stat } as const;
  const skills = SKILL_KEYS.filter((skill) => SKILLS[skill] === stat);
  const rows = skills.flatMap((skill) => {
    if (!OPEN_SKILLS.includes(skill)) return skillRow(character, skill, type, false);
    const topics = Object.entries(character.skills).filter(([, held]) => held.skill === skill);
    return topics.map(([key]) => skillRow(character, key, type, true));
  });
  const open = skills.filter((skill) => OPEN_SKILLS.includes(skill));
  return {
    stat,
    dots: dotsOf(character, trait, maximumOf(character, trait)),
    rows,
    open: optionsOf(open, "EH.Worx.Skill").map((skill) => ({
      ...skill,
      hint: say(`EH.Term.worx.trait.${skill.id}.Text`),
    })),
  };
}

export async function renderTraits(page: Page<Exalt>, hint = ""): Promise<string> {
  const character = withBegunPaths((await shopFor(page.subject)).character);
  const types = [...new Set([...openExcellencies(character), ...excellenciesOf(character)])];
  const type = types.find((open) => open === page.state.excellency) ?? types[0];
  const priceOf = (trait: Trait) => offerFor(character, trait, ratingOf(character, trait) + 1).price;
  return template({
    hint,
    purse: renderPurse(page, character),
    prices: { ...WORX.xp, essence: priceOf({ of: "essence" }) },
    essence: dotsOf(character, { of: "essence" }, WORX.maximum.essence),
    mostDice: Math.max(2, Math.min(character.essence, WORX.maximum.trait)),
    groups: STATS.map((stat) => statGroup(character, stat, type)),
    excellency: type && {
      value: type,
      name: say(`EH.Worx.Kind.${type}`),
      price: priceOf({ of: "excellency", key: "", type }),
      options: types.length > 1 && optionsOf(types, "EH.Worx.Kind"),
    },
  });
}

export const traitsPanel = {
  render: (page) => renderTraits(page),

  actions: {
    ...shopActions,

    async addTopic(page, data) {
      const skill = OPEN_SKILLS.find((open) => open === data.skill);
      const topic =
        skill &&
        (await ask(say(`EH.Worx.Skill.${skill}`), say<string>(`EH.Worx.Sheet.TopicPrompt.${skill}`)));
      if (!skill || !topic) return;
      const change = addTopic.on(page.subject.uuid, { key: foundry.utils.randomID(), skill, topic });
      await choose(page, say(`EH.Worx.Skill.${skill}`), change);
    },
  },
} satisfies Panel;
