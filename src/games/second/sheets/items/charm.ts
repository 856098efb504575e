import template from "#templates/games/second/sheets/items/charm.hbs";
import { factLine } from "../../../../common/holder/amounts.ts";
import { ABILITY_KEYS } from "../../../../common/styles/rules/abilities.ts";
import { say, signed } from "../../../../documents/language.ts";
import { accentOf, optionsOf } from "../../../../ui/context.ts";
import type { View } from "../../../../ui/view.ts";
import type { Charm, CharmItem } from "../../models/items.ts";
import { CHARM_TYPES, STACK_LIMITS } from "../../rules/charms.ts";
import { ATTRIBUTES, CLASSIC_ABILITIES, EXALT_KINDS } from "../../rules/traits.ts";
import { byLabel, charmNotes, traitName, traitOptions } from "../../words.ts";
import { effectSummary, renderCharmEffects } from "./charm-effects.ts";
import { costedContext } from "./context.ts";

const additionsOf = ({ adds }: Charm) =>
  Object.entries(adds).map(([id, value]) => ({ id, value, label: say(`EH.Second.Sheet.Adds.${id}`) }));

/** What the system does with a Charm by itself. */
export const charmWorkings = (charm: Charm): string[] => [
  ...effectSummary(charm),
  ...(charm.stackLimit ? [say(`EH.Second.Charm.StackLimit.${charm.stackLimit}`)] : []),
  ...additionsOf(charm).flatMap(({ label, value }) => (value ? `${label}: ${signed(value)}` : [])),
];

export default {
  async render(page) {
    const { system, actor } = page.subject;
    const traits = new Set([...ABILITY_KEYS, ...CLASSIC_ABILITIES, ...ATTRIBUTES, system.trait || "melee"]);
    return template({
      ...(await costedContext(page)),
      accent: accentOf(actor ?? undefined),
      subtitle: factLine(say("TYPES.Item.charm"), traitName(system.trait)),
      notes: charmNotes(system),
      workings: charmWorkings(system),
      types: optionsOf(CHARM_TYPES, "EH.Second.Charm.Type"),
      kinds: optionsOf([...EXALT_KINDS, "enlightened", "spirit"], "EH.Second.Kind"),
      traits: traitOptions([...traits]).sort(byLabel),
      stackLimits: system.hasKeyword("stackable") && optionsOf(STACK_LIMITS, "EH.Second.Charm.StackLimit"),
      additions: additionsOf(system),
      effects: page.editing && renderCharmEffects(page),
    });
  },
} satisfies View<CharmItem>;
