import rowsTemplate from "#templates/common/pools/rows.hbs";
import template from "#templates/common/second-combat/trial.hbs";
import { percent, refusal, say } from "../../../documents/language.ts";
import { findActor, nameOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { amendmentWith } from "../../../rolls/amendment-args.ts";
import type { Card, CardKind } from "../../../rolls/card.ts";
import type { Change } from "../../../rolls/change.ts";
import { rollLater } from "../../../rolls/late-dice.ts";
import { rehearse } from "../../../rolls/rehearse.ts";
import { owns } from "../../../rolls/rights.ts";
import { maySeeNumbers } from "../../../rolls/targets.ts";
import { aurasOver } from "../../gear/auras.ts";
import { isReward, revived, stored } from "../../pools/cards/costs.ts";
import { diceContext } from "../../pools/cards/outcome.ts";
import { riderChanges } from "../../pools/cards/riders.ts";
import { targetChoice, type Row } from "../../pools/cards/rows.ts";
import { bearingOn, FIELDS, totalOf } from "../../pools/rules/effects.ts";
import { chanceOf, diceOf } from "../../pools/rules/outcomes.ts";
import { effectText } from "../../pools/words.ts";
import { virtueOf } from "../../principles/models/held.ts";
import { VIRTUES } from "../../principles/rules/principles.ts";
import { defenderOf, motesLeft, type Boost } from "../defenders.ts";
import { helpAgainst, mishapChanges, mishapOf } from "../inflicting.ts";
import type { TrialCard } from "../models/cards.ts";
import { isExtra } from "../models/stance.ts";
import { perilsOf } from "../rules/perils.ts";
import { wardAgainst, wardedRow } from "../wards.ts";
import { consequencesOf, testText } from "../words.ts";
import { resistingCosts, successesIn } from "./resisting.ts";

type Response = TrialCard["responses"][number];

/** A Virtue or a group of Attributes has dice; any other trait is for the table to roll. */
async function poolOf(target: GameActor, { resist, inflicts }: TrialCard) {
  const trait = resist.trim().toLowerCase().replace("valor", "valour");
  const virtue = VIRTUES.find((known) => known === trait);
  const field = FIELDS.find((known) => known === trait);
  const defender = await defenderOf(target);
  const base = virtue ? virtueOf(target, virtue) : field && defender?.pool(target, field);
  if (base === undefined) return undefined;
  const auras = totalOf(aurasOver(target, { kind: "check", field, virtue }));
  const own = totalOf(bearingOn((field && defender?.burdens(target)) || [], "check", field));
  return {
    dice: diceOf(base, auras),
    automatic: auras.success - auras.difficulty + own.success + (await helpAgainst(target, inflicts)),
    boosts: defender?.boosts?.(target, field ?? "virtue") ?? [],
  };
}

const fails = (given: Response, difficulty: number) =>
  given.response === "rolled" ? successesIn(given) < difficulty : given.response === "succumbed";

async function openResponses(data: TrialCard, target: GameActor) {
  const pool = await poolOf(target, data);
  const open: Response["response"][] = [
    pool ? "rolled" : "withstood",
    ...(data.willpower ? (["paid"] as const) : []),
    "succumbed",
  ];
  return { dice: 0, automatic: 0, boosts: [] as Boost[], ...pool, singleTens: isExtra(target), open };
}

/** What spares a victim the roll: the name of a ward, or true for an immunity that was paid for. */
async function exemptionOf({ data, roller }: Card<TrialCard>, target: GameActor): Promise<string | boolean> {
  const defender = await defenderOf(target);
  const ward = wardAgainst(target, defender, perilsOf(data.keywords, data.resist), roller);
  return ward || Boolean(defender?.isImmune(target, data.title));
}

export const mustRespond = async (card: Card<TrialCard>, victim: GameActor): Promise<boolean> =>
  !card.data.responses.some(({ target }) => target === victim.uuid) && !(await exemptionOf(card, victim));

const shiftNote = (shift: number) =>
  shift
    ? say("EH.Pool.Trial.Shift", {
        effect: effectText(shift > 0 ? { success: shift } : { difficulty: -shift }),
      })
    : "";

async function rowOf(card: Card<TrialCard>, target: GameActor): Promise<Row> {
  const { data } = card;
  const name = nameOf(target);
  const { resist, difficulty, willpower } = data;
  const defender = await defenderOf(target);
  const button = (choice: string, label: string) => ({
    label,
    amendment: "respond",
    value: targetChoice.pack({ uuid: target.uuid, choice }),
  });
  const given = data.responses.find((each) => each.target === target.uuid);
  if (given) {
    const hasFailed = fails(given, difficulty);
    const result = given.response === "paid" ? "Paid" : hasFailed ? "Fails" : "Withstands";
    return {
      name,
      text: say(`EH.Pool.Trial.${result}`, { willpower }),
      note:
        hasFailed && !defender
          ? say("EH.Pool.Trial.ByHand")
          : shiftNote(given.response === "rolled" ? given.automatic : 0),
      // Their number would give the victim's trait away.
      dice: maySeeNumbers(target) ? diceContext(given.faces, { doubleTens: !given.singleTens }) : [],
      buttons: game.user.isGM ? [button("", say("EH.Pool.ChooseAgain"))] : [],
    };
  }
  const exemption = await exemptionOf(card, target);
  if (exemption === true) return { name, text: say("EH.Pool.Trial.Immune") };
  if (exemption) return { name, ...wardedRow(target, exemption) };
  const { dice, automatic, singleTens, boosts, open } = await openResponses(data, target);
  const chanceWith = (boost: Partial<Boost> = {}) =>
    percent(chanceOf(dice + (boost.dice ?? 0), automatic + (boost.successes ?? 0), difficulty, singleTens));
  const help = {
    label: say("EH.Fight.Boost", { label: resist }),
    amendment: "respond",
    blank: say("EH.Pool.Defence.Choose"),
    options: boosts.map((boost) => ({
      id: targetChoice.pack({ uuid: target.uuid, choice: `rolled ${boost.id}` }),
      label: `${boost.label} · ${chanceWith(boost)}`,
    })),
  };
  const buttons = open.map((response) => ({
    ...button(response, say(`EH.Pool.Trial.Response.${response}`, { trait: resist, dice, willpower })),
    ...(response === "rolled" && { isPrimary: true, chance: chanceWith() }),
  }));
  return {
    name,
    text: say("EH.Pool.Trial.MustAnswer"),
    note: shiftNote(automatic),
    ...(owns(game.user, target) && { buttons, selects: boosts.length ? [help] : [] }),
  };
}

export default {
  isTargeted: () => true,

  outcome: ({ data }) =>
    template({
      lines: data.lines,
      circumstance: data.circumstance,
      test: testText(data),
      consequences: [
        ...consequencesOf(data),
        ...data.inflicts.map((plight) =>
          say("EH.Pool.Trial.OnFailure", { effect: say(`EH.Fight.Plight.${plight}`) }),
        ),
      ],
    }),

  details: async (card) =>
    rowsTemplate({ rows: await Promise.all(card.targets.map((target) => rowOf(card, target))) }),

  async changes({ data }) {
    const { title: name, difficulty, willpower, penalty, scope, levels, kind } = data;
    const changes: Change[] = await revived(data.costs, data.actor, "cost", "cost");
    for (const [index, uuid] of data.targets.entries()) {
      const [target, given] = [findActor(uuid), data.responses.find((each) => each.target === uuid)];
      const defender = target && (await defenderOf(target));
      if (!defender || !given) continue;
      const hasFailed = fails(given, difficulty);
      changes.push(...(await resistingCosts(given, `help-${index}`, "respond", uuid)));
      if (given.response === "paid")
        changes.push({
          ...defender.afflict(uuid, { name, isImmunity: true, willpower }, { id: `immunity-${index}` }),
          undoneBy: { amendment: "respond", value: uuid },
        });
      if (hasFailed && penalty)
        changes.push(defender.afflict(uuid, { name, penalty, scope }, { id: `penalty-${index}` }));
      if (hasFailed)
        changes.push(
          ...mishapChanges(uuid, given.mishap, { id: `mishap-${index}`, difficulty, ...data.stun }),
        );
      if (hasFailed && levels) changes.push(defender.wound(uuid, { levels, kind }, { id: `wound-${index}` }));
    }
    // An answer outlasts a change of target, so that aiming back at a victim does not make them roll again.
    const failed = data.responses.filter(
      (given) => data.targets.includes(given.target) && fails(given, difficulty),
    );
    return [...changes, ...(await riderChanges(data.riders, failed.length > 0, failed))];
  },

  /** An NPC rolls, unless it has the choice of paying instead. */
  async automatic(card) {
    const answers = card.targets.map(async (target) => {
      const rolls = !target.hasPlayerOwner && !card.data.willpower && (await poolOf(target, card.data));
      const value = targetChoice.pack({ uuid: target.uuid, choice: "rolled" });
      return rolls && (await mustRespond(card, target)) ? { amendment: "respond", value } : [];
    });
    return (await Promise.all(answers)).flat();
  },

  othersFields: ["responses"],

  amendments: {
    // A victim answers once. A blank choice asks them again: that is for a GM, or a victim who only paid.
    respond: amendmentWith(targetChoice, {
      allows({ data }: Card<TrialCard>, user, { uuid, choice }) {
        const hasPaid = data.responses.some((given) => given.target === uuid && given.response === "paid");
        return choice || hasPaid ? owns(user, findActor(uuid)) : user.isGM;
      },
      async revise(draft, { uuid, choice }) {
        const target = findActor(uuid);
        if (!choice) draft.responses = draft.responses.filter((each) => each.target !== uuid);
        if (!choice || draft.responses.some((each) => each.target === uuid)) return;
        const asked = target && draft.targets.includes(uuid) ? await openResponses(draft, target) : undefined;
        const [chosen, boostId] = choice.split(" ");
        const response = asked?.open.find((open) => open === chosen);
        const boost = response === "rolled" ? asked?.boosts.find(({ id }) => id === boostId) : undefined;
        if (!target || !asked || !response || (boostId && !boost)) throw refusal("EH.Error.CardChanged");
        if (boost) await rehearse(target, boost.costs);
        const defender = response === "paid" && (await defenderOf(target));
        if (defender) {
          const price = { name: draft.title, isImmunity: true, willpower: draft.willpower };
          await rehearse(target, [defender.afflict(uuid, price, { id: "price" })]);
        }
        draft.responses.push({
          target: uuid,
          response,
          motes: await motesLeft(target, boost?.costs),
          mishap: await mishapOf(target, draft.inflicts),
          automatic: asked.automatic + (boost?.successes ?? 0),
          singleTens: asked.singleTens,
          costs: stored(boost?.costs),
          faces: response === "rolled" ? rollLater(asked.dice + (boost?.dice ?? 0)) : [],
        });
      },
      retracts: isReward,
    }),
  },
} satisfies CardKind<TrialCard>;
