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
import { aurasOver } from "../../gear/auras.ts";
import { revived } from "../../pools/cards/costs.ts";
import { diceContext } from "../../pools/cards/outcome.ts";
import { riderChanges } from "../../pools/cards/riders.ts";
import { targetChoice, type Row } from "../../pools/cards/rows.ts";
import { FIELDS, totalOf } from "../../pools/rules/effects.ts";
import { chanceOf, diceOf, scoreOf } from "../../pools/rules/outcomes.ts";
import { effectText } from "../../pools/words.ts";
import { virtueOf } from "../../principles/models/held.ts";
import { VIRTUES } from "../../principles/rules/principles.ts";
import { defenderOf } from "../defenders.ts";
import { mishapChanges, mishapOf } from "../inflicting.ts";
import type { TrialCard } from "../models/cards.ts";
import { perilsOf } from "../rules/perils.ts";
import { wardAgainst, wardedRow } from "../wards.ts";
import { consequencesOf, testText } from "../words.ts";

type Response = TrialCard["responses"][number];

/** A Virtue or a group of Attributes has dice; any other trait is for the table to roll. */
async function poolOf(target: GameActor, resist: string) {
  const trait = resist.trim().toLowerCase().replace("valor", "valour");
  const virtue = VIRTUES.find((known) => known === trait);
  const field = FIELDS.find((known) => known === trait);
  const base = virtue ? virtueOf(target, virtue) : field && (await defenderOf(target))?.pool(target, field);
  if (base === undefined) return undefined;
  const totals = totalOf(aurasOver(target, { kind: "check", field, virtue }));
  return { dice: diceOf(base, totals), automatic: totals.success - totals.difficulty };
}

const fails = ({ response, faces, automatic }: Response, difficulty: number) =>
  response === "rolled" ? scoreOf(faces, automatic).successes < difficulty : response === "succumbed";

async function openResponses({ resist, willpower }: TrialCard, target: GameActor) {
  const pool = await poolOf(target, resist);
  const open: Response["response"][] = [
    pool ? "rolled" : "withstood",
    ...(willpower ? (["paid"] as const) : []),
    "succumbed",
  ];
  return { dice: 0, automatic: 0, ...pool, open };
}

const auraNote = (shift: number) =>
  shift
    ? say("EH.Pool.Trial.Auras", {
        effect: effectText(shift > 0 ? { success: shift } : { difficulty: -shift }),
      })
    : "";

async function rowOf({ data, roller }: Card<TrialCard>, target: GameActor): Promise<Row> {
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
          : auraNote(given.response === "rolled" ? given.automatic : 0),
      dice: diceContext(given.faces),
      buttons: game.user.isGM ? [button("", say("EH.Pool.ChooseAgain"))] : [],
    };
  }
  const ward = wardAgainst(target, defender, perilsOf(data.keywords, resist), roller);
  if (ward) return { name, ...wardedRow(target, ward) };
  if (defender?.isImmune(target, data.title)) return { name, text: say("EH.Pool.Trial.Immune") };
  const { dice, automatic, open } = await openResponses(data, target);
  const buttons = open.map((response) => ({
    ...button(response, say(`EH.Pool.Trial.Response.${response}`, { trait: resist, dice, willpower })),
    ...(response === "rolled" && { isPrimary: true, chance: percent(chanceOf(dice, automatic, difficulty)) }),
  }));
  return {
    name,
    text: say("EH.Pool.Trial.MustAnswer"),
    note: auraNote(automatic),
    buttons: owns(game.user, target) ? buttons : [],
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
      if (given.response === "paid")
        changes.push({
          ...defender.afflict(uuid, { name, isImmunity: true, willpower }, { id: `immunity-${index}` }),
          undoneBy: { amendment: "respond", value: uuid },
        });
      if (hasFailed && penalty)
        changes.push(defender.afflict(uuid, { name, penalty, scope }, { id: `penalty-${index}` }));
      if (hasFailed)
        changes.push(...mishapChanges(uuid, given.mishap, { id: `mishap-${index}`, difficulty }));
      if (hasFailed && levels) changes.push(defender.wound(uuid, { levels, kind }, { id: `wound-${index}` }));
    }
    const failed = data.responses.flatMap((given) => (fails(given, difficulty) ? given.target : []));
    return [...changes, ...(await riderChanges(data.riders, failed.length > 0, failed))];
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
        const response = asked?.open.find((open) => open === choice);
        if (!target || !asked || !response) throw refusal("EH.Error.CardChanged");
        const defender = response === "paid" && (await defenderOf(target));
        if (defender) {
          const price = { name: draft.title, isImmunity: true, willpower: draft.willpower };
          await rehearse(target, [defender.afflict(uuid, price, { id: "price" })]);
        }
        draft.responses.push({
          target: uuid,
          response,
          mishap: await mishapOf(target, draft.inflicts),
          automatic: asked.automatic,
          faces: response === "rolled" ? rollLater(asked.dice) : [],
        });
      },
    }),
  },
} satisfies CardKind<TrialCard>;
