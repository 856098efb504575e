import template from "#templates/games/second/sheets/items/charm.hbs";
import { ABILITY_KEYS } from "../../../../common/styles/rules/abilities.ts";
import { factLine, refusal, say, signed } from "../../../../documents/language.ts";
import { write } from "../../../../documents/writes.ts";
import { accentOf, optionsOf } from "../../../../ui/context.ts";
import type { View } from "../../../../ui/view.ts";
import type { Charm, CharmItem } from "../../models/items.ts";
import { CHARM_TYPES, STACK_LIMITS } from "../../rules/charms.ts";
import { KNACK_SHAPES } from "../../rules/forms.ts";
import { ATTRIBUTES, CLASSIC_ABILITIES, EXALT_KINDS } from "../../rules/traits.ts";
import { byLabel, charmNotes, traitName, traitOptions } from "../../words.ts";
import { effectSummary, renderCharmEffects } from "./charm-effects.ts";
import { costedContext } from "./context.ts";

const additionsOf = ({ adds }: Charm) =>
  Object.entries(adds).map(([id, value]) => ({ id, value, label: say(`EH.Second.Sheet.Adds.${id}`) }));

const servedName = (trait: string) =>
  trait === "any" ? say("EH.Second.Effects.AnyTrait") : traitName(trait);

const MOST_PRICES = 9;

/** What the system does with a Charm by itself. */
export const charmWorkings = (charm: Charm): string[] => [
  ...effectSummary(charm),
  ...(charm.serves ? [say("EH.Second.Effects.ServesRolls", { trait: servedName(charm.serves) })] : []),
  ...(charm.isForm ? [say("EH.Second.Effects.IsForm")] : []),
  ...(charm.needsActive ? [say("EH.Second.Effects.OnlyDuring", { name: charm.needsActive })] : []),
  ...(charm.mostTargets ? [say(`EH.Second.Effects.MostTargets.${charm.mostTargets}`)] : []),
  ...(charm.isOncePerScene ? [say("EH.Second.Effects.Once")] : []),
  ...KNACK_SHAPES.filter((id) => charm.opensShapes.includes(id)).map((id) =>
    say("EH.Second.Shape.Opens", { category: say(`EH.Second.Shape.Shapes.${id}`) }),
  ),
  ...(charm.ritual.goal && charm.ritual.awakens
    ? [say(`EH.Second.Ritual.Promises.${charm.ritual.awakens}`)]
    : []),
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
      served: [{ id: "any", label: servedName("any") }, ...traitOptions([...traits]).sort(byLabel)],
      targetLimits: optionsOf(["one", "essence"] as const, "EH.Second.Effects.MostTargets"),
      otherPrices: system.cost.options.join(", "),
      stackLimits: system.hasKeyword("stackable") && optionsOf(STACK_LIMITS, "EH.Second.Charm.StackLimit"),
      additions: additionsOf(system),
      shapes: optionsOf(KNACK_SHAPES, "EH.Second.Shape.Category"),
      effects: page.editing && renderCharmEffects(page),
    });
  },

  actions: {
    setPrices({ subject }, { value = "" }) {
      const prices = value.split(/[\s,;]+/).filter(Boolean);
      if (prices.length > MOST_PRICES || !prices.every((price) => /^\d{1,3}m?$/i.test(price)))
        throw refusal("EH.Second.Effects.Error.Prices", { most: MOST_PRICES });
      return write(subject, { "system.cost.options": prices.map((price) => Number.parseInt(price)) });
    },
  },
} satisfies View<CharmItem>;
