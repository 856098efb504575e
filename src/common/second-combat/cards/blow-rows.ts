/** An attack card's row for one target, showing only what this user may see. */
import { percent, say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import type { Card } from "../../../rolls/card.ts";
import { owns } from "../../../rolls/rights.ts";
import { maySeeNumbers } from "../../../rolls/targets.ts";
import { diceContext } from "../../pools/cards/outcome.ts";
import { type Button, type Row } from "../../pools/cards/rows.ts";
import { chanceOf, scoreOf } from "../../pools/rules/outcomes.ts";
import { dvIn } from "../aim.ts";
import { isDown } from "../battle.ts";
import { defenderOf } from "../defenders.ts";
import type { AttackCard } from "../models/cards.ts";
import { isExtra } from "../models/stance.ts";
import { toBeat } from "../rules/blows.ts";
import { damageText } from "../words.ts";
import { withAftermath } from "./aftermath.ts";
import { answerControls, stuntChosen, type PageState } from "./answers.ts";
import { answersTo, blowsOn, type Resolved } from "./blows.ts";

const shelterNotes = ({ cover, screen }: Resolved): string[] => [
  cover ? say("EH.Fight.CoverAdds", { cover }) : "",
  screen ? say("EH.Fight.ScreenAdds", { screen }) : "",
];

async function question(card: Card<AttackCard>, blow: Resolved, target: GameActor, state: PageState) {
  const { isLastChance } = blow;
  if (!owns(game.user, target)) return { text: say("EH.Pool.Defence.Awaited") };
  const { data } = card;
  const mayStunt =
    !isLastChance &&
    (await defenderOf(target))?.answers &&
    !data.isUnexpected &&
    !isDown(target) &&
    !isExtra(target);
  const stunt = mayStunt ? stuntChosen(state, target) : undefined;
  const answers = await answersTo(data, blow, target, stunt ?? 0);
  const controls = answerControls(target, answers, stunt, (answer) => {
    if (answer.perfection) return { chance: say("EH.Pool.Defence.Perfect") };
    const dv = isLastChance ? blow.guard.dv : dvIn(data, blow, answer.guard.dv, answer.isAlert);
    const hit = data.weapon.certain
      ? 1
      : chanceOf(card.faces[0]?.length ?? 0, data.automatic, toBeat(dv), data.singleTens);
    const label = say("EH.Pool.Defence.WithDv", { label: answer.label, dv });
    return isLastChance ? { label } : { label, chance: percent(1 - hit), isPrimary: answer === answers[0] };
  });
  const onslaught = blow.onslaught ? say("EH.Pool.Attack.Onslaught", { onslaught: blow.onslaught }) : "";
  const note = [...new Set([onslaught, ...shelterNotes(blow), ...answers.map(({ remark }) => remark)])]
    .filter(Boolean)
    .join(" ");
  return {
    text: say(isLastChance ? "EH.Pool.Defence.LastChance" : "EH.Pool.Defence.Ask"),
    note,
    ...controls,
  };
}

function workingOf({ weapon, shot }: AttackCard, blow: Resolved): string {
  const { guard, defence, onslaught, isHit, isStopped, extra, raw, soak, dice } = blow;
  const [attacker, defender] = defence.contest;
  const isWeighed = isHit && !weapon.isTouch && !isStopped && !defence.perfection;
  const potential = weapon.isCore && !weapon.isTouch ? raw : weapon.damage;
  const parts = [
    defence.label && `${defence.label}.`,
    defence.faces.length && say("EH.Pool.Defence.Rolled", { successes: scoreOf(defence.faces).successes }),
    attacker !== undefined && say("EH.Pool.Defence.Contest", { attacker, defender: defender ?? 0 }),
    onslaught && say("EH.Pool.Attack.Onslaught", { onslaught }),
    ...shelterNotes(blow),
    defence.perfection !== "avoids" &&
      say(isHit ? "EH.Pool.Attack.OverDv" : "EH.Pool.Attack.Dv", { dv: guard.dv, extra }),
    isHit &&
      guard.hardness &&
      !weapon.ignoresHardness &&
      say("EH.Pool.Attack.Hardness", { hardness: guard.hardness, potential }),
    isHit &&
      guard.hardness &&
      weapon.ignoresHardness &&
      !weapon.isGrab &&
      shot !== "disarm" &&
      say("EH.Pool.Attack.PastHardness"),
    isWeighed && say("EH.Pool.Attack.Working", { raw, soak, dice }),
    isHit &&
      weapon.piercing &&
      say(weapon.isCore ? "EH.Pool.Attack.CorePiercing" : "EH.Pool.Attack.Piercing"),
    blow.isExtra && blow.levels && say("EH.Fight.ExtraTakes"),
    dice > raw - soak && dice > 0 && say("EH.Pool.Attack.Minimum"),
  ];
  return parts.filter(Boolean).join(" ");
}

function resultOf(
  { weapon, shot }: AttackCard,
  { isHit, isStopped, dice, faces, levels, defence, mishap }: Resolved,
): string {
  if (faces.length || levels) return say("EH.Pool.Attack.Takes", { damage: damageText(levels, weapon.kind) });
  if (!isHit) return say("EH.Pool.Attack.Missed");
  if (defence.counters && (dice || weapon.isTouch)) return say("EH.Pool.Attack.StrikesBack");
  if (weapon.isGrab) return say(mishap.plights.includes("clinched") ? "EH.Fight.Seized" : "EH.Fight.Immune");
  if (shot === "disarm")
    return mishap.plights.includes("disarmed") && !defence.perfection
      ? say("EH.Fight.Jarred", { name: mishap.weaponName })
      : say("EH.Fight.Immune");
  if (weapon.isTouch) return say(isStopped ? "EH.Pool.Attack.Untouched" : "EH.Pool.Attack.Touched");
  return say(dice ? "EH.Pool.Attack.Hit" : "EH.Pool.Attack.Soaked");
}

function buttonsOf(card: Card<AttackCard>, blow: Resolved, target: GameActor): Button[] {
  const { isHit, isDue, isStopped, dice, defence } = blow;
  const button = (label: string, amendment: string) => ({ label, amendment, value: target.uuid });
  const mayCounter = blow.mayCounter && owns(game.user, target);
  const damage = say(maySeeNumbers(target) ? "EH.Pool.Attack.RollDice" : "EH.Pool.Attack.Roll", { dice });
  return [
    isDue && owns(game.user, card.roller) && { ...button(damage, "damage"), isPrimary: true },
    mayCounter && { ...button(say("EH.Pool.Attack.Counter"), ""), action: "counter", isPrimary: true },
    mayCounter && button(say(isHit ? "EH.Pool.Attack.Endure" : "EH.Pool.Attack.Forgo"), "proceed"),
    game.user.isGM &&
      isHit &&
      isStopped &&
      card.data.stunt > 0 &&
      button(say("EH.Pool.Attack.WaiveHardness"), "waive"),
    game.user.isGM && defence.label !== "" && button(say("EH.Pool.Defence.Again"), "reopen"),
  ].filter((offered) => offered !== false);
}

export async function rowsOf(card: Card<AttackCard>, target: GameActor, state: PageState): Promise<Row[]> {
  const name = nameOf(target);
  const blow = blowsOn(card).find((each) => each.target === target.uuid);
  if (!blow) return [{ name, text: say("EH.Pool.ByHand") }];
  if (blow.isWaiting) return [{ name, ...(await question(card, blow, target, state)) }];
  const isOpen = maySeeNumbers(target);
  if (!blow.isKnown) {
    const { label } = blow.defence;
    const text = say(label ? "EH.Pool.Defence.Chosen" : "EH.Pool.Defence.Unasked");
    return [{ name, text, note: isOpen && label ? `${label}.` : "", buttons: buttonsOf(card, blow, target) }];
  }
  return withAftermath(card, blow, target, {
    name,
    text: resultOf(card.data, blow),
    note: isOpen ? workingOf(card.data, blow) : "",
    // The number of damage dice would give the target's soak away.
    dice: isOpen ? diceContext(blow.faces, { doubleTens: false }) : [],
    buttons: buttonsOf(card, blow, target),
  });
}
