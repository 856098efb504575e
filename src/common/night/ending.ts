/** Ends the night, with one card for the awards and the recap. */
import template from "#templates/common/night/recap.hbs";
import { factLine, say } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import { iconPath } from "../../documents/system-id.ts";
import { RECAP_TOPICS, type Change } from "../../rolls/change.ts";
import { noticePlan } from "../../rolls/notice.ts";
import { post } from "../../rolls/post.ts";
import { award, awardTerms, chronicle } from "../ledger/changes.ts";
import type { NightRules } from "./index.ts";
import { journalOf } from "./journal.ts";
import type { RecapLine } from "./recap.ts";
import type { Night } from "./tonight.ts";

/** One character's part in the night. */
export interface Share {
  actor: GameActor;
  rules: NightRules;
  earned: { label: string; xp: number }[];
}

export const xpOf = ({ earned }: Share): number => earned.reduce((sum, { xp }) => sum + xp, 0);

export const titleOf = ({ number }: Night): string =>
  factLine(chronicle().story, say("EH.Ledger.NightOf", { night: number }));

export const byTopic = <Line extends RecapLine>(lines: Line[]) =>
  RECAP_TOPICS.map((topic) => ({
    heading: say(`EH.Night.Topic.${topic}`),
    lines: lines.filter((line) => line.topic === topic),
  })).filter((group) => group.lines.length);

function changesFor(share: Share): Change[] {
  const { actor, rules, earned } = share;
  const reason = factLine(...earned.map(({ label, xp }) => xp && `${label} ${xp}`));
  const amount = xpOf(share);
  return [
    ...(amount ? [award.on(actor.uuid, awardTerms(amount, reason))] : []),
    ...(rules.changes?.(actor) ?? []),
  ];
}

function recapOf(night: Night, shares: Share[], lines: RecapLine[]) {
  const cast = shares
    .filter(({ actor }) => actor.hasPlayerOwner)
    .map((share) => factLine(share.actor.name, xpOf(share) && say("EH.Ledger.Xp", { amount: xpOf(share) })));
  return { name: titleOf(night), content: template({ topics: byTopic(lines), cast }) };
}

/** Gives the journal entry, if `lines` asks for one. */
export async function endNight(night: Night, shares: Share[], lines: RecapLine[] | undefined) {
  const plan = noticePlan(undefined, {
    title: say("EH.Night.Ends", { night: night.number }),
    img: iconPath("night-sleep", "silver"),
    changes: shares.flatMap(changesFor),
  });
  const system = { ...plan.system, ...night, ...(lines && { recap: recapOf(night, shares, lines) }) };
  return journalOf(await post(undefined, { ...plan, type: "night-end", system }));
}
