import template from "#templates/common/pools/rows.hbs";
import { refusal, say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import type { Card, CardKind } from "../../../rolls/card.ts";
import { owns } from "../../../rolls/rights.ts";
import { maySeeNumbers } from "../../../rolls/targets.ts";
import { ownChanges, revived, undoneBy } from "../../pools/cards/costs.ts";
import { renderOutcome } from "../../pools/cards/outcome.ts";
import { rerollAmendments, rerollButtons } from "../../pools/cards/reroll.ts";
import { reaiming, targetChoice, type Row } from "../../pools/cards/rows.ts";
import { principlesOf } from "../../principles/models/held.ts";
import { aimAppeals } from "../aim.ts";
import { defenderOf } from "../defenders.ts";
import type { InfluenceCard } from "../models/cards.ts";
import { verdictOf } from "../rules/influence.ts";
import { spareWarded, wardedRow } from "../wards.ts";
import { appealsOf, byTarget, heldName, isBeaten, willAmendments, willRow, type Appeal } from "./appeals.ts";
import { chooseSubject, subjectLists, swayOf } from "./purposes.ts";

async function objectionsOf(target: GameActor) {
  const urge = (await defenderOf(target))?.urge(target);
  return [
    { id: "nothing", label: say("EH.Pool.Influence.Nothing") },
    ...(urge ? [{ id: "urge", label: say("EH.Pool.Influence.Urge", { urge }) }] : []),
    ...principlesOf(target).map(({ id, name, rating }) => ({ id, label: `${name} (${rating})` })),
  ];
}

/** Only those who may see the target's sheet learn what it cares about. */
async function replyRow(card: Card<InfluenceCard>, appeal: Appeal, target: GameActor): Promise<Row> {
  const name = nameOf(target);
  const { mdv, objection, principle, rating } = appeal;
  if (appeal.hasWill || objection === "willpower") return { name, ...(await willRow(card, appeal, target)) };
  const { willpower } = card.data;
  const note = (...parts: string[]) =>
    maySeeNumbers(target) ? [say("EH.Pool.Influence.Mdv", { mdv }), ...parts].join(" ") : "";
  const buttons = (options: { id: string; label: string }[]) =>
    owns(game.user, target)
      ? options.map(({ id, label }) => ({
          label,
          amendment: "object",
          value: targetChoice.pack({ uuid: target.uuid, choice: id }),
        }))
      : [];

  if (!isBeaten(card, appeal)) return { name, text: say("EH.Pool.Influence.Unmoved"), note: note() };
  if (!objection) {
    const text = say(owns(game.user, target) ? "EH.Pool.Influence.Ask" : "EH.Pool.Influence.Weighs");
    return {
      name,
      text,
      note: note(say("EH.Pool.Influence.Price", { willpower })),
      buttons: buttons(await objectionsOf(target)),
    };
  }
  const held = appeal.principleName || heldName(target, principle);
  return {
    name,
    text: say(`EH.Pool.Influence.Verdict.${verdictOf({ kind: objection, rating }, willpower)}`),
    note: note(say(`EH.Pool.Influence.Because.${objection}`, { name: held, rating, willpower })),
    buttons: buttons([{ id: "", label: say("EH.Pool.ChooseAgain") }]),
  };
}

function isResisted({ data }: Card<InfluenceCard>, { hasWill, objection, rating }: Appeal): boolean {
  if (hasWill || objection === "willpower") return objection === "willpower";
  return objection !== "" && verdictOf({ kind: objection, rating }, data.willpower) !== "complies";
}

async function rowOf(card: Card<InfluenceCard>, target: GameActor): Promise<Row> {
  const name = nameOf(target);
  const appeal = appealsOf(card.data).find((each) => each.target === target.uuid);
  if (!appeal) return { name, text: say("EH.Pool.ByHand") };
  if (appeal.ward) return { name, ...wardedRow(target, appeal.ward) };
  const row = await replyRow(card, appeal, target);
  // For a target with a will of its own, the Principle named may yet lower the MDV enough.
  const isOpen = (appeal.hasWill || isBeaten(card, appeal)) && !isResisted(card, appeal);
  return {
    ...row,
    leads: [...(isOpen ? subjectLists(card.data, appeal, target) : []), ...(row.leads ?? [])],
  };
}

export default {
  isTargeted: () => true,

  outcome(card) {
    const { purpose } = card.data;
    const note = purpose && say(`EH.Pool.Purpose.Note.${purpose}`);
    const appeals = appealsOf(card.data);
    const reached = appeals.filter((appeal) => isBeaten(card, appeal));
    const beaten = reached.filter((appeal) => !isResisted(card, appeal)).length;
    if (reached.length && !beaten)
      return renderOutcome(card, { text: say("EH.Pool.Influence.Outcome.resisted"), mood: "mixed", note });
    const mood = beaten ? (beaten < appeals.length ? "mixed" : "good") : "bad";
    return renderOutcome(
      card,
      appeals.length ? { text: say(`EH.Pool.Influence.Outcome.${mood}`, { beaten }), mood, note } : undefined,
    );
  },

  details: async (card) =>
    template({
      rows: await Promise.all(card.targets.map((target) => rowOf(card, target))),
      own: { buttons: card.data.replies.some(({ objection }) => objection) ? [] : rerollButtons(card) },
    }),

  async changes(card) {
    const appeals = appealsOf(card.data);
    // A target who can resist with Willpower counts as swayed only once they have decided, since a Principle or Charm
    // may still raise their MDV.
    const hasSucceeded = appeals.some(
      (appeal) => isBeaten(card, appeal) && (appeal.objection || !appeal.hasWill),
    );
    const paid = appeals.map(async ({ target, defence, resistance }, index) => {
      const prices = await revived([...defence.costs, ...resistance], target, `defence-${index}`, "click");
      return [
        ...undoneBy("reopen", target, prices.slice(0, defence.costs.length)),
        ...undoneBy("decide", target, prices.slice(defence.costs.length)),
      ];
    });
    const swayed = appeals.flatMap((appeal, index) =>
      appeal.objection && isBeaten(card, appeal) && !isResisted(card, appeal)
        ? swayOf(card.data, appeal, index)
        : [],
    );
    const won = appeals.filter(
      (appeal) => isBeaten(card, appeal) && appeal.objection && !isResisted(card, appeal),
    );
    return (await Promise.all([ownChanges(card, hasSucceeded, won), ...paid])).flat().concat(swayed);
  },

  othersFields: ["replies"],

  amendments: {
    ...willAmendments,
    ...rerollAmendments,
    subject: chooseSubject,
    target: reaiming(async (draft: InfluenceCard, targets, speaker) => {
      Object.assign(draft, { appeals: await aimAppeals(draft, targets, speaker), replies: [] });
      await spareWarded(draft.riders, targets, speaker);
    }),
    object: byTarget((reply, target, choice) => {
      const principle = principlesOf(target).find(({ id }) => id === choice);
      const objection = principle
        ? "principle"
        : (["", "nothing", "urge"] as const).find((kind) => kind === choice);
      if (objection === undefined) throw refusal("EH.Error.CardChanged");
      Object.assign(reply, {
        objection,
        principle: principle?.id ?? "",
        rating: principle?.rating ?? 0,
        principleName: principle?.name ?? "",
      });
    }, false),
  },
} satisfies CardKind<InfluenceCard>;
