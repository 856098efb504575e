/** Ends the night: one card for the awards, and a page in the journal. */
import template from "#templates/common/night/recap.hbs";
import { digestOf } from "../../documents/digest.ts";
import { toFoundry } from "../../documents/foundry-casts.ts";
import { factLine, say } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import { iconPath } from "../../documents/system-id.ts";
import { RECAP_TOPICS, type Change } from "../../rolls/change.ts";
import { noticePlan } from "../../rolls/notice.ts";
import { post } from "../../rolls/post.ts";
import { award, chronicle } from "../ledger/changes.ts";
import type { NightRules } from "./index.ts";
import type { RecapLine } from "./recap.ts";
import { recapOf, recordRecap, type Night } from "./tonight.ts";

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

function changesFor(share: Share, night: Night): Change[] {
  const { actor, rules, earned } = share;
  const reason = factLine(...earned.map(({ label, xp }) => xp && `${label} ${xp}`));
  const terms = {
    ...chronicle(),
    night: night.number,
    entry: foundry.utils.randomID(),
    at: Date.now(),
    reason,
  };
  const amount = xpOf(share);
  return [...(amount ? [award.on(actor.uuid, { ...terms, amount })] : []), ...(rules.changes?.(actor) ?? [])];
}

const digestOfPage = ({ text }: { text: { content?: string | null } }): string =>
  digestOf(text.content ?? "");

/** A night has one journal entry. Ending it again rewrites its page, or adds one if the GM has edited that. */
async function placeRecap(night: Night, data: { name: string; type: string; text: { content: string } }) {
  const recap = recapOf(night);
  const earlier: unknown = recap && (await foundry.utils.fromUuid(recap.page));
  if (!(earlier instanceof JournalEntryPage)) {
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
    const entry = await JournalEntry.implementation.create(
      toFoundry({ name: data.name, pages: [data], ownership }),
    );
    return entry?.pages.contents[0];
  }
  if (digestOfPage(earlier) !== recap?.digest)
    return (await earlier.parent?.createEmbeddedDocuments("JournalEntryPage", toFoundry([data])))?.[0];
  await earlier.update({ text: data.text });
  return earlier;
}

async function writeRecap(night: Night, shares: Share[], lines: RecapLine[]) {
  const name = titleOf(night);
  const players = shares.filter(({ actor }) => actor.hasPlayerOwner);
  const content = template({
    topics: byTopic(lines),
    cast: players.map((share) =>
      factLine(share.actor.name, xpOf(share) && say("EH.Ledger.Xp", { amount: xpOf(share) })),
    ),
  });
  const page = await placeRecap(night, { name, type: "text", text: { content } });
  if (page) await recordRecap({ began: night.began, page: page.uuid, digest: digestOfPage(page) });
  return page?.parent ?? undefined;
}

/** Gives the journal entry, if `lines` asks for one. */
export async function endNight(night: Night, shares: Share[], lines: RecapLine[] | undefined) {
  const plan = noticePlan(undefined, {
    title: say("EH.Night.Ends", { night: night.number }),
    img: iconPath("night-sleep", "silver"),
    changes: shares.flatMap((share) => changesFor(share, night)),
  });
  await post(undefined, { ...plan, type: "night-end", system: { ...plan.system, ...night } });
  return lines && writeRecap(night, shares, lines);
}
