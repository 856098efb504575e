/** One card runs an attack's ten steps. Its dice stay face down until every target has declared a defence. */
import outcomeTemplate from "#templates/common/pools/outcome.hbs";
import template from "#templates/common/pools/rows.hbs";
import { refusal, say } from "../../../documents/language.ts";
import { findActor } from "../../../documents/lookup.ts";
import { amendmentWith } from "../../../rolls/amendment-args.ts";
import { amend } from "../../../rolls/card-actions.ts";
import type { Card, CardKind } from "../../../rolls/card.ts";
import type { Change } from "../../../rolls/change.ts";
import { fire } from "../../../rolls/fire.ts";
import { owns } from "../../../rolls/rights.ts";
import { isReward, ownChanges, revived, undoneBy } from "../../pools/cards/costs.ts";
import { renderOutcome, scoreOn } from "../../pools/cards/outcome.ts";
import { dropReroll, reroll, rerollAmendments, rerollButtons } from "../../pools/cards/reroll.ts";
import { ownsTarget, reaiming } from "../../pools/cards/rows.ts";
import { aimBlows } from "../aim.ts";
import { pressAttack } from "../changes.ts";
import { defenderOf } from "../defenders.ts";
import { isFaceDown } from "../face-down.ts";
import type { AttackCard } from "../models/cards.ts";
import { noteBlow } from "../plight-changes.ts";
import { landsUnsoakable } from "../rules/blows.ts";
import { spareWarded } from "../wards.ts";
import { shortDamage } from "../words.ts";
import { aftermathAmendments, aftermathChanges, dropAftermath, settleAftermath } from "./aftermath.ts";
import { defenceChoice } from "./answers.ts";
import { rowsOf } from "./blow-rows.ts";
import { answersTo, blowsOn, COUNTER, defenceOf, rollDamage, type Resolved } from "./blows.ts";

/** A reroll is offered once the dice are face up, until damage is rolled. */
const mayReroll = (card: Card<AttackCard>) =>
  !isFaceDown(card.data) &&
  !card.data.shocks.length &&
  !card.data.exposures.length &&
  blowsOn(card).every(({ faces, levels }) => !faces.length && !levels);

const isAwaited = ({ isWaiting, target }: Resolved): boolean => isWaiting && findActor(target) !== undefined;

/** What a defender gains from a miss. */
const isDefenceReward = ({ id }: Pick<Change, "id">): boolean => id.startsWith("defence-reward-");

/** Dice that have been face up have no secret left, even if someone is asked again. */
function unseal(draft: AttackCard): void {
  if (!isFaceDown(draft)) for (const blow of draft.blows) blow.isSealed = false;
}

/** What the dice do to the attacker, once every result is known. */
async function recoilOf(card: Card<AttackCard>, hasHit: boolean): Promise<Change[]> {
  const { actor, breakage, isWatched, stun, step, targets } = card.data;
  if (blowsOn(card).some(isAwaited)) return [];
  return [
    ...(await revived(scoreOn(card).botch ? breakage : [], actor, "breakage", "outcome")),
    ...(isWatched ? [noteBlow.on(actor, { battle: stun.battle, action: step.flurry, targets, hasHit })] : []),
  ];
}

