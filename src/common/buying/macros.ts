/** The macro calls that buy and award. They never open a dialog, so a locked offer is refused even for a GM. */
import { requireInteger, requireKeys, requireList } from "../../dice/limits.ts";
import { refusal, say } from "../../documents/language.ts";
import { requireOwned } from "../../documents/lookup.ts";
import { requireActor } from "../../rolls/macros.ts";
import { announce } from "../../rolls/notice.ts";
import { award as ledgerAward, awardTerms, LARGEST_AWARD } from "../ledger/changes.ts";
import { buy as buyOffer, lockedBy, obstaclesTo, requireOffer, shopOf } from "./buy.ts";

export async function offers(given: unknown) {
  const actor = requireOwned(requireActor(given));
  return (await (await shopOf(actor)).offers(actor))
    .filter(({ isOwned, needsAnswer }) => !isOwned && !needsAnswer)
    .map((each) => ({ offer: each.id, label: each.label, price: each.price, violations: obstaclesTo(each) }));
}

export async function buy(given: unknown, id: unknown) {
  const actor = requireOwned(requireActor(given));
  if (typeof id !== "string") throw refusal("EH.Buy.NotAnOffer");
  const offer = await requireOffer(actor, id);
  const obstacles = offer.needsAnswer ? [say("EH.Buy.NeedsAnswer")] : obstaclesTo(offer);
  if (obstacles.length) throw lockedBy(offer, obstacles);
  return buyOffer(actor, offer);
}

export async function award(given: unknown, options: { xp?: unknown } = {}) {
  if (!game.user.isGM) throw refusal("EH.Buy.OnlyGM");
  const { xp } = requireKeys("award", options, ["xp"]);
  const amount = requireInteger("xp", xp, -LARGEST_AWARD, LARGEST_AWARD);
  if (!amount) throw refusal("EH.Ledger.BadAmount", { most: LARGEST_AWARD });
  const actors = [...new Set(requireList("actors", given).map(requireActor))];
  if (!actors.length) throw refusal("EH.Buy.Nobody");
  const title = say("EH.Ledger.Title");
  const terms = awardTerms(amount, title);
  const changes = actors.map(
    async (actor) => (await shopOf(actor)).award?.(actor, amount) ?? ledgerAward.on(actor.uuid, terms),
  );
  return announce(actors.length === 1 ? actors[0] : undefined, {
    title,
    changes: await Promise.all(changes),
  });
}
