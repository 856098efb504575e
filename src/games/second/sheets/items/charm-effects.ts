import template from "#templates/games/second/sheets/items/charm-effects.hbs";
import { say, signed } from "../../../../documents/language.ts";
import { optionsOf } from "../../../../ui/context.ts";
import type { Option, Page } from "../../../../ui/view.ts";
import type { Charm, CharmItem } from "../../models/items.ts";
import { ADDENDS, CHARM_EFFECTS, type CharmEffect, type CharmEffectKind } from "../../rules/charm-effects.ts";
import { ARTS } from "../../rules/sorcery.ts";
import { ATTRIBUTES, CLASSIC_ABILITIES } from "../../rules/traits.ts";
import { traitName, traitOptions } from "../../words.ts";

const hasAmount = (kind: CharmEffectKind) => !/Excellency$|^perfect|^(piercing|touch|counter)$/.test(kind);

/** The effects whose amount stands alone. The others add to something. */
const COUNTS: CharmEffectKind[] = ["ease", "doubling", "unsoakable", "attacks", "certain", "resistCost"];

/** What an extended roll can be made with. */
export const labourTraits = (abilities: readonly string[]): Option[] => [
  { id: "willpower", label: say("EH.Second.Sheet.Willpower") },
  ...traitOptions([...abilities, ...ATTRIBUTES]),
];

/** For `games/second/sheets/items/effect-rows`. */
export function effectRows(effects: CharmEffect[], offered: readonly CharmEffectKind[] = CHARM_EFFECTS) {
  const addends = ADDENDS.map((id) => ({ id, label: say(`EH.Second.Play.Addend.${id || "none"}`) }));
  const kinds = optionsOf(offered, "EH.Second.Play.Effect");
  return effects.map((effect, index) => ({
    ...effect,
    kinds,
    addends,
    hasAmount: hasAmount(effect.kind),
    path: `system.effects.${index}`,
  }));
}

export function renderCharmEffects({ subject: { system } }: Page<CharmItem>): string {
  const { effects, ritual, initiation } = system.toObject();
  const abilities = new Set([...CLASSIC_ABILITIES, ...(ritual.trait === "willpower" ? [] : [ritual.trait])]);
  return template({
    effects: effectRows(effects),
    ritual,
    initiation,
    arts: optionsOf(ARTS, "EH.Sorcery.Art"),
    traits: labourTraits([...abilities].filter((key) => !ATTRIBUTES.some((known) => known === key))),
  });
}

export function effectLine({ kind, amount, plus }: CharmEffect, trait: string): string {
  const label = say(`EH.Second.Play.Effect.${kind}`);
  if (!hasAmount(kind)) return label;
  const rating = plus === "essence" ? say("EH.Second.Sheet.Essence") : plus && traitName(trait);
  const terms = rating
    ? [rating, amount ? signed(amount) : ""]
    : [amount < 0 || !COUNTS.includes(kind) ? signed(amount) : `${amount}`];
  return `${label}: ${terms.join(" ").trim()}`;
}

export const effectSummary = ({
  effects,
  trait,
  ritual: { goal, difficulty },
  initiation,
}: Charm): string[] => [
  ...(initiation.circle
    ? [say("EH.Sorcery.Opens", { circle: say(`EH.Sorcery.Circle.${initiation.art}.${initiation.circle}`) })]
    : []),
  ...effects.map((effect) => effectLine(effect, trait)),
  ...(goal ? [say("EH.Second.Play.Labour.Begins", { goal, difficulty })] : []),
];
