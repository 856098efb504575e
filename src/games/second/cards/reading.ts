/** A Charm's questions for the GM, and what it reads from its targets once their owners show it. */
import rowsTemplate from "#templates/common/pools/rows.hbs";
import template from "#templates/games/second/cards/reading.hbs";
import type { Row } from "../../../common/pools/cards/rows.ts";
import { principlesOf } from "../../../common/principles/models/held.ts";
import { defenderOf } from "../../../common/second-combat/defenders.ts";
import { defenceLine } from "../../../common/second-combat/words.ts";
import { listed, refusal, say } from "../../../documents/language.ts";
import { findActor, nameOf } from "../../../documents/lookup.ts";
import { has, type GameActor } from "../../../documents/models.ts";
import { barsOf } from "../../../documents/vitals.ts";
import type { CardKind } from "../../../rolls/card.ts";
import notice from "../../../rolls/notice.ts";
import { owns } from "../../../rolls/rights.ts";
import { SecondExalt } from "../models/exalt.ts";
import { lastingAmount } from "../models/lasting.ts";
import type { ReadingCard } from "../models/reading-card.ts";

const LONGEST_REPLY = 2000;

async function principlesLine(target: GameActor, most: number): Promise<string> {
  const urge = (await defenderOf(target))?.urge(target);
  const held = principlesOf(target)
    .filter(({ survival }) => !survival)
    .slice(0, most);
  const names = [...(urge ? [urge] : []), ...held.map(({ name, rating }) => `${name} (${rating})`)];
  return names.length
    ? say("EH.Second.Effects.Reading.Principles", { names: listed(names) })
    : say("EH.Second.Effects.Reading.NoPrinciples");
}

async function figureLines(target: GameActor): Promise<string[]> {
  const defender = await defenderOf(target);
  const { health, motes } = barsOf(target) ?? {};
  if (!defender || !health) return [say("EH.Pool.ByHand")];
  const { dv, naturalSoak, armourSoak, hardness } = defender.guard(target, "lethal");
  return [
    `${defenceLine({ dv, hardness, soak: naturalSoak + armourSoak, mdv: defender.mdv(target) })}.`,
    say("EH.Second.Effects.Reading.Health", { value: health.value, max: health.max }),
    ...(motes ? [say("EH.Second.Effects.Reading.Motes", { value: motes.value, max: motes.max })] : []),
  ];
}

async function findingsOn(target: GameActor, { principles, readsFigures }: ReadingCard): Promise<string[]> {
  if (has(target, SecondExalt) && lastingAmount(target, "veil"))
    return [say("EH.Second.Effects.Reading.Veiled")];
  return [
    ...(principles ? [await principlesLine(target, principles)] : []),
    ...(readsFigures ? await figureLines(target) : []),
  ];
}

function rowOf({ findings }: ReadingCard, target: GameActor): Row {
  const found = findings.find((each) => each.target === target.uuid);
  const button = found
    ? { label: say("EH.Second.Effects.Reading.Hide"), amendment: "hide" }
    : { label: say("EH.Second.Effects.Reading.Show"), amendment: "show", isPrimary: true };
  return {
    name: nameOf(target),
    text: say(found ? "EH.Second.Effects.Reading.IsRead" : "EH.Second.Effects.Reading.Waits"),
    note: found?.lines.join(" "),
    buttons: owns(game.user, target) ? [{ ...button, value: target.uuid }] : [],
  };
}

const ownsTarget = (_card: unknown, user: User, uuid: string) => owns(user, findActor(uuid));

export default {
  outcome: notice.outcome,
  changes: notice.changes,

  details({ data, targets }) {
    const read = data.principles || data.readsFigures ? targets : [];
    return (
      template({
        questions: data.questions,
        reply: data.reply,
        isGM: game.user.isGM,
        longest: LONGEST_REPLY,
      }) + rowsTemplate({ rows: read.map((target) => rowOf(data, target)) })
    );
  },

  othersFields: ["reply", "findings"],

  amendments: {
    reply: {
      allows: (_card, user) => user.isGM,
      revise: (draft, words) => void (draft.reply = words.trim().slice(0, LONGEST_REPLY)),
    },
    show: {
      allows: ownsTarget,
      async revise(draft, uuid) {
        const target = findActor(uuid);
        if (!target || !draft.targets.includes(uuid)) throw refusal("EH.Error.CardChanged");
        if (draft.findings.every((each) => each.target !== uuid))
          draft.findings.push({ target: uuid, lines: await findingsOn(target, draft) });
      },
    },
    hide: {
      allows: ownsTarget,
      revise: (draft, uuid) => void (draft.findings = draft.findings.filter(({ target }) => target !== uuid)),
    },
  },
} satisfies CardKind<ReadingCard>;
