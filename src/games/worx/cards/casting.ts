/** The card of a Primal Magic roll. */
import detailsTemplate from "#templates/games/worx/cards/casting-effects.hbs";
import template from "#templates/games/worx/cards/casting.hbs";
import { banishments, isBanishable } from "../../../common/demons/service.ts";
import { TOP_FACE } from "../../../dice/sets.ts";
import { say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import type { Card, CardKind } from "../../../rolls/card.ts";
import type { Change } from "../../../rolls/change.ts";
import { descriptionOn } from "../../../rolls/notice.ts";
import { endCasting } from "../changes/castings.ts";
import { costsOf, rewardsOf } from "../changes/costs.ts";
import { boonChanges } from "../changes/fortunes.ts";
import type { Result } from "../changes/results.ts";
import type { CarriedEffect, WorxCastingData } from "../models/cards.ts";
import { hitWith, spread } from "../rules/combat/attack.ts";
import { PLAY } from "../rules/constants.ts";
import { needsSomeoneElse } from "../rules/effect-forms.ts";
import { resolveCasting, type CastingResult, type CastSet } from "../rules/magic/casting.ts";
import { astrologySize } from "../rules/magic/spells.ts";
import { setText, weaponText } from "../words.ts";
import { hitChanges } from "./hits.ts";
import { changesOfResults, questionsOf, shorteningNotes } from "./results.ts";
import { legendOf, stackOf } from "./stacks.ts";
import { asStory } from "./stories.ts";

type CastingCard = Card<WorxCastingData>;

export const resultOf = ({ data, faces }: CastingCard) =>
  resolveCasting(data.pool, faces[0] ?? [], data.threshold);

const hitOf = ({ data }: CastingCard, width: number) =>
  hitWith(data.damage, "strike", { width, height: PLAY.spellHeight });

function effectText({ effect }: CastSet, { works }: CastingResult): string {
  return say(
    effect === "intended" && !works ? "EH.Worx.Casting.TooNarrow" : `EH.Worx.SideEffectText.${effect}`,
  );
}

const spellEffects = ({ data }: CastingCard, width: number): Result[] =>
  data.results.map(({ byWidth, amount, ...effect }) => ({
    ...effect,
    width,
    amount: Math.max(0, amount + (byWidth ? width : 0)),
  }));

/** Those of the armed ranks, then those of the spell. A casting that fails has none. */
function earnedBy(card: CastingCard): CarriedEffect[] {
  const { works, width } = resultOf(card);
  return works ? [...card.data.effects, ...spellEffects(card, width)] : [];
}

async function intendedChanges(card: CastingCard, width: number): Promise<Change[]> {
  const { actor, magic, title, targets, boons, effects, price } = card.data;
  // Our ruling: a banishing must be as wide as the spirit's Enlightenment.
  const isOvercome = (target: GameActor) => isBanishable(target) && target.system.enlightenment <= width;
  const own = [
    ...hitChanges(card.id, title, spread(hitOf(card, width), targets)),
    ...(await changesOfResults(`${card.id}-spell`, spellEffects(card, width), actor, targets)),
  ];
  return [
    ...(magic === "shaping" ? asStory(card, width, own) : own),
    ...boonChanges(`${card.id}-boon`, boons, targets),
    ...banishments(card.data.banishes ? card.targets.filter(isOvercome).map(({ uuid }) => uuid) : []),
    ...rewardsOf(card.roller, price),
    ...(await changesOfResults(card.id, effects, actor, targets)),
  ];
}

/** Whether a reflection wounds is the table's call, so it waits for a click. */
function reflectedChanges(card: CastingCard, { sets }: CastingResult): Change[] {
  const { actor: target, title } = card.data;
  const hits = sets
    .filter(({ effect }) => effect === "reflection")
    .map(({ width }) => ({ target, hit: hitOf(card, width) }));
  return hitChanges(`${card.id}-reflected`, title, hits).map((change) => ({ ...change, timing: "click" }));
}

export default {
  outcome(card) {
    const { dice, sets, waste, width, works, hasBacklash } = resultOf(card);
    const { circle, threshold } = card.data;
    return template({
      verdict: {
        title: say(works ? "EH.Worx.Casting.Works" : "EH.Worx.Casting.Fails"),
        mood: works ? (hasBacklash ? "mixed" : "good") : "bad",
        text: say("EH.Worx.Casting.Tens", { circle, width, threshold }),
      },
      hasBacklash,
      stacks: sets.map((set) => stackOf(set, { dice, counts: works && set.height === TOP_FACE })),
      waste,
      legend: legendOf(dice, { expert: say("EH.Worx.Casting.SetTens") }),
    });
  },

  async details(card) {
    const result = resultOf(card);
    return detailsTemplate({
      effects: result.sets.map((set) => ({
        set: setText(set),
        name: say(`EH.Worx.SideEffect.${set.effect}`),
        text: effectText(set, result),
        isBacklash: set.isBacklash,
      })),
      notes: [
        ...(result.works && card.data.magic === "astrology"
          ? [say(`EH.Worx.Casting.Astrology.${astrologySize(result.width)}`)]
          : []),
        ...shorteningNotes(earnedBy(card)),
      ],
      description: result.works && (await descriptionOn(card)),
    });
  },

  isTargeted: ({ data }) =>
    data.magic === "shaping" ||
    data.banishes ||
    data.boons.length > 0 ||
    [...data.effects, ...data.results].some(needsSomeoneElse) ||
    weaponText(data.damage) !== "",

  questions: (card) => questionsOf(card, earnedBy(card)),

  async changes(card) {
    const { actor, casting, price } = card.data;
    const result = resultOf(card);
    return [
      ...costsOf(actor, price),
      ...(casting ? [endCasting.on(actor, { casting }, { timing: "cost" })] : []),
      ...(result.works ? await intendedChanges(card, result.width) : []),
      ...reflectedChanges(card, result),
    ];
  },
} satisfies CardKind<WorxCastingData>;
