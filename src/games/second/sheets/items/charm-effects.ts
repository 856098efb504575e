import template from "#templates/games/second/sheets/items/charm-effects.hbs";
import { say } from "../../../../documents/language.ts";
import { optionsOf } from "../../../../ui/context.ts";
import type { Option, Page } from "../../../../ui/view.ts";
import { detailName, effectLine } from "../../models/effect-words.ts";
import type { Charm, CharmItem } from "../../models/items.ts";
import { isAmong, isCarriedOut } from "../../rules/charm-deeds.ts";
import * as kinds from "../../rules/charm-effects.ts";
import type { CharmEffect, CharmEffectKind } from "../../rules/charm-effects.ts";
import { detailOf, detailsOf, hasAmount } from "../../rules/effect-shapes.ts";
import { ARTS } from "../../rules/sorcery.ts";
import { ATTRIBUTES, CLASSIC_ABILITIES } from "../../rules/traits.ts";
import { traitOptions } from "../../words.ts";

/** What an extended roll can be made with. */
export const labourTraits = (abilities: readonly string[]): Option[] => [
  { id: "willpower", label: say("EH.Second.Sheet.Willpower") },
  ...traitOptions([...abilities, ...ATTRIBUTES]),
];

/** The sorts of effect, in the order of the editor's list. */
const SORTS = {
  roll: [...kinds.ROLL_EFFECTS, ...kinds.EXCELLENCIES],
  attack: kinds.ATTACK_EFFECTS,
  influence: kinds.INFLUENCE_EFFECTS,
  defence: [...kinds.DEFENCE_EFFECTS, ...kinds.RESOLVE_EFFECTS],
  lasting: [...kinds.LASTING_EFFECTS, ...kinds.GIFTS],
  deed: kinds.DEEDS,
  card: [...kinds.READINGS, "trial"],
} as const;

function detailControl({ kind, detail = "" }: CharmEffect) {
  const known = detailsOf(kind);
  const options = typeof known === "object" && known.map((id) => ({ id, label: detailName(kind, id) }));
  return known && { options, value: detailOf({ kind, detail }) };
}

/** For `games/second/sheets/items/effect-rows`. A spell passes `offered`, and its effects have no recipient. */
export function effectRows(effects: CharmEffect[], offered?: readonly CharmEffectKind[]) {
  const addends = kinds.ADDENDS.map((id) => ({ id, label: say(`EH.Second.Play.Addend.${id || "none"}`) }));
  const recipients = kinds.RECIPIENTS.map((id) => ({
    id,
    label: say(`EH.Second.Effects.Recipient.${id || "user"}`),
  }));
  const moments = kinds.MOMENTS.map((id) => ({ id, label: say(`EH.Second.Effects.Moment.${id || "use"}`) }));
  const sorts = Object.entries(SORTS)
    .map(([sort, members]: [string, readonly CharmEffectKind[]]) => ({
      label: say(`EH.Second.Effects.Sort.${sort}`),
      options: optionsOf(
        members.filter((kind) => offered?.includes(kind) ?? true),
        "EH.Second.Play.Effect",
      ),
    }))
    .filter(({ options }) => options.length);
  return effects.map((effect, index) => {
    const { kind } = effect;
    const hasRecipient = !offered && !isAmong([...kinds.EXCELLENCIES, ...kinds.READINGS], kind);
    return {
      ...effect,
      sorts,
      addends,
      hasAmount: hasAmount(kind),
      details: detailControl(effect),
      recipients: hasRecipient && recipients,
      moments: kind !== "trial" && isCarriedOut(effect) && moments,
      path: `system.effects.${index}`,
    };
  });
}

export function renderCharmEffects({ subject: { system } }: Page<CharmItem>): string {
  const { effects, ritual, initiation } = system.toObject();
  const abilities = new Set([...CLASSIC_ABILITIES, ...(ritual.trait === "willpower" ? [] : [ritual.trait])]);
  return template({
    effects: effectRows(effects),
    ritual,
    awakenings: optionsOf(["enlightened", "halfCaste"], "EH.Second.Kind"),
    initiation,
    arts: optionsOf(ARTS, "EH.Sorcery.Art"),
    traits: labourTraits([...abilities].filter((key) => !ATTRIBUTES.some((known) => known === key))),
  });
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
