/** The result of a roll card, and the changes that follow. */
import { scoreOf } from "../../../common/pools/rules/outcomes.ts";
import type { Card } from "../../../rolls/card.ts";
import type { Change } from "../../../rolls/change.ts";
import { isBlind } from "../../../rolls/rights.ts";
import { takeTurn, workIssue } from "../changes/encounters.ts";
import { bank, excel, moteCosts, sorcery } from "../changes/essence.ts";
import { bind, hinder, impulse, plant, weaken, wound } from "../changes/state.ts";
import type { RollCard } from "../models/cards.ts";
import { actOf, defenceOf, cardTargetsOn, neededFor, type CardTarget } from "../rolling/aim.ts";
import { FEATS, shares, STRIKE_IMPULSE, type Act } from "../rules/acts.ts";
import { BINDS } from "../rules/constants.ts";
import { drawMotes } from "../rules/motes.ts";
import { rerolledFaces } from "./reroll.ts";
import { helpFrom } from "./teamwork.ts";

export type RolledCard = Card<RollCard>;

export function resultOf({ faces, data }: RolledCard) {
  const act = actOf(data);
  const { successes: scored } = scoreOf(
    [...(faces[0] ?? []), ...rerolledFaces(data)],
    data.automatic + (data.isExcellent ? data.excellency : 0),
  );
  const successes = data.botch ? 0 : scored;
  const marks = cardTargetsOn(data);
  const needed = neededFor(data, marks);
  // A Strike at several targets must reach the highest defence. Other rolls are judged target by target.
  const reaches = (mark?: CardTarget) =>
    !data.botch && successes >= (act === "strike" || !mark ? needed : defenceOf(data, mark));
  const isAutomatic = act === "shape" || act === "contest" || (act === "maneuver" && !FEATS[data.feat]);
  const succeeds = isAutomatic ? successes > 0 : marks.length ? marks.some(reaches) : reaches();
  const isRolled = data.damageFaces.length > 0;
  const damage = isRolled && succeeds ? scoreOf(data.damageFaces).successes + data.baseDamage : 0;
  return { act, marks, successes, needed, reaches, succeeds, isRolled, damage };
}
export type Result = ReturnType<typeof resultOf>;

/** Damage less what the target's Powers stop. */
const softened = (damage: number, { boosts = [] }: CardTarget): number =>
  Math.max(
    0,
    boosts.reduce((left, { softens }) => left - softens, damage),
  );

/** The Health that a Strike takes from each of its targets. */
export function strikeDamage(data: RollCard, { marks, damage }: Result): number[] {
  const portions = data.tricks.includes("sweep") ? marks.map(() => damage) : shares(damage, marks.length);
  return marks.map((mark, index) => softened(portions[index] ?? 0, mark));
}

/** The Health that a Maneuver takes from a Lesser Foe. */
export const maneuverDamage = (data: RollCard, mark: CardTarget, successes: number): number =>
  (mark.isLesser || data.tricks.includes("wounding")) && data.feat !== "guard"
    ? softened(successes - defenceOf(data, mark, mark.dv), mark)
    : 0;

/** Guarding an ally needs no successes. */
export const hasEffectOn = (data: RollCard, { reaches }: Result, mark: CardTarget): boolean =>
  FEATS[data.feat] ? reaches(mark) : !data.botch && mark.target !== data.actor;

function featChanges({ feat, actor: by }: RollCard, target: string, index: number): Change[] {
  const options = { id: `${feat}-${index}` };
  if (feat === "hinder") return [hinder.on(target, {}, options)];
  return BINDS.some((lasting) => lasting === feat) ? [bind.on(target, { feat, by }, options)] : [];
}

const CHANGES: Partial<Record<Act, (card: RolledCard, result: Result) => Change[]>> = {
  check({ data: { actor: by, issue } }, { succeeds }) {
    const { encounter, round, ...move } = issue;
    if (!encounter) return [];
    return [
      // A great foe may act several times in a round, so only the party's actions are counted.
      ...(move.side === "party" ? [takeTurn.on(encounter, { by, round }, { timing: "cost" })] : []),
      ...(succeeds ? [workIssue.on(encounter, { ...move, by })] : []),
    ];
  },

  assist: (card, { succeeds, successes }) => (succeeds ? helpFrom(card, successes) : []),

  shape(card, { successes }) {
    const { data } = card;
    const motes = drawMotes(successes, data.motes);
    const amount = motes.personal + motes.peripheral;
    // The price tells the successes, so on a blind card it waits for the reveal.
    const timing = isBlind(card) ? "outcome" : "cost";
    const price = moteCosts(data.actor, motes).map((change): Change => ({ ...change, timing }));
    return amount ? [...price, sorcery.on(data.actor, { amount })] : [];
  },

  maneuver: ({ data }, result) => [
    ...(result.successes ? [impulse.on(data.actor, { amount: result.successes })] : []),
    ...result.marks.flatMap((mark, index) => {
      const amount = maneuverDamage(data, mark, result.successes);
      return [
        ...(amount ? [wound.on(mark.target, { amount, isTelling: true }, { id: `wound-${index}` })] : []),
        ...(hasEffectOn(data, result, mark) ? featChanges(data, mark.target, index) : []),
      ];
    }),
  ],

  strike(card, result) {
    const { data } = card;
    const { marks, isRolled } = result;
    const rest = data.impulse - STRIKE_IMPULSE;
    // Only a hit spends the rest, so on a blind card it waits for the reveal.
    const timing = isBlind(card) ? "outcome" : "cost";
    const portions = strikeDamage(data, result);
    return [
      // A miss also costs this much, so it is paid at once, before any defence.
      impulse.on(data.actor, { amount: -STRIKE_IMPULSE }, { timing: "cost" }),
      ...(isRolled && rest > 0 ? [impulse.on(data.actor, { amount: -rest }, { id: "rest", timing })] : []),
      ...marks.flatMap(({ target }, index) =>
        portions[index] ? wound.on(target, { amount: portions[index] }, { id: `wound-${index}` }) : [],
      ),
    ];
  },

  sway: ({ id }, { marks, reaches }) =>
    marks.flatMap((mark, index) => {
      const { target, answer, intimacy, words } = mark;
      const options = { id: `sway-${index}` };
      if (!reaches(mark)) return [];
      if (answer === "planted") return plant.on(target, { id, text: words }, options);
      return answer === "weakened" ? weaken.on(target, { id: intimacy }, options) : [];
    }),
};

export function consequencesOf(card: RolledCard): Change[] {
  const { actor, isExcellent, isExcellencyLate, botch } = card.data;
  const undoneBy = { amendment: "unexcel", value: "" };
  const result = resultOf(card);
  return [
    ...(isExcellent
      ? [excel.on(actor, {}, isExcellencyLate ? { timing: "click", undoneBy } : { timing: "cost" })]
      : []),
    ...(botch === "chosen" ? [bank.on(actor)] : []),
    ...(CHANGES[result.act]?.(card, result) ?? []),
  ];
}
