/** A card's row for one target: the result, and the defences and answers that this user may give. */
import { targetChoice } from "../../../common/pools/cards/rows.ts";
import { listed, say, signed } from "../../../documents/language.ts";
import { findActor, nameOf } from "../../../documents/lookup.ts";
import { isConcealedFromMe } from "../../../documents/secrecy.ts";
import { owns } from "../../../rolls/rights.ts";
import { maySeeNumbers } from "../../../rolls/targets.ts";
import { defenceOf, defenceFaced, type CardTarget } from "../rolling/aim.ts";
import { FEATS, questionsWon } from "../rules/acts.ts";
import { answersOpenTo } from "./answers.ts";
import { boostsOpenTo } from "./boosts.ts";
import { maneuverDamage, hasEffectOn, strikeDamage, type Result, type RolledCard } from "./result.ts";

function maneuverVerdict({ data }: RolledCard, result: Result, mark: CardTarget): string {
  const isGrazed = maneuverDamage(data, mark, result.successes) > 0;
  if (!data.feat) return say(isGrazed ? "EH.Reincarnated.Mark.Grazed" : "EH.Reincarnated.Mark.Pressed");
  const effect = hasEffectOn(data, result, mark)
    ? say(`EH.Reincarnated.FeatDone.${data.feat}`)
    : say("EH.Reincarnated.Mark.Unshaken");
  return isGrazed ? `${effect} ${say("EH.Reincarnated.Mark.GrazedToo")}` : effect;
}

function verdictOn(card: RolledCard, result: Result, mark: CardTarget): string {
  const { act, marks, successes } = result;
  const isReached = result.reaches(mark);
  if (act === "maneuver") return maneuverVerdict(card, result, mark);
  if (act === "strike") {
    const amount = strikeDamage(card.data, result)[marks.indexOf(mark)] ?? 0;
    if (result.isRolled && isReached) return say("EH.Reincarnated.Mark.Takes", { amount });
    return say(isReached ? "EH.Pool.Attack.Hit" : "EH.Pool.Attack.Missed");
  }
  // Only influence and pursuit are left, since no other act has a row for each target.
  if (!isReached) return say<string>(`EH.Reincarnated.Unreached.${defenceFaced(card.data)}`);
  if (mark.answer) return say(`EH.Reincarnated.Answer.${mark.answer}`, { text: mark.words ?? "" });
  return say<string>(`EH.Reincarnated.Reached.${act}`, {
    questions: questionsWon(successes - defenceOf(card.data, mark)),
  });
}

export function targetRow(card: RolledCard, result: Result, mark: CardTarget) {
  const { data } = card;
  const target = findActor(mark.target);
  const faced = defenceFaced(data);
  if (!target || !faced || isConcealedFromMe(target)) return [];
  const isReached = result.reaches(mark);
  const isHurt = maneuverDamage(data, mark, result.successes) > 0;
  const isAtStake =
    result.act === "maneuver"
      ? isHurt || (isReached && (Boolean(FEATS[data.feat]) || data.riders.length > 0))
      : isReached;
  const mayAnswer = owns(game.user, target) && !result.isRolled;
  const taken = new Set(mark.boosts?.map(({ id }) => id));
  const boosts = mayAnswer && !mark.answer ? boostsOpenTo(data, target, [...taken]) : [];
  const defence = `${say(`EH.Reincarnated.Value.${faced}`)} ${defenceOf(data, mark)}`;
  const valueOf = (choice: string) => targetChoice.pack({ uuid: mark.target, choice });
  return {
    uuid: mark.target,
    name: nameOf(target),
    text: verdictOn(card, result, mark),
    note: data.feat !== "guard" && maySeeNumbers(target) && defence,
    powers: !mayAnswer && listed(mark.boosts?.flatMap(({ power }) => power || []) ?? []),
    boosts: boosts
      .filter(({ id, isRiposte }) => isAtStake || taken.has(id) || isRiposte)
      .map((boost) => ({
        ...boost,
        value: valueOf(boost.id),
        badge: boost.amount ? signed(boost.amount) : "",
        isTaken: taken.has(boost.id),
      })),
    answers:
      mayAnswer && isReached && !mark.answer
        ? answersOpenTo(result, target).map(({ id, label }) => ({ label, value: valueOf(id) }))
        : [],
    mayRetract: mayAnswer && mark.answer,
    mayPlant: result.act === "sway" && isReached && !mark.answer && owns(game.user, card.roller),
  };
}