export default {
  isTargeted: () => true,

  outcome(card) {
    const blows = blowsOn(card);
    const hits = blows.filter(({ isHit }) => isHit).length;
    const { damage, kind, isTouch } = card.data.weapon;
    const note = isTouch ? "" : say("EH.Pool.Attack.Damage", { damage: shortDamage(damage, kind) });
    if (isFaceDown(card.data))
      return outcomeTemplate({
        text: say("EH.Pool.Attack.Incoming", { dice: card.faces[0]?.length ?? 0 }),
        note,
      });
    if (!blows.length || blows.some(isAwaited)) return renderOutcome(card, { text: "", mood: "", note });
    const mood = hits ? (hits < blows.length ? "mixed" : "good") : "bad";
    return renderOutcome(card, {
      text: say(`EH.Pool.Attack.Verdict.${mood}`, { hits }),
      mood,
      note: hits ? note : "",
    });
  },

  details: async (card, { state }) =>
    template({
      rows: (await Promise.all(card.targets.map((target) => rowsOf(card, target, state)))).flat(),
      own: { buttons: mayReroll(card) ? rerollButtons(card) : [] },
    }),

  async changes(card) {
    const { kind, unsoakable } = card.data.weapon;
    const blows = blowsOn(card);
    const hasHit = blows.some(({ isHit }) => isHit);
    const struck = blows.filter((blow) => landsUnsoakable(blow, card.data.weapon, blow.defence.perfection));
    const changes: Change[] = await ownChanges(card, hasHit, struck, struck.length > 0);
    for (const [index, blow] of blows.entries()) {
      const { target: uuid, isHit, isKnown, levels, defence } = blow;
      const rewards = isKnown && !isHit ? defence.rewards : [];
      changes.push(
        ...undoneBy("reopen", uuid, await revived(defence.costs, uuid, `defence-${index}`, "click")),
        ...(await revived(rewards, uuid, `defence-reward-${index}`, "click")),
      );
      const target = findActor(uuid);
      const defender = isHit && target && (await defenderOf(target));
      if (!defender) continue;
      if (levels) changes.push(defender.wound(uuid, { levels, kind }, { id: `wound-${index}` }));
      if (unsoakable && landsUnsoakable(blow, card.data.weapon, defence.perfection))
        changes.push(
          defender.wound(uuid, { levels: unsoakable, kind: "aggravated" }, { id: `unsoakable-${index}` }),
        );
      changes.push(...(await aftermathChanges(card.data, blow, index)));
    }
    return [...changes, ...(await recoilOf(card, hasHit))];
  },

  // The next attack's card shows the onslaught.
  isShown: ({ kind }) => kind.id !== pressAttack.id && kind.id !== noteBlow.id,

  /** An NPC takes its best defence that costs nothing. */
  async automatic(card) {
    const answers = blowsOn(card).map(async (blow) => {
      const target = findActor(blow.target);
      if (!blow.isWaiting || !target || target.hasPlayerOwner) return [];
      const free = (await answersTo(card.data, blow, target, 0)).filter(({ price }) => !price);
      const best = free.find(({ perfection }) => perfection) ?? free[0];
      return best
        ? { amendment: "defend", value: defenceChoice.pack({ uuid: target.uuid, choice: best.id }) }
        : [];
    });
    return (await Promise.all(answers)).flat();
  },

  othersFields: ["defences", "shocks", "exposures"],

  amendments: {
    ...aftermathAmendments,

    target: reaiming(async (draft: AttackCard, targets, attacker) => {
      Object.assign(draft, { blows: await aimBlows(draft, attacker, targets), defences: [] });
      dropAftermath(draft);
      await spareWarded(draft.riders, targets, attacker);
      for (const { kind, args } of draft.costs)
        if (kind === pressAttack.id) args.targets = targets.map(({ uuid }) => uuid);
    }),

    defend: amendmentWith(defenceChoice, {
      allows: ownsTarget,
      async revise(draft: AttackCard, { uuid, choice, stunt }, card) {
        const target = findActor(uuid);
        const blow = blowsOn(card).find((each) => each.target === uuid);
        if (!blow || !target) throw refusal("EH.Error.CardChanged");
        if (!blow.isWaiting) return;
        const given = await defenceOf(card, blow, target, choice, stunt);
        draft.defences = [...draft.defences.filter((each) => each.target !== uuid), given];
        // The last to choose turns the dice up for all.
        const isSettled = (each: Resolved) => each.target === uuid || (blow.isSealed && each.isAsked);
        unseal(draft);
        rollDamage(card, draft, isSettled);
        const settled = blowsOn(card).filter(isSettled);
        for (const victim of settled.flatMap((each) => findActor(each.target) ?? []))
          await settleAftermath(card, draft, victim);
      },
      carries: ({ actor }, _choice, { data }) => data.defences.some(({ target }) => target === actor),
      retracts: isReward,
    }),

    /** Ends step 9, with or without the counterattack. */
    proceed: {
      allows: (_card, user, uuid) => owns(user, findActor(uuid)),
      async revise(draft, uuid, card) {
        const given = draft.defences.find(({ target }) => target === uuid);
        if (!given?.defence.counters) return;
        given.defence.counters = false;
        rollDamage(card, draft, ({ target }) => target === uuid);
        const victim = findActor(uuid);
        if (victim) await settleAftermath(card, draft, victim);
      },
      carries: (change, uuid) => change.actor === uuid,
    },

    damage: {
      allows: (card, user) => owns(user, card.roller),
      revise: (draft, uuid, card) => rollDamage(card, draft, ({ target }) => target === uuid),
    },

    reroll: {
      allows: (card, user) => owns(user, card.roller) && mayReroll(card),
      async revise(draft, _value, card) {
        await reroll(draft, card);
        rollDamage(card, draft, ({ isAsked }) => isAsked);
      },
      retracts: isDefenceReward,
    },

    dropReroll: {
      ...rerollAmendments.dropReroll,
      revise(draft) {
        dropReroll(draft);
        dropAftermath(draft);
        for (const blow of draft.blows) blow.faces = [];
      },
    },

    waive: {
      allows: (_card, user) => user.isGM,
      revise(draft, _uuid, card) {
        draft.weapon.ignoresHardness = true;
        rollDamage(card, draft, ({ isAsked }) => isAsked);
      },
      carries: (change, uuid) => change.actor === uuid,
    },

    reopen: {
      allows: (_card, user) => user.isGM,
      revise(draft, uuid) {
        unseal(draft);
        draft.defences = draft.defences.filter(({ target }) => target !== uuid);
        dropAftermath(draft, uuid);
        for (const blow of draft.blows) if (blow.target === uuid) blow.faces = [];
      },
    },
  },

  actions: {
    async counter({ subject: card }, { value = "" }) {
      const target = findActor(value);
      const action = target && (await defenderOf(target))?.counterattack?.(target);
      if (!target || !action || !card.roller) throw refusal("EH.Card.Gone");
      const follows = { message: card.message, change: COUNTER };
      await fire(target, action, { chips: { reflexive: true, aim: 0 }, targets: [card.roller], follows });
      await amend(card, "proceed", value);
    },
  },
} satisfies CardKind<AttackCard>;
